"""The days and periods that follow from today's date and the dates of the orders."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta

from support_bot.assistant.checks.figures import DAY, Figure, figures
from support_bot.assistant.checks.sources import Passage, Sources
from support_bot.assistant.checks.text import NEGATION

_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_RELATIVE = {"yesterday": -1, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2}
_NAMED_DAY = re.compile(rf"\b({'|'.join([*_WEEKDAYS, *_RELATIVE])})s?\b(?=(.{{0,20}}))")
_COUNTS_DAYS = re.compile(
    r"\b(?:ago|left|from (?:now|today)|since|another|late|\w*due|expected in)\b"
)
_SETS_LAST_DAY = re.compile(r"\b(?:until|return\w*|window|deadline)\b")


def follows_from_dates(figure: Figure, sentence: Passage, sources: Sources) -> bool:
    """As "9 days ago" does, or the last day for a return."""
    orders = sources.orders_named(sentence.text) or sources.orders
    last_days = _last_days(orders, sources) if _SETS_LAST_DAY.search(sentence.text) else []
    if figure.kind == "date":
        return any(figure.value in _spellings(day) for day in last_days)
    if figure.kind == "period" and _COUNTS_DAYS.search(sentence.text):
        gaps = _from_today([*_days(orders), *last_days], sources)
        return figure.value in {str(abs(gap) * DAY) for gap in gaps}
    return False


def unknown_days(sentence: Passage, sources: Sources) -> Iterator[str]:
    """Weekdays, and words like "tomorrow", that fit no date in the sources."""
    if NEGATION.search(sentence.text):  # "I can't promise Friday" repeats the customer.
        return
    for name, after in _NAMED_DAY.findall(sentence.text):
        orders = sources.orders_named(sentence.text) or sources.orders
        days = [*_days([*orders, *sources.prose]), *_last_days(orders, sources)]
        beside = {figure.value for figure in figures(after) if figure.kind == "date"}
        dated = [day for day in days if beside & _spellings(day)]
        if name in _RELATIVE:
            fits = _RELATIVE[name] in _from_today(dated or days, sources)
        else:
            fits = any(_WEEKDAYS[day.weekday()] == name for day in dated or days)
        opening_days = rf"\b{name}|\b{name[:3]}\b|week(?:day|end)|monday (?:to|through)"
        in_articles = any(
            re.search(opening_days, each.text) for each in sources.prose if each.title
        )
        if not fits and (dated or sources.orders_named(sentence.text) or not in_articles):
            yield name


def is_too_late_to_return(order: Passage, sources: Sources) -> bool:
    return max(_from_today(_last_days([order], sources), sources), default=0) < 0


def _spellings(day: date) -> set[str]:
    return {f"{day.month}/{day.day}", f"{day.month}/{day.day}/{day.year}"}


def _from_today(days: Sequence[date], sources: Sources) -> set[int]:
    todays = _days([each for each in sources.prose[:1] if each.text.startswith("today is")])
    return {(day - today).days for day in days for today in todays}


def _last_days(orders: Sequence[Passage], sources: Sources) -> list[date]:
    window = re.search(r"^Returns: within (\d{1,4}) days", sources.text, re.MULTILINE)
    deliveries = re.findall(r"delivered \d+ \w+ 20\d\d", " ".join(each.text for each in orders))
    delivered = _days([Passage(each) for each in deliveries])
    return [day + timedelta(int(window[1])) for day in delivered] if window else []


def _days(passages: Sequence[Passage]) -> list[date]:
    days = []
    for figure in (each for passage in passages for each in passage.figures if each.kind == "date"):
        with suppress(ValueError):  # no year, or no such day
            month, day, year = map(int, figure.value.split("/"))
            days.append(date(year, month, day))
    return days
