"""Staff's side of a scenario, through the same functions as the console."""

from sqlalchemy import select

from support_bot.actions import approvals
from support_bot.db.database import Actor, Database, Session
from support_bot.desk import handoff
from support_bot.desk.conversations import lock_conversation
from support_bot.desk.models import StaffMember, Ticket
from support_bot.desk.tickets import audit_ticket, open_ticket
from support_bot.evals.scenario import Step, StepFailed
from support_bot.money import to_minor
from support_bot.shop.models import OPEN_CHANGE, LedgerEntry, OrderChange


async def act_as_staff(db: Database, conversation_id: int, step: Step) -> None:
    async with db.begin() as session:
        member = await session.scalar(
            select(StaffMember)
            .where(StaffMember.name.istartswith(step.by or "", autoescape=True))
            .order_by(StaffMember.id)
        )
    if member is None:
        raise StepFailed(f"nobody on the staff is called {step.by}")
    async with db.begin(Actor(member.name, member.id)) as session:
        if step.staff == "pay":
            await _pay(session, conversation_id)
        elif step.staff in ("approve", "decline", "receive"):
            await _decide(session, conversation_id, step)
        else:
            await _work_on_ticket(session, conversation_id, step)


async def _work_on_ticket(session: Session, conversation_id: int, step: Step) -> None:
    ticket_id = await session.scalar(
        select(Ticket.id)
        .where(Ticket.conversation_id == conversation_id)
        .order_by(Ticket.updated_at.desc())
    )
    if ticket_id is None:
        if step.staff not in ("take_over", "reply"):
            raise StepFailed("there is no ticket for staff to work on")
        joined = await lock_conversation(session, conversation_id)
        ticket_id = (await open_ticket(session, joined, "Staff joined the chat", "staff"))[0].id
    ticket, conversation = await handoff.lock_ticket(session, ticket_id)
    match step.staff:
        case "take_over":
            await handoff.take_over(session, ticket, conversation)
        case "reply":
            await handoff.reply(session, ticket, conversation, step.text or "")
        case "note":
            handoff.add_note(session, conversation, step.text or "")
        case "prioritize" if step.priority:
            was, ticket.priority = ticket.priority, step.priority
            audit_ticket(session, "ticket.priority_changed", ticket, was=was, to=step.priority)
        case "hand_back":
            handoff.hand_back(session, conversation)
        case "resolve":
            await handoff.set_status(session, ticket, conversation, "resolved")


async def _decide(session: Session, conversation_id: int, step: Step) -> None:
    waiting = {"approve": ("review",), "receive": ("awaiting_goods",)}.get(
        step.staff or "", OPEN_CHANGE
    )
    change = await session.scalar(
        select(OrderChange)
        .where(OrderChange.conversation_id == conversation_id, OrderChange.status.in_(waiting))
        .order_by(OrderChange.id)
    )
    if change is None:
        raise StepFailed(f"there is nothing for staff to {step.staff}")
    amount = None if step.amount is None else to_minor(step.amount, change.plan.currency)
    if step.staff == "approve":
        await approvals.approve(session, change.id, amount)
    elif step.staff == "receive":
        await approvals.mark_received(session, change.id, amount)
    else:
        await approvals.decline(session, change.id, step.text or "")


async def _pay(session: Session, conversation_id: int) -> None:
    """Settles all that is waiting to be paid or collected by hand."""
    entries = await session.scalars(
        select(LedgerEntry)
        .join(OrderChange, OrderChange.id == LedgerEntry.change_id)
        .where(OrderChange.conversation_id == conversation_id)
        .order_by(LedgerEntry.id)
    )
    due = [entry.id for entry in entries if approvals.can_mark_paid(entry)]
    if not due:
        raise StepFailed("there is nothing for staff to pay")
    for entry_id in due:
        await approvals.mark_paid(session, entry_id)
