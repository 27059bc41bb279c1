"""The one pure function that says what a request would do, or why it is refused."""

from dataclasses import replace
from hashlib import sha256

from support_bot.actions import requests as asked
from support_bot.actions.refusals import ActionRefused, AlreadyCancelled, NothingLeft, UnknownOrder
from support_bot.actions.rules import (
    address,
    cancel,
    funds,
    goods,
    payment,
    refund,
    replacement,
    returns,
)
from support_bot.actions.situation import Situation
from support_bot.shop.models import Order
from support_bot.shop.plans import ActionKind, Plan


def decide(situation: Situation, request: asked.Request, earlier: list[Plan]) -> Plan:
    """`earlier` are the plans that the same confirmation would carry out first."""
    situation = replace(situation, earlier=earlier)
    if isinstance(request, asked.ChangeDefaultAddress):
        return address.plan_default(situation, request)
    order = situation.orders.get(request.order_id)
    if order is None:
        raise UnknownOrder
    if order.cancelled_at and not (situation.by_staff and isinstance(request, asked.Refund)):
        raise AlreadyCancelled(order=order.number)
    match request:
        case asked.Cancel():
            plan = cancel.plan(situation, order, request)
        case asked.ChangeOrderAddress():
            plan = address.plan(situation, order, request)
        case asked.ChangePayment():
            plan = payment.plan(situation, order, request)
        case asked.Replace():
            plan = replacement.plan(situation, order, request)
        case asked.Return():
            plan = returns.plan(situation, order, request)
        case asked.Refund():
            plan = refund.plan(situation, order, request)
    about_order = {
        "order_id": order.id,
        "order_number": order.number,
        "order_fingerprint": _fingerprint(order),
        "currency": order.currency,
        "review": None if situation.by_staff else plan.review,
    }
    if plan.kind in ("return", "exchange"):
        about_order["return_address"] = situation.profile.policy.return_address
    return plan.model_copy(update=about_order)


def require_possible(situation: Situation, order: Order, kind: ActionKind) -> None:
    """Refuse what no choice of items or address could make possible, before asking for one."""
    if order.cancelled_at:
        raise AlreadyCancelled(order=order.number)
    if kind not in ("return", "exchange", "refund"):
        goods.require_changeable(situation, order, kind)
        return
    require = goods.require_in_window if kind == "refund" else goods.require_returnable
    refusals = []
    for line in order.lines:
        try:
            require(situation, order, line)
            goods.take(situation, order, [asked.Pick(line_id=line.id, quantity=1)])
            funds.require_something_left(situation, order)
            return
        except ActionRefused as refusal:
            refusals.append(refusal)
    raise refusals[0] if refusals else NothingLeft(order=order.number)


def is_possible(situation: Situation, order: Order, kind: ActionKind) -> bool:
    try:
        require_possible(situation, order, kind)
    except ActionRefused:
        return False
    return True


def _fingerprint(order: Order) -> str:
    """Differs once anything has happened to the order, whoever wrote it."""
    state = (
        order.status,
        str(order.address),
        order.shipping,
        order.refunded_elsewhere,
        order.refunded_unclear,
        [(line.id, line.variant_id, line.quantity, line.paid) for line in order.lines],
        [(change.id, change.status) for change in order.changes],
        [(entry.id, entry.amount, entry.status == "declined") for entry in order.ledger],
    )
    return sha256(repr(state).encode()).hexdigest()[:16]
