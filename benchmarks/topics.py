"""How often the built-in model serves a message under the right topic.

    python benchmarks/topics.py messages.csv [--half development] [--errors] [--typos] [--routine]

The file has the columns source, text and topics (those that count as right, separated by "|").
Each message opens a new conversation in `support-bot chat`, as Alice, on a throwaway demo shop.
"""

import argparse
import csv
import hashlib
import json
import os
import random
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

CHAT = ["chat", "--demo", "--as", "alice.smith@example.com", "--json"]
COLUMNS = ("source", "text", "topics")


def half_of(text: str) -> str:
    return "held-out" if hashlib.sha256(text.encode()).digest()[0] % 2 else "development"


def with_typo(text: str) -> str:
    """One word of four letters or more loses, doubles or swaps a letter, the same on every run."""
    chance, words = random.Random(text), text.split()
    if places := [place for place, word in enumerate(words) if len(word) > 3 and word.isalpha()]:
        place = chance.choice(places)
        word = words[place]
        at = chance.randrange(1, len(word) - 1)
        slip = chance.choice([word[at + 1], word[at] * 2 + word[at + 1], word[at + 1] + word[at]])
        words[place] = word[:at] + slip + word[at + 2 :]
    return " ".join(words)


class FixedAnswer(BaseHTTPRequestHandler):
    """Stands in for an LLM, only to show which messages would have reached one."""

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        message = {"role": "assistant", "content": "How can I help?"}
        completion = {"id": "1", "object": "chat.completion", "created": 1, "model": "fixed"}
        choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
        usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(completion | {"choices": choices, "usage": usage}).encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def stand_in_llm() -> Iterator[dict[str, str]]:
    with HTTPServer(("127.0.0.1", 0), FixedAnswer) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        yield {"SUPPORT_BOT_MODEL": "fixed", "SUPPORT_BOT_MODEL_BASE_URL": url}
        server.shutdown()


def chat(texts: list[str], *, with_llm: bool) -> list[dict[str, Any]]:
    environment = {k: v for k, v in os.environ.items() if not k.startswith("SUPPORT_BOT_")}
    with ExitStack() as stack:
        environment["SUPPORT_BOT_HOME"] = stack.enter_context(TemporaryDirectory())
        if with_llm:
            environment |= stack.enter_context(stand_in_llm())
        output = subprocess.check_output(
            [Path(sys.executable).with_name("support-bot"), *CHAT],
            input="".join(f"{' '.join(text.split())}\n/new\n" for text in texts),
            env=environment,
            encoding="utf-8",
        )
    return [json.loads(line) for line in output.splitlines()[::2]]


def share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / whole:.1%})" if whole else "none"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("messages", type=Path)
    parser.add_argument("--half", choices=["held-out", "development", "both"], default="held-out")
    parser.add_argument("--errors", action="store_true", help="print each wrong message")
    parser.add_argument("--typos", action="store_true", help="add a typo to each message")
    parser.add_argument("--routine", action="store_true", help="count only what skips an LLM")
    options = parser.parse_args()
    with options.messages.open(encoding="utf-8-sig", newline="") as file:
        table = csv.DictReader(file)
        if not set(COLUMNS) <= set(table.fieldnames or ()):
            parser.error(f"{options.messages} needs the columns {', '.join(COLUMNS)}")
        rows = [row for row in table if options.half in ("both", half_of(row["text"]))]

    texts = [with_typo(row["text"]) if options.typos else row["text"] for row in rows]
    turns = chat(texts, with_llm=options.routine)
    for source in sorted({row["source"] for row in rows}):
        pairs = [pair for pair in zip(rows, turns, strict=True) if pair[0]["source"] == source]
        taken = [(row, turn) for row, turn in pairs if turn["model_requests"] == 0]
        wrong = [
            (row, turn) for row, turn in taken if turn["topic"] not in row["topics"].split("|")
        ]
        asked = sum("offer_guesses" in turn["tools"] for _, turn in taken)
        print(
            f"{source}: answered {share(len(taken), len(pairs))},"
            f" right {share(len(taken) - len(wrong), len(taken))}, offered guesses {asked}"
        )
        for row, turn in wrong if options.errors else ():
            print(f"  {turn['topic']}, not {row['topics']}: {row['text']}")


if __name__ == "__main__":
    main()
