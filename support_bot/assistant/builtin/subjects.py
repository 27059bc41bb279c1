"""Settles which orders and items a tool should act on, from the request and the conversation."""

import re

from support_bot.actions.policy import is_possible
from support_bot.assistant.briefing import Briefing
from support_bot.assistant.builtin.mentions import Mentions, quantity_of
from support_bot.assistant.builtin.spelling import stems
from support_bot.shop.models import Order, OrderLine
from support_bot.shop.plans import ActionKind

ACTIONS: dict[str, ActionKind] = {
    "cancel_orders": "cancel",
    "change_address": "order_address",
    "change_payment": "payment",
    "swap_items": "swap",
    "exchange_items": "exchange",
    "return_items": "return",
    "refund_items": "refund",
}
TAKES_ORDERS = ("show_orders", "cancel_orders", "change_address")
TAKES_ITEMS = ("swap_items", "exchange_items", "return_items", "refund_items")

_POINTS_BACK = re.compile(
    r"\b(?:it(?!(?:'s| is)? possible)|its|this|that|them|those|these|the order)\b"
)
_POINTS_AT_SEVERAL = re.compile(r"\b(?:them|those|these|both|all)\b")
_SOMETHING_ELSE = re.compile(r"\b(?:(?:an|another|other|different) order|something|orders)\b")


def orders_meant(tool: str, text: str, mentions: Mentions, briefing: Briefing) -> list[str]:
    """Their numbers, or none when it is not clear."""
    if mentions.numbers:
        return mentions.numbers
    if mentions.lines:
        return _orders_holding(tool, mentions, briefing)
    focus = [order for order in briefing.focus if order not in mentions.orders_left_out]
    if holders := [o for o in briefing.orders if mentions.lines_left_out.intersection(o.lines)]:
        holders = [order for order in holders if order in focus] or holders
        return _numbers(holders) if len(holders) == 1 else []
    if tool in TAKES_ORDERS and mentions.everything and (not focus or "orders" in text):
        wanted = [order for order in briefing.orders if order not in mentions.orders_left_out]
        return _numbers(_possible(tool, wanted, briefing))
    if _SOMETHING_ELSE.search(text):
        return []
    if len(focus) > 1:
        return _numbers(focus) if _POINTS_AT_SEVERAL.search(text) else []
    points_back = _POINTS_BACK.search(text) or mentions.everything or " " not in text
    answers_us = briefing.asking and briefing.asking.args.get("order") and tool in TAKES_ITEMS
    return _numbers(focus) if points_back or answers_us else []


def items_meant(
    order: Order, text: str, mentions: Mentions, briefing: Briefing
) -> list[dict[str, int]]:
    if named := mentions.lines.get(order):
        if _is_ambiguous(named, text) and not mentions.everything:
            return []
        return [_item(line.id, quantity_of(line, text)) for line in named]
    asked = briefing.asking.args if briefing.asking else {}
    earlier = (asked.get("items") or []) if asked.get("order") == order.number else []
    if mentions.everything or mentions.lines_left_out.intersection(order.lines):
        # "Not the mug" narrows what we proposed; "everything but the mug" starts afresh.
        narrowed = set() if mentions.everything else {each["item"] for each in earlier}
        lines = [line for line in order.lines if line.id in narrowed] or order.lines
        return [_item(n.id, n.quantity) for n in lines if n not in mentions.lines_left_out]
    if len(order.lines) == 1 and (count := quantity_of(order.lines[0], text)):
        return [_item(order.lines[0].id, count)]
    return [_item(each["item"], each.get("quantity")) for each in earlier]


def _item(line_id: int, quantity: int | None) -> dict[str, int]:
    return {"item": line_id, "quantity": quantity} if quantity else {"item": line_id}


def _numbers(orders: list[Order]) -> list[str]:
    return list(dict.fromkeys(order.number for order in orders))


def _possible(tool: str, orders: list[Order], briefing: Briefing) -> list[Order]:
    if tool not in ACTIONS:
        return orders
    return [order for order in orders if is_possible(briefing.situation, order, ACTIONS[tool])]


def _orders_holding(tool: str, mentions: Mentions, briefing: Briefing) -> list[str]:
    """For each item named, its order; none if an item bought twice leaves that in doubt."""
    by_item: dict[str, list[Order]] = {}
    for order, lines in mentions.lines.items():
        for kind in {line.name.lower().rpartition(" ")[2] for line in lines}:
            by_item.setdefault(kind, []).append(order)
    chosen = []
    for orders in by_item.values():
        if tool in ACTIONS:
            possible = _possible(tool, orders, briefing)
            # Where it is possible on none, the newest gets the tool's explanation.
            orders = [o for o in possible if o in briefing.focus] or possible or orders[:1]
            if len(orders) > 1:
                return []
        chosen += orders
    return _numbers(chosen)


def _is_ambiguous(lines: list[OrderLine], text: str) -> bool:
    """Whether the same words fit two lines, as "the mug" fits a red one and a blue one."""
    said = stems(text)
    return len({frozenset(said & stems(line.title)) for line in lines}) < len(lines)
