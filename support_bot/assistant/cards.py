"""Records as a customer sees them."""

from datetime import tzinfo

from support_bot.actions.receipts import refund_sentence
from support_bot.desk.content import Card, CardItem, Fact, Tone
from support_bot.desk.models import OPEN_TICKET, Ticket
from support_bot.knowledge.search import Hit
from support_bot.money import format_money
from support_bot.shop.models import (
    OPEN_CHANGE,
    Customer,
    LedgerEntry,
    Order,
    OrderStatus,
    Product,
    Shipment,
)
from support_bot.wording import say, say_date

_ORDER_TONES: dict[OrderStatus, Tone] = {"delivered": "good", "cancelled": "bad", "shipped": "busy"}
_REFUND_TONES: dict[str, Tone] = {"succeeded": "good", "declined": "bad"}
_ITEMS_SHOWN = 12


def _fact(key: str, value: object, url: str | None = None) -> Fact:
    return Fact(label=say(f"cards.label.{key}"), value=str(value), url=url)


def _items(items: list[CardItem]) -> tuple[CardItem, ...]:
    if len(items) <= _ITEMS_SHOWN:
        return tuple(items)
    return (*items[:_ITEMS_SHOWN], CardItem(name=say("cards.more", n=len(items) - _ITEMS_SHOWN)))


def order_card(order: Order, zone: tzinfo) -> Card:
    status = order.status
    facts = [_fact("placed", say_date(order.placed_at, zone))]
    for shipment in order.shipments:
        facts += _shipment_facts(shipment, zone)
    if status == "not_shipped" and order.address:
        facts.append(_fact("ships_to", order.address))
    facts.append(_fact("total", format_money(order.total, order.currency)))
    refunded = order.refunded_elsewhere
    refunded += sum(each.amount for each in order.refunds if each.status == "succeeded")
    if refunded:
        facts.append(_fact("refunded", format_money(refunded, order.currency)))
    items = [
        CardItem(
            name=f"{line.quantity} × {line.title}" if line.quantity > 1 else line.title,
            detail=say("cards.to_follow") if order.shipments and not line.shipment_id else "",
            amount=format_money(line.paid, order.currency),
        )
        for line in order.lines
    ]
    if order.shipping:
        shipping = format_money(order.shipping, order.currency)
        items.append(CardItem(name=say("actions.card.shipping"), amount=shipping))
    steps = [("ordered", True), ("shipped", bool(order.shipments))]
    if order.reports_delivery:
        steps.append(("delivered", status == "delivered"))
    notes = [
        say(f"cards.change.{change.status}", request=say(f"actions.request.{change.kind}"))
        for change in order.changes
        if change.status in OPEN_CHANGE
    ]
    return Card(
        kind="order",
        title=say("cards.order", order=order.number),
        status=say(f"cards.order_status.{status}"),
        tone=_ORDER_TONES.get(status, "neutral"),
        steps=() if order.cancelled_at else tuple((say(f"cards.step.{s}"), on) for s, on in steps),
        items=_items(items),
        facts=tuple(facts),
        note=" ".join(notes),
    )


def _shipment_facts(shipment: Shipment, zone: tzinfo) -> list[Fact]:
    tracking = say("cards.no_tracking")
    if shipment.tracking_number:
        tracking = f"{shipment.carrier or ''} {shipment.tracking_number}".strip()
    url = shipment.tracking_url
    facts = [_fact("tracking", tracking, url if url and url.startswith("https://") else None)]
    if shipment.delivered_at:
        return [*facts, _fact("delivered", say_date(shipment.delivered_at, zone))]
    if shipment.is_dated:
        facts.append(_fact("shipped", say_date(shipment.shipped_at, zone)))
    if shipment.expected_at:
        facts.append(_fact("expected", say_date(shipment.expected_at, zone)))
    return facts


def refund_card(refund: LedgerEntry, order: Order, zone: tzinfo) -> Card:
    change = next((each for each in order.changes if each.id == refund.change_id), None)
    note = refund_sentence(refund, order)
    if change and change.status in OPEN_CHANGE:
        note = say(f"cards.change.{change.status}", request=say(f"actions.request.{change.kind}"))
    return Card(
        kind="refund",
        title=say("actions.title.refund", order=order.number),
        status=say(f"cards.refund_status.{refund.status}"),
        tone=_REFUND_TONES.get(refund.status, "busy"),
        facts=(
            _fact("amount", format_money(refund.amount, order.currency)),
            _fact("to", refund.method),
            _fact("updated", say_date(refund.settled_at or refund.created_at, zone)),
        ),
        note=note,
    )


def outside_refund_card(order: Order) -> Card:
    return Card(
        kind="refund",
        title=say("actions.title.refund", order=order.number),
        status=say("cards.refund_status.succeeded"),
        tone="good",
        facts=(_fact("amount", format_money(order.refunded_elsewhere, order.currency)),),
    )


def ticket_card(ticket: Ticket, zone: tzinfo) -> Card:
    return Card(
        kind="ticket",
        title=say("cards.ticket", ticket=ticket.id),
        status=say(f"cards.ticket_status.{ticket.status}"),
        tone="busy" if ticket.status in OPEN_TICKET else "good",
        facts=(
            _fact("about", ticket.subject),
            _fact("priority", say(f"cards.priority.{ticket.priority}")),
            _fact("opened", say_date(ticket.created_at, zone)),
        ),
    )


def account_card(customer: Customer) -> Card:
    known = {"email": customer.email, "phone": customer.phone, "address": customer.address}
    facts = [_fact(key, value) for key, value in known.items() if value]
    for method in customer.payment_methods:
        label = method.label
        if method.balance is not None and method.currency:
            label += f" ({format_money(method.balance, method.currency)})"
        facts.append(_fact("payment", label))
    return Card(kind="account", title=customer.name, facts=tuple(facts))


def product_card(product: Product) -> Card:
    items = [
        CardItem(
            name=", ".join(variant.options.values()) or product.name,
            detail=say("cards.in_stock" if variant.in_stock() else "cards.sold_out"),
            amount=format_money(variant.price, variant.currency),
        )
        for variant in sorted(product.variants, key=lambda each: not each.in_stock())
    ]
    return Card(
        kind="product",
        title=product.name,
        status=say("cards.final_sale") if product.final_sale else "",
        items=_items(items),
        note=product.description[:400],
    )


def source_card(hit: Hit) -> Card:
    facts = (Fact(label=say("cards.label.more"), value=hit.title, url=hit.url),) if hit.url else ()
    return Card(kind="article", title=say("cards.source", title=hit.title), facts=facts)
