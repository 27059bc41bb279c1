from decimal import Decimal

import pytest

import support_bot


@pytest.fixture
def template(demo_template):
    return demo_template


async def test_a_conversation_from_python(db):
    first = await support_bot.handle_customer_inquiry(1, "where is order 103?", db)
    assert (first.customer_id, first.customer_info.name) == (1, "Alice Smith")
    assert {order.number: order.total for order in first.orders}["101"] == Decimal("1200.00")
    assert [(ticket.id, ticket.priority) for ticket in first.tickets] == [(301, "high")]
    offer = await support_bot.handle_customer_inquiry(1, "cancel it", db, first.conversation_id)
    assert "Cancel order 103" in offer.message
    done = await support_bot.handle_customer_inquiry(1, offer.buttons[0], db, first.conversation_id)
    assert {order.number: order.status for order in done.orders}["103"] == "cancelled"


@pytest.mark.parametrize("customer_id", [9999, -1, 10**30])
async def test_an_unknown_customer_is_a_named_error(db, customer_id):
    with pytest.raises(support_bot.UnknownCustomer):
        await support_bot.handle_customer_inquiry(customer_id, "hello", db)


async def test_another_customers_conversation_cannot_be_continued(db):
    alices = await support_bot.handle_customer_inquiry(1, "hello", db)
    with pytest.raises(support_bot.UnknownConversation):
        await support_bot.handle_customer_inquiry(2, "hello", db, alices.conversation_id)


async def test_a_form_is_answered_by_field_name(db):
    asked = await support_bot.handle_customer_inquiry(1, "change the address of order 103", db)
    answers = {field.name: "Salem" for field in asked.form if field.required}
    offer = await support_bot.handle_customer_inquiry(1, answers, db, asked.conversation_id)
    assert "New address: Salem, Salem, Salem" in offer.message
