"""The sources as sentences: records of this customer's affairs, and general passages."""

import re
from dataclasses import dataclass
from functools import cached_property

from support_bot.assistant.checks.clauses import NEGATION, plain, sentences, standard
from support_bot.assistant.checks.figures import Figure, figures
from support_bot.assistant.checks.vocabulary import PARTICIPLE, meaning, meanings

_RECORD = re.compile(r"\W{0,3}(order|ticket|refund|return|exchange)\b:? #?(\S*\d\w*)?", re.I)
_TITLE = re.compile(r'\W{0,3}Article "([^"]*)"')
_STATE = re.compile(rf"\b(?:{PARTICIPLE}|outfordelivery|open|waiting|awaiting|pending)\b")
_ITEM = re.compile(r"\b\d+ [x×] ([^(\[,.;]+)")


@dataclass
class Passage:
    written: str
    title: str = ""
    order: str = ""

    @cached_property
    def text(self) -> str:
        return standard(self.written)

    @cached_property
    def meanings(self) -> frozenset[str]:
        return meanings(re.sub(r"https?://\S+", "", f"{self.title} {self.text}"))

    @cached_property
    def figures(self) -> list[Figure]:
        return list(figures(self.written))

    @cached_property
    def denied(self) -> frozenset[str]:
        """The meanings that stand only after a "not"."""
        parts = re.split(r"[;:]|, (?:and|so) | but ", self.text)
        affirmed = " ".join(NEGATION.split(part)[0] for part in parts)
        return meanings(self.text) - meanings(affirmed)

    @cached_property
    def states(self) -> set[str]:
        # An item or a ticket's subject may be called anything, so they are no evidence.
        names = ":" if self.text.startswith("ticket") else r": \d+ [x×] "
        text = re.sub(r"\b(?:not|never|be)(?: yet| been)? \w+", "", re.split(names, self.text)[0])
        return {meaning(word) for word in _STATE.findall(text)}


class Sources:
    def __init__(self, text: str) -> None:
        self.text = plain(text)
        self.records: list[Passage] = []
        self.articles: list[Passage] = []
        self._items: dict[str, frozenset[str]] = {}
        title = ""
        for line in self.text.splitlines():
            if heading := _TITLE.match(line):
                title = heading[1][:100].lower()
                line = line[heading.end() :].lstrip(": ")
            record = _RECORD.match(line)
            if record and (record[2] or not title):
                order = (record[2] or "").lower() if record[1].lower() == "order" else ""
                self.records += [Passage(part, order=order) for part in sentences(line)]
                if order:
                    items = meanings(" ".join(_ITEM.findall(line)).lower())
                    self._items[order] = items or self._items.get(order, frozenset())
            else:
                self.articles += [Passage(part, title) for part in sentences(line)]
        self.passages = self.records + self.articles

    @cached_property
    def meanings(self) -> frozenset[str]:
        return frozenset().union(*(passage.meanings for passage in self.passages))

    def orders_named(self, text: str) -> set[str]:
        """The orders that a text refers to, by number or by one of their items."""
        text = text.lower()
        numbers, said = set(re.findall(r"\w+(?:-\w+)*", text)), meanings(text)
        return {order for order, items in self._items.items() if order in numbers or items & said}
