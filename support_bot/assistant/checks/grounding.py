"""Every figure in a reply must stand in the sources, as the same kind of thing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from support_bot.assistant.checks.clauses import NEGATION, sentences
from support_bot.assistant.checks.figures import DAY, Figure
from support_bot.assistant.checks.sources import Passage, Sources
from support_bot.assistant.checks.vocabulary import SHIPPING, meanings

_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_NAMED_DAY = re.compile(rf"\b(?:{'|'.join(_WEEKDAYS)}|tomorrow|yesterday|tonight)(?=s?\b)")
_LETTER_CODE = re.compile(r"\b(?i:code|coupon|voucher|use|enter):? (?:is )?\"?([A-Z]{4,})\b")
_TOPICS = meanings("return refund warranty ship deliver contact cancel replace discount credit")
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
                yield f"The code “{code}” is not in the sources: leave it out."
        for day in _NAMED_DAY.findall(sentence.lower()):
            if not NEGATION.search(said.text) and not _is_known_day(day, sources):
                yield f"“{day.title()}” is not in the sources: give dates as they stand there."


def _problem(figure: Figure, sentence: Passage, sources: Sources) -> str | None:
    if figure.kind == "number" and len(figure.value) < 3 and float(figure.value) <= _LARGEST_COUNT:
        return None
    holders = [passage for passage in sources.passages if _holds(passage, figure)]
    if not holders:
        elapsed = figure.kind == "period" and re.search(r"\b(?:ago|expected in)\b", sentence.text)
        if elapsed and figure.value in {str(abs(n) * DAY) for n in _days_from_today(sources)}:
            return None
        return "is not in the sources: quote figures as they stand there, or leave it out"
    if figure.kind in ("amount", "date", "code", "link"):
        named = sources.orders_named(sentence.written)
        if named and all(passage.order and passage.order not in named for passage in holders):
            return "belongs to another order"
    if figure.kind in ("amount", "period", "percentage"):
        topics = _topics(sentence.meanings)
        theirs = [set() if each.order else _topics(each.meanings) for each in holders]
        if figure.kind != "period" and "refund" in topics:
            topics |= {"return"}
        if topics and all(other and not topics & other for other in theirs):
            return "is about something else in the sources"
        if _has_a_better_match(figure, sentence, holders, sources):
            return "is about something else in the sources"
    return None


def _has_a_better_match(
    figure: Figure, sentence: Passage, holders: list[Passage], sources: Sources
) -> bool:
    """Another article sentence is closer to this one, and gives a different figure."""
    said, quoted = sentence.meanings, {each[:2] for each in sentence.figures}
    if holders[0] in sources.records:
        return False
    closest = max((said & holder.meanings for holder in holders), key=len)
    for article in sources.articles:
        if said & article.meanings > closest:
            rivals = {each[:2] for each in article.figures if each.kind == figure.kind}
            if rivals and not rivals & quoted:
                return True
    return False


def _topics(said: frozenset[str]) -> frozenset[str]:
    return said & _TOPICS | (SHIPPING if said & SHIPPING else frozenset())


def _holds(passage: Passage, figure: Figure) -> bool:
    if figure.kind == "number":
        as_written = re.search(rf"(?<![\w.]){re.escape(figure.written)}(?!\d)", passage.text)
        values = (known.value.lstrip("$€£¥₹") for known in passage.figures)
        return as_written is not None or figure.value in values
    if figure.kind == "link" and "/" not in figure.value:
        return any(figure.value in re.split("[/@]", known.value) for known in passage.figures)
    return any(figure[:2] == known[:2] for known in passage.figures)


def _is_known_day(name: str, sources: Sources) -> bool:
    text = sources.text.lower()
    if name in text or (name in _WEEKDAYS and re.search(rf"\b{name[:3]}\b|weekday", text)):
        return True
    days = [day for passage in sources.passages for day in _days(passage)]
    if name in _WEEKDAYS:
        return any(_WEEKDAYS[day.weekday()] == name for day in days)
    return {"tomorrow": 1, "yesterday": -1, "tonight": 0}[name] in _days_from_today(sources)


def _days_from_today(sources: Sources) -> set[int]:
    """How far off each date in the records is."""
    todays = [day for p in sources.articles if p.text.startswith("today is") for day in _days(p)]
    dated = (day for record in sources.records for day in _days(record))
    return {(day - today).days for day in dated for today in todays[:1]}


def _days(passage: Passage) -> list[date]:
    days = []
    for figure in passage.figures:
        if figure.kind == "date":
            with suppress(ValueError):  # no year, or no such day
                month, day, year = map(int, figure.value.split("/"))
                days.append(date(year, month, day))
    return days
