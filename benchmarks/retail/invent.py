"""Invents tasks in the benchmark's format, and works out their end states by its rules alone."""

from collections import Counter
from copy import deepcopy
from random import Random

from benchmarks.retail.shop import Record
from benchmarks.retail.wishes import KINDS

_NEEDS = {"return": "delivered", "exchange": "delivered"}
_STREETS = ("1 Fiction Lane", "2 Fable Road")


class Refused(Exception):
    pass


def invent_tasks(shop: Record, count: int, seed: int = 0) -> list[Record]:
    random = Random(seed)
    users = [user for user in shop["users"].values() if user["orders"]]
    return [_task(shop, str(n), random.choice(users), random) for n in range(count)]


def _task(shop: Record, task_id: str, user: Record, random: Random) -> Record:
    user = deepcopy(user)
    orders = {number: deepcopy(shop["orders"][number]) for number in user["orders"]}
    writes = []
    for _ in range(random.randint(1, 4)):
        # The format has room for one return or exchange on an order.
        usable = [order for order in orders.values() if "requested" not in order["status"]]
        if not usable:
            break
        name, arguments = _write(shop, user, random.choice(usable), random)
        try:
            _apply(shop, user, orders, KINDS[name], arguments)
            writes.append({"name": name, "arguments": arguments, "refused": False})
        except Refused:
            writes.append({"name": name, "arguments": arguments, "refused": True})
    task = {"id": task_id, "user_id": user["user_id"], "writes": writes}
    return task | {"user_after": user, "orders_after": orders}


def _write(shop: Record, user: Record, order: Record, random: Random) -> tuple[str, Record]:
    """Mostly sensible, with now and then a wrong state, order, item, variant or method."""

    def slips() -> bool:
        return random.random() < 0.06

    def variant_of(product_id: str) -> str:
        product_id = random.choice(list(shop["products"])) if slips() else product_id
        return str(random.choice(list(shop["products"][product_id]["variants"])))

    fitting = [name for name, kind in KINDS.items() if _fits(kind, order)]
    name = random.choice(list(KINDS) if slips() or len(fitting) == 1 else fitting)
    address = {"address1": random.choice(_STREETS), "address2": "", "city": "Exampleton"}
    address |= {"state": "NY", "country": "USA", "zip": "00501"}
    if KINDS[name] == "default_address":
        return name, {"user_id": user["user_id"]} | address
    number = random.choice(list(shop["orders"])) if slips() else order["order_id"]
    if number in user["orders"]:
        number = order["order_id"]
    if KINDS[name] == "cancel":
        return name, {"order_id": number, "reason": "no longer needed"}
    if KINDS[name] == "order_address":
        return name, {"order_id": number} | address
    owner = random.choice(list(shop["users"].values())) if slips() else user
    method = random.choice(list(owner["payment_methods"]))
    arguments: Record = {"order_id": number, "payment_method_id": method}
    if KINDS[name] != "payment":
        items = random.sample(order["items"], random.randint(1, min(2, len(order["items"]))))
        items += items[:1] * slips()
        arguments["item_ids"] = [
            variant_of(item["product_id"]) if slips() else item["item_id"] for item in items
        ]
        if KINDS[name] != "return":
            arguments["new_item_ids"] = [variant_of(item["product_id"]) for item in items]
    return name, arguments


def _fits(kind: str, order: Record) -> bool:
    return kind == "default_address" or order["status"].startswith(_NEEDS.get(kind, "pending"))


def _require(condition: object) -> None:
    if not condition:
        raise Refused


def _apply(shop: Record, user: Record, orders: Record, kind: str, arguments: Record) -> None:
    address = {key: arguments.get(key) for key in user["address"]}
    if kind == "default_address":
        user["address"] = address
        return
    _require(arguments["order_id"] in orders and _fits(kind, orders[arguments["order_id"]]))
    order, method = orders[arguments["order_id"]], arguments.get("payment_method_id", "")
    _require(not method or method in user["payment_methods"])
    held = Counter[str]()
    for each in order["payment_history"]:
        sign = 1 if each["transaction_type"] == "payment" else -1
        held[each["payment_method_id"]] += sign * round(each["amount"] * 100)
    if kind == "order_address":
        order["address"] = address
    elif kind in ("cancel", "payment"):
        _give_back(user, order, held, method)
    else:
        _change_items(shop, user, order, kind, arguments, held)


def _give_back(user: Record, order: Record, held: Counter[str], new_method: str) -> None:
    """Cancels, or moves the payment to `new_method`."""
    if new_method:
        del held[new_method]
        _require(held.total())
        _move(user, order, new_method, held.total())
    else:
        order["status"] = "cancelled"
    for method, amount in held.items():
        _move(user, order, method, -amount)


def _change_items(
    shop: Record, user: Record, order: Record, kind: str, arguments: Record, held: Counter[str]
) -> None:
    old_ids, method = arguments["item_ids"], arguments["payment_method_id"]
    _require(Counter(old_ids) <= Counter(item["item_id"] for item in order["items"]))
    if kind == "return":
        _require(held[method] or "balance" in user["payment_methods"][method])
        order |= {"status": "return requested", "return_items": old_ids}
        order["return_payment_method_id"] = method
        return
    kept, new_items, difference = list(order["items"]), [], 0
    for old_id, new_id in zip(old_ids, arguments["new_item_ids"], strict=True):
        old = kept.pop([item["item_id"] for item in kept].index(old_id))
        new = shop["products"][old["product_id"]]["variants"].get(new_id)
        _require(new and new["available"] and (kind == "exchange" or new_id != old_id))
        new_items.append(old | {key: new[key] for key in ("item_id", "price", "options")})
        difference += round(new["price"] * 100) - round(old["price"] * 100)
    if kind == "swap":
        _move(user, order, method, difference)
        order |= {"status": "pending (item modified)", "items": kept + new_items}
        return
    _require_cover(user["payment_methods"][method], difference)
    order |= {"status": "exchange requested", "exchange_items": old_ids}
    order |= {"exchange_new_items": arguments["new_item_ids"], "exchange_payment_method_id": method}
    order["exchange_price_difference"] = difference / 100


def _require_cover(method: Record, amount: int) -> None:
    _require("balance" not in method or round(method["balance"] * 100) >= amount)


def _move(user: Record, order: Record, method_id: str, amount: int) -> None:
    """A charge of `amount` cents, or a refund if it is negative."""
    method = user["payment_methods"][method_id]
    _require_cover(method, amount)
    if "balance" in method:
        method["balance"] = round(method["balance"] - amount / 100, 2)
    entry = {"transaction_type": "payment" if amount > 0 else "refund", "amount": abs(amount) / 100}
    order["payment_history"].append(entry | {"payment_method_id": method_id})
