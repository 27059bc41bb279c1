from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support_bot.money import BadAmount, allocate, format_money, to_minor


@pytest.mark.parametrize(
    ("typed", "currency", "minor"),
    [
        ("$1,200.50", "USD", 120_050),
        ("1,200", "USD", 120_000),
        (" 12,5\u00a0€\n", "EUR", 1250),
        ("12 usd", "USD", 1200),
        ("0.290", "USD", 29),
        ("1200.00", "JPY", 1200),
        ("1.250", "KWD", 1250),
        (Decimal("1E+2"), "USD", 10_000),
        (Decimal("12.500"), "USD", 1250),
    ],
)
def test_reads_amounts_as_typed(typed, currency, minor):
    assert to_minor(typed, currency) == minor


@pytest.mark.parametrize(
    ("typed", "currency"),
    [
        *((typed, "USD") for typed in ("", "-5", "NaN", "1e3", "0.001", "0,500", "9" * 13)),
        ("1.000", "EUR"),
        ("1,250", "KWD"),
        ("10.5", "JPY"),
    ],
)
def test_never_rounds_or_guesses(typed, currency):
    with pytest.raises(BadAmount, match=currency):
        to_minor(typed, currency)


def test_shows_each_currencys_own_decimals():
    shown = [format_money(1250, currency) for currency in ("USD", "JPY", "KWD")]
    assert shown == ["$12.50", "¥1,250", "KWD1.250"]


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(0, 10**12), st.lists(st.integers(0, 10**9), min_size=1, max_size=8))
def test_shares_add_up_and_are_within_a_cent_of_exact(total, weights):
    shares = allocate(total, weights)
    assert sum(shares) == total
    if whole := sum(weights):
        assert all(abs(s * whole - total * w) < whole for s, w in zip(shares, weights, strict=True))
