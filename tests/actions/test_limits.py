import pytest

from support_bot.actions import approvals
from support_bot.actions.proposals import StaleProposal
from support_bot.actions.requests import Refund
from support_bot.desk.models import Ticket
from tests.support.shop import Line, refunding, returning


async def test_by_default_every_refund_waits_for_staff_with_a_ticket(shop):
    order = await shop.order(status="delivered")
    receipt = await shop.do(refunding(order, amount=1))
    (ticket,) = await shop.all(Ticket.id, Ticket.order_id == order.id)
    assert f"ticket {ticket}" in receipt and "hasn't been approved" in receipt
    assert await shop.refunds(order) == [(1, "Visa", "requested")]


@pytest.mark.parametrize(("price", "review"), [(5000, None), (5001, "order_limit")])
async def test_the_limit_itself_is_allowed(shop, price, review):
    await shop.policy(5000, 9000)
    order = await shop.order(Line(price=price), status="delivered")
    assert (await shop.plan(refunding(order))).review == review


async def test_splitting_within_one_confirmation(shop):
    await shop.policy(5000, 7000)
    first = await shop.order(Line(price=3000), Line("Bowl", 3000), status="delivered")
    second = await shop.order(Line(price=3000), status="delivered")
    proposal = await shop.propose(refunding(first), refunding(first, index=1), refunding(second))
    assert [plan.review for plan in proposal.plans] == [None, "order_limit", "monthly_limit"]
    await shop.confirm(proposal)
    assert [status for _, _, status in await shop.refunds(first)] == ["approved", "requested"]


async def test_splitting_one_item_into_small_amounts(shop):
    await shop.policy(5000, 50_000)
    order = await shop.order(Line(price=9000), status="delivered")
    for _ in range(3):
        await shop.do(refunding(order, amount=2500), chat=await shop.new_chat())
    statuses = [status for _, _, status in await shop.refunds(order)]
    assert statuses == ["approved", "approved", "requested"]


async def test_splitting_over_orders_and_conversations(shop, clock):
    await shop.policy(5000, 5000, return_window_days=90)
    first, second = [await shop.order(Line(price=3000), status="delivered") for _ in range(2)]
    here = await shop.propose(refunding(first))
    there = await shop.propose(refunding(second), chat=await shop.new_chat())
    await shop.confirm(here)
    with pytest.raises(StaleProposal):
        await shop.confirm(there)
    clock.advance(days=30)
    assert (await shop.plan(refunding(second))).review == "monthly_limit"
    clock.advance(days=1)
    assert (await shop.plan(refunding(second))).review is None


async def test_the_bot_does_not_repeat_a_refund_that_staff_gave_as_a_bare_amount(shop):
    await shop.policy(5000, 5000)
    order = await shop.order(Line(), Line("Bowl"), status="delivered")
    await shop.staff_do(Refund(order_id=order.id, amount=2000, reason="The mug was broken"))
    assert (await shop.plan(refunding(order))).review == "decided_before"


async def test_asking_for_less_after_a_no_goes_to_staff_again(shop):
    await shop.policy(1000, 1000)
    order = await shop.order(status="delivered")
    await shop.do(refunding(order))
    await shop.staff(approvals.decline, await shop.last_change(order))
    assert (await shop.plan(refunding(order, amount=500))).review == "decided_before"


@pytest.mark.parametrize(
    ("facts", "review"),
    [
        ({"currency": "KWD"}, "other_currency"),
        ({"refunded_elsewhere": 100}, "refunded_elsewhere"),
        ({"source": "import", "payer": "stripe"}, "imported"),
        ({"source": "import"}, None),
    ],
)
async def test_what_the_bot_cannot_judge_goes_to_staff(shop, facts, review):
    await shop.policy(5000, 5000)
    order = await shop.order(status="delivered", **facts)
    assert (await shop.plan(refunding(order))).review == review


async def test_returns_neither_meet_nor_use_up_the_limits(shop):
    await shop.policy(2000, 2000)
    order = await shop.order(Line(), Line("Desk", 90_000), status="delivered")
    assert "is open" in await shop.do(returning(order, index=1))
    assert (await shop.plan(refunding(order))).review is None
