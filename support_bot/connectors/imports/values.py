"""Dates and amounts as files spell them. What could mean two things is never guessed."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, tzinfo
from functools import lru_cache
from typing import Literal

from babel.numbers import get_currency_precision, is_currency
from dateutil import parser, tz

from support_bot.connectors.imports.report import BadFile
from support_bot.money import BadAmount, to_minor

DateOrder = Literal["day-first", "month-first"]

_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d),?")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_MONTH_NAME = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)
_SPREADSHEET_DAYS = re.compile(r"\d{5}([.,]\d+)?")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001
_GROUPED = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")


class DateEvidence:
    """One 31/12/2026 settles how the file's other dates read. Dates with dots are day first."""

    def __init__(self) -> None:
        self._seen: dict[DateOrder | None, str] = {}

    def see(self, row: int, dates: Iterable[str]) -> None:
        for date in dates:
            if date and (found := _YEAR_LAST.match(date)) and found[2] != ".":
                first, second = int(found[1]), int(found[3])
                if first != second and min(first, second) <= 12 and max(first, second) <= 31:
                    order: DateOrder | None = (
                        "day-first" if first > 12 else "month-first" if second > 12 else None
                    )
                    self._seen.setdefault(order, f"“{date}” in row {row}")

    def order(self) -> DateOrder:
        seen, fix = self._seen, "Say which the file uses: day-first or month-first (--dates)."
        if "day-first" in seen and "month-first" in seen:
            raise BadFile(
                f"{seen['day-first']} has the day first, {seen['month-first']} the month. {fix}"
            )
        if list(seen) == [None]:
            raise BadFile(f"{seen[None]} could have the day or the month first. {fix}")
        return "month-first" if "month-first" in seen else "day-first"


@lru_cache(maxsize=1024)
def read_date(text: str, order: DateOrder, zone: tzinfo) -> datetime:
    """One without an offset is in `zone`."""
    try:
        moment = _moment(text, order)
        if 1990 <= moment.year <= 2100:
            return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).astimezone(UTC)
    except (ValueError, OverflowError):
        pass
    raise ValueError(f"“{text}” is not a date. Write it like 2026-12-31 or 2026-12-31 14:30.")


def _moment(text: str, order: DateOrder) -> datetime:
    if found := _YEAR_FIRST.match(text):
        year, month, day = found.groups()
    elif found := _YEAR_LAST.match(text):
        day, mark, month, year = found.groups()
        if order == "month-first" and mark != ".":
            day, month = month, day
    elif _SPREADSHEET_DAYS.fullmatch(text):
        seconds = round(float(text.replace(",", ".")) * 86_400)
        return _SPREADSHEET_EPOCH + timedelta(seconds=seconds)
    elif _MONTH_NAME.search(text):
        return _spelt_out(text)
    else:
        return datetime.fromisoformat(text)
    iso = f"{year if len(year) == 4 else '20' + year}-{month:0>2}-{day:0>2}"
    try:
        return datetime.fromisoformat(iso + text[found.end() :])
    except ValueError:
        datetime.fromisoformat(iso)  # Or dateutil would swap a day and month that do not fit.
        return _spelt_out(iso + text[found.end() :])


def _spelt_out(text: str) -> datetime:
    # dateutil reads "GMT+2" as POSIX does, two hours behind.
    text = re.sub(r"(?:GMT|UTC)(?=[+-])", "", text)
    # It also fills in a missing year, month or day, which two different defaults bring to light.
    one, other = (
        parser.parse(text, default=datetime(year, month, month), tzinfos=_zone)  # noqa: DTZ001
        for year, month in ((2000, 1), (2004, 3))
    )
    if one != other:
        raise ValueError
    return one


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    if name and offset is None:
        raise ValueError  # CST and IST each name several zones.
    return None if offset is None else tz.tzoffset(name, offset)


@lru_cache(maxsize=32_768)
def read_amount(text: str, currency: str) -> int:
    typed = _GROUPED.sub("", unicodedata.normalize("NFKC", text))
    if re.search(r"\d\.\d{3},\d", typed):
        typed = typed.replace(".", "")
    if re.fullmatch(r"\D*\d+,\d{3}\D*", typed) and get_currency_precision(currency):
        raise ValueError(f"“{text}” could be thousands or decimals. Write it like 1250.00.")
    try:
        return to_minor(typed, currency)
    except BadAmount as error:
        raise ValueError(str(error)) from None


def read_quantity(text: str) -> int:
    if found := re.fullmatch(r"(\d{1,6})(?:[.,]00?)?", text):
        return int(found[1])
    raise ValueError(f"“{text}” is not a whole number of units.")


@lru_cache(maxsize=256)
def read_currency(text: str) -> str:
    if is_currency(text.upper()):
        return text.upper()
    raise ValueError(f"“{text}” is not a currency code such as USD.")
