"""Every figure in a reply must stand in the sources, as the same kind of thing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from support_bot.assistant.checks.clauses import sentences, standard
from support_bot.assistant.checks.figures import Figure, figures
from support_bot.assistant.checks.sources import Passage, Sources
from support_bot.assistant.checks.vocabulary import meanings

_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_NAMED_DAY = re.compile(rf"\b(?:{'|'.join(_WEEKDAYS)}|tomorrow|yesterday|tonight)\b")
_LETTER_CODE = re.compile(r"\b(?i:code|coupon|voucher|use|enter):? (?:is )?\"?([A-Z]{4,})\b")
_TOPICS = meanings("return refund warranty ship deliver contact cancel replace discount credit")
_SHIPPING = meanings("ship deliver")
# A small count ("2 orders", a list's "3.") is worked out, not quoted.
_LARGEST_COUNT = 10


def ungrounded_figures(reply: str, sources: Sources) -> Iterator[str]:
    for sentence in sentences(reply):
        for figure in figures(sentence):
            if problem := _problem(figure, sentence, sources):
                yield f"The {figure.kind} “{figure.written[:80]}” {problem}."
        for code in _LETTER_CODE.findall(sentence):
            if not re.search(rf"\b{code}\b", sources.text):
                yield f"The code “{code}” is not in the sources: leave it out."
        for day in _NAMED_DAY.findall(sentence.lower()):
            if not _is_known_day(day, sources):
                yield f"“{day.title()}” is not in the sources: give dates as they stand there."


def _problem(figure: Figure, sentence: str, sources: Sources) -> str | None:
    if figure.kind == "number" and len(figure.value) < 3 and float(figure.value) <= _LARGEST_COUNT:
        return None
    holders = [passage for passage in sources.passages if _holds(passage, figure)]
    if not holders:
        return "is not in the sources: quote figures as they stand there, or leave it out"
    if figure.kind in ("amount", "date", "code", "link"):
        named = sources.orders_named(sentence)
        if named and all(passage.order and passage.order not in named for passage in holders):
            return "belongs to another order"
    if figure.kind in ("amount", "period", "percentage"):
        topics = _topics(meanings(standard(sentence)))
        theirs = [set() if each.order else _topics(each.meanings) for each in holders]
        if topics and all(other and not topics & other for other in theirs):
            return "is about something else in the sources"
    return None


def _topics(said: frozenset[str]) -> frozenset[str]:
    return said & _TOPICS | (_SHIPPING if said & _SHIPPING else frozenset())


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
    if name in text or (name in _WEEKDAYS and re.search(rf"\b{name[:3]}\b|weekday|weekend", text)):
        return True
    days = [day for passage in sources.passages for day in _days(passage)]
    if name in _WEEKDAYS:
        return any(_WEEKDAYS[day.weekday()] == name for day in days)
    offset = timedelta(days={"tomorrow": 1, "yesterday": -1, "tonight": 0}[name])
    dated = {day for record in sources.records for day in _days(record)}
    today = next((p for p in sources.articles if p.text.startswith("today is")), None)
    return today is not None and any(
        day - now == offset for now in _days(today)[:1] for day in dated
    )


def _days(passage: Passage) -> list[date]:
    days = []
    for figure in passage.figures:
        if figure.kind == "date":
            with suppress(ValueError):  # no year, or no such day
                month, day, year = map(int, figure.value.split("/"))
                days.append(date(year, month, day))
    return days
