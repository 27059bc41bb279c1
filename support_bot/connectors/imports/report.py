"""What an import tells the person who ran it."""

from bisect import insort
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from support_bot.errors import Refusal

MOST_LISTED = 1000
_EXAMPLES = 10
Outcome = Literal["added", "updated", "unchanged"]


class BadFile(Refusal):
    """Nothing in the file can be imported."""


class BadRow(Refusal):
    """Its order is skipped."""

    def __init__(self, row: int, cause: str) -> None:
        super().__init__(cause)
        self.row = row


class Skipped(NamedTuple):
    row: int
    """As a spreadsheet counts rows."""
    order: str
    cause: str


@dataclass
class Report:
    lines: int = 0
    totals: Counter[str] = field(default_factory=Counter)
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    skipped: list[Skipped] = field(default_factory=list)
    """The first `MOST_LISTED`, by row."""
    skipped_count: int = 0
    about_file: list[str] = field(default_factory=list)
    _flagged: Counter[str] = field(default_factory=Counter)
    _examples: dict[str, list[str]] = field(default_factory=dict)

    @property
    def orders(self) -> int:
        return self.outcomes.total()

    @property
    def notes(self) -> list[str]:
        notes = list(self.about_file)
        for concern, numbers in self._examples.items():
            more = self._flagged[concern] - len(numbers)
            notes.append(f"{concern}: {', '.join(numbers)}{f' and {more:,} more' if more else ''}.")
        return notes

    def skip(self, order: str, problem: BadRow) -> None:
        self.skipped_count += 1
        insort(self.skipped, Skipped(problem.row, order, str(problem)))
        del self.skipped[MOST_LISTED:]

    def flag(self, order: str, concern: str) -> None:
        """For an order that is imported, but that someone should look at."""
        self._flagged[concern] += 1
        if self._flagged[concern] <= _EXAMPLES:
            self._examples.setdefault(concern, []).append(order)
