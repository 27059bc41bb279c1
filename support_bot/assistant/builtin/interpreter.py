"""Finds the requests in a message, from its words alone."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from support_bot.assistant.builtin import clauses
from support_bot.assistant.builtin.classifier import Classifier
from support_bot.assistant.builtin.intents import SMALL_TALK, TOOLS, Intent
from support_bot.assistant.builtin.numbers import order_numbers
from support_bot.assistant.builtin.spelling import Speller, singular, words

# Off-topic examples outnumber any other kind, and turning a customer away is the worse mistake.
_OFF_TOPIC_WEIGHT = 0.75
_CLEAR_CLAUSE = 0.45
_MOST_CLAUSES = 10
_MOST_REQUESTS = 3

_COMPLAINTS = {Intent.LATE_ORDER, Intent.DAMAGED, Intent.MISSING, Intent.OPEN_TICKET}
_GOODS_BACK = {Intent.RETURN, Intent.REFUND, Intent.EXCHANGE, Intent.SWAP_ITEMS}
# In "it came broken, send another" the first clause is the reason for the second, not a request.
_BACKGROUND_TO: dict[Intent, set[Intent]] = {
    Intent.REFUND_STATUS: {*_COMPLAINTS, *_GOODS_BACK, Intent.CANCEL},
    Intent.TICKET_STATUS: _COMPLAINTS,
    Intent.CANCEL: {*_COMPLAINTS, *_GOODS_BACK, Intent.TRACK_ORDER},
    Intent.RETURN: {*_COMPLAINTS, *_GOODS_BACK},
    Intent.EXCHANGE: {*_COMPLAINTS, Intent.SWAP_ITEMS},
    Intent.REFUND: {*_COMPLAINTS, Intent.TRACK_ORDER},
    Intent.CHANGE_ADDRESS: {*_COMPLAINTS, Intent.SWAP_ITEMS},
    Intent.DAMAGED: _COMPLAINTS,
    Intent.MISSING: {*_COMPLAINTS, Intent.TRACK_ORDER},
    Intent.TRACK_ORDER: {Intent.LATE_ORDER, Intent.OPEN_TICKET, Intent.DELIVERY_QUESTION},
    Intent.LATE_ORDER: {Intent.OPEN_TICKET, Intent.DELIVERY_QUESTION},
    Intent.HUMAN: {Intent.OPEN_TICKET},
}
_ASKS_FOR_TICKET = re.compile(
    r"\b(?:open|raise|create|log|file|make|add|start)\b(?: \w+){0,3} (?:ticket|complaint)\b"
)


@dataclass(frozen=True)
class Request:
    intent: Intent
    text: str
    """Its part of the message, spelling mended."""
    score: float = 1
    rivals: tuple[tuple[Intent, float], ...] = ()
    """The next best intents that another tool serves, best first."""


class Interpreter:
    def __init__(self, classifier: Classifier, speller: Speller) -> None:
        self._classifier = classifier
        self._speller = speller

    def requests(self, text: str, goods: Collection[str]) -> list[Request]:
        """At least one. `goods` are the singular words that name what this customer bought."""
        parts = clauses.split(text)
        parts[_MOST_CLAUSES - 1 :] = filter(None, [", ".join(parts[_MOST_CLAUSES - 1 :])])
        wanted = [part for part in parts if not clauses.is_declined(part)]
        if len(parts) < 2:
            return [self._classify(text, goods) if wanted == parts else Request(Intent.KEEP, text)]
        read = [self._classify(part, goods) for part in wanted]
        requests = _without_background(_gather(read, goods), goods)
        if len(requests) > 1:
            return requests[:_MOST_REQUESTS]
        if wanted != parts:
            # "It" in "don't cancel 103, just track it" was named in the clause that was declined.
            if requests and not _named(requests[0].text, goods):
                named = " ".join(sorted(_named(text, goods)))
                return [replace(requests[0], text=f"{requests[0].text}, {named}")]
            return requests or [Request(Intent.KEEP, text)]
        if requests and requests[0].intent not in (Intent.LIST_ORDERS, Intent.OPEN_TICKET):
            return [replace(requests[0], text=text)]
        # Courtesies would otherwise outweigh a short request.
        meat = [each.text for each in read if not (each.intent in SMALL_TALK and each.score > 0.7)]
        if requests and _ASKS_FOR_TICKET.search(text):
            return [replace(requests[0], text=text)]
        return [replace(self._classify(", ".join(meat) or text, goods), text=text)]

    def _classify(self, text: str, goods: Collection[str]) -> Request:
        if clauses.asks_for_person(text):
            return Request(Intent.HUMAN, text)
        scores = self._classifier.score(self._generalise(text, goods))
        scores[Intent.OFF_TOPIC] *= _OFF_TOPIC_WEIGHT
        (best, score), *others = sorted(scores.items(), key=lambda each: -each[1])
        if _ASKS_FOR_TICKET.search(text) and best is not Intent.TICKET_STATUS:
            return Request(Intent.OPEN_TICKET, text)
        # An unfamiliar noun pulls a sentence towards off-topic, and only the catalogue knows better.
        if best is Intent.OFF_TOPIC and clauses.asks_about_product(text):
            return Request(Intent.PRODUCT_QUESTION, text)
        rivals = [each for each in others if TOOLS[each[0]] != TOOLS[best] or best in SMALL_TALK]
        return Request(best, text, score, tuple(rivals[:3]))

    def _generalise(self, text: str, goods: Collection[str]) -> str:
        """The examples cannot know each shop's goods, so they say "item"."""
        general = [
            "item" if singular(word) in goods and not self._speller.is_common(word) else word
            for word in words(text)
        ]
        return re.sub(r"\bitem(?: item\b)+", "item", " ".join(general))


