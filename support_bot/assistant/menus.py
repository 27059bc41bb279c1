"""Buttons that lead everywhere, so that the shop works with no model at all."""

from support_bot.actions.policy import is_possible
from support_bot.actions.refusals import ActionRefused
from support_bot.assistant.briefing import Briefing
from support_bot.assistant.draft import Reply, button, reply
from support_bot.desk.content import Button, Call
from support_bot.shop.models import Customer, Order
from support_bot.shop.plans import ActionKind
from support_bot.shop.profile import ShopProfile
from support_bot.wording import say


def person_button() -> Button:
    return button("person", "hand_over")


def main_menu() -> tuple[Button, ...]:
    return (
        button("track", "show_orders"),
        button("return_or_refund", "refund_items"),
        button("cancel_an_order", "cancel_orders"),
        button("my_refunds", "show_refunds"),
        button("ticket", "open_ticket"),
        person_button(),
    )


def welcome(profile: ShopProfile, customer: Customer | None) -> Reply:
    first_name = customer.name.partition(" ")[0] if customer else ""
    hello = say("turn.hello_name", name=first_name) if first_name else say("turn.hello")
    return reply(f"{hello} {say('turn.welcome', shop=profile.name)}", buttons=main_menu())


def order_buttons(briefing: Briefing, order: Order) -> list[Button]:
    number = order.number
    offers: dict[ActionKind, Button] = {
        "cancel": button("cancel", "cancel_orders", orders=[number]),
        "order_address": button("address", "change_address", orders=[number]),
        "swap": button("swap", "swap_items", order=number),
        "payment": button("payment", "change_payment", order=number),
        "return": button("return", "return_items", order=number),
        "exchange": button("exchange", "exchange_items", order=number),
        "refund": button("damaged_or_missing", "refund_items", order=number),
    }
    return [offer for kind, offer in offers.items() if is_possible(briefing.situation, order, kind)]


def order_label(order: Order) -> str:
    names = ", ".join(dict.fromkeys(line.name for line in order.lines))
    return f"{say('cards.order', order=order.number)} · {names[:40]}{'…' * (len(names) > 40)}"


def refusal_reply(briefing: Briefing, refusal: ActionRefused, number: str | None) -> Reply:
    """The reason, a review by a person, and what is still possible for that order."""
    review = button("review", "hand_over", order=number).model_copy(update={"primary": True})
    order = briefing.order(number) if number else None
    others = order_buttons(briefing, order) if order else []
    return reply(f"{refusal} {say('turn.offer_review')}", buttons=[review, *others])


def guess_button(call: Call) -> Button:
    return Button(label=say(f"buttons.guess.{call.tool}"), call=call)
