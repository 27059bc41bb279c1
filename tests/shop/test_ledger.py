import pytest

from support_bot.shop import ledger
from support_bot.shop.models import LedgerEntry, Order


def order_with(*refunds):
    """$100.00 paid, and $50.00 more still to be collected."""
    entries = [
        LedgerEntry(id=1, kind="charge", status="succeeded", amount=10_000),
        LedgerEntry(id=2, kind="charge", status="approved", amount=5000),
        *(LedgerEntry(kind="refund", charge_id=1, amount=a, status=s) for a, s in refunds),
    ]
    return Order(ledger=entries, refunded_elsewhere=0, refunded_unclear=0, refunded_matched=0)


def test_discount_and_tax_are_spread_to_the_cent():
    assert ledger.line_shares([1000, 1000, 1000], discount=100) == [967, 967, 966]
    assert ledger.line_shares([4000, 6000], discount=1000, tax_on_top=720) == [3888, 5832]


def test_only_succeeded_charges_count_and_only_declined_refunds_do_not():
    order = order_with((100, "requested"), (200, "failed"), (400, "unknown"), (800, "declined"))
    order.refunded_elsewhere = 1600
    assert ledger.paid(order) == 10_000
    assert [each.left for each in ledger.refundable(order)] == [7700]


@pytest.mark.parametrize(
    ("ours", "reports", "elsewhere", "unclear"),
    [
        ([], [3000, 3000], 3000, 0),
        ([(2000, "requested")], [2000], 0, 2000),
        ([(2000, "succeeded")], [2000, 2000], 0, 2000),
        ([(2000, "approved")], [3000, 3000], 1000, 2000),
        ([(2000, "succeeded")], [3000, 0], 1000, 2000),
    ],
)
def test_reported_refunds_are_kept_apart_from_ours(ours, reports, elsewhere, unclear):
    order = order_with(*ours)
    for reported in reports:
        ledger.record_reported_refunds(order, reported)
    assert (order.refunded_elsewhere, order.refunded_unclear) == (elsewhere, unclear)
