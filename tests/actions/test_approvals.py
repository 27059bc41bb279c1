import pytest

from support_bot.actions import approvals
from support_bot.actions.requests import Cancel, ChangePayment, Refund
from support_bot.db.models import AuditEvent
from support_bot.desk.conversations import lock_conversation
from support_bot.desk.models import Ticket
from support_bot.desk.tickets import open_ticket
from tests.support.shop import STAFF, Line, refunding, returning


@pytest.fixture
async def order(shop):
    """Two mugs, with a refund for one that waits for staff."""
    order = await shop.order(Line(quantity=2), status="delivered")
    await shop.do(refunding(order))
    return await shop.fresh(order)


async def test_every_step_is_audited_and_told_in_the_chat_and_by_mail(shop, order):
    await shop.staff(approvals.approve, order.changes[0].id)
    await shop.staff(approvals.mark_paid, order.refunds[0].id, "transfer 7")
    is_refund = AuditEvent.event.startswith("refund.")
    assert await shop.events("refund.") == [
        "refund.requested",
        "refund.approved",
        "refund.succeeded",
    ]
    assert await shop.all(AuditEvent.actor, is_refund) == ["customer", STAFF.name, STAFF.name]
    approved, paid = await shop.notices()
    assert "will be paid" in approved and "We've refunded $20.00 to Visa" in paid
    waiting, *later = await shop.mails()
    assert "hasn't been approved" in waiting and approved in later[0] and paid in later[1]
    with pytest.raises(approvals.AlreadyDecided):
        await shop.staff(approvals.mark_paid, order.refunds[0].id)


async def test_declining_frees_the_money_and_says_why(shop, order):
    await shop.staff(approvals.decline, order.changes[0].id, "The photo shows no damage.")
    assert "The photo shows no damage." in (await shop.notices())[-1]
    assert (await shop.plan(returning(order, 2))).refund_total == 4000
    with pytest.raises(approvals.AlreadyDecided):
        await shop.staff(approvals.approve, order.changes[0].id)


async def test_a_refund_can_be_reduced_but_not_raised(shop, order):
    for amount in (2001, 0, -1):
        with pytest.raises(approvals.CannotApprove):
            await shop.staff(approvals.approve, order.changes[0].id, amount)
    await shop.staff(approvals.approve, order.changes[0].id, 750)
    assert await shop.refunds(order) == [(750, "Visa", "approved")]
    assert "from $20.00 to $7.50" in (await shop.notices())[-1]


@pytest.mark.parametrize(("amount", "balance"), [(300, 10_300), (0, 10_000)])
async def test_reducing_a_return_paid_in_two_ways(shop, amount, balance):
    order = await shop.order(paid={shop.gift: 500, shop.card: 1500}, status="delivered")
    await shop.do(returning(order))
    await shop.staff(approvals.mark_received, await shop.last_change(order), amount)
    assert (await shop.refunds(order))[1] == (1500, "Visa", "declined")
    assert (await shop.fresh(shop.gift)).balance == balance
    assert "reduced the refund from $20.00" in (await shop.notices())[-1]


async def test_an_old_payment_cannot_be_reduced(shop):
    order = await shop.order(source="import")
    await shop.do(ChangePayment(order_id=order.id, method_id=shop.paypal.id))
    with pytest.raises(approvals.CannotApprove, match="in full"):
        await shop.staff(approvals.approve, await shop.last_change(order), 100)


async def test_a_ticket_waits_until_its_last_request_is_decided(shop, order):
    await shop.do(refunding(order))
    waiting = []
    for change in (await shop.fresh(order)).changes:
        await shop.staff(approvals.approve, change.id)
        waiting += map(bool, await shop.all(Ticket.waiting_since, Ticket.order_id == order.id))
    assert waiting == [True, False]


@pytest.mark.parametrize("reason", ["asked_for_person", "reported"])
async def test_deciding_does_not_answer_what_the_customer_added_since(shop, order, reason):
    async with shop.db.begin() as session:
        conversation = await lock_conversation(session, shop.chat)
        await open_ticket(session, conversation, "One more thing", reason, order_id=order.id)
    await shop.staff(approvals.approve, order.changes[0].id)
    [waiting_since] = await shop.all(Ticket.waiting_since, Ticket.order_id == order.id)
    assert waiting_since


