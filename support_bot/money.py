"""Amounts are integers in a currency's minor unit (cents, yen, fils)."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from babel.numbers import format_currency, get_currency_precision

from support_bot.errors import Refusal


class BadAmount(Refusal):
    pass


def to_minor(amount: str | Decimal, currency: str) -> int:
    """Read an amount as typed: "$1,200.50", "12,5". Never rounds or guesses."""
    decimals = get_currency_precision(currency)
    typed = f"{amount:f}" if isinstance(amount, Decimal) else amount
    typed = typed.upper().replace(currency, "").strip().strip(" \u00a0$€£¥")
    # In much of Europe "1.000" is a thousand.
    is_ambiguous = decimals != 3 and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", typed)
    if re.fullmatch(r"\d+,\d{1,2}", typed):
        typed = typed.replace(",", ".")
    elif re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", typed) and (decimals != 3 or "." in typed):
        typed = typed.replace(",", "")
    if (is_ambiguous and isinstance(amount, str)) or not re.fullmatch(
        r"\d{1,12}(\.\d{1,8})?", typed
    ):
        example = to_decimal(12 * 10**decimals, currency)
        raise BadAmount(f"“{amount}” is not an amount in {currency}. Write it like {example}.")
    minor = Decimal(typed).scaleb(decimals)
    if minor != minor.to_integral_value():
        raise BadAmount(f"“{amount}” has too many decimals: {currency} has {decimals}.")
    return int(minor)


def to_decimal(minor: int, currency: str) -> Decimal:
    return Decimal(minor).scaleb(-get_currency_precision(currency))


@lru_cache(maxsize=4096)
def format_money(minor: int, currency: str) -> str:
    return format_currency(to_decimal(minor, currency), currency, locale="en_US")


def allocate(total: int, weights: Sequence[int]) -> list[int]:
    """Split `total` in proportion to `weights`; the shares add up to it exactly."""
    if not any(weights):
        weights = [1] * len(weights)
    whole = sum(weights)
    shares = [total * weight // whole for weight in weights]
    by_remainder = sorted(range(len(weights)), key=lambda i: -(total * weights[i] % whole))
    for index in by_remainder[: total - sum(shares)]:
        shares[index] += 1
    return shares
