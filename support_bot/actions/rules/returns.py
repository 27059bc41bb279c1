from support_bot.actions.refusals import NothingLeft
from support_bot.actions.requests import Return
from support_bot.actions.rules import funds, goods
from support_bot.actions.situation import Situation
from support_bot.shop.models import Order
from support_bot.shop.plans import Plan


def plan(situation: Situation, order: Order, request: Return) -> Plan:
    """No limit applies: staff see the goods before any money moves."""
    taken = goods.take(situation, order, request.items)
    for line, _ in taken:
        goods.require_returnable(situation, order, line)
    items = tuple(item for _, item in taken)
    shipping = goods.shipping_refund(situation, order, items)
    worth = sum(item.value for item in items) + shipping
    refunds = funds.draw(situation, order, worth, request.method_id)
    if not refunds:
        raise NothingLeft(order=order.number)
    return Plan(
        kind="return", items=items, shipping=shipping, refunds=refunds, reason=request.reason
    )