def _gather(read: list[Request], goods: Collection[str]) -> list[Request]:
    """The clear clauses, each with the unclear ones that follow it."""
    requests: list[Request] = []
    preamble = ""
    for each in read:
        vague = each.intent is Intent.LIST_ORDERS and each.score < 0.8
        is_request = each.score >= _CLEAR_CLAUSE and each.intent not in SMALL_TALK and not vague
        if is_request and not clauses.only_names(each.text, goods):
            requests.append(replace(each, text=preamble + each.text))
            preamble = ""
        elif requests:
            requests[-1] = _joined(requests[-1], each)
        else:
            preamble += f"{each.text}, "
    return requests


def _without_background(requests: list[Request], goods: Collection[str]) -> list[Request]:
    kept: list[Request] = []
    for request in requests:
        for index, earlier in enumerate(kept):
            if merged := _merged(earlier, request, goods):
                kept[index] = merged
                break
        else:
            kept.append(request)
    return kept if len(kept) == len(requests) else _without_background(kept, goods)


def _merged(first: Request, second: Request, goods: Collection[str]) -> Request | None:
    """The two as one request, unless they are separate matters."""
    these, those = _named(first.text, goods), _named(second.text, goods)
    if these and those and not these & those:
        return None
    text = f"{first.text}, {second.text}"
    for main, other in ((first, second), (second, first)):
        if _ASKS_FOR_TICKET.search(main.text) and other.intent in _COMPLAINTS:
            return replace(main, text=text)
    for main, other in ((first, second), (second, first)):
        is_background = other.intent in _BACKGROUND_TO.get(main.intent, ())
        if is_background and not _ASKS_FOR_TICKET.search(other.text):
            return replace(main, text=text)
    return _joined(first, second) if TOOLS[first.intent] == TOOLS[second.intent] else None


def _joined(request: Request, addition: Request) -> Request:
    return replace(request, text=f"{request.text}, {addition.text}")


def _named(text: str, goods: Collection[str]) -> set[str]:
    numbers = {f"#{number.lower()}" for number in order_numbers(text, ())}
    return numbers | {word for word in map(singular, words(text)) if word in goods}
