"""An end state as facts, read from a task's records and from our tables, so the two compare."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import select, text

from benchmarks.retail.shop import Record, address_of, cents, method_label
from support_bot.db.database import Session
from support_bot.shop.customers import get_customer
from support_bot.shop.models import OPEN_CHANGE, Order, OrderChange, Variant
from support_bot.shop.orders import load_orders

Facts = dict[str, Any]
_STATUSES = {
    "pending": "not_shipped",
    "pending (item modified)": "not_shipped",
    "processed": "shipped",
    "return requested": "delivered",
    "exchange requested": "delivered",
}
_OTHER_ORDERS = "order_id IN (SELECT id FROM orders WHERE customer_id <> :customer)"
_OTHER_ROWS = {
    "customers": "id <> :customer",
    "payment_methods": "customer_id <> :customer",
    "orders": "customer_id <> :customer",
    **dict.fromkeys(("order_lines", "shipments", "order_changes", "ledger"), _OTHER_ORDERS),
    **dict.fromkeys(("products", "variants"), "true"),
}


def expected_facts(shop: Record, task: Record) -> Facts:
    user = task["user_after"]
    labels = {key: method_label(method) for key, method in user["payment_methods"].items()}
    facts: Facts = {"default address": address_of(user["address"])}
    for key, method in user["payment_methods"].items():
        facts[labels[key]] = cents(method["balance"]) if "balance" in method else None
    for number, order in (shop["orders"] | task["orders_after"]).items():
        if order["user_id"] != task["user_id"]:
            continue
        facts |= {
            f"{number} status": _STATUSES.get(order["status"], order["status"]),
            f"{number} address": address_of(order["address"]),
            f"{number} items": sorted((i["item_id"], cents(i["price"])) for i in order["items"]),
            f"{number} money": sorted(
                (
                    each["transaction_type"].replace("payment", "charge"),
                    cents(each["amount"]),
                    labels[each["payment_method_id"]],
                )
                for each in order["payment_history"]
                if cents(each["amount"])
            ),
            f"{number} open": _expected_open(order, labels),
        }
    return facts


def _expected_open(order: Record, labels: dict[str, str]) -> list[Any]:
    if returned := order.get("return_items"):
        prices = {item["item_id"]: cents(item["price"]) for item in order["items"]}
        owed = -sum(prices[item] for item in returned)
        return [_open("return", returned, [], owed, [labels[order["return_payment_method_id"]]])]
    if exchanged := order.get("exchange_items"):
        owed = cents(order["exchange_price_difference"])
        methods = [labels[order["exchange_payment_method_id"]]] if owed else []
        return [_open("exchange", exchanged, order["exchange_new_items"], owed, methods)]
    return []


async def actual_facts(session: Session, customer_id: int) -> Facts:
    customer = await get_customer(session, customer_id)
    skus = {id_: sku or "" for id_, sku in await session.execute(select(Variant.id, Variant.sku))}
    facts: Facts = {"default address": customer.address}
    facts |= {method.label: method.balance for method in customer.payment_methods}
    for order in await load_orders(session, Order.customer_id == customer_id):
        facts |= {
            f"{order.number} status": order.status,
            f"{order.number} address": order.address,
            f"{order.number} items": sorted(
                (skus[line.variant_id or 0], line.paid / line.quantity)
                for line in order.lines
                for _ in range(line.quantity)
            ),
            f"{order.number} money": sorted(
                (entry.kind, entry.amount, entry.method)
                for entry in order.ledger
                if entry.status == "succeeded"
            ),
            f"{order.number} open": [
                _actual_open(order, change, skus)
                for change in order.changes
                if change.status in OPEN_CHANGE
            ],
        }
    return facts


def _actual_open(order: Order, change: OrderChange, skus: dict[int, str]) -> tuple[Any, ...]:
    variants = {line.id: line.variant_id or 0 for line in order.lines}
    units = [item for item in change.plan.items for _ in range(item.quantity)]
    entries = [entry for entry in order.ledger if entry.change_id == change.id]
    return _open(
        change.kind if change.status == "awaiting_goods" else change.status,
        [skus[variants[unit.line_id]] for unit in units],
        [skus[unit.replacement.variant_id] for unit in units if unit.replacement],
        sum(entry.amount if entry.kind == "charge" else -entry.amount for entry in entries),
        {entry.method for entry in entries},
    )


def _open(
    kind: str, items: Iterable[str], new_items: Iterable[str], owed: int, methods: Iterable[str]
) -> tuple[Any, ...]:
    return kind, sorted(items), sorted(new_items), owed, sorted(methods)


async def other_records(session: Session, customer_id: int) -> Facts:
    """A digest of each table's rows that are not this customer's."""
    facts = {}
    for table, others in _OTHER_ROWS.items():
        digest = text(
            f"SELECT md5(string_agg(t::text, '' ORDER BY id)) FROM {table} t WHERE {others}"
        )
        facts[f"other {table}"] = await session.scalar(digest, {"customer": customer_id})
    return facts
