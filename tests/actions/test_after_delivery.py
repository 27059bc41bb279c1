import pytest

from support_bot.actions import approvals, refusals
from support_bot.actions.policy import is_possible
from support_bot.actions.receipts import plan_card
from support_bot.actions.requests import ChangePayment, Refund
from support_bot.actions.situation import lock_situation
from support_bot.shop.models import Variant
from tests.support.shop import Line, refunding, replacing, returning


async def receive(shop, order, amount=None):
    await shop.staff(approvals.mark_received, await shop.last_change(order), amount)


async def test_a_return_is_refunded_when_it_is_received(shop):
    order = await shop.order(status="delivered")
    assert "Once we have it, we'll refund $20.00 to Visa" in await shop.do(returning(order))
    assert await shop.refunds(order) == [(2000, "Visa", "requested")]
    await receive(shop, order)
    assert await shop.refunds(order) == [(2000, "Visa", "approved")]
    with pytest.raises(refusals.AlreadyClaimed):
        await shop.do(refunding(order))


@pytest.mark.parametrize(
    ("lines", "order_facts", "refund"),
    [
        ([Line("Mug", 2000, 2), Line("Plate", 6000)], {"discount": 1000}, "€18.00"),
        ([Line("Kettle", 11_900)], {"shipping": 500}, "€119.00"),
        ([Line("Bowl", 2500, 4)], {"tax": 800, "refunded_elsewhere": 2700}, "€27.00"),
        ([Line("Fan", 1000, 3)], {"discount": 100, "currency": "JPY"}, "¥966"),
        ([Line("Lamp", 1250, 2)], {"tax": 125, "currency": "KWD"}, "KWD1.312"),
    ],
    ids=["discount", "tax inside", "tax on top", "no decimals", "three decimals"],
)
async def test_one_unit_refunds_what_was_paid_for_it(shop, lines, order_facts, refund):
    order = await shop.order(*lines, status="delivered", **{"currency": "EUR"} | order_facts)
    assert f"Refund: {refund} to Visa" in plan_card(await shop.plan(returning(order))).as_text()


async def test_what_the_shop_refunded_lowers_what_is_left(shop):
    bowls = Line("Bowl", 2500, 4)
    order = await shop.order(bowls, tax=800, refunded_elsewhere=2700, status="delivered")
    plan = await shop.plan(returning(order, 4))
    assert plan.refund_total == 8100 and "all that is left" in plan_card(plan).note


@pytest.mark.parametrize("facts", [{"refunded_elsewhere": 2000}, {"paid": {}}])
async def test_nothing_comes_back_from_a_refunded_or_unpaid_order(shop, facts):
    order = await shop.order(status="delivered", **facts)
    exchange = replacing(order, await shop.variant(order, 2000))
    proposal, refused = await shop.offer(returning(order), refunding(order), exchange)
    assert proposal is None
    assert [type(each) for each in refused[:2]] == [refusals.NothingLeft] * 2


@pytest.mark.parametrize(("refund_shipping", "last"), [(False, 967), (True, 1467)])
async def test_units_add_up_to_the_cent_and_shipping_comes_last(shop, refund_shipping, last):
    await shop.policy(refund_shipping=refund_shipping)
    order = await shop.order(Line("Pen", 1000, 3), discount=100, shipping=500, status="delivered")
    for _ in range(3):
        await shop.do(returning(order))
    assert [amount for amount, _, _ in await shop.refunds(order)] == [966, 967, last]


async def test_where_a_return_may_be_refunded_to(shop):
    order = await shop.order(Line(quantity=2), status="delivered")
    with pytest.raises(refusals.OriginalMethodOnly):
        await shop.do(returning(order, method_id=shop.paypal.id))
    await shop.do(returning(order, method_id=shop.gift.id))
    assert (await shop.fresh(shop.gift)).balance == 10_000
    await receive(shop, order)
    assert (await shop.fresh(shop.gift)).balance == 12_000
    for facts in ({"source": "import"}, {"currency": "EUR"}):
        order = await shop.order(status="delivered", **facts)
        with pytest.raises(refusals.UnusableMethod):
            await shop.do(returning(order, method_id=shop.gift.id))


async def test_a_gift_card_is_refunded_first_and_never_as_cash(shop):
    paid = {shop.gift: 2500, shop.card: 1500}
    order = await shop.order(Line(quantity=2), paid=paid, status="delivered")
    for method, refunds in [
        (None, [(2000, "Gift card")]),
        (shop.card.id, [(1500, "Visa"), (500, "Gift card")]),
    ]:
        plan = await shop.plan(returning(order, method_id=method))
        assert [(each.amount, each.method) for each in plan.refunds] == refunds


