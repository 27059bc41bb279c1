"""An order from the rows of the simple layout."""

from support_bot.connectors.imports.facts import Line, Parcel, Reported
from support_bot.connectors.imports.order_rows import OrderRows, Row
from support_bot.connectors.imports.parcels import updated_parcel
from support_bot.shop.ledger import line_shares


def read_order(order: OrderRows) -> Reported:
    rows = order.by_item()
    items = [order.item(row) for row in rows]
    for row, (_, quantity, _) in zip(rows, items, strict=True):
        if not quantity:
            raise order.bad("quantity", "It must be at least 1.", row)
    listed = [quantity * price for _, quantity, price in items]
    discount, tax, shipping = map(order.amount, ("discount", "tax", "shipping"))
    if discount > sum(listed):
        raise order.bad("discount", "It is more than the items cost.")
    shares = line_shares(listed, discount=discount, tax_on_top=tax)
    total = order.amount("total", needed=True)
    if total != sum(shares) + shipping:
        raise order.bad(
            "total",
            f"It is {order.money(total)}, but the items less Discount, plus Tax and Shipping,"
            f" come to {order.money(sum(shares) + shipping)}.",
        )
    paid, refunded = _paid(order, total), order.amount("refunded")
    if paid > total:
        raise order.bad("paid", "It is more than the total.")
    if refunded > paid:
        raise order.bad("refunded", "It is more than was paid.")
    lines = [
        Line(*item, share, parcel, row[1].sku)
        for row, item, share, parcel in zip(rows, items, shares, _parcels(order, rows), strict=True)
    ]
    return order.reported(lines, shipping=shipping, total=total, paid=paid, refunded=refunded)


def _paid(order: OrderRows, total: int) -> int:
    answer = order.cells.paid.lower()
    if answer in ("yes", "true"):
        return total
    if answer in ("no", "false"):
        return 0
    # A database writes yes as 1.
    if answer.isalpha() or (answer == "1" and order.amount("paid") != total):
        cause = f"Write yes, no or an amount such as 1.00, not “{order.cells.paid}”."
        raise order.bad("paid", cause)
    return order.amount("paid", needed=True)


def _parcels(order: OrderRows, rows: list[Row]) -> list[Parcel | None]:
    """Rows with one tracking number are one parcel, whichever of them has its dates."""
    parcels = [_parcel(order, row) for row in rows]
    tracked: dict[str | None, Parcel] = {}
    for parcel in parcels:
        if parcel and (number := parcel.tracking_number):
            tracked[number] = updated_parcel(tracked.get(number), parcel)
    return [parcel and tracked.get(parcel.tracking_number, parcel) for parcel in parcels]


def _parcel(order: OrderRows, row: Row) -> Parcel | None:
    cells = row[1]
    shipped_at, delivered_at = order.date("shipped", row), order.date("delivered", row)
    if not (shipped_at or delivered_at or cells.tracking_number):
        return None
    if cells.tracking_url and not cells.tracking_url.startswith(("https://", "http://")):
        raise order.bad("tracking_url", "It must start with https://.", row)
    return Parcel(
        shipped_at=shipped_at or order.placed_at(),
        is_dated=shipped_at is not None,
        carrier=cells.carrier or None,
        tracking_number=order.code("tracking_number", row) or None,
        tracking_url=cells.tracking_url or None,
        expected_at=order.date("expected", row),
        delivered_at=delivered_at,
    )
