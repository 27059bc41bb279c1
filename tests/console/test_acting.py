import pytest

from support_bot.shop.models import Customer
from tests.support.desk import ALICE, a_ticket, alter, order_numbered, said_in, stored


@pytest.fixture
def template(demo_template):
    return demo_template


ADDRESS = {"line1": "9 Elm Row", "city": "Salem", "country": "US"}


async def form(client, db, number, action):
    order = await order_numbered(db, number)
    return await (await client.open(f"/staff/orders/{order.id}")).follow(action)


def option(page, label):
    """The form field that choosing this option would send."""
    found = next(each for each in page.html.select("option") if each.text.startswith(label))
    return {found.parent["name"]: found["value"]}


def first_item(page):
    return {page.html.select_one("[type=number]")["name"]: "1"}


@pytest.mark.parametrize(
    ("number", "action", "fill", "previewed", "outcome"),
    [
        ("103", "Cancel order", lambda _: {}, "$117.00 to", ("cancel", "done")),
        ("103", "Change address", lambda _: ADDRESS, "9 Elm Row", ("order_address", "done")),
        ("103", "Change payment", lambda p: option(p, "Gift"), "Gift card", ("payment", "done")),
        (
            "103",
            "Change items",
            lambda p: first_item(p) | option(p, "Olive"),
            "Olive",
            ("swap", "awaiting_payment"),
        ),
        ("102", "Exchange", lambda p: option(p, "White"), "White", ("exchange", "awaiting_goods")),
        ("102", "Return", lambda _: {"reason": "Loud"}, "$75.00 to", ("return", "awaiting_goods")),
        (
            "102",
            "Refund",
            lambda p: first_item(p) | {"reason": "Dead"},
            "$75.00 to",
            ("refund", "done"),
        ),
        (
            "103",
            "Refund",
            lambda _: {"reason": "Late", "amount": "5"},
            "$5.00 to",
            ("refund", "done"),
        ),
    ],
)
async def test_each_action_is_previewed_and_then_done_once(
    agent, db, number, action, fill, previewed, outcome
):
    page = await form(agent, db, number, action)
    preview = await page.press("Preview", **fill(page))
    assert previewed in preview.texts(".card")[0]
    assert not (await order_numbered(db, number)).changes
    assert "Done: “" in (await preview.press("Confirm")).text
    assert "done already" in (await preview.press("Confirm")).text
    changes = (await order_numbered(db, number)).changes
    assert [(change.kind, change.status) for change in changes] == [outcome]


async def test_a_replacement_without_a_quantity_is_not_dropped_silently(agent, db):
    page = await form(agent, db, "103", "Change items")
    assert "how many of Backpack" in (await page.press("Preview", **option(page, "Olive"))).error


async def test_the_default_address_is_changed_from_the_customers_page(agent, db):
    page = await (await agent.open(f"/staff/customers/{ALICE}")).follow("Change default address")
    assert (await page.press("Preview", city=" ")).error == "City: This is needed."
    await (await page.press("Preview", **ADDRESS)).press("Confirm")
    assert (await stored(db, Customer(id=ALICE))).address.line1 == "9 Elm Row"


async def test_an_order_without_a_customer_is_found_and_refunded(agent, db):
    await alter(db, await order_numbered(db, "104"), customer_id=None)
    found = (await agent.open("/staff/search", q="104")).html.select_one(".rows a")
    page = await (await agent.open(found["href"])).follow("Refund")
    page = await (await page.press("Preview", amount="5", reason="Late")).press("Confirm")
    assert "No customer" in page.text
    assert page.texts(".task h3")[0].startswith("Pay $5.00")


async def test_from_a_ticket_the_receipt_reaches_the_conversation(agent, db):
    ticket = await a_ticket(db, customer=ALICE)
    page = await (await agent.open(f"/staff/tickets/{ticket.id}")).follow("Cancel order")
    page = await (await page.press("Preview")).press("Confirm")
    assert page.url.path == f"/staff/tickets/{ticket.id}"
    assert "103 is cancelled" in (await said_in(db, ticket.conversation_id, "system"))[0].text
    assert page.texts(".task h3")[0].startswith("Pay $117.00")


async def test_a_receipt_never_goes_to_someone_elses_conversation(agent, db):
    guest, order = await a_ticket(db), await order_numbered(db, "103")
    page = await agent.open(f"/staff/orders/{order.id}/cancel", conversation=guest.conversation_id)
    assert "not with this order" in (await (await page.press("Preview")).press("Confirm")).error
    assert not (await order_numbered(db, "103")).changes


async def test_only_the_previewed_plan_is_carried_out(agent, admin, db):
    mine = await (await form(agent, db, "102", "Refund")).press("Preview", amount="5", reason="A")
    assert "has changed" in (await mine.press("Confirm", amount="50")).error
    theirs = await (await form(admin, db, "102", "Refund")).press("Preview", amount="6", reason="B")
    await theirs.press("Confirm")
    assert "has changed" in (await mine.press("Confirm")).error
    assert [refund.amount for refund in (await order_numbered(db, "102")).refunds] == [600]


async def test_a_refused_form_names_the_cause_and_keeps_what_was_typed(agent, db):
    page = await form(agent, db, "102", "Refund")
    [quantity] = first_item(page)
    for typed, cause in [
        ({}, "Choose the items"),
        ({"amount": "80"}, "is $75.00"),
        ({"amount": "0"}, "Amount: Input should be greater than 0"),
        ({"amount": "ten"}, "not an amount"),
        ({quantity: "2"}, "Only 1 ×"),
        ({quantity: "x"}, "Quantity: Input should be a valid integer"),
    ]:
        refused = await page.press("Preview", reason="Scratched", **typed)
        assert cause in refused.error
        assert refused.html.select_one("[name=reason]")["value"] == "Scratched"


@pytest.mark.parametrize(("source", "reminded"), [("import", True), ("local", False)])
async def test_staff_are_told_to_change_an_imported_order_in_the_shop_too(
    agent, db, source, reminded
):
    await alter(db, await order_numbered(db, "103"), source=source)
    preview = await (await form(agent, db, "103", "Cancel order")).press("Preview")
    assert ("in the shop’s own system too" in preview.text) == reminded
