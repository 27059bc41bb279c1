"""One turn of a conversation, from Python."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import datetime
from decimal import Decimal
from functools import lru_cache

from pydantic import BaseModel

from support_bot.assistant.intake import receive_form, receive_text
from support_bot.assistant.providers import configured_model
from support_bot.assistant.turns import Assistant
from support_bot.assistant.wiring import build_assistant
from support_bot.db.database import CUSTOMER, Database
from support_bot.desk.content import Field
from support_bot.desk.conversations import (
    NO_EXTRAS,
    UnknownConversation,
    lock_conversation,
    public_messages,
    start_conversation,
)
from support_bot.desk.models import Priority, TicketStatus
from support_bot.desk.tickets import customer_tickets
from support_bot.money import to_decimal
from support_bot.runtime import open_runtime
from support_bot.settings import load_settings
from support_bot.shop.address import Address
from support_bot.shop.customers import UnknownCustomer, get_customer
from support_bot.shop.models import Order, OrderStatus
from support_bot.shop.orders import customer_orders
from support_bot.wording import say

__all__ = [
    "InquiryResult",
    "UnknownConversation",
    "UnknownCustomer",
    "handle_customer_inquiry",
    "open_database",
]

MOST_RECORDS = 50


class CustomerInfo(BaseModel, from_attributes=True):
    id: int
    name: str
    email: str | None
    phone: str | None
    address: Address | None


class OrderInfo(BaseModel):
    number: str
    status: OrderStatus
    items: list[str]
    total: Decimal
    currency: str
    tracking_numbers: list[str]
    placed_at: datetime


class TicketInfo(BaseModel, from_attributes=True):
    id: int
    subject: str
    status: TicketStatus
    priority: Priority


class InquiryResult(BaseModel):
    customer_id: int
    customer_info: CustomerInfo
    orders: list[OrderInfo]
    tickets: list[TicketInfo]
    message: str
    buttons: list[str]
    """Send a label as the next inquiry to press it."""
    form: list[Field]
    conversation_id: int


@asynccontextmanager
async def open_database(*, demo: bool = False) -> AsyncIterator[Database]:
    """The shop's database, or the demo's. Mail and payout jobs run while it is open."""
    async with open_runtime(load_settings(), demo=demo) as runtime, runtime.working():
        yield runtime.db


async def handle_customer_inquiry(
    customer_id: int,
    inquiry: str | Mapping[str, str],
    db: Database,
    conversation_id: int | None = None,
) -> InquiryResult:
    """The caller vouches that `customer_id` is who is speaking.

    `inquiry` is their message, or their answers to the last result's `form`, by field name.

    Raises UnknownCustomer, UnknownConversation (also for someone else's), or a Refusal for an
    empty or overlong inquiry.
    """
    assistant = _assistant_for(db)
    async with db.begin(CUSTOMER) as session:
        await get_customer(session, customer_id)
        if conversation_id is None:
            conversation = await start_conversation(session, "python", customer_id)
        else:
            conversation = await lock_conversation(session, conversation_id)
        if conversation.customer_id != customer_id:
            raise UnknownConversation(conversation.id)
        if isinstance(inquiry, str):
            received = await receive_text(session, conversation.id, inquiry)
        else:
            asked = await public_messages(session, conversation.id, limit=1)
            received = await receive_form(
                session, conversation.id, asked[0].id if asked else 0, inquiry
            )
    outcome = await assistant.outcome(received)
    async with db.begin() as session:
        customer = await get_customer(session, customer_id)
        orders = await customer_orders(session, customer_id, limit=MOST_RECORDS)
        tickets = await customer_tickets(session, conversation, MOST_RECORDS)
    last = outcome.replies[-1].extras if outcome.replies else NO_EXTRAS
    return InquiryResult(
        customer_id=customer_id,
        customer_info=CustomerInfo.model_validate(customer),
        orders=[_order_info(order) for order in orders],
        tickets=[TicketInfo.model_validate(ticket) for ticket in tickets],
        message="\n\n".join(m.as_text() for m in outcome.replies) or say("tickets.with_staff"),
        buttons=[button.label for button in last.buttons],
        form=list(last.form.fields) if last.form else [],
        conversation_id=conversation.id,
    )


@lru_cache(maxsize=1)
def _assistant_for(db: Database) -> Assistant:
    settings = load_settings()
    return build_assistant(db, settings, configured_model(settings), can_sign_in=False)


def _order_info(order: Order) -> OrderInfo:
    return OrderInfo(
        number=order.number,
        status=order.status,
        items=[line.title for line in order.lines],
        total=to_decimal(order.total, order.currency),
        currency=order.currency,
        tracking_numbers=[each.tracking_number for each in order.shipments if each.tracking_number],
        placed_at=order.placed_at,
    )