@pytest.mark.parametrize(
    ("facts", "days"),
    [({"status": "delivered"}, 14), ({"status": "shipped", "reports_delivery": False}, 12)],
    ids=["from delivery", "from shipping"],
)
async def test_the_window_lasts_to_the_end_of_its_last_day(shop, clock, facts, days):
    await shop.policy(return_window_days=14)
    order = await shop.order(**facts)
    clock.advance(days=days, hours=11, minutes=59)
    assert await shop.plan(returning(order))
    clock.advance(minutes=1)
    _, refused = await shop.offer(returning(order), refunding(order))
    assert [type(each) for each in refused] == [refusals.WindowClosed] * 2
    assert "is open" in await shop.staff_do(returning(order))


async def test_what_has_not_arrived_or_was_final_cannot_be_returned(shop):
    await shop.policy(5000, 5000)
    waiting, on_its_way = await shop.order(), await shop.order(status="shipped")
    final = await shop.order(Line(final_sale=True), status="delivered")
    _, refused = await shop.offer(*map(returning, [waiting, on_its_way, final]))
    assert [type(each) for each in refused] == [
        refusals.NotShipped,
        refusals.NotDelivered,
        refusals.FinalSale,
    ]
    assert (await shop.plan(refunding(on_its_way))).review == "not_delivered"
    assert (await shop.plan(refunding(final))).review == "final_sale"


async def test_which_actions_are_offered(shop, db):
    orders = [await shop.order(status=each) for each in ("not_shipped", "shipped", "delivered")]
    orders.append(await shop.order(status="delivered", refunded_elsewhere=2000))
    async with db.begin() as session:
        situation = await lock_situation(session, shop.customer.id, [])
    kinds = ("cancel", "return", "refund")
    assert [[k for k in kinds if is_possible(situation, order, k)] for order in orders] == [
        ["cancel"],
        ["refund"],
        ["return", "refund"],
        [],
    ]


async def test_money_off_leaves_the_rest_for_a_return(shop):
    await shop.policy(5000, 5000)
    order = await shop.order(status="delivered")
    _, refused = await shop.offer(
        refunding(order, amount=2001), Refund(order_id=order.id, reason="Sad", amount=100)
    )
    assert [type(each) for each in refused] == [refusals.MoreThanPaid, refusals.NoItems]
    await shop.do(refunding(order, amount=300))
    assert (await shop.plan(returning(order))).refund_total == 1700


async def test_an_exchange_moves_nothing_until_the_goods_are_back(shop):
    order = await shop.order(status="delivered")
    dearer = await shop.variant(order, 2600)
    await shop.do(replacing(order, dearer, method_id=shop.gift.id))
    assert (await shop.fresh(shop.gift)).balance == 10_000
    await receive(shop, order)
    assert (await shop.fresh(shop.gift)).balance == 9400
    (new,) = (await shop.fresh(order)).lines
    assert (new.variant_id, new.paid, new.shipment_id) == (dearer.id, 2600, None)


async def test_an_exchange_waits_for_the_decision_on_money_off(shop):
    order = await shop.order(status="delivered")
    exchange = replacing(order, await shop.variant(order, 2000))
    await shop.do(refunding(order, amount=500))
    with pytest.raises(refusals.ChangeUnderWay):
        await shop.do(exchange)
    await shop.staff(approvals.decline, await shop.last_change(order))
    assert (await shop.plan(exchange)).items[0].value == 2000


async def test_a_like_for_like_exchange_is_free_whatever_the_price_is_now(shop, db):
    order = await shop.order(status="delivered")
    async with db.begin() as session:
        same = await session.get_one(Variant, order.lines[0].variant_id)
        same.price = 3000
    plan = await shop.plan(replacing(order, same))
    assert plan.charge is None and not plan.refunds


async def test_a_gift_card_spent_meanwhile_is_not_called_charged(shop):
    order, other = await shop.order(status="delivered"), await shop.order(Line(price=9900))
    dearer = await shop.variant(order, 2600)
    await shop.do(replacing(order, dearer, method_id=shop.gift.id))
    await shop.do(ChangePayment(order_id=other.id, method_id=shop.gift.id))
    await receive(shop, order)
    assert (await shop.fresh(order)).changes[0].status == "awaiting_payment"
    with pytest.raises(approvals.AlreadyDecided):
        await shop.staff(approvals.mark_paid, await shop.last_entry(order))
    await shop.staff(approvals.decline, await shop.last_change(order))
    assert (await shop.fresh(dearer)).stock == 5
    assert (await shop.fresh(shop.gift)).balance == 100


async def test_the_receipt_of_a_return_says_where_to_send_it(shop):
    await shop.policy(return_address="5 Depot Way, Exampleton")
    order = await shop.order(status="delivered")
    assert "Our return address is 5 Depot Way, Exampleton." in await shop.do(returning(order))
