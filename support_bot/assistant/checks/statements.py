"""A clause of the reply, beside the sources that could back it."""

import re
from dataclasses import dataclass
from functools import cached_property

from support_bot.assistant.checks.clauses import NEGATION, Clause
from support_bot.assistant.checks.figures import figures
from support_bot.assistant.checks.sources import Passage, Sources
from support_bot.assistant.checks.vocabulary import meanings

# A state is also true when a later one is recorded.
_IMPLIED_BY = {
    "ship": {"deliver", "outfordelivery"},
    "send": {"ship", "deliver", "refund"},
    "approve": {"send", "refund"},
    "refund": {"send"},
    "credit": {"send", "refund"},
    "return": {"send", "refund", "get"},
    "get": {"deliver", "open", "wait", "place"},
    "open": {"wait", "approve", "send", "decline"},
    "review": {"wait"},
    "price": {"place"},
    "confirm": {"place"},
    "wait": {"open"},
}
_PERSONAL = re.compile(r"\b(?:you|your|yours|it|this|that|these)\b")
_SYMPATHY = re.compile(
    r"\b(?:sorry|(?<!as an )apolog\w+|understand\w*|sounds|thanks? (?:you )?for"
    r"|appreciate|frustrat\w+|i hear"
    r"|glad (?:to hear|it|that|the|your)|you (?:have )?(?:said|say|mention\w*|told|describ\w+))\b"
)
_REQUEST = re.compile(
    r"\b(?:wants?|wanted|would (?:\w+ )?(?:like|prefer|rather|love)|ask\w*|hop\w+|wish|looking for"
    r"|questions?|tell me|let me know|help|explain|check|interest\w*|information|details|decid\w+"
    r"|decisions?|up to (?:our|the|a|staff)|depends?|mention\w*|only (?:a|our|the|staff))\b"
)
_DEADLINE = re.compile(
    r"\b(?:today|tonight|tomorrow|soon|shortly|right away|immediately|in time|first thing"
    r"|(?:this|next|the) (?:week|weekend|month|morning|afternoon|evening)|any (?:day|minute|moment)"
    r"|(?:by|on|before) (?:the end|\w+day|christmas)|next (?:few|couple))\b"
)


@dataclass
class Statement:
    clause: Clause
    orders: set[str]  # that it is about, if that is known
    sources: Sources

    @cached_property
    def meanings(self) -> frozenset[str]:
        return meanings(self.clause.text)

    @cached_property
    def records(self) -> list[Passage]:
        records = self.sources.records
        if ticket := re.search(r"\bticket #?\d+\b", self.clause.text):
            named = re.compile(ticket[0].replace("#", "").replace(" ", " #?") + r"\b")
            return [record for record in records if named.match(record.text)] or records
        about = self.orders | {""}
        return [record for record in records if not self.orders or record.order in about]

    @cached_property
    def is_personal(self) -> bool:
        text = self.clause.text
        return bool(_PERSONAL.search(text) or self.sources.orders_named(text))

    @property
    def is_denial(self) -> bool:
        return NEGATION.search(self.clause.text) is not None

    @property
    def is_sympathy(self) -> bool:
        """It takes the customer's word for what went wrong."""
        return _SYMPATHY.search(self.clause.text) is not None

    @property
    def is_about_a_wish(self) -> bool:
        """It repeats what the customer wants, or says where an answer can be had."""
        return _REQUEST.search(self.clause.text) is not None

    @property
    def unknown(self) -> frozenset[str]:
        return self.meanings - self.sources.meanings

    @property
    def sets_a_deadline(self) -> bool:
        return _DEADLINE.search(self.clause.text) is not None

    @property
    def quotes_a_record(self) -> bool:
        """A sum or a date of this customer's turns a rule into a commitment."""
        said = self.quoted("amount", "date")
        recorded = (each.value for record in self.sources.records for each in record.figures)
        return bool(said) and not said.isdisjoint(recorded)

    def quoted(self, *kinds: str) -> set[str]:
        return {figure.value for figure in figures(self.clause.text) if figure.kind in kinds}

    def in_articles(self, required: frozenset[str], share: float = 0.5) -> bool:
        """One sentence has the `required` meanings, and the sources have `share` of the rest."""
        if len(self.unknown) > (1 - share) * len(self.meanings):
            return False
        articles = self.sources.articles
        return any(required <= each.meanings and not required & each.denied for each in articles)

    def in_records(self, state: str, things: frozenset[str] = frozenset()) -> bool:
        accepted = {state} | _IMPLIED_BY.get(state, set())
        if state in ("refund", "credit") or (state in ("ship", "done") and "refund" in things):
            things, accepted = frozenset({"refund"}), {"send", "refund"}
        if state == "open" and not things:
            accepted = {"open", "wait"}
        records = [each for each in self.records if things <= each.meanings]
        if "refund" in things and (sums := self.quoted("amount")):
            records = [each for each in records if sums & {f.value for f in each.figures}]
        return any(accepted & record.states for record in records)
