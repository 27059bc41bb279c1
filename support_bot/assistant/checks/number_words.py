"""Turn "seventy-five" into 75, so that spelling a figure out does not hide it."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS.split(), start=2)}
_WORD = rf"(?:{'|'.join(_VALUES)}|hundred|thousand)\b"
_SPELLED = re.compile(rf"\b{_WORD}(?:(?:[ -]|(?<=[a-z][en]d) and ){_WORD}){{0,8}}", re.I | re.A)
_WITH_CENTS = re.compile(r"\b(\d+) (dollars?|euros?|pounds?) and (\d\d?) (?:cents?|pence)\b")
_EXPRESSIONS = {
    r"\ba fortnight\b": "14 days",
    r"\bhalf(?= off\b|[ -]price)": "50%",
    r"\b(?:a )?couple (?:of )?(?=hours|days|weeks|months)": "2 ",
    # "Have a good day" and "twice a day" are no periods.
    r"\b(within|in|for|about|to|takes?|have|has|after|than|is) (?:an?|the(?= hour)) (?:full )?"
    r"(?=(?:business |working )?(?:hour|day|week|month|year)\b)": r"\1 1 ",
}


def with_digits(text: str) -> str:
    for expression, digits in _EXPRESSIONS.items():
        text = re.sub(expression, digits, text, flags=re.I)
    text = _SPELLED.sub(lambda spelled: str(_value(spelled[0].lower())), text)
    return _WITH_CENTS.sub(lambda found: f"{found[1]}.{found[3]:0>2} {found[2]}", text)


def _value(spelled: str) -> int:
    thousands = rest = 0
    for word in re.split("[ -]", spelled):
        if word == "thousand":
            thousands, rest = 1000 * (rest or 1), 0
        elif word == "hundred":
            rest = 100 * (rest or 1)
        else:
            rest += _VALUES.get(word, 0)
    return thousands + rest
