"""Customers of the demo shop, doing what brings work to the console."""

from sqlalchemy import select

from support_bot.actions import proposals
from support_bot.actions.requests import Pick, Refund, Return
from support_bot.db.database import CUSTOMER
from support_bot.desk.conversations import add_message, lock_conversation, start_conversation
from support_bot.desk.models import Message
from support_bot.desk.tickets import open_ticket
from support_bot.shop.models import Order
from support_bot.shop.orders import load_orders

ALICE = 1


async def a_conversation(db, text="Hello", *, customer=ALICE, guest_email=None):
    async with db.begin(CUSTOMER) as session:
        conversation = await start_conversation(session, "chat", customer)
        conversation.guest_email = guest_email
        add_message(session, conversation, "customer", text)
    return conversation


async def a_ticket(db, text="My parcel is dented", *, customer=None, guest_email=None, **options):
    started = await a_conversation(db, text, customer=customer, guest_email=guest_email)
    async with db.begin(CUSTOMER) as session:
        conversation = await lock_conversation(session, started.id)
        ticket, _ = await open_ticket(session, conversation, text, "reported", **options)
    return ticket


async def customer_writes(db, conversation_id, text, *extras):
    async with db.begin(CUSTOMER) as session:
        conversation = await lock_conversation(session, conversation_id)
        add_message(session, conversation, "customer", text, *extras)


async def said_in(db, conversation_id, author):
    async with db.begin() as session:
        theirs = select(Message).filter_by(conversation_id=conversation_id, author=author)
        return list(await session.scalars(theirs.order_by(Message.id)))


async def order_numbered(db, number):
    async with db.begin() as session:
        return (await load_orders(session, Order.number == number))[0]


async def keyboard_claim(db, kind="refund", reason="It arrived broken"):
    """Alice confirms a refund or return of order 102. At $75, the refund needs approval."""
    order, started = await order_numbered(db, "102"), await a_conversation(db)
    request = {"refund": Refund, "return": Return}[kind](
        order_id=order.id, items=[Pick(line_id=order.lines[0].id, quantity=1)], reason=reason
    )
    async with db.begin(CUSTOMER) as session:
        conversation = await lock_conversation(session, started.id)
        proposal, _ = await proposals.propose(session, conversation, [request])
        await proposals.confirm(session, conversation, proposal.id)
    return (await order_numbered(db, "102")).changes[-1]


async def stored(db, row):
    async with db.begin() as session:
        return await session.get(type(row), row.id)


async def alter(db, row, **values):
    async with db.begin() as session:
        fresh = await session.get(type(row), row.id)
        for name, value in values.items():
            setattr(fresh, name, value)
