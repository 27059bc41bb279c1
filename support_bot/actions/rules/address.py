from support_bot.actions.backends import HOLDERS
from support_bot.actions.refusals import SameAddress
from support_bot.actions.requests import ChangeDefaultAddress, ChangeOrderAddress
from support_bot.actions.rules import goods
from support_bot.actions.situation import Situation
from support_bot.shop.models import Order
from support_bot.shop.plans import Plan


def plan(situation: Situation, order: Order, request: ChangeOrderAddress) -> Plan:
    goods.require_changeable(situation, order, "order_address")
    if request.address == order.address:
        raise SameAddress(address=request.address)
    review = None if HOLDERS[order.source].is_live else "imported"
    return Plan(kind="order_address", address=request.address, review=review)


def plan_default(situation: Situation, request: ChangeDefaultAddress) -> Plan:
    if situation.customer and request.address == situation.customer.address:
        raise SameAddress(address=request.address)
    return Plan(kind="default_address", address=request.address)
