"""Turns a request into tool calls. An argument in doubt is left out, for the tool to ask."""

import re
from typing import Any

from support_bot.actions.policy import is_possible
from support_bot.assistant.briefing import Briefing
from support_bot.assistant.builtin.intents import SMALL_TALK, TOOLS, Intent
from support_bot.assistant.builtin.interpreter import Request
from support_bot.assistant.builtin.mentions import Mentions, find_mentions, quantity_of, stems
from support_bot.assistant.builtin.numbers import ticket_number
from support_bot.assistant.builtin.reasons import amount_asked, reason_for
from support_bot.desk.content import Call
from support_bot.shop.models import Order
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
_MOST_ORDERS = 10
_MOST_CALLS = 3
_LONGEST_ARGUMENT = 2000

_POINTS_BACK = re.compile(
    r"\b(?:it(?! (?:is )?possible)|it's(?! possible)|its|this|that|them|those|these|the order)\b"
)
_SOMETHING_ELSE = re.compile(r"\b(?:(?:an|another|other|different) order|something|orders)\b")
_DEFAULT_ADDRESS = re.compile(r"\b(?:default|account|profile|saved|future|on file)\b")
_PART_ONLY = re.compile(r"\b(?:only|just) (?:the|my|one)\b")
_TICKET_TALK = stems(
    "i i'd i'm me my we you your a an the to for of on in with about against and is it this there"
    " have has am can could would do how where please kindly want need like wish help hi hello"
    " open raise create log file make lodge submit register report leave give start new support"
    " formal ticket case complaint complain claim problem issue feedback message order company"
)


def calls_for(request: Request, typed: str, briefing: Briefing) -> list[Call]:
    if request.intent in SMALL_TALK:
        return [Call(tool="small_talk", args={"kind": request.intent.value})]
    return fill(TOOLS[request.intent], request.text, typed, briefing, request.intent)


def fill(
    tool: str, text: str, typed: str, briefing: Briefing, intent: Intent | None = None
) -> list[Call]:
    """`text` is the request's part of the message, mended; `typed` is the whole as it came."""
    if tool in ("show_tickets", "show_account"):
        return [Call(tool=tool)]
    if tool in ("answer_question", "show_products"):
        name = "question" if tool == "answer_question" else "name"
        return [_call(tool, **{name: text[:_LONGEST_ARGUMENT]})]
    if tool == "refund_items" and not reason_for(tool, text, intent):
        # Money back for goods that are sound means sending them back.
        tool = "return_items" if reason_for("return_items", text) else tool
    mentions = find_mentions(text, briefing.orders)
    numbers = _orders_meant(tool, text, mentions, briefing)[:_MOST_ORDERS]
    if tool == "cancel_orders":
        return [_cancellation(numbers, text, typed, mentions)]
    if tool in TAKES_ORDERS:
        default = tool == "change_address" and bool(_DEFAULT_ADDRESS.search(text))
        return [_call(tool, orders=numbers, default=default)]
    only = numbers[0] if len(numbers) == 1 else None
    if tool == "hand_over":
        return [_call(tool, order=only if mentions else None)]
    if tool == "open_ticket":
        return [_ticket(only, text, typed)]
    return [
        _on_one_order(tool, number, text, mentions, briefing, intent)
        for number in numbers[:_MOST_CALLS] or [""]
    ]


def _call(tool: str, **args: Any) -> Call:
    return Call(tool=tool, args={name: value for name, value in args.items() if value})


def _orders_meant(tool: str, text: str, mentions: Mentions, briefing: Briefing) -> list[str]:
    if mentions.numbers:
        return mentions.numbers
    if mentions.lines:
        return _orders_holding(tool, mentions, briefing)
    focus = [order.number for order in briefing.focus if order not in mentions.left_out]
    if holders := [o.number for o in briefing.orders if mentions.left_out.intersection(o.lines)]:
        holders = [number for number in holders if number in focus] or holders
        return holders if len(holders) == 1 and tool in TAKES_ITEMS else []
    if tool in TAKES_ORDERS and mentions.everything and (not focus or "orders" in text):
        return [
            o.number
            for o in _possible(tool, briefing.orders, briefing)
            if o not in mentions.left_out
        ]
    if _SOMETHING_ELSE.search(text):
        return []
    if len(focus) > 1:
        return focus if re.search(r"\b(?:them|those|these|both|all)\b", text) else []
    is_about_focus = _POINTS_BACK.search(text) or mentions.everything or " " not in text
    answers_us = briefing.asking and briefing.asking.args.get("order") and tool in TAKES_ITEMS
    return focus if is_about_focus or answers_us else []


