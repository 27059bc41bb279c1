"""A form over stored values that two people may have open at once."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from textwrap import shorten

from fastapi import Request
from sqlalchemy import func, select

from support_bot.db.base import storable
from support_bot.db.database import Session
from support_bot.errors import Refusal


class Edit:
    """Each field is drawn with a digest of its stored value, which tells who changed what."""

    def __init__(self, labels: Mapping[str, str], stored: Mapping[str, str] | None = None) -> None:
        self.labels = labels
        self.stored = {name: _tidy(stored[name]) if stored else "" for name in labels}
        self.values = dict(self.stored)
        self.problems: dict[str, str] = {}
        self.conflicts: set[str] = set()

    @property
    def digests(self) -> dict[str, str]:
        return {f"was.{name}": _digest(value) for name, value in self.stored.items()}

    @property
    def error(self) -> str | None:
        listed = " ".join(f"{self.labels[name]}: {text}" for name, text in self.problems.items())
        return f"Nothing was saved. {listed}" if listed else None

    def take(self, sent: Mapping[str, str], *, is_gone: bool = False) -> None:
        """A field left alone keeps its stored value; one that both sides changed is a conflict."""
        if is_gone:
            self.values = {name: sent.get(name, "") for name in self.labels}
            problem = "Someone deleted this while you were editing. Save again to bring it back."
            self.refuse(next(iter(self.labels)), problem)
            return
        for name, stored in self.stored.items():
            typed, was = sent.get(name, ""), sent.get(f"was.{name}", _digest(stored))
            if _digest(typed) == was:
                continue
            self.values[name] = typed
            if _digest(stored) != was and stored != typed:
                self.conflicts.add(name)
                theirs = f"to “{shorten(stored, 80, placeholder='…')}” " if stored else ""
                self.refuse(
                    name,
                    f"Someone else changed this {theirs}while you were editing. "
                    "Save again to replace theirs with yours.",
                )

    def refuse(self, name: str, problem: str) -> None:
        self.problems.setdefault(name, problem)

    @contextmanager
    def checking(self, name: str) -> Iterator[str]:
        """Gives the field's text. A refusal inside the block becomes that field's problem."""
        try:
            yield self.values[name]
        except Refusal as refusal:
            self.refuse(name, str(refusal))


async def sent_fields(request: Request) -> dict[str, str]:
    form = await request.form()
    return {name: _tidy(value) for name, value in form.items() if isinstance(value, str)}


async def take_turn(session: Session, subject: str) -> None:
    """Wait for anyone else who is saving `subject`, which need not have a row to lock yet."""
    await session.execute(select(func.pg_advisory_xact_lock(func.hashtext(f"edit {subject}"))))


def _tidy(text: str) -> str:
    return storable(text).strip()


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
