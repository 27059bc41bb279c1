"""An order from the rows of Shopify's export."""

from support_bot.connectors.imports.facts import Line, Parcel, Reported
from support_bot.connectors.imports.order_rows import OrderRows, Row
from support_bot.money import allocate
from support_bot.shop.ledger import line_shares

_PAID = ("paid", "partially_paid", "partially_refunded", "refunded")
# An authorized payment is only reserved.
_UNPAID = ("pending", "authorized", "voided", "expired", "unpaid", "due")
_SHIPPED = ("fulfilled", "shipped")
_PARTLY_SHIPPED = ("partial", "partially_fulfilled")
_NOT_SHIPPED = (
    *("", "unfulfilled", "pending", "restocked", "not_eligible"),
    *("on_hold", "scheduled", "in_progress", "open", "pending_fulfillment", "request_declined"),
)
_FULFILMENT = _SHIPPED + _PARTLY_SHIPPED + _NOT_SHIPPED


def read_order(order: OrderRows) -> Reported:
    total = order.amount("total", needed=True)
    # An item that was edited out of the order has no units.
    items = [(row, *item) for row in order.by_item() if (item := order.item(row))[1]]
    if not items:
        raise order.bad("quantity", "The order has no units.")
    listed = [quantity * price for _, _, quantity, price in items]
    net = [
        max(0, amount - order.amount("line_discount", item[0]))
        for item, amount in zip(items, listed, strict=True)
    ]
    tip = sum(amount for item, amount in zip(items, net, strict=True) if item[1] == "Tip")
    subtotal = _subtotal(order, total, tip)
    shipping, tax_on_top = _shipping_and_added_tax(order, total, subtotal)
    _require_all_rows(order, sum(listed), sum(net), subtotal, total - shipping)
    shares = line_shares(net, discount=sum(net) - (total - shipping - tax_on_top))
    if tax_on_top:
        taxed = [
            0 if item[0][1].taxable.lower() == "false" else share
            for item, share in zip(items, shares, strict=True)
        ]
        taxes = allocate(tax_on_top, taxed if any(taxed) else shares)
        shares = [share + tax for share, tax in zip(shares, taxes, strict=True)]

    shipped_at = order.date("fulfilled")
    parcel = Parcel(shipped_at or order.placed_at(), is_dated=shipped_at is not None)
    lines = []
    for (row, name, quantity, price), share, shipped in zip(
        items, shares, _shipped_units(order, [(item[0], item[2]) for item in items]), strict=True
    ):
        worth = share * shipped // quantity
        if shipped:
            lines.append(Line(name, shipped, price, worth, parcel, row[1].sku))
        if shipped < quantity:
            lines.append(Line(name, quantity - shipped, price, share - worth, None, row[1].sku))
    paid, refunded = _paid_and_refunded(order, total)
    return order.reported(lines, shipping=shipping, total=total, paid=paid, refunded=refunded)


def _subtotal(order: OrderRows, total: int, tip: int) -> int | None:
    """With the tip, which has a row like an item but which the column may leave out."""
    if not order.cells.subtotal:
        return None
    stated = order.amount("subtotal")
    if tip and total - stated - tip - order.amount("shipping") in (0, order.amount("tax")):
        return stated + tip
    return stated


def _shipping_and_added_tax(order: OrderRows, total: int, subtotal: int | None) -> tuple[int, int]:
    """The export says neither whether tax is inside the prices nor whether shipping was waived."""
    shipping, tax = order.amount("shipping"), order.amount("tax")
    if subtotal is None:
        return min(shipping, total), 0
    extras = max(0, total - subtotal - order.amount("duties"))
    if extras == shipping:
        return shipping, 0
    if extras >= tax and extras - tax <= shipping:
        return extras - tax, tax
    if extras > shipping + tax:
        parts = (
            f"the subtotal, shipping, taxes and duties by {order.money(extras - shipping - tax)}"
        )
        raise order.bad("total", f"It exceeds {parts}.")
    return min(shipping, extras), 0


def _require_all_rows(
    order: OrderRows, listed: int, net: int, subtotal: int | None, goods: int
) -> None:
    """Were a row lost, its price would be spread over the others, and refunded with them."""
    discount, rounding = order.amount("discount"), len(order.rows)
    if subtotal is not None:
        field, stated = "subtotal", subtotal
        # The discount may have been on the shipping.
        least, most = stated + max(0, discount - order.amount("shipping")), stated + discount
    else:
        field, stated = "total", goods
        least, most = goods - order.amount("tax") - order.amount("duties"), goods + discount
    if listed + rounding < least:
        cause = "is missing"
    elif order.cells.discount and net - rounding > most:
        cause = "is repeated, or was removed from the order"
    else:
        return
    sums = f"The items come to {order.money(listed)}, which does not fit {order.money(stated)}"
    raise order.bad(field, f"{sums}. Perhaps a row {cause}.")


def _status(order: OrderRows, field: str, known: tuple[str, ...], row: Row | None = None) -> str:
    text: str = getattr(row[1] if row else order.cells, field)
    status = text.lower().replace(" ", "_")
    if status not in known:
        raise order.bad(field, f"“{text}” is not a status that Shopify gives.", row)
    return status


def _shipped_units(order: OrderRows, items: list[tuple[Row, int]]) -> list[int]:
    whole = _status(order, "fulfilment_status", _FULFILMENT)
    units = []
    for row, quantity in items:
        status = _status(order, "line_status", _FULFILMENT, row)
        is_intangible = whole in _SHIPPED and row[1].needs_shipping.lower() == "false"
        # Of a partly shipped line, one unit is all that is certain.
        units.append(
            quantity if status in _SHIPPED or is_intangible else int(status in _PARTLY_SHIPPED)
        )
    if whole in _SHIPPED and not any(units):
        return [quantity for _, quantity in items]
    if whole in _PARTLY_SHIPPED and not any(units):
        cause = "It is partly shipped, but “Lineitem fulfillment status” does not say which part."
        raise order.bad("fulfilment_status", cause)
    return units


def _paid_and_refunded(order: OrderRows, total: int) -> tuple[int, int]:
    status = _status(order, "financial_status", _PAID + _UNPAID)
    refunded = order.amount("refunded")
    if status in _UNPAID:
        return 0, refunded
    # Below zero, it is the shop that owes.
    is_negative = order.cells.outstanding.startswith(("-", "−", "("))
    outstanding = 0 if is_negative else order.amount("outstanding")
    if status == "partially_paid" and not outstanding:
        cause = "It is partly paid, but “Outstanding Balance” does not say how much is due."
        raise order.bad("financial_status", cause)
    if status == "partially_refunded" and not refunded:
        raise order.bad("refunded", "The order is partly refunded, so this cannot be 0.")
    paid = max(0, total - outstanding)
    if status == "refunded":
        return (refunded or paid,) * 2
    return paid, refunded
