"""Whether the records show the state that a clause reports."""

import re
from collections.abc import Sequence

from support_bot.assistant.checks.days import is_too_late_to_return
from support_bot.assistant.checks.figures import figures
from support_bot.assistant.checks.sources import Passage, Sources
from support_bot.assistant.checks.vocabulary import meanings

_ORDER_STATES = {
    "shipped": r", (?:shipped|partly shipped|delivered), total",
    "unshipped": r", (?:not shipped|partly shipped|cancelled), total",
    "delivered": r", delivered, total|\. delivered \d",
    "cancelled": r", cancelled, total",
}
_REFUND_STATES = {
    "refunded": {"succeeded"},
    "approved": {"approved", "submitting", "succeeded"},
    "waiting": {"requested", "approved", "submitting", "unknown"},
    "declined": {"declined", "failed"},
}
_TICKET_STATES = {"ticket_open": ("open", "in_progress"), "ticket_closed": ("resolved", "closed")}
_REFUND = re.compile(r"\. refund (\S*\d|\S+ \S*\d) ([a-z]+)")
_OPEN_CHANGE = re.compile(r"\. \w+ (?:review|awaiting_\w+)")


def recorded_states(clause: str, orders: Sequence[Passage], sources: Sources) -> set[str]:
    """The kinds of status that are true of what the clause is about."""
    orders = orders or sources.orders
    facts = " ".join(order.text for order in orders)
    states = {kind for kind, shown in _ORDER_STATES.items() if re.search(shown, facts)}
    if not orders or not all(is_too_late_to_return(order, sources) for order in orders):
        states.add("returnable")
    if _OPEN_CHANGE.search(facts):
        states.add("waiting")
    return states | _refunds(clause, facts) | _tickets(clause, sources) | _stock(clause, sources)


def _refunds(clause: str, facts: str) -> set[str]:
    quoted = {figure.value for figure in figures(clause) if figure.kind == "amount"}
    statuses = {
        status
        for amount, status in _REFUND.findall(facts)
        if not quoted or quoted & {figure.value for figure in figures(amount.upper())}
    }
    return {kind for kind, shown in _REFUND_STATES.items() if shown & statuses}


def _tickets(clause: str, sources: Sources) -> set[str]:
    numbers = set(re.findall(r"\d+", clause))
    named = [each for each in sources.tickets if numbers & set(re.findall(r"\d+", each.text))]
    return {
        kind
        for kind, shown in _TICKET_STATES.items()
        if any(ticket.text.endswith(shown) for ticket in named or sources.tickets)
    }


def _stock(clause: str, sources: Sources) -> set[str]:
    words, said = set(re.findall(r"\w+", clause)), meanings(clause)

    def fit(variant: Passage) -> int:
        options = re.findall(r"\w+", variant.text.removesuffix(" sold out").rpartition(" ")[0])
        return len(words.intersection(options)) + len(said & meanings(variant.title.lower()))

    best = max(map(fit, sources.variants), default=0)
    return {
        "sold_out" if variant.text.endswith("sold out") else "in_stock"
        for variant in sources.variants
        if fit(variant) == best
    }
