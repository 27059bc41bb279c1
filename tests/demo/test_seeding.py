import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import func, select, text

from support_bot.demo import seeding
from support_bot.desk.models import OPEN_TICKET, Conversation, Message, StaffMember, Ticket
from support_bot.evals.scenario import load_scenarios
from support_bot.knowledge.unanswered import unanswered_questions
from support_bot.settings import Settings
from support_bot.shop.customers import get_customer
from support_bot.shop.models import Customer, Order
from support_bot.shop.orders import load_orders

ALICE, BOB = 1, 2


class Killed(Exception):
    pass


async def test_a_killed_start_and_then_two_at_once_seed_one_full_demo(
    db, tmp_path, monkeypatch, caplog
):
    async def killed(*_):
        raise Killed

    settings = Settings(home=tmp_path)
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(seeding, "play", killed)
        await seeding.ensure_demo(db, settings)
    async with db.begin() as session:
        assert await session.scalar(select(func.count(Customer.id))) == 0

    await asyncio.gather(seeding.ensure_demo(db, settings), seeding.ensure_demo(db, settings))
    assert "ended early" not in caplog.text
    monkeypatch.setattr(seeding, "build_assistant", None)
    await seeding.ensure_demo(db, settings)

    async with db.begin() as session:
        await assert_the_fixed_facts_hold(session)
        await assert_the_inbox_is_worth_looking_at(session)
        assert await session.scalar(text("SELECT count(*) FROM pgqueuer")) == 0
        assert await session.scalar(select(func.count(StaffMember.id))) == len(seeding.DEMO_STAFF)


async def assert_the_fixed_facts_hold(session):
    assert (await get_customer(session, ALICE)).email == "alice.smith@example.com"
    orders = await load_orders(session, Order.customer_id.in_([ALICE, BOB]))
    assert {o.number: (o.lines[0].name, o.total, o.status, o.changes) for o in orders} == {
        "101": ("Laptop", 120000, "shipped", []),
        "102": ("Keyboard", 7500, "delivered", []),
        "103": ("Backpack", 11700, "not_shipped", []),
        "104": ("Mouse", 2500, "delivered", []),
        "201": ("Telescope", 24000, "not_shipped", []),
    }
    [ticket] = await session.scalars(select(Ticket).where(Ticket.customer_id.in_([ALICE, BOB])))
    facts = (ticket.id, ticket.status, ticket.priority, ticket.subject)
    assert facts == (301, "open", "high", "Laptop never arrived")
    assert ticket.order_id == next(order.id for order in orders if order.number == "101")


async def assert_the_inbox_is_worth_looking_at(session):
    tickets = list(await session.scalars(select(Ticket).order_by(Ticket.id)))
    assert [each.id for each in tickets] == list(range(301, 301 + len(tickets)))
    waiting = [each for each in tickets if each.status in OPEN_TICKET and each.waiting_since]
    assert any(each.first_reply_due < session.now for each in waiting[1:])
    assert any(each.priority == "urgent" for each in waiting)
    assert any(each.customer_id is None for each in waiting)
    assert any(each.status == "resolved" for each in tickets)

    orders = await load_orders(session)
    assert len({order.status for order in orders}) == 5
    changes = {change.status for order in orders for change in order.changes}
    assert changes >= {"review", "awaiting_goods", "done"}
    assert any(refund.status == "approved" for order in orders for refund in order.refunds)

    conversations = list(
        await session.scalars(select(Conversation).where(Conversation.continued_in_id.is_(None)))
    )
    assert len(conversations) == len(load_scenarios([seeding.SEEDED_SCENARIOS])) + 1
    assert {each.state for each in conversations} == {"bot", "waiting", "staff"}
    assert len({each.rating for each in conversations}) > 3
    assert min(each.started_at for each in conversations) < session.now - timedelta(days=12)
    assert await session.scalar(select(func.max(Message.created_at))) < session.now
    assert await unanswered_questions(session)
