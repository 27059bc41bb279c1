"""Tells order and ticket numbers from amounts, dates, quantities and addresses."""

import re
from collections.abc import Collection, Iterator

from support_bot.shop.orders import number_key

_CANDIDATE = re.compile(r"(?<![\w@])(?:[a-z]{1,8}-)?[a-z]*\d[a-z\d]*(?:-[a-z\d]+)*")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_CURRENCY = r"(?:[$€£₹]|\b(?:rs|inr|usd|eur|gbp)\b\.?)"
_UNIT = (
    r"(?:(?:dollar|buck|euro|pound|rupee|cent|day|week|month|year|hour|hr|minute|min|time|item"
    r"|piece|pc|unit|pack|gram|kg)s?|rs|inr|usd|eur|gbp|quid|percent|g|gm|ml|cm|mm|gb|tb|inch"
    r"|am|pm|st|nd|rd|th|x)\b"
)
STREET = r"(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|way|place|court)\b"

_SAID_TO_BE_AN_ORDER = re.compile(
    r"(?:\b(?:orders?|ordr|oder|purchase|booking)\W{0,3}(?:(?:number|num|no|nr|id)s?\W{0,3}"
    r"(?:is |was |are )?)?#? ?|# ?)$"
)
_SAID_TO_BE_A_TICKET = re.compile(
    r"\b(?:ticket|case|complaint)\W{0,3}(?:number|no|id)?\W{0,3}(?:is )?#?$"
)
_OTHER_BEFORE = re.compile(
    rf"(?:{_CURRENCY} ?[\d,]*|\d[./:]|\b\d\d?,|\+|\b{_MONTH} "
    r"|\b(?:flat|apt|apartment|suite|unit|house|box|zip"
    r"|postcode|pincode|code|phone|mobile|size|model|invoice|tracking|ending(?: in)?|paid|charged"
    r"|worth|refund of|refund me)\W{0,2}(?:number|no)?\W{0,3}(?:is )?)$"
)
_OTHER_AFTER = re.compile(rf"[./:]\d|,\d{{3}}\.\d|[$€£₹%@]|/-| ?{_UNIT}| of (?:the|them|those)\b")
_ADDRESS_OR_DATE_AFTER = re.compile(rf",? (?:[a-z]+ ){{1,2}}{STREET}| (?:of )?{_MONTH}")
_MEASURE_OR_DATE = re.compile(rf"(?:rs|inr|usd|x)\d+|\d+{_UNIT}|\d{{1,4}}-\d\d?-\d{{1,4}}")
_GLUED_LEAD_IN = re.compile(r"^(?:order|ticket|no)-?(?=\d)")
# A number that nobody called an order, and that is not theirs, must stand where one would.
_ORDER_PLACE_BEFORE = re.compile(
    r"(?:^|\b(?:cancel|track|return|refund|exchange|change|check|where is|where's|status(?: of)?"
    r"|about|for|from|on|it's|it is|meant?|and) )$"
)
_ORDER_PLACE_AFTER = re.compile(
    r"$| ?[.,;!?&]| (?:and|or|please|pls|too|is|was|has|to|now|status|instead|for)\b"
)
_LIST_GAP = re.compile(r",? ?(?:and|or|&|,)? ?#?")
_CONTEXT = 40
_PHONE_DIGITS = 10


def order_numbers(text: str, own: Collection[str]) -> list[str]:
    """The order numbers in tidied text. One of `own` is spelt as the shop spells it."""
    by_key = {number_key(number): number for number in own}
    found: list[str] = []
    last_end = None
    for match, before, after in _candidates(text):
        token = match[0]
        if _SAID_TO_BE_A_TICKET.search(before) or token.startswith("ticket"):
            continue
        if _OTHER_BEFORE.search(before) or _OTHER_AFTER.match(after):
            continue
        listed = last_end is not None and _LIST_GAP.fullmatch(text, last_end, match.start())
        called_order = _SAID_TO_BE_AN_ORDER.search(before) or token.startswith("order")
        if not called_order and _ADDRESS_OR_DATE_AFTER.match(after):
            continue
        token = _GLUED_LEAD_IN.sub("", token)
        digits = sum(character.isdigit() for character in token)
        in_place = _ORDER_PLACE_BEFORE.search(before) and _ORDER_PLACE_AFTER.match(after)
        number = _own_number(token, by_key)
        if digits < 3:
            # In "can I order 2 more" even the word "order" proves nothing.
            is_last_word = called_order and _ORDER_PLACE_AFTER.match(after)
            signs = (before.endswith("#"), is_last_word, number and (in_place or listed))
            wanted = any(signs)
        else:
            wanted = any((number, called_order, listed, in_place and digits < _PHONE_DIGITS))
        if wanted and (number or not _MEASURE_OR_DATE.fullmatch(token)):
            found.append(number or token.upper())
            last_end = match.end()
    return list(dict.fromkeys(found))


def ticket_number(text: str) -> int | None:
    for match, before, _ in _candidates(text):
        token = _GLUED_LEAD_IN.sub("", match[0])
        called_ticket = _SAID_TO_BE_A_TICKET.search(before) or match[0].startswith("ticket")
        if called_ticket and token.isdecimal() and len(token) < 10:
            return int(token)
    return None


def _candidates(text: str) -> Iterator[tuple[re.Match[str], str, str]]:
    for match in _CANDIDATE.finditer(text):
        start, end = match.span()
        yield match, text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]


def _own_number(token: str, by_key: dict[str, str]) -> str | None:
    """People leave out a shop's prefix: "1042" for "WEB-1042"."""
    key = number_key(token)
    if key in by_key:
        return by_key[key]
    unprefixed = [number for own, number in by_key.items() if re.sub(r"^\D+", "", own) == key]
    return unprefixed[0] if len(unprefixed) == 1 else None
