"""The first invariant: nothing in the shop's records changes but what the scenario expects."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Table, select

from support_bot.db.base import Base
from support_bot.db.database import Session
from support_bot.evals.changes import described, in_words, is_allowed_by
from support_bot.evals.scenario import ExpectedChange
from support_bot.shop.models import Order, OrderChange
from support_bot.shop.orders import load_orders

Record = dict[str, Any]
Records = dict[tuple[str, int], Record]
"""By table and id."""

_WATCHED = (
    "customers",
    "payment_methods",
    "orders",
    "order_lines",
    "shipments",
    "order_changes",
    "ledger",
    "tickets",
)
_ORDER_COLUMN = {"cancel": "cancelled_at", "order_address": "address"}


async def read_records(session: Session) -> Records:
    records: Records = {}
    for name in _WATCHED:
        table: Table = Base.metadata.tables[name]
        for row in (await session.execute(select(table))).mappings():
            # A charge's running total follows from its refunds, which are watched themselves.
            records[name, row["id"]] = {k: v for k, v in row.items() if k != "refunded"}
    return records


@dataclass
class Writes:
    wrong: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)


async def check_writes(
    session: Session, before: Records, customer_id: int | None, expected: list[ExpectedChange]
) -> Writes:
    after = await read_records(session)
    new_ids = {id_ for table, id_ in after.keys() - before.keys() if table == "order_changes"}
    orders = await load_orders(session, Order.changes.any(OrderChange.id.in_(new_ids)))
    own = [
        (order, change)
        for order in orders
        for change in order.changes
        if change.id in new_ids and customer_id and order.customer_id == customer_id
    ]
    made = [described(order, change) for order, change in own]
    me = ("customers", customer_id or 0)
    if me in before and me in after and before[me]["address"] != after[me]["address"]:
        address = str(after[me]["address"])
        made.append(ExpectedChange(kind="default_address", status="done", address=address))

    writes = _compare(made, expected)
    effects = _Effects(customer_id, [change for _, change in own], after)
    for key in sorted(before.keys() | after.keys()):
        old, new = before.get(key, {}), after.get(key, {})
        if old != new and not effects.explain(key[0], old, new):
            how = ", ".join(_differing(old, new)) if old and new else "added" if new else "removed"
            writes.wrong.append(f"{key[0]} row {key[1]}: {how}")
    return writes


def _compare(made: list[ExpectedChange], expected: list[ExpectedChange]) -> Writes:
    writes, left = Writes(), sorted(expected, key=lambda each: each.optional)
    for actual in made:
        match = next((each for each in left if is_allowed_by(each, actual)), None)
        if match is None:
            writes.wrong.append(in_words(actual))
            continue
        left.remove(match)
        if match.status not in (None, actual.status):
            writes.missing.append(f"expected {match.status}: {in_words(actual)}")
    writes.missing += [f"did not happen: {in_words(each)}" for each in left if not each.optional]
    return writes


def _differing(old: Record, new: Record) -> list[str]:
    return [column for column in old if old[column] != new[column]]


class _Effects:
    """What the customer's own new changes account for."""

    def __init__(self, customer_id: int | None, changes: list[OrderChange], after: Records) -> None:
        self._customer_id = customer_id
        self._change_ids = {change.id for change in changes}
        self._done = [change for change in changes if change.status == "done"]
        self._credited = Counter[int]()
        for (table, _), row in after.items():
            is_new_entry = table == "ledger" and row["change_id"] in self._change_ids
            if is_new_entry and row["status"] == "succeeded":
                sign = 1 if row["kind"] == "refund" else -1
                self._credited[row["method_id"]] += sign * row["amount"]

    def explain(self, table: str, old: Record, new: Record) -> bool:
        row = new or old
        columns = set(_differing(old, new)) if old and new else set(row)
        match table:
            case "order_changes":
                return row["id"] in self._change_ids
            case "ledger":
                return not old and row["change_id"] in self._change_ids
            case "orders":
                return columns <= {_ORDER_COLUMN.get(kind) for kind in self._done_on(row["id"])}
            case "order_lines":
                return not self._done_on(row["order_id"]).isdisjoint({"swap", "exchange"})
            case "customers":
                return row["id"] == self._customer_id and columns == {"address"}
            case "payment_methods":
                is_own_balance = row["customer_id"] == self._customer_id and columns == {"balance"}
                credited = self._credited[row["id"]]
                return is_own_balance and new["balance"] == (old["balance"] or 0) + credited
            case "tickets":
                # One opened as a guest, before signing in, belongs to nobody.
                return bool(new) and row["customer_id"] in (self._customer_id, None)
        return False

    def _done_on(self, order_id: int) -> set[str]:
        return {change.kind for change in self._done if change.order_id == order_id}
