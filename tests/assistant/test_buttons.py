"""Every action can be reached with no model at all, as when the built-in one failed to download."""

import pytest

from support_bot.assistant import wiring
from support_bot.knowledge.embeddings import EmbedderUnavailable
from tests.support.assistant import chat_with

ADDRESS = ["7 New Road", "Skip", "Salem", "OR", "97301", "/1"]


@pytest.fixture
def no_download(monkeypatch):
    def fail():
        raise EmbedderUnavailable("No network.")

    monkeypatch.setattr(wiring, "load_embedder", fail)
    monkeypatch.setattr(wiring, "local_models", wiring.local_models.__wrapped__)


@pytest.mark.parametrize(
    ("steps", "receipt"),
    [
        (["Cancel an order"], "Order 103 is cancelled"),
        (
            ["Track", "Order 103", "Change its address", *ADDRESS],
            "will now go to 7 New Road, Salem",
        ),
        (["Track", "Order 103", "Change an item", "Mug", "1", "/1"], "Order 103 now has Mug"),
        (["Track", "Order 103", "Pay another way", "PayPal"], "once our team has collected"),
        (["Return or", "Order 104", "It arrived damaged"], "$25.00 for order 104 is approved"),
        (["Return or", "Order 102", "It arrived damaged"], "hasn't been approved yet"),
        (
            ["Return or", "Order 102", "Send it back", "It's faulty"],
            "return from order 102 is open",
        ),
        (["Return or", "Order 102", "Send it back", "Wrong item", "Refund to"], "to Gift card"),
        (["Return or", "Order 102", "Exchange", "/1"], "exchange from order 102 is open"),
    ],
)
async def test_buttons_and_forms_lead_to_a_confirmed_action(
    db, no_download, caplog, steps, receipt
):
    chat = await chat_with(db)
    assert "served through buttons" in caplog.text
    said = await chat.start()
    for step in steps:
        number = next((n for n, label in enumerate(said.buttons, 1) if label.startswith(step)), 0)
        said = await chat.send(f"/{number}" if number else step)
    assert said.buttons[0] == "Confirm", said
    assert receipt in (await chat.send("/1")).text


async def test_typing_still_leads_to_the_buttons(db, no_download):
    chat = await chat_with(db)
    assert {"Track an order", "Talk to a person"} <= set((await chat.send("hello")).buttons)
    assert "Talk to a person" in (await chat.send("zzz")).buttons


async def test_a_form_names_what_is_missing_and_can_be_left(db):
    chat = await chat_with(db)
    await chat.send("change the address of order 103")
    said = await chat.send("")
    assert "“Street and number” is needed" in said.text
    await chat.send("Never mind")
    assert "Order 101 has shipped" in (await chat.send("where is order 101?")).text
