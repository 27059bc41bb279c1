import pytest

from support_bot.actions import proposals, refusals
from support_bot.actions.requests import Cancel, ChangeOrderAddress
from support_bot.desk.conversations import lock_conversation
from support_bot.desk.handoff import hand_back, take_over
from support_bot.desk.models import StaffMember
from support_bot.desk.tickets import open_ticket
from tests.support.shop import AWAY, STAFF, replacing


@pytest.fixture
async def order(shop):
    return await shop.order()


@pytest.fixture
async def proposal(shop, order):
    return await shop.propose(Cancel(order_id=order.id))


async def assert_stale(shop, order, proposal, why):
    with pytest.raises(proposals.StaleProposal, match=why) as stale:
        await shop.confirm(proposal)
    assert stale.value.requests == proposal.requests
    assert (await shop.fresh(order)).cancelled_at is None


async def test_proposing_changes_nothing(shop, order, proposal):
    order = await shop.fresh(order)
    assert (order.status, order.changes, order.refunds) == ("not_shipped", [], [])


async def test_one_confirmation_covers_several_orders_and_skips_the_refused(shop):
    orders = [await shop.order(status=each) for each in ("not_shipped", "shipped", "not_shipped")]
    proposal, (refusal,) = await shop.offer(*(Cancel(order_id=order.id) for order in orders))
    await shop.confirm(proposal)
    assert isinstance(refusal, refusals.AlreadyShipped)
    assert [(await shop.fresh(o)).status for o in orders] == ["cancelled", "shipped", "cancelled"]


async def test_an_address_can_go_beside_a_swap_but_a_cancellation_cannot(shop, order):
    proposal, (refusal,) = await shop.offer(
        replacing(order, await shop.variant(order, 1500)),
        ChangeOrderAddress(order_id=order.id, address=AWAY),
        Cancel(order_id=order.id),
    )
    await shop.confirm(proposal)
    order = await shop.fresh(order)
    assert isinstance(refusal, refusals.ChangeUnderWay)
    assert (order.address, order.total) == (AWAY, 1500)


async def test_it_expires(shop, order, proposal, clock):
    clock.advance(minutes=30)
    await assert_stale(shop, order, proposal, "no longer open")


async def test_it_is_void_once_the_order_has_changed(shop, order, proposal):
    await shop.do(ChangeOrderAddress(order_id=order.id, address=AWAY), chat=await shop.new_chat())
    await assert_stale(shop, order, proposal, "has changed")


async def test_it_is_void_once_a_price_has_changed(shop, order, db):
    variant = await shop.variant(order, 2100)
    proposal = await shop.propose(replacing(order, variant))
    async with db.begin() as session:
        session.add(variant)
        variant.price = 2200
    await assert_stale(shop, order, proposal, "has changed")


async def test_a_newer_one_for_the_order_replaces_it(shop, order, proposal):
    await shop.propose(ChangeOrderAddress(order_id=order.id, address=AWAY))
    await assert_stale(shop, order, proposal, "no longer open")


async def test_it_cannot_be_confirmed_after_a_no(shop, order, proposal, db):
    async with db.begin() as session:
        await proposals.turn_down(session, await lock_conversation(session, shop.chat), proposal.id)
    await assert_stale(shop, order, proposal, "no longer open")


async def test_a_takeover_voids_it_for_good(shop, order, proposal, db):
    async with db.begin(STAFF) as session:
        sam = {"email": "sam@example.com", "name": STAFF.name, "password_hash": ""}
        session.add(StaffMember(id=STAFF.staff_id, role="agent", created_at=session.now, **sam))
        conversation = await lock_conversation(session, shop.chat)
        ticket, _ = await open_ticket(session, conversation, "Help", "staff")
        await take_over(session, ticket, conversation)
        hand_back(session, conversation)
    await assert_stale(shop, order, proposal, "no longer open")


async def test_only_its_own_conversation_can_confirm_it(shop, proposal):
    with pytest.raises(proposals.UnknownProposal):
        await shop.confirm(proposal, chat=await shop.new_chat())
