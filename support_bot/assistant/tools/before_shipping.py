"""Tools that propose a cancellation, a new address or another way to pay."""

from typing import Literal

from support_bot.actions import requests
from support_bot.actions.refusals import ActionRefused
from support_bot.actions.rules import funds
from support_bot.assistant.builtin.addresses import address_parts
from support_bot.assistant.builtin.spelling import stems
from support_bot.assistant.draft import Ask, Draft
from support_bot.assistant.menus import person_button, refusal_reply
from support_bot.assistant.tools.choosing import (
    Numbers,
    choose_order,
    customer_of,
    method_choices,
    order_choices,
    own_method,
    possible_orders,
)
from support_bot.assistant.tools.registry import tool
from support_bot.desk.content import Button, Field, Form
from support_bot.shop.address import Address
from support_bot.shop.models import Order
from support_bot.shop.plans import ActionKind
from support_bot.wording import say

# As "St", "OR" and the country may be.
_WORDS_SPELT_OUT = 4
_AUTOCOMPLETE = {
    "line1": "address-line1",
    "line2": "address-line2",
    "city": "address-level2",
    "region": "address-level1",
    "postcode": "postal-code",
    "country": "country-name",
}


async def _choose_orders(draft: Draft, numbers: Numbers, kind: ActionKind) -> list[Order]:
    """A refusal for one order does not hold up the others."""
    orders = []
    for number in list(dict.fromkeys(numbers)) or [""]:
        try:
            orders.append(await choose_order(draft, number, kind))
        except ActionRefused as refusal:
            draft.parts.append(refusal_reply(draft.briefing, refusal, number or draft.focus[-1]))
    return orders


@tool("cancel")
async def cancel_orders(
    draft: Draft,
    orders: Numbers = (),
    reason: Literal["not_needed", "mistake", "too_slow"] | None = None,
) -> None:
    """Cancel whole orders before shipping."""
    why = say(f"orders.reason.{reason}") if reason else ""
    for order in await _choose_orders(draft, orders, "cancel"):
        draft.requests.append(requests.Cancel(order_id=order.id, reason=why))


@tool("change_address")
async def change_address(
    draft: Draft, orders: Numbers = (), default: bool = False, address: Address | None = None
) -> None:
    """Change the address of unshipped orders, the account's default address, or both."""
    if address and draft.by_llm and _is_made_up(draft, address):
        address = None
        draft.calls[-1] = draft.again(address=None)
    if not orders and not default and (possible := possible_orders(draft, "order_address")):
        account = Button(label=say("buttons.my_default"), call=draft.again(default=True))
        buttons = [*order_choices(draft, possible), account]
        raise Ask(say("orders.which.address"), buttons=buttons, asking=draft.again())
    chosen = await _choose_orders(draft, orders, "order_address") if orders else []
    default = default or not orders
    if not chosen and not default:
        return
    if address is None:
        raise _ask_address(draft, chosen, default)
    draft.requests += [requests.ChangeOrderAddress(order_id=o.id, address=address) for o in chosen]
    if default:
        draft.requests.append(requests.ChangeDefaultAddress(address=address))


def _typed(draft: Draft) -> list[str]:
    messages = [*draft.briefing.history, draft.message]
    return [each.text for each in messages if each.author == "customer"]


def _is_made_up(draft: Draft, address: Address) -> bool:
    """The card shows it unchecked, so it must be the customer's words or an address on file."""
    on_file = [customer_of(draft).address, *(order.address for order in draft.briefing.orders)]
    new = stems(str(address)) - stems(" ".join([*_typed(draft), *map(str, on_file)]))
    return len(new) > _WORDS_SPELT_OUT or not all(word.isalpha() for word in new)


def _ask_address(draft: Draft, orders: list[Order], default: bool) -> Ask:
    present = orders[0].address if orders else customer_of(draft).address
    required = {name for name, field in Address.model_fields.items() if field.is_required()}
    # Not every country has postcodes, but this customer's does.
    if present and present.postcode:
        required.add("postcode")
    typed = next(filter(None, map(address_parts, reversed(_typed(draft)[-2:]))), {})
    values = typed | {"country": present.country if present else ""}
    fields = [
        Field(
            name=f"address.{name}",
            label=say(f"orders.address.{name}"),
            required=name in required,
            value=values.get(name, ""),
            autocomplete=autocomplete,
        )
        for name, autocomplete in _AUTOCOMPLETE.items()
    ]
    numbers = [order.number for order in orders]
    call = draft.again(orders=numbers, default=default)
    text = say("orders.new_default_address")
    if orders:
        text = say("orders.new_address", order=", ".join(numbers))
    form = Form(fields=tuple(fields), submit=say("buttons.continue"), call=call)
    return Ask(text, form=form, asking=call)


@tool("change_order")
async def change_payment(draft: Draft, order: str | None = None, method: int | None = None) -> None:
    """Pay for an unshipped order with another saved method."""
    chosen = await choose_order(draft, order, "payment")
    if method_id := own_method(draft, method):
        draft.requests.append(requests.ChangePayment(order_id=chosen.id, method_id=method_id))
        return
    paid_with = {each.charge.method_id for each in funds.sources(draft.briefing.situation, chosen)}
    others = [each for each in customer_of(draft).payment_methods if paid_with != {each.id}]
    if not others:
        raise Ask(say("orders.no_other_method"), buttons=[person_button()])
    raise Ask(
        say("orders.which_method", order=chosen.number),
        buttons=method_choices(
            others, "method", lambda id_: draft.again(order=chosen.number, method=id_)
        ),
        asking=draft.again(order=chosen.number),
    )
