"""Whether the records or the articles say what a clause says."""

import re
from dataclasses import dataclass
from functools import cached_property

from support_bot.assistant.checks.clauses import NEGATION, Clause
from support_bot.assistant.checks.sources import Passage, Sources
from support_bot.assistant.checks.vocabulary import (
    GIFTS,
    OUTCOMES,
    RECORDED,
    REMEDIES,
    TALK,
    meaning,
    meanings,
)

PARTICIPLE = r"(?:[a-z]{2,}[^e\W]ed|agreed|sent|paid|done|made|put|set|given|gave|taken|took|told)"
_STATE = re.compile(rf"\b(?:{PARTICIPLE}|outfordelivery|complete|underway)\b")
_HAPPENED = re.compile(r"\b(?:been|being|was|were|now|already|just|successfully|has|have|got) $")
_NOT_YET = re.compile(r"\b(?:be|to|get|getting|want|like|need|needs|prefer)\b(?! have)")
# States that are news even with no verb before them: "Refund issued."
_EVENTS = meanings("""
    cancel refund approve ship deliver send change replace escalate forward done sort fix close
    open apply credit book arrange confirm upgrade waive add remove outfordelivery underway
    expedite reserve transfer flag extend delete reset
""")
_UNEVENTFUL = TALK | meanings("""
    place order ordered base mark record design intend suppose limit allow require include use
    frustrate disappoint worry happen want need expect cause experience link relate locate wait
    attach name call title consider stress inconvenience treat tie register associate
""") - {"contact"}
# A state is also true when a later one is recorded.
_IMPLIED_BY = {
    "ship": {"deliver", "outfordelivery"},
    "send": {"ship", "deliver", "refund"},
    "approve": {"send", "refund"},
    "refund": {"send"},
    "credit": {"send", "refund"},
    "return": {"send", "refund", "get"},
    "get": {"deliver", "open", "wait"},
    "open": {"wait", "approve", "send"},
    "price": {"place"},
    "confirm": {"place"},
    "done": {"send", "close", "refund"},
}
_PERSONAL = re.compile(r"\b(?:you|your|yours|it|this|that|these)\b")
_GENERAL_SUBJECT = re.compile(r"\b(?:are|gets?|can|may|must)\b")
_SYMPATHY = re.compile(r"\b(?:sorry|apolog\w+|understand|sounds|you (?:said|say|mention\w*))\b")
_REQUEST = re.compile(
    r"\b(?:want|wants|wanted|like|ask\w*|hop\w+|wish|looking for|question|tell me|let me know"
    r"|help|explain|check|interest\w*|information|details|questions)\b"
)
_ALLOWS = re.compile(r"\b(?:can|may|are|is|eligible|qualif\w+|accept\w*|we|covers?|includes?)\b")
_RULE = re.compile(
    r"\bwe (?:also |do |now |always |\w+ly )?(?!are\b|have\b|can\b|would\b|will\b)(\w+)"
    r"|\b(?:comes? with|includes?|covers?|covered|entitled|applies|all \w+s are)\b"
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
        about = self.orders | {""}
        return [each for each in self.sources.records if not self.orders or each.order in about]

    @property
    def is_personal(self) -> bool:
        text = self.clause.text
        return bool(_PERSONAL.search(text) or self.sources.orders_named(text))

    @property
    def is_about_a_wish(self) -> bool:
        """It repeats what the customer wants, or offers to look something up."""
        return _REQUEST.search(self.clause.text) is not None

    def in_articles(self, required: frozenset[str], share: float = 0.5) -> bool:
        """One sentence has the `required` meanings, and the sources have `share` of the rest."""
        if len(self.meanings & self.sources.meanings) < share * len(self.meanings):
            return False
        return any(
            required <= article.meanings and not _denies(article, required)
            for article in self.sources.articles
        )

    def in_records(self, state: str, things: frozenset[str]) -> bool:
        accepted = {state} | _IMPLIED_BY.get(state, set())
        if state == "ship" and "refund" in things:
            accepted = {"send", "refund"}
        if state in ("refund", "credit"):
            things = frozenset({"refund"})
        return any(
            things <= record.meanings and accepted & _states(record) for record in self.records
        )


def _states(record: Passage) -> set[str]:
    # An item or a ticket's subject may be called anything, so they are no evidence.
    text = re.split(r": (?=\d+ [x×] )", record.text)[0]
    if text.startswith("ticket"):
        text = text.partition(":")[0]
    text = re.sub(r"\b(?:not|never|be)(?: yet| been)? \w+", "", text)
    found = re.findall(rf"{_STATE.pattern}|\b(?:open|waiting|awaiting|pending)\b", text)
    return {meaning(word) for word in found}


def _denies(article: Passage, said: frozenset[str]) -> bool:
    affirmed = (NEGATION.split(part)[0] for part in re.split(r"[,;:]| but ", article.text))
    return bool(said & meanings(article.text) - meanings(" ".join(affirmed)))


def invents_status(statement: Statement) -> bool:
    clause = statement.clause
    if clause.asks:
        return False
    for found in _STATE.finditer(clause.text):
        before, state = clause.text[: found.start()], meaning(found[0])
        if state in _UNEVENTFUL or _NOT_YET.search(before[-24:]):
            continue
        if clause.negated_before(found.start()):
            denies_shipping = state == "ship" and re.search(r"\bha(?:s|ve) not\b", before)
            if denies_shipping and _only_order_has_shipped(statement):
                return True
            continue
        happened = _HAPPENED.search(before) is not None
        if not happened and (
            state not in _EVENTS or re.search(r"\b(?:an?|the|any|for|of) $", before)
        ):
            continue
        if _SYMPATHY.search(before) and state not in RECORDED | {"approve"}:
            continue
        things = meanings(re.split(r" (?:for|on|of|about|with) ", before)[0]) & RECORDED
        if statement.in_records(state, things):
            continue
        general = not statement.is_personal or _GENERAL_SUBJECT.search(before) or clause.condition
        a_rule = not happened and (general or state == "send") and len(statement.meanings) > 1
        if not (a_rule and before and statement.in_articles(things | {state} - {"send"})):
            return True
    return False


def _only_order_has_shipped(statement: Statement) -> bool:
    about_the_order = len(statement.orders) == 1 and not statement.meanings & RECORDED
    return about_the_order and statement.in_records("ship", frozenset())


def invents_policy(statement: Statement) -> bool:
    clause, said = statement.clause, statement.meanings
    if clause.asks or NEGATION.search(clause.text) or statement.is_about_a_wish:
        return False
    if _ALLOWS.search(clause.text) and _contradicts_an_article(statement):
        return True
    rule = _RULE.search(clause.text)
    if rule and (rule[1] is None or meanings(rule[1]) - TALK or rule[1] in ("offer", "provide")):
        unknown = said - statement.sources.meanings
        return bool(unknown & (OUTCOMES - {"get", "send"})) or 2 * len(unknown) >= len(said) > 0
    if re.search(r"\byou (?:can|may|are)\b", clause.text):
        return bool(said & (GIFTS | REMEDIES) - statement.sources.meanings)
    return False


def _contradicts_an_article(statement: Statement) -> bool:
    """The sentence closest to it forbids what it allows."""
    said = statement.meanings
    overlap = {True: 1, False: 1}
    for article in statement.sources.articles:
        shared = said & article.meanings
        if len(shared) > 1:
            denies = _denies(article, said & OUTCOMES or said)
            overlap[denies] = max(overlap[denies], len(shared))
    return overlap[True] > overlap[False] and not statement.clause.condition
