"""A confirmed plan's way to done: review, then the goods back, then the charge, then refunds.

Its ledger entries exist from the start, as "requested", so the money is spoken for at once.
"""

from support_bot.actions import effects
from support_bot.actions.case import Case
from support_bot.actions.payouts import release
from support_bot.actions.receipts import receipt
from support_bot.db.audit import audit
from support_bot.db.database import Session
from support_bot.desk.models import Conversation
from support_bot.desk.notices import tell_customer
from support_bot.desk.tickets import open_ticket
from support_bot.shop.models import Customer, EntryKind, LedgerEntry, Order, OrderChange
from support_bot.shop.plans import Movement, Plan
from support_bot.wording import say


async def carry_out(
    session: Session,
    conversation: Conversation | None,
    customer: Customer | None,
    order: Order | None,
    plan: Plan,
) -> str:
    """Start a plan that was decided under the locks now held. Mails and returns the receipt."""
    if order is None:
        assert customer is not None
        return await _change_default_address(session, customer, plan)
    change = OrderChange(
        customer_id=order.customer_id,
        conversation_id=conversation and conversation.id,
        kind=plan.kind,
        status="review",
        plan=plan,
        created_at=session.now,
    )
    order.changes.append(change)
    if plan.review:
        assert conversation is not None
        subject = say(f"actions.title.{plan.kind}", order=order.number)
        ticket, _ = await open_ticket(session, conversation, subject, "approval", order_id=order.id)
        change.ticket_id = ticket.id
    await session.flush()
    case = Case(session, conversation, order, change)
    case.audit("change.confirmed", kind=plan.kind, review=plan.review)
    await effects.reserve_stock(session, order, plan)
    if plan.charge:
        await add_entry(case, "charge", plan.charge)
    for refund in plan.refunds:
        await add_entry(case, "refund", refund)
    if not plan.review:
        await proceed(case)
    text = receipt(case)
    await case.tell_customer(text, in_chat=False)
    return text


async def proceed(case: Case) -> None:
    """Go on from review, or from the goods having come back, as far as is possible now."""
    change, charge = case.change, case.charge
    if change.status == "review" and change.kind in ("return", "exchange"):
        change.status = "awaiting_goods"
        return
    if charge and charge.status == "requested":
        await release(case, charge)
    if charge and charge.status != "succeeded":
        change.status = "awaiting_payment"
        return
    await effects.apply(case.session, case.order, change.plan)
    change.status = "done"
    case.audit("change.done", kind=change.kind)
    for refund in case.refunds:
        await release(case, refund)


async def call_off(case: Case, note: str) -> None:
    case.change.status = "declined"
    case.audit("change.declined", kind=case.change.kind, note=note)
    for entry in case.entries:
        if entry.status not in ("succeeded", "declined"):
            case.move(entry, "declined", note)
    await effects.release_stock(case.session, case.order, case.change.plan)


async def add_entry(case: Case, kind: EntryKind, movement: Movement) -> LedgerEntry:
    entry = LedgerEntry(
        change_id=case.change.id,
        kind=kind,
        status="requested",
        created_at=case.session.now,
        **movement.model_dump(),
    )
    case.order.ledger.append(entry)
    await case.session.flush()
    case.move(entry, "requested")
    return entry


async def _change_default_address(session: Session, customer: Customer, plan: Plan) -> str:
    customer.address = plan.address
    audit(session, "customer.address_changed", customer_id=customer.id)
    text = say("actions.done.default_address", address=plan.address)
    await tell_customer(session, None, customer.id, say("mail.address_subject"), text)
    return text
