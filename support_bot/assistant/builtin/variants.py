"""Finds the variant that a customer describes: "in blue instead"."""

import re
from collections.abc import Sequence

from support_bot.assistant.builtin.spelling import tidy, words
from support_bot.shop.models import OrderLine, Variant

# "Too small" and "you sent the red one" name what is wrong, not what is wanted.
_UNWANTED = re.compile(
    r"\b(?:not|instead of|rather than|except|too|sent(?: me)?|got|received) (?:the |an? |in )?\w+"
)
_SAME_AS = {"small": "s", "medium": "m", "large": "l", "gray": "grey"}


def variant_described(text: str, line: OrderLine, variants: Sequence[Variant]) -> int | None:
    """The one with the options named and otherwise the line's own; None if in any doubt."""
    said = _spelt_alike(_UNWANTED.sub("", tidy(text)))
    changes: dict[str, set[str]] = {}
    for variant in variants:
        for option, value in variant.options.items():
            if value != line.options.get(option) and _is_said(value, said):
                changes.setdefault(option, set()).add(value)
    wanted = dict(line.options)
    for option, values in changes.items():
        # "Navy blue" holds "blue", and is the one meant.
        wanted[option] = max(values, key=len)
        if not all(_is_said(value, _spelt_alike(wanted[option])) for value in values):
            return None
    fitting = [variant.id for variant in variants if variant.options == wanted]
    return fitting[0] if changes and len(fitting) == 1 else None


def _spelt_alike(text: str) -> str:
    spelt = " ".join(_SAME_AS.get(word, word) for word in words(tidy(text)))
    return re.sub(r"(?<=\d) (?=(?:gb|tb|ml|cm|mm|kg|oz)\b)", "", spelt.replace("extra l", "xl"))


def _is_said(value: str, said: str) -> bool:
    option = _spelt_alike(value)
    # A bare number is more often a quantity or a date than a size.
    lead_in = "(?:size|to|for|in|a) " if option.isdecimal() else ""
    return bool(option and re.search(rf"(?<![\w']){lead_in}{re.escape(option)}(?![\w'])", said))
