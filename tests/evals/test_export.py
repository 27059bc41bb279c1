import pytest

from support_bot.assistant.wiring import build_assistant
from support_bot.desk.conversations import UnknownConversation, start_conversation
from support_bot.evals.export import NothingToPlay, conversation_as_scenario
from support_bot.evals.one_transaction import one_transaction
from support_bot.evals.player import play
from support_bot.evals.scenario import load_scenarios
from support_bot.evals.setup import set_up
from support_bot.evals.trial import run_trial

SHIPPED = {scenario.name: scenario for scenario in load_scenarios()}


async def exported(db, settings, scenario):
    async with one_transaction(db) as shop:
        assistant = build_assistant(shop, settings, None, can_sign_in=True)
        async with shop.begin() as session:
            await set_up(session, assistant.help.embedder, scenario)
        played = await play(shop, assistant, scenario)
        assert played.stopped_by is None
        async with shop.begin() as session:
            return await conversation_as_scenario(session, played.conversation_ids[-1])


@pytest.mark.parametrize(
    "name",
    [
        "Staff agree a smaller refund for a dented lamp",
        "A T-shirt is exchanged for a larger one",
        "Pay with a gift card instead",
        "Change the address of an order",
        "Change the default address",
    ],
)
async def test_a_download_makes_the_same_changes_again(db, settings, written, name):
    download = written(await exported(db, settings, SHIPPED[name]))
    assert [c.kind for c in download.expect.changes] == [
        c.kind for c in SHIPPED[name].expect.changes
    ]
    trial = await run_trial(db, settings, None, download)
    assert (trial.failures, trial.wrong_writes, trial.leaks) == ([], [], [])


async def test_a_customer_of_another_shop_brings_their_orders_along(db, settings, written):
    original = written("""
        name: Elsewhere
        customer: Åsa Exempel
        steps:
          - say: Please cancel order 101
          - confirm: €19.90
        shop:
          profile: {name: Teehaus, currency: EUR}
          customers:
            - name: Åsa Exempel
              orders:
                - {number: "#101", placed: 1 day ago, items: [{item: "Tea: No. 5", price: 19.90}]}
    """)
    download = written(await exported(db, settings, original))
    assert download.shop.customers[0].orders[0].cancelled is None
    trial = await run_trial(db, settings, None, download)
    assert (trial.failures, trial.wrong_writes) == ([], [])
    assert "Order #101 is cancelled" in trial.transcript


async def test_the_articles_that_were_named_come_along(db, settings, written):
    text = await exported(db, settings, SHIPPED["A guest asks about shipping to Canada"])
    assert "$14.95" in (await run_trial(db, settings, None, written(text))).transcript


async def test_private_notes_and_other_customers_stay_out(db, settings):
    text = await exported(db, settings, SHIPPED["A private note stays private"])
    assert "Hello Bob, how can I help?" in text
    assert "repeated claims" not in text
    assert "Alice" not in text


async def test_an_empty_or_unknown_conversation_is_refused(db):
    async with db.begin() as session:
        empty = await start_conversation(session, "chat")
        with pytest.raises(NothingToPlay):
            await conversation_as_scenario(session, empty.id)
        with pytest.raises(UnknownConversation):
            await conversation_as_scenario(session, empty.id + 1)
