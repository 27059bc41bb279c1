import pytest
from sqlalchemy import select

from support_bot.desk.models import Ticket
from support_bot.shop.customers import get_customer
from support_bot.shop.orders import load_orders


@pytest.fixture
def template(demo_template):
    return demo_template


async def test_fixed(db):
    async with db.begin() as session:
        alice = await get_customer(session, 1)
        orders = await load_orders(session)
        ticket = await session.scalar(select(Ticket))
    assert alice.name == "Alice Smith"
    assert len(orders) == 60 and ticket.id == 301
