"""Opens or reuses the ticket, and tells the customer its number and when to expect an answer."""

from datetime import datetime

from support_bot.assistant.cards import ticket_card
from support_bot.assistant.draft import Reply, reply
from support_bot.db.database import Session
from support_bot.desk.content import Call, Field, Form
from support_bot.desk.models import Conversation, Priority, TicketReason
from support_bot.desk.tickets import open_ticket
from support_bot.shop.profile import OpeningHours
from support_bot.shop.profile_store import load_profile
from support_bot.wording import say, say_date


async def hand_to_staff(
    session: Session,
    conversation: Conversation,
    *,
    subject: str,
    reason: TicketReason,
    order_id: int | None = None,
    ticket_id: int | None = None,
    priority: Priority = "medium",
) -> list[Reply]:
    ticket, is_new = await open_ticket(
        session,
        conversation,
        subject,
        reason,
        order_id=order_id,
        ticket_id=ticket_id,
        priority=priority,
    )
    hours = (await load_profile(session)).hours
    due = ticket.first_reply_due
    if ticket.first_replied_at or due <= session.now:
        due = hours.reply_due(session.now)
    sentences = [
        say(f"tickets.because.{reason}"),
        say("tickets.opened" if is_new else "tickets.added", ticket=ticket.id),
        expect_answer(hours, due, session.now),
    ]
    replies = [
        reply(" ".join(filter(None, sentences)), cards=[ticket_card(ticket, hours.timezone)])
    ]
    if conversation.customer_id is None and conversation.guest_email is None:
        replies.append(reply(say("tickets.ask_email"), form=email_form("leave_email", "send")))
    return replies


def expect_answer(hours: OpeningHours, due: datetime, now: datetime) -> str:
    local = due.astimezone(hours.timezone)
    day = f"{local:%A}, {say_date(due, hours.timezone)}"
    if local.date() == now.astimezone(hours.timezone).date():
        day = say("tickets.today")
    return say("tickets.expect", time=f"{local:%H:%M %Z}", day=day)


def email_form(tool: str, submit: str) -> Form:
    field = Field(name="email", label=say("sign_in.email"), kind="email", autocomplete="email")
    return Form(fields=(field,), submit=say(f"buttons.{submit}"), call=Call(tool=tool))
