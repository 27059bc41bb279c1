import { words } from "./dom.js";

export const root = document.querySelector('meta[property="og:root_path"]').content;

/** Throws an error that is worded for the customer. */
export async function post(path, body = {}) {
  const response = await fetch(root + path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => null);
  if (response?.ok) return;
  const refusal = await response?.json().catch(() => null);
  throw Object.assign(new Error(refusal?.detail ?? words.unreachable), { status: response?.status });
}

export async function act(name, payload = {}) {
  document.body.classList.add("acting");
  dispatchEvent(new Event("chat-sending"));
  try {
    await post("/project/action", { action: { name, payload } });
  } finally {
    document.body.classList.remove("acting");
  }
}

/** Resolves once this browser's cookie is that of a visitor. Until then it reports why not. */
export async function arrive(report) {
  const ask = () => post("/auth/header");
  for (;;) {
    try {
      // Tabs take turns, or each would become a different guest.
      return await (navigator.locks?.request("visitor", ask) ?? ask());
    } catch (error) {
      const otherTabIsSigningIn = error.status === 409;
      if (!otherTabIsSigningIn) report(error.message);
      await new Promise((resume) => setTimeout(resume, otherTabIsSigningIn ? 150 : 5000));
    }
  }
}
