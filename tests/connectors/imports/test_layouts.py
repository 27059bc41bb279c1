from datetime import UTC, datetime

import pytest
from sqlalchemy import update

from support_bot.actions import refusals
from support_bot.actions.requests import Cancel
from support_bot.shop import ledger
from support_bot.shop.address import Address
from support_bot.shop.catalogue import products_by_id
from support_bot.shop.models import Customer, Product, Variant
from tests.support.shop import returning


def left(order):
    return sum(each.left for each in ledger.refundable(order))


def paid_for(order):
    return {line.name: line.paid for line in order.lines}


async def test_shopify_export(shop, shopify):
    report = await shop.load(shopify)
    assert (report.orders, report.lines, report.totals) == (7, 9, {"EUR": 171_200})
    assert (report.skipped, report.notes) == ([], [])
    orders = [await shop.get(number) for number in range(2001, 2008)]
    assert [(order.status, order.total, left(order)) for order in orders] == [
        ("shipped", 9500, 9500),
        ("not_shipped", 11_900, 11_900),
        ("shipped", 10_800, 8100),
        ("cancelled", 2500, 0),
        ("shipped", 6500, 0),
        ("shipped", 125_000, 0),
        ("partly_shipped", 5000, 5000),
    ]
    assert sum(order.refunded_elsewhere for order in orders) == 11_700
    assert {(o.source, o.payer, o.reports_delivery) for o in orders} == {
        ("import", "manual", False)
    }
    assert orders[0].customer_id == orders[1].customer_id
    assert paid_for(orders[1]) == {'Kettle, 1.5 l "Classic"': 11_900}
    assert orders[1].placed_at == datetime(2026, 11, 3, 22, 40, 10, tzinfo=UTC)
    home = Address(line1="1 Example Road", city="Dresden", postcode="01067", country="DE")
    assert orders[1].address == home
    assert await shop.all(Customer.phone, Customer.email.is_(None)) == ["+15555550100"]
    assert shop.customer.name == "=Eli Example"
    assert not orders[6].shipments[0].is_dated


async def test_what_an_imported_order_refunds(shop, shopify):
    await shop.load(shopify)
    assert (await shop.plan(returning(await shop.get(2001)))).refund_total == 1800
    bowls = await shop.get(2003)
    assert (await shop.plan(returning(bowls))).refund_total == 2700
    assert (await shop.plan(returning(bowls, 4))).refund_total == 8100
    with pytest.raises(refusals.AlreadyShipped):
        await shop.plan(Cancel(order_id=(await shop.get(2007)).id))


async def test_products_can_be_final_sale_but_promise_nothing(shop, shopify):
    await shop.load(shopify)
    order = await shop.get(2001)
    assert sorted(await shop.all(Variant.sku, Variant.sku.like("MUG%"))) == ["MUG-B", "MUG-R"]
    async with shop.db.begin() as session:
        products = await products_by_id(session, [line.product_id for line in order.lines])
        assert [product.variants for product in products.values()] == [[], []]
        await session.execute(update(Product).values(final_sale=True))
    await shop.load(shopify)
    with pytest.raises(refusals.FinalSale):
        await shop.plan(returning(order))


@pytest.mark.parametrize(
    ("first", "second", "mugs", "teapot", "shipping"),
    [
        ({}, {"Lineitem discount": "10.00"}, 4000, 5000, 500),
        ({"Taxes": "9.00", "Total": "104.00"}, {}, 3960, 5940, 500),
        ({"Taxes": "3.60", "Total": "98.60"}, {"Lineitem taxable": "false"}, 3960, 5400, 500),
        ({"Taxes": "9.00", "Total": "99.00", "Discount Amount": "15.00"}, {}, 3960, 5940, 0),
        ({"Total": "90.00", "Discount Amount": "15.00"}, {}, 3600, 5400, 0),
    ],
)
async def test_discounts_and_tax_fall_on_the_right_lines(
    shop, shopify, first, second, mugs, teapot, shipping
):
    await shop.load(shopify.set(2, first).set(3, second))
    order = await shop.get(2001)
    assert (paid_for(order), order.shipping) == ({"Mug - Blue": mugs, "Teapot": teapot}, shipping)


@pytest.mark.parametrize(
    ("status", "outstanding", "paid"),
    [("authorized", "0.00", 0), ("partially_paid", "45.00", 5000), ("paid", "-5.00", 9500)],
)
async def test_only_money_that_came_in_is_a_charge(shop, shopify, status, outstanding, paid):
    await shop.load(
        shopify.set(2, {"Financial Status": status, "Outstanding Balance": outstanding})
    )
    assert ledger.paid(await shop.get(2001)) == paid


@pytest.mark.parametrize("subtotal", ["40.00", "43.00"])
async def test_a_tip_is_not_refunded_with_the_goods(shop, shopify, subtotal):
    shopify.set(2, {"Subtotal": subtotal, "Discount Amount": "0.00", "Total": "48.00"})
    await shop.load(shopify.set(3, {"Lineitem name": "Tip", "Lineitem price": "3.00"}))
    assert paid_for(await shop.get(2001)) == {"Mug - Blue": 4000, "Tip": 300}


async def test_simple_layout(shop, simple):
    report = await shop.load(simple)
    assert (report.orders, report.lines, report.totals) == (3, 4, {"EUR": 147_054})
    order = await shop.get(1001)
    assert (order.status, order.reports_delivery) == ("shipped", True)
    assert paid_for(order) == {"Mug": 3600, "Teapot": 5400}
    assert [(s.carrier, s.tracking_number, s.delivered_at) for s in order.shipments] == [
        ("DHL", "00340434161094042557", datetime(2026, 12, 23, tzinfo=UTC)),
        ("UPS", "1Z999AA10123456784", None),
    ]
    assert paid_for(await shop.get(1002)) == {"Espresso machine": 135_054}
    cancelled = await shop.get(1003)
    assert (cancelled.status, left(cancelled)) == ("cancelled", 0)


async def test_rows_with_one_tracking_number_are_one_parcel(shop, simple):
    same = {"Carrier": "", "Tracking number": "00340434161094042557", "Shipped": ""}
    await shop.load(simple.set(3, same))
    order = await shop.get(1001)
    assert (order.status, len(order.shipments)) == ("delivered", 1)


async def test_delivery_is_awaited_only_if_the_file_can_tell(shop, simple):
    await shop.load(simple.without("Delivered"))
    assert not (await shop.get(1001)).reports_delivery


async def test_stripe_pays_only_with_a_key_and_one_of_its_ids(shop, simple):
    simple.set(4, {"Payment reference": "PAYPAL-7"})
    await shop.load(simple)
    assert (await shop.get(1001)).payer == "manual"
    await shop.load(simple, has_stripe=True)
    await shop.load(simple)
    order = await shop.get(1001)
    assert (order.payer, order.ledger[0].reference) == ("stripe", "pi_123")
    assert (await shop.get(1002)).payer == "manual"


async def test_paid_as_1_is_not_read_as_one_euro(shop, simple):
    [skipped] = (await shop.load(simple.set(4, {"Paid": "1"}))).skipped
    assert (skipped.row, skipped.cause[:19]) == (4, "Paid: Write yes, no")


async def test_numbers_that_differ_only_in_punctuation_are_both_skipped(shop, simple):
    report = await shop.load(simple.set(4, {"Order": "10-11"}).set(5, {"Order": "101-1"}))
    assert report.orders == 1
    assert report.skipped[0].cause == "Order: “101-1” is too like “10-11”, so both are skipped."
