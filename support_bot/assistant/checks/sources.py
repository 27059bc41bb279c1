"""Reads the sources, as assistant/prompt.py writes them, into passages."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from support_bot.assistant.checks.figures import Figure, figures
from support_bot.assistant.checks.text import plain, sentences, spelled_out
from support_bot.assistant.checks.vocabulary import meanings

_ORDER = re.compile(r"Order #?(\S+), placed ")
_TICKET = re.compile(r"Ticket \d+, \w+")
_ARTICLE = re.compile(r'Article "(.*?)": ')
_ITEM = re.compile(r"[:;] \d+ x ([^(\[;]+)")
_LINE_PRICE = re.compile(r"[:;] ([1-9]\d{0,5}) x [^;]* (\S+) \[item")
_OPTION_NAMES = re.compile(r"(?: \([^()]*\))+$")
_VARIANT_END = re.compile(r" \[variant \d+\][;.]?")


@dataclass
class Passage:
    written: str
    title: str = ""
    order: str = ""

    @cached_property
    def text(self) -> str:
        return spelled_out(self.written)

    @cached_property
    def meanings(self) -> frozenset[str]:
        return meanings(f"{self.title.lower()} {self.text}")

    @cached_property
    def figures(self) -> list[Figure]:
        found = list(figures(re.sub(r"\[\w+ \d+\]", "", self.written)))
        for count, paid in _LINE_PRICE.findall(self.written) if self.order else []:
            for total in (each for each in figures(paid) if each.kind == "amount"):
                currency, number = total.value.split(" ")
                each = (Decimal(number) / int(count)).normalize()
                found.append(total._replace(value=f"{currency} {each:f}"))
        return found


class Sources:
    def __init__(self, text: str) -> None:
        self.text = plain(text)
        self.orders: list[Passage] = []
        self.tickets: list[Passage] = []
        self.variants: list[Passage] = []
        self.prose: list[Passage] = []
        title = ""
        for line in self.text.splitlines():
            if order := _ORDER.match(line):
                self.orders.append(Passage(line, order=order[1].lower()))
            elif ticket := _TICKET.match(line):
                self.tickets.append(Passage(ticket[0]))
            elif _VARIANT_END.search(line):
                heading, _, rest = line.partition(": ")
                title = _OPTION_NAMES.sub("", heading)
                heading = heading.replace("(final sale)", "is final sale so not returnable")
                *variants, description = _VARIANT_END.split(rest)
                self.variants += [Passage(variant, title) for variant in variants]
                self.prose += [Passage(each, title) for each in [heading, *sentences(description)]]
            else:
                if article := _ARTICLE.match(line):
                    title, line = article[1], line[article.end() :]
                self.prose += [Passage(sentence, title) for sentence in sentences(line)]
        self.passages = [*self.orders, *self.tickets, *self.variants, *self.prose]

    @cached_property
    def meanings(self) -> frozenset[str]:
        return frozenset().union(*(passage.meanings for passage in self.passages))

    def orders_named(self, text: str) -> list[Passage]:
        """The orders that a lower-case text refers to, by number or by one of their items."""
        numbers, said = set(re.findall(r"\w+(?:-\w+)*", text)), meanings(text)
        return [
            order
            for order in self.orders
            if order.order in numbers or said & meanings(" ".join(_ITEM.findall(order.text)))
        ]
