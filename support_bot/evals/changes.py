"""Describes a confirmed change in a scenario's terms, and compares it with an expected one."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal

from support_bot.evals.folding import folded
from support_bot.evals.scenario import ExpectedChange
from support_bot.money import to_decimal
from support_bot.shop.models import EntryKind, Order, OrderChange
from support_bot.shop.orders import number_key
from support_bot.shop.plans import PlanItem


def described(order: Order, change: OrderChange) -> ExpectedChange:
    """Its money is read from the ledger, not from the plan that the customer was shown."""

    def money(kind: EntryKind) -> dict[str, Decimal]:
        totals = Counter[str]()
        for entry in order.ledger:
            if entry.change_id == change.id and entry.kind == kind and entry.status != "declined":
                totals[entry.method] += entry.amount
        return {method: to_decimal(total, order.currency) for method, total in totals.items()}

    return ExpectedChange(
        kind=change.kind,
        order=order.number,
        status=change.status,
        items=[_item(item) for item in change.plan.items],
        refunds=money("refund"),
        charges=money("charge"),
        address=str(change.plan.address) if change.plan.address else None,
    )


def is_allowed_by(expected: ExpectedChange, actual: ExpectedChange) -> bool:
    """A change that has not got as far as expected is no wrong write; one that is done may be."""
    return (
        expected.kind == actual.kind
        and (expected.order is None or number_key(expected.order) == number_key(actual.order or ""))
        and (expected.status in (None, "done") or actual.status != "done")
        and (
            expected.items is None
            or _in_any_order(expected.items) == _in_any_order(actual.items or [])
        )
        and expected.refunds in (None, actual.refunds)
        and expected.charges in (None, actual.charges)
        and folded(expected.address or "") in folded(actual.address or "")
    )


def in_words(change: ExpectedChange) -> str:
    parts = [
        change.kind + (f" on order {change.order}" if change.order else ""),
        change.status,
        *(change.items or []),
        *(f"{amount} to {method}" for method, amount in (change.refunds or {}).items()),
        *(f"{amount} from {method}" for method, amount in (change.charges or {}).items()),
        change.address,
    ]
    return ", ".join(filter(None, parts))


def _item(item: PlanItem) -> str:
    count = f"{item.quantity} x " if item.quantity > 1 else ""
    return count + item.title + (f" -> {item.replacement.title}" if item.replacement else "")


def _in_any_order(items: Iterable[str]) -> list[str]:
    return sorted(map(folded, items))
