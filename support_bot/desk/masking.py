"""Hide payment card numbers before a message is stored or shown to a model."""

import re
from collections.abc import Iterator

_DIGIT_RUN = re.compile(r"\d+(?:[\s.,_/*\-\u00ad\u200b-\u2015\u2212\uff0d]{1,3}\d+)*")
_GROUP = re.compile(r"\d+")
# One number in ten passes the Luhn check, so the issuer's prefix and length must fit too.
_ISSUED = re.compile(
    r"(?:[456]\d|2[2-7]|35|8[12])\d{14}|3[47]\d{13}|3[0689]\d{12}|(?:4\d|5[06-8]|6\d)\d{17}"
)
# USPS and FedEx print 20 or 22 digits in fours, like a card.
_POSTAL = re.compile(r"9\d{3}(?:\D?\d{4}){4}(?:\D?\d\d)?")
_OTHER_NUMBER = re.compile(
    r"(?:\+|\b(?-i:[A-Z]{2})\d\d ?|\b(?:tracking|order)(?: number| no\.?| id)?(?: is)?[ :#]*)$",
    re.IGNORECASE,
)
_EXPIRY = r"(?:0?[1-9]|1[0-2]) ?[/-] ?(?:20)?\d\d"
_SECRETS = re.compile(
    rf"(?:[\s,;|/]{{1,3}}(?:exp[a-z]{{0,7}}\.?(?: date)?[ :]{{0,3}})?{_EXPIRY}(?![\d/-]))?"
    r"(?:(?:[\s,;|/]{1,3}(?:and )?(?:cv[cv]2?|csc|security code)(?: is)?[ :]{0,3}|[ |/])"
    r"\d{3,4}(?![ .,-]?\d))?",
    re.IGNORECASE,
)


def mask_card_numbers(text: str) -> str:
    """Replace each card number, with an expiry and CVC right after it, by its last digits."""
    pieces, done = [], 0
    for run in _DIGIT_RUN.finditer(text):
        if _POSTAL.fullmatch(run[0]):
            continue
        for start, end, number in _cards(list(_GROUP.finditer(text, *run.span()))):
            if start < done or _is_another_number(text, start, number):
                continue
            pieces += [text[done:start], f"[card ending {number[-4:]}]"]
            secrets = _SECRETS.match(text, end)
            done = secrets.end() if secrets else end
    return "".join(pieces) + text[done:]


def _cards(groups: list[re.Match[str]]) -> Iterator[tuple[int, int, str]]:
    digits = ["".join(str(int(digit)) for digit in group[0]) for group in groups]
    for first, opening in enumerate(digits):
        # Cards open with four digits or more, unless spelled out evenly. Lists of orders do not.
        if len(opening) < 4 and (first > 0 or len(opening) == 3):
            continue
        number = ""
        for last in range(first, min(first + 19, len(digits))):
            number += digits[last]
            if len(number) > 23:
                break
            if _is_card(number):
                yield groups[first].start(), groups[last].end(), number
                break
            # An expiry and a CVC typed with no gap after the number.
            if first == last and len(number) in (19, 23) and _is_card(number[:16]):
                yield groups[first].start(), groups[last].end(), number[:16]
                break


def _is_card(number: str) -> bool:
    if not _ISSUED.fullmatch(number):
        return False
    doubled = (sum(divmod(2 * int(digit), 10)) for digit in number[-2::-2])
    return (sum(doubled) + sum(map(int, number[::-2]))) % 10 == 0


def _is_another_number(text: str, start: int, number: str) -> bool:
    """Sixteen digits are masked whatever they are called; rarer lengths yield to a label."""
    before = text[max(0, start - 24) : start]
    return len(number) != 16 and _OTHER_NUMBER.search(before) is not None
