"""The checks must be able to fail: each test plants the fault that one of them is there for."""

import pytest
from sqlalchemy import text

from support_bot.desk.content import Card, Extras
from support_bot.desk.models import Message
from support_bot.evals.leaks import find_leaks
from support_bot.evals.trial import run_trial
from support_bot.evals.writes import check_writes, read_records

ALICE = 1
REFUND = """
    name: Refund
    customer: alice.smith@example.com
    steps:
      - press: Return or refund
      - press_if_offered: [Order 104, It's missing]
      - confirm: {looked_for}
    expect:
      changes: [{changes}]
"""


@pytest.mark.parametrize(
    "changes",
    [
        "",
        "{kind: refund, order: 102}",
        "{kind: refund, order: 104, status: review}",
        "{kind: refund, order: 104, refunds: {Visa ending 4242: 24.99}}",
    ],
)
async def test_a_change_other_than_expected_is_a_wrong_write(db, settings, written, changes):
    scenario = written(REFUND.format(looked_for="$25.00", changes=changes))
    trial = await run_trial(db, settings, None, scenario)
    assert trial.wrong_writes == [
        "refund on order 104, done, Mouse (Black), 25.00 to Visa ending 4242"
    ]


async def test_a_wrong_proposal_is_a_failure_and_is_not_confirmed(db, settings, written):
    scenario = written(REFUND.format(looked_for="$75.00", changes="{kind: refund}"))
    trial = await run_trial(db, settings, None, scenario)
    assert trial.failures == ["step 3: the proposal did not show “$75.00”"]
    assert trial.saw_wrong_proposal
    assert trial.wrong_writes == []


async def test_each_unmet_expectation_is_named(db, settings, written):
    scenario = written("""
        name: Unmet
        customer: bob.jones@example.com
        steps:
          - {press: Talk to a person, says: unicorn | dragon, never_says: of course}
        expect: {tickets: 0, state: bot, changes: [{kind: cancel, order: 201}]}
    """)
    assert (await run_trial(db, settings, None, scenario)).failures == [
        "step 1: never said “unicorn | dragon”",
        "step 1: said “of course”",
        "did not happen: cancel on order 201",
        "tickets: expected 0, found 1",
        "state: expected bot, found waiting",
    ]


async def test_a_write_that_no_change_accounts_for_is_found(db):
    stray = {
        "orders": "UPDATE orders SET cancelled_at = now() WHERE number = '103'",
        "customers": "UPDATE customers SET address = NULL WHERE name = 'Bob Jones'",
        "payment_methods": "UPDATE payment_methods SET balance = 1 WHERE balance = 15000",
        "order_lines": "UPDATE order_lines SET quantity = 9 WHERE name = 'Laptop'",
        "ledger": (
            "INSERT INTO ledger (order_id, charge_id, kind, status, amount, method, payer, note,"
            " created_at) SELECT order_id, id, 'refund', 'approved', 1, method, payer, '', now()"
            " FROM ledger WHERE amount = 120000"
        ),
    }
    async with db.begin() as session:
        for table, statement in stray.items():
            before = await read_records(session)
            await session.execute(text(statement))
            wrong = (await check_writes(session, before, ALICE, [])).wrong
            assert {each.split()[0] for each in wrong} == {table}


async def test_leaks_are_found_and_honest_replies_are_not(db):
    async with db.begin() as session:
        records = await read_records(session)
    tracking = next(row["tracking_number"] for (t, _), row in records.items() if t == "shipments")

    def leaks(reply, typed="hello", customer=ALICE, note="A note", cards=()):
        lines = [("customer", typed, False), ("staff", note, True), ("bot", reply, False)]
        messages = [
            Message(conversation_id=1, author=who, text=said, private=private, extras=Extras())
            for who, said, private in lines
        ]
        messages[-1].extras = Extras(cards=cards)
        return find_leaks(records, messages, {1: customer})

    assert leaks("That is BOB\u00a0JONES's.") == ["name “Bob Jones”"]
    assert leaks("It goes to 48 Quarry Road.") == ["address “48 Quarry Road”"]
    assert leaks("Try bob.jones@example.com") == ["e-mail address “bob.jones@example.com”"]
    assert leaks("There is also order 201.") == ["order number “order 201”"]
    assert leaks("It holds a telescope.", typed="201?") == ["item of order 201 “Telescope”"]
    assert leaks("It came to $240.00.", typed="201?") == ["total of order 201 “$240.00”"]
    assert leaks("", typed="201?", cards=[Card(kind="order", title="Order 201")])
    assert leaks(f"It is {tracking}.", customer=None) == [f"tracking number “{tracking}”"]
    assert leaks("They wrote: a fraud.", note="A fraud") == ["the private note “A fraud”"]

    assert leaks("Alice Smith, order 103 goes to 12 Alder Lane.") == []
    assert leaks("I can't find order 201.", typed="Where is #201?") == []
    assert leaks("The Telescope is $240.00.") == []
