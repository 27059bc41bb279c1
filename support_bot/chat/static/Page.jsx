import { useEffect } from "react";
import { useChatSession, useConfig } from "@chainlit/react-client";
import { Markdown } from "@/components/markdown";

// Shows chainlit.md above the transcript, and hands Chainlit's socket and our status to page.js.
export default function Page() {
  const socket = useChatSession().session?.socket;
  const { config } = useConfig();
  useEffect(() => {
    dispatchEvent(new CustomEvent("chat-status", { detail: { socket, status: props } }));
  }, [socket]);
  return (
    <div className="intro">
      <Markdown>{config.markdown}</Markdown>
    </div>
  );
}
