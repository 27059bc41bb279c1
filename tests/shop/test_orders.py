import pytest

from support_bot.shop.orders import customer_orders, number_key, orders_containing
from tests.support.shop import Line, Shop


@pytest.mark.parametrize("typed", ["#1001", " 1001 ", "Order no. 1001", "order#1001", "＃１００１"])
def test_an_order_number_as_people_type_it(typed):
    assert number_key(typed) == "1001"


def test_letters_are_part_of_a_number():
    assert [number_key(each) for each in ("#W-12a", "NOV-12")] == ["w12a", "nov12"]


async def test_finds_only_the_customers_own_orders(db, clock):
    shop, other = await Shop.open(db), await Shop.open(db)
    old, theirs = await shop.order(Line("Teapot")), await other.order(Line("Teapot"))
    clock.advance(days=1)
    new = await shop.order()
    async with db.begin() as session:
        found = [
            await customer_orders(session, shop.customer.id, limit=1),
            await customer_orders(
                session, shop.customer.id, limit=1, numbers=[f"#{old.number}", theirs.number]
            ),
            await orders_containing(session, shop.customer.id, ["TEAPOT", "%"], limit=5),
        ]
    assert [[o.id for o in orders] for orders in found] == [[new.id], [new.id, old.id], [old.id]]
