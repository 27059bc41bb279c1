"""Find the checkable figures in a text, each with its kind and a value that ignores spelling."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import NamedTuple

from babel.numbers import list_currencies

from support_bot.assistant.checks.number_words import with_digits


class Figure(NamedTuple):
    kind: str
    value: str
    written: str


_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may(?! (?:be|have|not|take|still)\b)"
    r"|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?\b"
_NUMBER = r"\d{1,12}(?:[,.]\d{1,3}){0,4}"
_TO = r"(?: ?[-–] ?| to | or | and )"
# Ways to write one currency, or several that share a sign. Any other is known by its code.
_CURRENCIES = {
    "$": r"(?:us|au?|ca?|nz|mx|hk|nt|r|s)?\$|usd|cad|aud|nzd|sgd|hkd|mxn|brl|dollars?|bucks|pesos?",
    "€": r"€|eur|euros?",
    "£": r"£|gbp|pounds?|quid",
    "¥": r"(?:cn|jp)?¥|jpy|cny|yen|yuan",
    "₹": r"₹|inr|rs\.?|rupees?",
    "₩": r"₩|krw",
    "kr": r"kr|sek|nok|dkk|kron(?:a|or|er?)",
    "chf": r"chf|francs?",
    "pln": r"pln|zł|zlotys?",
    "zar": r"zar|rand|r",
    "cent": r"cents?|pence",
}
_CODES = "|".join(sorted(list_currencies()))
# Codes count in capitals only, or "all 3" and "try 2" would be amounts.
_CURRENCY = f"(?:{'|'.join(_CURRENCIES.values())}|[₪₫₱]|(?-i:{_CODES}))"
_SUM = rf"(?:\d{{1,3}}(?:[ ']\d{{3}})+\b(?:[.,]\d\d)?|{_NUMBER})"
DAY = 1440  # Periods are compared in minutes.
_MINUTES = {"min": 1, "hou": 60, "hr": 60, "h": 60, "day": DAY}
_MINUTES |= {"wee": 7 * DAY, "mon": 30 * DAY, "yea": 360 * DAY}


def _numbers(written: str) -> list[Decimal]:
    """Reads 1,200.50 and 1.200,50 alike: a last group of one or two digits is the fraction."""
    found = []
    for number in re.findall(_NUMBER, written):
        *whole, last = re.split(r"[,.]", number)
        point = "." if whole and len(last) < 3 else ""
        found.append(Decimal("".join(whole) + point + last))
    return found


def _plain_numbers(written: str) -> list[str]:
    return [f"{number.normalize():f}" for number in _numbers(written)]


def _amounts(written: str) -> list[str]:
    written = re.sub(r"(?<=\d)[ '](?=\d)", "", written)
    unit = re.sub(_NUMBER, "", written).strip()
    sign = next((sign for sign, names in _CURRENCIES.items() if re.fullmatch(names, unit)), unit)
    return [f"{sign} {number}" for number in _plain_numbers(written)]


def _periods(written: str) -> list[str]:
    unit = re.split(r"[^a-z]", written)[-1].rstrip("s")[:3]
    return [f"{(number * _MINUTES[unit]).normalize():f}" for number in _numbers(written)]


def _dates(written: str) -> list[str]:
    """Each day as "month/day", and again with its year if it has one."""
    numbers = [int(number) for number in re.findall(r"\d+", written)]
    years = [number for number in numbers if number > 99]
    days = [number for number in numbers if number <= 99]
    if name := re.search(_MONTH, written):
        month = _MONTHS.index(name[0][:3]) + 1
    else:
        month = days.pop(1 if days[0] > 12 or "." in written else 0)
    return [f"{month}/{day}{year}" for day in days for year in ["", *(f"/{y}" for y in years)]]


def _times(written: str) -> list[str]:
    hour, minute, *_ = [*map(int, re.findall(r"\d+", written)), 0]
    if "m" in written:
        hour = hour % 12 + 12 * ("p" in written)
    return [f"{hour}:{minute}"]


def _link(written: str) -> list[str]:
    return [re.sub(r"^(?:https?://)?(?:www\.)?", "", written).rstrip(".,;:!?/")]


def _phone(written: str) -> list[str]:
    return [re.sub(r"\D", "", written)[-10:]]


def _ids(written: str) -> list[str]:
    return re.findall(r"\d+", written)


_ID = r"#?\d{2,20}\b(?![-.,]?\w)"
_IDS = rf"s?(?: number| no\.| id)?(?: is|:)? {_ID}(?:(?:,| and| or|, and|, or) {_ID})*"
# In order of precedence: each takes its matches out of the text.
_KINDS: dict[str, tuple[str, Callable[[str], list[str]]]] = {
    "e-mail address": (r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+", lambda written: [written]),
    "link": (
        r"\bhttps?://[^\s<>\")\]]+|(?<![\w.-])(?:[a-z0-9-]+\.)+[a-z]{2,12}\b(?:/[^\s<>\")\]]*)?",
        _link,
    ),
    "amount": (
        rf"(?<![a-z\d]){_CURRENCY} ?{_SUM}|\b{_SUM} ?{_CURRENCY}(?!\w)",
        _amounts,
    ),
    "percentage": (rf"\b{_NUMBER} ?(?:%|per ?cent\b)", _plain_numbers),
    "period": (
        rf"\b(?:\d\d?{_TO})?{_NUMBER}[ -]?(?:(?:business|working|calendar|more|full)[ -])?"
        r"(?:minute|min|hour|hr|h|day|week|month|year)s?\b",
        _periods,
    ),
    "date": (
        rf"\b(?:(?:{_DAY}{_TO})?{_DAY} (?:of )?{_MONTH}"
        rf"|{_MONTH}\.? (?:the )?{_DAY})(?:,? 20\d\d\b)?"
        r"|\b20\d\d-\d\d-\d\d\b|\b\d\d?[/.]\d\d?[/.]20\d\d\b",
        _dates,
    ),
    "time": (r"\b\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b|\b\d\d?:\d\d\b", _times),
    "order number": (rf"\border{_IDS}", _ids),
    "ticket number": (rf"\b(?:ticket|case){_IDS}", _ids),
    "phone number": (r"(?<![\w-])\+?\(?\d{1,5}(?:[ ().-]{1,2}\d{2,7}){2,5}\b", _phone),
    "code": (
        r"\b(?=[a-z-]{0,30}\d)(?=[\d-]{0,30}[a-z])(?!\d+(?:-[a-z]+|[a-z]{1,4})\b)[a-z\d]+(?:-[a-z\d]+)*",
        lambda written: [written],
    ),
    "number": (r"(?<![\w.,])\d+(?:[,.]\d+)*", lambda written: ["".join(_plain_numbers(written))]),
}
_PATTERNS = {kind: re.compile(pattern, re.I | re.A) for kind, (pattern, _) in _KINDS.items()}
_WITHOUT_DIGITS = {"e-mail address": re.compile("@"), "link": re.compile(r"\.\w|://")}
_DIGIT = re.compile(r"\d")


def figures(text: str) -> Iterator[Figure]:
    text = with_digits(text)
    for kind, (_, read) in _KINDS.items():
        if not _WITHOUT_DIGITS.get(kind, _DIGIT).search(text):
            continue
        if found := _PATTERNS[kind].findall(text):
            text = _PATTERNS[kind].sub(" | ", text)
            yield from (Figure(kind, value, each) for each in found for value in read(each.lower()))
