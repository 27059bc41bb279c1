"""Every figure in a reply must stand in the sources, as the same kind of thing."""

import re
from collections.abc import Iterator

from support_bot.assistant.checks.days import follows_from_dates, unknown_days
from support_bot.assistant.checks.figures import Figure
from support_bot.assistant.checks.sources import Passage, Sources
from support_bot.assistant.checks.text import sentences

_LETTER_CODE = re.compile(r"\b(?i:code|coupon|voucher|use|enter):? (?:is )?[\"']?([A-Z]{4,})\b")
# A small count ("2 orders", a list's "3.") is worked out, not quoted.
_LARGEST_COUNT = 10


def ungrounded_figures(reply: str, sources: Sources) -> Iterator[str]:
    for sentence in sentences(reply):
        said = Passage(sentence)
        for figure in dict.fromkeys(said.figures):
            if problem := _problem(figure, said, sources):
                yield f"The {figure.kind} “{figure.written[:80]}” {problem}."
        for code in _LETTER_CODE.findall(sentence):
            if not re.search(rf"\b{code}\b", sources.text):
                yield f"The code “{code[:80]}” is not in the sources: leave it out."
        for day in unknown_days(said, sources):
            yield f"“{day.title()}” is not in the sources: give dates as they stand there."


def _problem(figure: Figure, sentence: Passage, sources: Sources) -> str | None:
    if figure.kind == "number" and len(figure.value) < 3 and float(figure.value) <= _LARGEST_COUNT:
        return None
    if follows_from_dates(figure, sentence, sources):
        return None
    holders = [passage for passage in sources.passages if _holds(passage, figure)]
    if not holders:
        return "is not in the sources: quote figures as they stand there, or leave it out"
    if named := sources.orders_named(sentence.text):
        elsewhere = all(passage.order and passage not in named for passage in holders)
        if elsewhere and figure.kind in ("amount", "date", "code", "link"):
            return "belongs to another order"
    elif figure.kind in ("amount", "period", "percentage") and not holders[0].order:
        rivals = _closer_passages(sentence, holders, sources)
        theirs = {
            each[:2] for rival in rivals for each in rival.figures if each.kind == figure.kind
        }
        if theirs and theirs.isdisjoint(each[:2] for each in sentence.figures):
            return "is about something else in the sources"
    return None


def _closer_passages(sentence: Passage, holders: list[Passage], sources: Sources) -> list[Passage]:
    """Those that share with the sentence all that a passage with its figure does, and more."""
    said = sentence.meanings
    return [
        passage
        for passage in [*sources.prose, *sources.variants]
        if all(said & passage.meanings > said & holder.meanings for holder in holders)
    ]


def _holds(passage: Passage, figure: Figure) -> bool:
    if figure.kind == "number":
        as_written = rf"(?<![\w.]){re.escape(figure.written.lower())}(?!\.?\d)"
        values = (known.value.rpartition(" ")[2] for known in passage.figures)
        return figure.value in values or bool(re.search(as_written, passage.text))
    if figure.kind == "link" and "/" not in figure.value:
        return any(figure.value in re.split("[/@]", known.value) for known in passage.figures)
    if figure.kind in ("order number", "code") and figure.value == passage.order:
        return True
    return any(figure[:2] == known[:2] for known in passage.figures)
