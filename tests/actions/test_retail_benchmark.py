"""The benchmark itself, on a tiny invented shop."""

from copy import deepcopy

import pytest

from benchmarks.retail.invent import invent_tasks
from benchmarks.retail.play import play_all
from benchmarks.retail.wishes import KINDS
from support_bot.settings import Settings

ADDRESS = {"address1": "3 Story Street", "address2": "", "city": "Exampleton"}
ADDRESS |= {"state": "NY", "country": "USA", "zip": "00501"}
PRICES = {"Mug": {"red": 20.0, "blue": 24.55, "gold": 15.1}, "Lamp": {"red": 50.0, "blue": 41.99}}


def tiny_shop():
    """Fay has two red mugs and a lamp waiting, and the same delivered. Gus has an order too."""
    products = {name: {"name": name, "variants": {}} for name in PRICES}
    for name, prices in PRICES.items():
        for colour, price in prices.items():
            variant = {"item_id": colour + name, "options": {"colour": colour}, "price": price}
            products[name]["variants"][colour + name] = variant | {"available": colour != "gold"}
    items = [
        products[name]["variants"][f"red{name}"] | {"name": name, "product_id": name}
        for name in ("Mug", "Mug", "Lamp")
    ]
    users, orders = {}, {}
    for user, statuses in {"fay": ["pending", "delivered"], "gus": ["pending"]}.items():
        methods = [
            {"id": f"paypal_{user}", "source": "paypal"},
            {"id": f"card_{user}", "source": "credit_card", "brand": "visa", "last_four": user},
            {"id": f"gift_{user}", "source": "gift_card", "balance": 5.0},
        ]
        payment = {"transaction_type": "payment", "amount": 90.0}
        paid = [payment | {"payment_method_id": methods[0]["id"]}]
        common = {"user_id": user, "address": ADDRESS}
        own = {f"#{user}{n}": status for n, status in enumerate(statuses)}
        for number, status in own.items():
            orders[number] = common | {"order_id": number, "status": status}
            orders[number] |= deepcopy({"items": items, "payment_history": paid})
        users[user] = common | {
            "name": {"first_name": user.title(), "last_name": "Fictional"},
            "email": f"{user}@example.com",
            "payment_methods": {method["id"]: method for method in methods},
            "orders": list(own),
        }
    return {"products": products, "users": users, "orders": orders}


@pytest.fixture
def play(postgres, tmp_path_factory):
    settings = Settings(home=tmp_path_factory.getbasetemp(), builtin_first=False)

    async def play(tasks):
        return [each async for each in play_all(postgres.url, settings, tiny_shop(), tasks, len)]

    return play


def covering(tasks):
    """The first tasks that between them make every kind of write, allowed and refused."""
    seen, chosen = set(), []
    for task in tasks:
        if new := {(write["name"], write["refused"]) for write in task["writes"]} - seen:
            seen |= new
            chosen.append(task)
    assert len(seen) == 2 * len(KINDS) - 1, "a default address is never refused"
    return chosen


async def test_every_kind_of_write_passes_and_a_cent_out_fails(play):
    invented = invent_tasks(tiny_shop(), 500)
    tasks = covering(sorted(invented, key=lambda task: -len(task["writes"])))
    spoiled = deepcopy(tasks[0])
    next(iter(spoiled["orders_after"].values()))["payment_history"][0]["amount"] += 0.01
    *results, failed = await play([*tasks, spoiled])
    assert [result.problems for result in results] == [[]] * len(tasks)
    assert all(result.requests and result.prompt_tokens for result in results)
    (problem,) = failed.problems
    assert "money: expected" in problem
