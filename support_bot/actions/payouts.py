"""Moving approved money: a gift card at once, a gateway by a job, anything else by hand."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from uuid import uuid4

from support_bot.actions.backends import OutcomeUnknown, Payer, Payout, PayoutResult
from support_bot.actions.case import Case, lock_entry
from support_bot.actions.receipts import refund_sentence
from support_bot.actions.rules.funds import is_kept_gift_card
from support_bot.db.database import Database
from support_bot.db.jobs import enqueue
from support_bot.money import format_money
from support_bot.outbox.alerts import alert_staff
from support_bot.shop import ledger
from support_bot.shop.models import BY_HAND, LedgerEntry, Order, PaymentMethod

PAY_OUT = "pay_out"
GIFT_CARD = "gift_card"
CHECK_PENDING_AFTER = timedelta(minutes=15)
TODO_PAGE = "/staff/refunds"


def reason_to_hold(order: Order) -> str | None:
    """Why no refund may go out now: the shop has reported refunds since this one was planned."""
    if order.refunded_unclear:
        amount = format_money(order.refunded_unclear, order.currency)
        return f"The shop reports {amount} refunded, which may be one of ours. Decide that first."
    over = ledger.refunded_or_promised(order) + order.refunded_elsewhere - ledger.paid(order)
    if over > 0:
        amount = format_money(over, order.currency)
        return f"With what the shop has refunded elsewhere, this is {amount} more than was paid."
    return None


async def release(case: Case, entry: LedgerEntry) -> None:
    """Approve an entry and hand it to whoever moves it."""
    session, order = case.session, case.order
    case.move(entry, "approved")
    method = None
    if entry.method_id:
        method = await session.get(PaymentMethod, entry.method_id, populate_existing=True)
    card = method if method and is_kept_gift_card(order, method) else None
    entry.payer = (
        GIFT_CARD if card else order.payer if _gateway_reference(order, entry) else BY_HAND
    )
    if entry.kind == "refund" and (hold := reason_to_hold(order)):
        await _fail(case, entry, hold)
    elif card:
        await _move_gift_card(case, entry, card)
    elif entry.kind == "refund" and (paid := ledger.paid_but_not_recorded(order)):
        entry.payer = BY_HAND
        amount = format_money(paid, order.currency)
        entry.note = f"The shop's own system has paid {amount} already. Do not pay that again."
        await _alert(case, entry, "may have been paid already")
    elif entry.payer != BY_HAND:
        await enqueue(session, PAY_OUT, entry_id=entry.id)
    else:
        verb = "pay" if entry.kind == "refund" else "collect"
        await _alert(case, entry, f"is ready to {verb} by hand")


async def _move_gift_card(case: Case, entry: LedgerEntry, card: PaymentMethod) -> None:
    balance = (card.balance or 0) + (entry.amount if entry.kind == "refund" else -entry.amount)
    if balance < 0:
        await _fail(case, entry, "The gift card no longer covers it.")
        return
    card.balance = balance
    case.move(entry, "succeeded")


def _gateway_reference(order: Order, entry: LedgerEntry) -> str | None:
    """A gateway can only send money back along a charge that it knows."""
    charge = next((each for each in order.ledger if each.id == entry.charge_id), None)
    return charge.reference if charge and charge.method_id == entry.method_id else None


async def _fail(case: Case, entry: LedgerEntry, cause: str) -> None:
    case.move(entry, "failed", cause)
    await _alert(case, entry, "failed")


async def _alert(case: Case, entry: LedgerEntry, news: str) -> None:
    # Staff who have just released it are looking at it already.
    if case.session.actor.staff_id is None:
        amount = format_money(entry.amount, case.order.currency)
        text = f"A {entry.kind} of {amount} on order {case.order.number} {news}."
        await alert_staff(case.session, text, TODO_PAGE)


@dataclass(frozen=True)
class Payouts:
    """The job. The intent is committed before the call, and looked up before any repeat of it."""

    db: Database
    payers: Mapping[str, Payer]

    async def pay_out(self, entry_id: int) -> None:
        async with self.db.begin() as session:
            case, entry = await lock_entry(session, entry_id)
            if entry.payer == BY_HAND or entry.status not in ("approved", "submitting", "unknown"):
                return
            payer, is_first = self.payers.get(entry.payer), entry.status == "approved"
            if is_first:
                missing = None if payer else f"No {entry.payer} key is configured."
                if cause := missing or reason_to_hold(case.order):
                    await _fail(case, entry, cause)
                    await case.tell_customer(refund_sentence(entry, case.order))
                    return
                entry.payout_key = uuid4().hex
                case.move(entry, "submitting")
            payout = Payout(
                key=entry.payout_key or "",
                charge_reference=_gateway_reference(case.order, entry) or "",
                amount=entry.amount,
                currency=case.order.currency,
            )
        try:
            if payer is None:
                raise OutcomeUnknown(f"No {entry.payer} key is configured.")
            found = None if is_first else await payer.find(payout)
            result = found or await payer.pay(payout)
        except OutcomeUnknown:
            await self._record(entry_id, payout, None)
            raise
        await self._record(entry_id, payout, result)

    async def _record(self, entry_id: int, payout: Payout, result: PayoutResult | None) -> None:
        async with self.db.begin() as session:
            case, entry = await lock_entry(session, entry_id)
            if entry.payout_key != payout.key or entry.status not in ("submitting", "unknown"):
                return
            if result is None:
                if entry.status != "unknown":
                    case.move(entry, "unknown", "The gateway gave no clear answer.")
                    await _alert(case, entry, "has an unknown outcome and is being looked up")
                return
            entry.reference = result.reference
            if result.status == "pending":
                if entry.status == "unknown":
                    case.move(entry, "submitting")
                await enqueue(session, PAY_OUT, delay=CHECK_PENDING_AFTER, entry_id=entry_id)
                return
            if result.status == "succeeded":
                case.move(entry, "succeeded")
            else:
                await _fail(case, entry, result.cause)
            await case.tell_customer(refund_sentence(entry, case.order))
