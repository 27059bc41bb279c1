"""Rivals on connections of their own. The first holds its commit until the second has to wait."""

import asyncio

import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from support_bot.actions import approvals, proposals
from support_bot.actions.requests import Cancel, ChangePayment, Refund
from support_bot.actions.situation import lock_situation
from support_bot.db.database import CUSTOMER
from support_bot.desk.conversations import lock_conversation
from support_bot.errors import Refusal
from support_bot.shop.models import Order, Variant
from tests.support.shop import STAFF, Line, Shop, refunding, replacing

WAITING = text(
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


async def until_blocked(db, task):
    async with asyncio.timeout(30):
        while not task.done():
            async with db.begin() as session:
                if await session.scalar(WAITING):
                    return
            await asyncio.sleep(0.005)


async def race(db, first, second):
    """Each is (actor, step). Gives what the second came to: its result or its refusal."""

    async def run(actor, step):
        try:
            async with db.begin(actor) as session:
                return await step(session)
        except (Refusal, IntegrityError) as refusal:
            return refusal

    async with db.begin(first[0]) as session:
        await first[1](session)
        await session.flush()
        rival = asyncio.create_task(run(*second))
        await until_blocked(db, rival)
    return await rival


def confirming(proposal):
    async def step(session):
        conversation = await lock_conversation(session, proposal.conversation_id)
        return await proposals.confirm(session, conversation, proposal.id)

    return CUSTOMER, step


def staff(function, *arguments):
    return STAFF, lambda session: function(session, *arguments)


async def in_two_tabs(shop, here, there):
    first, second = await shop.propose(here), await shop.propose(there, chat=await shop.new_chat())
    return await race(shop.db, confirming(first), confirming(second))


@pytest.fixture
async def order(shop):
    """Paid by gift card, so that a second payout would show in its balance."""
    return await shop.order(paid={shop.gift: 2000})


async def assert_paid_once(shop):
    assert (await shop.fresh(shop.gift)).balance == 12_000
    assert await shop.events("refund.succeeded") == ["refund.succeeded"]


async def test_double_click(shop, order, db):
    click = confirming(await shop.propose(Cancel(order_id=order.id)))
    assert isinstance(await race(db, click, click), proposals.AlreadyConfirmed)
    await assert_paid_once(shop)


async def test_two_tabs(shop, order):
    cancel = Cancel(order_id=order.id)
    assert isinstance(await in_two_tabs(shop, cancel, cancel), proposals.StaleProposal)
    await assert_paid_once(shop)


@pytest.mark.parametrize("second", [approvals.approve, approvals.decline])
async def test_two_approvers(shop, order, db, second):
    await shop.ship(order)
    await shop.do(refunding(order))
    change = await shop.last_change(order)
    lost = await race(db, staff(approvals.approve, change), staff(second, change))
    assert isinstance(lost, approvals.AlreadyDecided)
    await assert_paid_once(shop)


async def test_two_people_mark_a_todo_paid_on_an_order_without_a_customer(shop, db):
    order = await shop.order()
    async with db.begin() as session:
        (await session.get_one(Order, order.id)).customer_id = None
    cancel = Cancel(order_id=order.id)
    plan = await shop.staff(approvals.preview, None, cancel)
    await shop.staff(approvals.act_for_customer, None, None, cancel, plan)
    paying = staff(approvals.mark_paid, await shop.last_entry(order))
    assert isinstance(await race(db, paying, paying), approvals.AlreadyDecided)
    assert await shop.events("refund.succeeded") == ["refund.succeeded"]


@pytest.mark.parametrize("step", [1, -1], ids=["cancel first", "refund first"])
async def test_cancel_against_refund(shop, order, db, step):
    refund = (shop.customer.id, Refund(order_id=order.id, reason="Late", amount=2000))
    plan = await shop.staff(approvals.preview, *refund)
    rivals = [
        confirming(await shop.propose(Cancel(order_id=order.id))),
        staff(approvals.act_for_customer, None, *refund, plan),
    ]
    assert isinstance(await race(db, *rivals[::step]), Refusal)
    await assert_paid_once(shop)


async def test_two_orders_cannot_share_the_monthly_limit(shop):
    await shop.policy(2000, 2000)
    orders = [await shop.order(paid={shop.gift: 2000}, status="delivered") for _ in range(2)]
    assert isinstance(await in_two_tabs(shop, *map(refunding, orders)), proposals.StaleProposal)
    await assert_paid_once(shop)


async def test_two_orders_cannot_share_a_gift_cards_balance(shop):
    orders = [await shop.order(Line(price=6000)) for _ in range(2)]
    changes = [ChangePayment(order_id=order.id, method_id=shop.gift.id) for order in orders]
    assert isinstance(await in_two_tabs(shop, *changes), proposals.StaleProposal)
    assert (await shop.fresh(shop.gift)).balance == 4000


@pytest.fixture
async def two_buyers(shop, db):
    """Two customers' orders, for two variants of one product."""
    other = await Shop.open(db)
    mine, theirs = await shop.order(), await other.order()
    blue = await shop.variant(mine, 2000)
    async with db.begin() as session:
        session.add(theirs)
        theirs.lines[0].product_id, theirs.lines[0].variant_id = blue.product_id, blue.id
    return other, mine, theirs, blue


async def test_the_last_unit_goes_to_one_customer(shop, two_buyers, db):
    other, mine, theirs, _ = two_buyers
    last = await shop.variant(mine, 2000, stock=1)
    first = await shop.propose(replacing(mine, last))
    second = await other.propose(replacing(theirs, last))
    lost = await race(db, confirming(first), confirming(second))
    assert isinstance(lost, proposals.StaleProposal) and (await shop.fresh(last)).stock == 0


async def test_opposite_swaps_do_not_deadlock(shop, two_buyers, db):
    other, mine, theirs, blue = two_buyers
    first = await shop.propose(replacing(mine, blue))
    second = await other.propose(replacing(theirs, Variant(id=mine.lines[0].variant_id)))
    async with db.begin(CUSTOMER) as session:
        await lock_situation(session, shop.customer.id, first.requests)
        rival = asyncio.create_task(other.confirm(second))
        await until_blocked(db, rival)
        await confirming(first)[1](session)
    assert "now has" in await rival
    assert await shop.all(Variant.stock, Variant.product_id == blue.product_id) == [5, 5]


def raw_refund(order, amount, charge=None):
    insert = text(
        "INSERT INTO ledger (order_id, charge_id, kind, status, amount, method, payer, note,"
        " created_at) VALUES (:order, :charge, 'refund', 'approved', :amount, '', '', '', now())"
    )
    values = {"order": order.id, "charge": (charge or order.ledger[0]).id, "amount": amount}
    return STAFF, lambda session: session.execute(insert, values)


async def test_the_database_refuses_an_over_refund_from_two_connections(shop, order, db):
    lost = await race(db, raw_refund(order, 1500), raw_refund(order, 501))
    assert "refunds_within_paid" in str(lost)
    await race(db, raw_refund(order, 499), raw_refund(order, 1))
    assert [amount for amount, _, _ in await shop.refunds(order)] == [1500, 499, 1]


@pytest.mark.parametrize(
    "update",
    [
        "amount = 1001 WHERE status = 'approved'",
        "status = 'approved' WHERE status = 'declined'",
        "amount = 1999 WHERE kind = 'charge'",
        "status = 'failed' WHERE kind = 'charge'",
        "charge_id = id WHERE status = 'approved'",
    ],
)
async def test_the_database_refuses_edits_that_would_over_refund(shop, db, update):
    order = await shop.order()
    goodwill = Refund(order_id=order.id, reason="Late", amount=1000)
    await shop.staff_do(goodwill)
    await shop.staff(approvals.withdraw_refund, await shop.last_entry(order))
    for _ in range(2):
        await shop.staff_do(goodwill)
    with pytest.raises(IntegrityError, match="refunds_within_paid"):
        async with db.begin() as session:
            await session.execute(text(f"UPDATE ledger SET {update} AND order_id = {order.id}"))


async def test_the_database_refuses_a_refund_of_another_orders_charge(shop, order):
    _, step = raw_refund(await shop.order(), 1, order.ledger[0])
    with pytest.raises(IntegrityError, match="fk_ledger"):
        await shop.staff(step)