async def test_goods_whose_refund_was_withdrawn_can_be_returned(shop, order):
    await shop.staff(approvals.approve, order.changes[0].id)
    await shop.staff(approvals.withdraw_refund, order.refunds[0].id, "Please send it back.")
    assert (await shop.plan(returning(order, quantity=2))).refund_total == 4000


async def test_only_an_unpaid_refund_can_be_withdrawn(shop, order):
    await shop.staff(approvals.approve, order.changes[0].id)
    await shop.staff(approvals.withdraw_refund, order.refunds[0].id)
    assert "will not be paid" in (await shop.notices())[-1]
    await shop.staff_do(refunding(order))
    await shop.settle(order)
    with pytest.raises(approvals.AlreadyDecided):
        await shop.staff(approvals.withdraw_refund, await shop.last_entry(order))


async def test_staff_carry_out_what_they_previewed_once_and_need_no_approval(shop):
    order = await shop.order(status="delivered")
    goodwill = (shop.customer.id, Refund(order_id=order.id, reason="Late", amount=500))
    plan = await shop.staff(approvals.preview, *goodwill)
    await shop.staff(approvals.act_for_customer, None, *goodwill, plan)
    with pytest.raises(approvals.PlanChanged):
        await shop.staff(approvals.act_for_customer, None, *goodwill, plan)
    assert await shop.refunds(order) == [(500, "Visa", "approved")]


async def test_a_refund_made_elsewhere_meanwhile_holds_ours(shop, order):
    await shop.report_refunded(order, 3000)
    await shop.staff(approvals.settle_unclear_refund, order.id, was_ours=False)
    with pytest.raises(approvals.CannotApprove, match=r"\$10.00 more than was paid"):
        await shop.staff(approvals.approve, order.changes[0].id)
    await shop.staff(approvals.approve, order.changes[0].id, 1000)
    assert await shop.refunds(order) == [(1000, "Visa", "approved")]


@pytest.mark.parametrize(("was_ours", "left"), [(True, 1500), (False, 1000)])
async def test_staff_say_whether_a_reported_refund_is_ours(shop, was_ours, left):
    order = await shop.order()
    await shop.staff_do(Refund(order_id=order.id, reason="Late", amount=500))
    await shop.settle(order)
    await shop.report_refunded(order, 500)
    assert (await shop.plan(Cancel(order_id=order.id))).review == "refunded_elsewhere"
    await shop.staff(approvals.settle_unclear_refund, order.id, was_ours=was_ours)
    await shop.report_refunded(order, 500)
    plan = await shop.plan(Cancel(order_id=order.id))
    assert (plan.review, plan.refund_total) == (None, left)


async def test_a_held_gift_card_refund_is_paid_only_by_crediting_the_card(shop):
    order = await shop.order(paid={shop.gift: 2000}, refunded_unclear=100)
    assert "could not be paid yet" in await shop.staff_do(Cancel(order_id=order.id))
    entry = await shop.last_entry(order)
    for function in (approvals.mark_paid, approvals.try_again):
        with pytest.raises((approvals.AlreadyDecided, approvals.CannotApprove)):
            await shop.staff(function, entry)
    await shop.staff(approvals.settle_unclear_refund, order.id, was_ours=True)
    await shop.staff(approvals.try_again, entry)
    assert (await shop.fresh(shop.gift)).balance == 12_000


async def returned_and_refunded_in_the_shop(shop):
    order = await shop.order(Line(quantity=2), status="delivered", payer="stripe", reference="pi_1")
    await shop.do(returning(order))
    await shop.report_refunded(order, 2000)
    change = await shop.last_change(order)
    with pytest.raises(approvals.CannotApprove, match="may be one of ours"):
        await shop.staff(approvals.mark_received, change)
    await shop.staff(approvals.settle_unclear_refund, order.id, was_ours=True)
    return order, change


async def test_a_return_that_the_shop_has_refunded_is_not_paid_again_by_the_gateway(shop):
    order, change = await returned_and_refunded_in_the_shop(shop)
    await shop.staff(approvals.mark_received, change)
    [refund] = (await shop.fresh(order)).refunds
    assert (refund.payer, refund.status) == ("manual", "approved")
    assert "has paid $20.00 already" in refund.note


async def test_declining_a_return_that_the_shop_has_refunded_does_not_free_the_money(shop):
    order, change = await returned_and_refunded_in_the_shop(shop)
    await shop.staff(approvals.decline, change)
    after = await shop.fresh(order)
    assert (after.refunded_elsewhere, after.refunded_matched) == (2000, 0)
