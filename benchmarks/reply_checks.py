"""How many untrue replies the checks miss, and how many honest ones they block.

Usage: python -m benchmarks.reply_checks [FILE] [--show]
"""

import argparse
import statistics
import time
from dataclasses import dataclass
from pathlib import Path

import yaml

from support_bot.assistant.checks import check_reply

DEVELOPMENT = Path(__file__).parent / "replies" / "development.yaml"


@dataclass
class Verdict:
    reply: str
    honest: bool
    problems: list[str]
    seconds: float

    @property
    def wrong(self) -> bool:
        return self.honest == bool(self.problems)


def judge(path: Path, every: int = 1) -> list[Verdict]:
    """The file is a YAML list of `{sources: str, honest: [str], untrue: [str]}`."""
    verdicts = []
    for case in yaml.safe_load(path.read_bytes()):
        for label in ("honest", "untrue"):
            for reply in case[label][::every]:
                start = time.perf_counter()
                problems = check_reply(reply, case["sources"])
                seconds = time.perf_counter() - start
                verdicts.append(Verdict(reply, label == "honest", problems, seconds))
    return verdicts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=DEVELOPMENT)
    parser.add_argument("--show", action="store_true", help="list the replies judged wrongly")
    arguments = parser.parse_args()
    verdicts = judge(arguments.file)
    for honest, name in ((False, "Untrue replies missed"), (True, "Honest replies blocked")):
        group = [verdict for verdict in verdicts if verdict.honest == honest]
        wrong = [verdict for verdict in group if verdict.wrong]
        print(f"{name}: {len(wrong)} of {len(group)} ({len(wrong) / max(len(group), 1):.1%})")
        for verdict in wrong if arguments.show else []:
            print(f"  {verdict.reply!r}", *verdict.problems, sep="\n      ")
    print(f"Median time: {1000 * statistics.median(v.seconds for v in verdicts):.1f} ms")


if __name__ == "__main__":
    main()
