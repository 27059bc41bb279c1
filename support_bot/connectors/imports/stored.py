"""What the database already holds of the orders in a file."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from asyncpg import Connection

from support_bot.connectors.imports.facts import Charge, Head, Line, Parcel, State
from support_bot.shop.plans import Plan

_ORDERS = f"""
SELECT o.id, number_key, number, source, customer_id,
    (SELECT email FROM customers WHERE id = customer_id), {", ".join(Head._fields)}
FROM orders o WHERE number_key = ANY($1)
"""
_SHIPMENTS = f"""
SELECT order_id, id, {", ".join(Parcel._fields)} FROM shipments WHERE order_id = ANY($1) ORDER BY id
"""
_LINES = """
SELECT order_id, shipment_id, name, quantity, unit_price, paid, id, product_id, variant_id,
    options::text
FROM order_lines WHERE order_id = ANY($1) ORDER BY id
"""
_LEDGER = """
SELECT order_id, id, change_id, kind, status, amount, method, reference
FROM ledger WHERE order_id = ANY($1)
"""
_CHANGES = "SELECT order_id, status, plan FROM order_changes WHERE order_id = ANY($1)"


@dataclass(slots=True)
class Stored:
    id: int
    number: str
    source: str
    customer_id: int | None
    state: State
    charge_id: int | None = None
    shipments: dict[int, Parcel] = field(default_factory=dict)
    changes: list[tuple[str, Plan]] = field(default_factory=list)
    """What was asked for here, with its status."""
    refunds: list[tuple[str, int]] = field(default_factory=list)
    """The status and amount of each refund made here."""
    was_charged_here: bool = False

    def done(self, kind: str) -> list[Plan]:
        return [plan for status, plan in self.changes if status == "done" and plan.kind == kind]


async def load_stored(connection: Connection, keys: Iterable[str]) -> dict[str, Stored]:
    found = {}
    for id_, key, number, source, customer_id, email, *head in await connection.fetch(
        _ORDERS, list(keys)
    ):
        state = State(email, Head(*head), [], [], Charge(0, "", None))
        found[key] = Stored(id_, number, source, customer_id, state)
    if found:
        await _load_parts(connection, {order.id: order for order in found.values()})
    return found


async def padded_widths(connection: Connection) -> list[int]:
    """The lengths of the order numbers that start with a zero."""
    widths: list[int] = await connection.fetchval(
        "SELECT array(SELECT DISTINCT length(number_key) FROM orders WHERE number_key LIKE '0%')"
    )
    return widths


async def load_twins(
    connection: Connection, keys: Iterable[str], widths: list[int]
) -> dict[str, Stored]:
    """For each key, an order whose number differs from it only in leading zeros."""
    spellings = [
        (key, other)
        for key in keys
        for width in (0, *widths)
        if (other := key.lstrip("0").zfill(width)) != key
    ]
    found = await load_stored(connection, (other for _, other in spellings))
    return {key: found[other] for key, other in spellings if other in found}


async def _load_parts(connection: Connection, orders: dict[int, Stored]) -> None:
    ids = list(orders)
    for order_id, id_, *parcel in await connection.fetch(_SHIPMENTS, ids):
        orders[order_id].shipments[id_] = Parcel(*parcel)
    for order_id, shipment_id, name, quantity, price, paid, *rest in await connection.fetch(
        _LINES, ids
    ):
        parcel = orders[order_id].shipments.get(shipment_id)
        orders[order_id].state.lines.append(Line(name, quantity, price, paid, parcel, "", *rest))
    for order in orders.values():
        filled = [line.parcel for line in order.state.lines]
        order.state.empty_parcels.extend(p for p in order.shipments.values() if p not in filled)
    for order_id, id_, change_id, kind, status, *charge in await connection.fetch(_LEDGER, ids):
        order = orders[order_id]
        if kind == "refund":
            order.refunds.append((status, charge[0]))
        elif change_id is None:
            order.charge_id, order.state = id_, order.state._replace(charge=Charge(*charge))
        elif status != "declined":
            order.was_charged_here = True
    for order_id, status, plan in await connection.fetch(_CHANGES, ids):
        orders[order_id].changes.append((status, Plan.model_validate(plan)))


async def lock_stored(connection: Connection, ids: list[int]) -> list[str]:
    """Returns the keys of those that anyone has acted on here, perhaps since they were read."""
    await connection.execute(
        "SELECT FROM orders WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE", ids
    )
    acted_on = await connection.fetch(
        "SELECT (SELECT number_key FROM orders WHERE id = order_id) FROM order_changes"
        " WHERE order_id = ANY($1) GROUP BY order_id",
        ids,
    )
    return [key for (key,) in acted_on]