def _possible(tool: str, orders: list[Order], briefing: Briefing) -> list[Order]:
    if tool not in ACTIONS:
        return orders
    return [order for order in orders if is_possible(briefing.situation, order, ACTIONS[tool])]


def _orders_holding(tool: str, mentions: Mentions, briefing: Briefing) -> list[str]:
    """For each item named, its order; none if an item bought twice leaves that in doubt."""
    by_name: dict[str, list[Order]] = {}
    for order, lines in mentions.lines.items():
        for name in dict.fromkeys(line.name for line in lines):
            by_name.setdefault(name, []).append(order)
    numbers = []
    for orders in by_name.values():
        if tool in ACTIONS:
            in_focus = [order for order in orders if order in briefing.focus]
            orders = (
                _possible(tool, in_focus, briefing)
                or _possible(tool, orders, briefing)
                or orders[:1]
            )
            if len(orders) > 1:
                return []
        numbers += [order.number for order in orders]
    return list(dict.fromkeys(numbers))


def _cancellation(numbers: list[str], text: str, typed: str, mentions: Mentions) -> Call:
    whole = _call("cancel_orders", orders=numbers, reason=reason_for("cancel_orders", text))
    is_part = any(len(lines) < len(order.lines) for order, lines in mentions.lines.items())
    spares_a_line = any(not isinstance(each, Order) for each in mentions.left_out)
    if not (spares_a_line or (is_part and _PART_ONLY.search(text))):
        return whole
    # Only whole orders can be cancelled here, and the customer has said that is not their wish.
    ticket = _call("open_ticket", subject=typed[:_LONGEST_ARGUMENT], order=next(iter(numbers), ""))
    return _call("offer_guesses", guesses=[whole.model_dump(), ticket.model_dump()])


def _ticket(number: str | None, text: str, typed: str) -> Call:
    says_what_is_wrong = len({word for word in stems(text) - _TICKET_TALK if word.isalpha()}) > 1
    subject = typed[:_LONGEST_ARGUMENT] if says_what_is_wrong else None
    return _call("open_ticket", subject=subject, order=number, ticket=ticket_number(text))


def _on_one_order(
    tool: str, number: str, text: str, mentions: Mentions, briefing: Briefing, intent: Intent | None
) -> Call:
    order = briefing.order(number) if number else None
    if tool == "change_payment":
        return _call(tool, order=number, method=_method_named(text, briefing))
    if tool not in TAKES_ITEMS:
        return _call(tool, order=number)
    items = _items(order, text, mentions, briefing) if order else []
    if tool in ("swap_items", "exchange_items"):
        # Customers use one word for both; the order's state says which it is.
        if order and order.status in ("not_shipped", "delivered"):
            tool = "swap_items" if order.status == "not_shipped" else "exchange_items"
        return _call(tool, order=number, items=items)
    amount = amount_asked(text) if tool == "refund_items" else None
    return _call(
        tool, order=number, items=items, reason=reason_for(tool, text, intent), amount=amount
    )


def _items(order: Order, text: str, mentions: Mentions, briefing: Briefing) -> list[dict[str, int]]:
    if named := mentions.lines.get(order):
        if len({line.name for line in named}) < len(named) and not _names_options(named, text):
            return []
        counts = {line.id: quantity_of(line, text) for line in named}
        return [{"item": id_} | ({"quantity": n} if n else {}) for id_, n in counts.items()]
    asked = briefing.asking.args if briefing.asking else {}
    earlier = asked.get("items", []) if asked.get("order") == order.number else []
    if mentions.everything or mentions.left_out.intersection(order.lines):
        within = {each["item"] for each in earlier if not mentions.everything or "both" in text}
        kept = [
            n for n in order.lines if n not in mentions.left_out and (n.id in within or not within)
        ]
        return [{"item": line.id, "quantity": line.quantity} for line in kept]
    if len(order.lines) == 1 and (count := quantity_of(order.lines[0], text)):
        return [{"item": order.lines[0].id, "quantity": count}]
    return [{key: each[key] for key in ("item", "quantity") if each.get(key)} for each in earlier]


def _names_options(lines: list[Any], text: str) -> bool:
    return all(stems(" ".join(line.options.values())) & stems(text) for line in lines)


def _method_named(text: str, briefing: Briefing) -> int | None:
    """What follows "to" or "use"; a method named elsewhere may be the one to leave."""
    target = re.search(
        r"\b(?:to|use|using|with|on|by) (?!.*\b(?:to|use) )(.*?)(?:instead of|not |$)", text
    )
    if target is None or briefing.customer is None:
        return None
    said = stems(target[1]) - {"card", "ending", "in"}
    named = [each.id for each in briefing.customer.payment_methods if said & stems(each.label)]
    return named[0] if len(named) == 1 else None
