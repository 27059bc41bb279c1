"""Tools that propose a return, or a refund without one."""

from collections.abc import Sequence
from typing import Literal, get_args

from pydantic_ai import ModelRetry

from support_bot.actions.policy import is_possible
from support_bot.actions.requests import Refund, Return
from support_bot.actions.rules.funds import is_kept_gift_card
from support_bot.assistant.draft import Ask, Draft
from support_bot.assistant.menus import person_button
from support_bot.assistant.tools.choosing import (
    Item,
    choose_items,
    choose_order,
    customer_of,
    method_choices,
    own_method,
    with_picks,
)
from support_bot.assistant.tools.registry import tool
from support_bot.desk.content import Button, Call
from support_bot.money import BadAmount, to_minor
from support_bot.wording import say

ReturnReason = Literal["changed_mind", "does_not_fit", "faulty", "wrong_item", "other"]
RefundReason = Literal["damaged", "missing"]


@tool("return")
async def return_items(
    draft: Draft,
    order: str | None = None,
    items: Sequence[Item] = (),
    reason: ReturnReason | None = None,
    refund_to: int | None = None,
) -> None:
    """Send delivered items back for a refund, to the original method or a gift card."""
    chosen = await choose_order(draft, order, "return")
    method_id = own_method(draft, refund_to)
    picks = [pick for _, pick in choose_items(draft, chosen, items)]
    if reason is None:
        buttons = [
            Button(
                label=say(f"orders.reason.{each}"),
                call=with_picks(draft, chosen, picks, reason=each),
            )
            for each in get_args(ReturnReason)
        ]
        asking = with_picks(draft, chosen, picks)
        raise Ask(say("orders.why_return", order=chosen.number), buttons=buttons, asking=asking)
    why = say(f"orders.reason.{reason}")
    draft.requests.append(
        Return(order_id=chosen.id, items=tuple(picks), reason=why, method_id=method_id)
    )
    used = {method_id, *(entry.method_id for entry in chosen.ledger if entry.kind == "charge")}
    methods = customer_of(draft).payment_methods
    draft.alternatives = method_choices(
        [each for each in methods if is_kept_gift_card(chosen, each) and each.id not in used],
        "refund_instead",
        lambda id_: with_picks(draft, chosen, picks, refund_to=id_),
    )


@tool("return")
async def refund_items(
    draft: Draft,
    order: str | None = None,
    items: Sequence[Item] = (),
    reason: RefundReason | None = None,
    amount: str | None = None,
) -> None:
    """Refund without a return. Give amount only if the customer names one."""
    chosen = await choose_order(draft, order, "refund")
    if reason is None:
        buttons = [
            Button(
                label=say(f"orders.reason.{each}"),
                call=draft.again(order=chosen.number, reason=each),
            )
            for each in get_args(RefundReason)
        ]
        if is_possible(draft.briefing.situation, chosen, "return"):
            args = {"order": chosen.number, "items": [each.model_dump() for each in items]}
            buttons += [
                Button(label=say("buttons.send_back"), call=Call(tool="return_items", args=args)),
                Button(label=say("buttons.exchange"), call=Call(tool="exchange_items", args=args)),
            ]
        buttons.append(person_button())
        asking = draft.again(order=chosen.number)
        raise Ask(say("orders.what_happened", order=chosen.number), buttons=buttons, asking=asking)
    picks = tuple(pick for _, pick in choose_items(draft, chosen, items))
    try:
        minor = to_minor(amount, chosen.currency) if amount else None
    except BadAmount as error:
        raise ModelRetry(str(error)) from None
    why = say(f"orders.reason.{reason}")
    draft.requests.append(Refund(order_id=chosen.id, items=picks, reason=why, amount=minor or None))
