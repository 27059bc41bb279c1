"""A task's writes as a customer knows them: by name, with none of the shop's ids."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import zip_longest

from benchmarks.retail.shop import Record, address_of, method_label
from support_bot.assistant.intake import MOST_CHARACTERS
from support_bot.shop.address import Address
from support_bot.shop.models import titled
from support_bot.shop.plans import ActionKind

KINDS: dict[str, ActionKind] = {
    "cancel_pending_order": "cancel",
    "modify_pending_order_items": "swap",
    "modify_pending_order_address": "order_address",
    "modify_pending_order_payment": "payment",
    "return_delivered_order_items": "return",
    "exchange_delivered_order_items": "exchange",
    "modify_user_address": "default_address",
}
_SENTENCES: dict[ActionKind, str] = {
    "cancel": "Please cancel order {order} ({reason}).",
    "swap": "On order {order}, change {items}; settle the difference with my {method}.",
    "order_address": "Send order {order} to {address} instead.",
    "payment": "I'd like to pay for order {order} with my {method} instead.",
    "return": "I've changed my mind about {items} from order {order}; refund my {method}.",
    "exchange": "From order {order}, exchange {items}; settle the difference with my {method}.",
    "default_address": "Change the default address of {account} to {address}.",
}


@dataclass(frozen=True)
class Thing:
    name: str
    options: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return titled(self.name, self.options)


@dataclass(frozen=True)
class Wish:
    kind: ActionKind
    order: str | None
    items: list[tuple[int, Thing, Thing | None]]
    """How many, of what, and what is wanted instead."""
    method: str | None
    address: Address | None
    reason: str | None
    account: str | None
    """The e-mail address of the account whose default address is to change."""

    def __str__(self) -> str:
        items = " and ".join(
            f"{count} x {old}" + (f" for {new}" if new else "") for count, old, new in self.items
        )
        return _SENTENCES[self.kind].format_map(vars(self) | {"items": items})


def wish_for(write: Record, shop: Record) -> Wish:
    arguments, kind = write["arguments"], KINDS[write["name"]]
    pairs = Counter(zip_longest(arguments.get("item_ids", ()), arguments.get("new_item_ids", ())))
    method = arguments.get("payment_method_id")
    for user in shop["users"].values():
        if method in user["payment_methods"]:
            method = method_label(user["payment_methods"][method])
    account = shop["users"].get(arguments.get("user_id"), {}).get("email", "unknown@example.com")
    return Wish(
        kind=kind,
        order=arguments.get("order_id"),
        items=[
            (count, _thing(old, shop), _thing(new, shop) if "new_item_ids" in arguments else None)
            for (old, new), count in pairs.items()
        ],
        method=method,
        address=address_of(arguments) if "address1" in arguments else None,
        reason=arguments.get("reason"),
        account=account.lower() if kind == "default_address" else None,
    )


def in_messages(wishes: list[Wish]) -> list[list[Wish]]:
    """A customer asks for everything at once, unless a wish rests on how an earlier one went."""
    messages: list[list[Wish]] = []
    for wish in wishes:
        if (
            not messages
            or any(_depends_on(wish, earlier) for earlier in messages[-1])
            or len(message_text([*messages[-1], wish])) > MOST_CHARACTERS
        ):
            messages.append([])
        messages[-1].append(wish)
    return messages


def message_text(wishes: list[Wish]) -> str:
    return " ".join(map(str, wishes))


def _depends_on(wish: Wish, earlier: Wish) -> bool:
    if wish.order == earlier.order and bool(wish.address) == bool(earlier.address):
        return True
    needs_balance = wish.kind != "return" and (wish.method or "").startswith("Gift card")
    return needs_balance and earlier.kind in ("cancel", "swap", "payment", "exchange")


def _thing(item_id: str | None, shop: Record) -> Thing:
    for product in shop["products"].values():
        if item_id in product["variants"]:
            return Thing(product["name"], product["variants"][item_id]["options"])
    return Thing("something unheard of")
