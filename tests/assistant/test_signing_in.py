import re

import pytest
from sqlalchemy import text

from support_bot.assistant import intake
from support_bot.desk import handoff
from support_bot.desk.conversations import public_messages
from support_bot.desk.models import Ticket
from support_bot.outbox.models import Mail
from tests.support.assistant import (
    ALICE,
    Script,
    a_staff_member,
    assistant_for,
    call,
    chat_with,
    press,
    rows,
)

ALICE_EMAIL = "alice.smith@example.com"


async def mailed_code(db):
    mail = max(await rows(db, Mail), key=lambda each: each.id)
    assert mail.recipient == ALICE_EMAIL
    return re.search(r"\d{6}", mail.body)[0]


def wrong(code):
    return f"{(int(code) + 1) % 10**6:06d}"


async def guest_with_code(db, model=None, email=ALICE_EMAIL):
    chat = await chat_with(db, model, customer=None)
    assert "e-mail address" in (await chat.send("where is order 101?")).text
    return chat, await chat.send(email)


@pytest.mark.parametrize(
    "spelling", ["{0}{1}", "{0} {1}", "my code is {0}-{1}.", "for my order: the code is {0}{1}"]
)
async def test_the_request_goes_on_after_the_code_which_is_kept_nowhere(db, spelling):
    model = Script(call("show_orders", orders=["101"]))
    chat, _ = await guest_with_code(db, model, " Alice.Smith@Example.com ")
    guest_conversation, code = chat.conversation_id, await mailed_code(db)
    said = await chat.send(spelling.format(code[:3], code[3:]))
    assert "signed in as Alice Smith" in said.text
    assert "Order 101 has shipped" in said.text
    assert chat.conversation_id != guest_conversation
    typed = spelling.format(code[:3], code[3:])
    assert typed not in await everything_stored(db)
    assert not re.search(f"['\" ]{code}", model.everything_read)


async def test_known_and_unknown_addresses_get_the_same_answers(db):
    answers = []
    for email in (ALICE_EMAIL, "nobody@example.com"):
        chat, sent = await guest_with_code(db, email=email)
        code = wrong(await mailed_code(db))
        said = [sent, *[await chat.send(code) for _ in range(3)]]
        said += [await chat.send(email) for _ in range(3)]
        answers.append([(each.text, each.buttons) for each in said])
    assert answers[0] == answers[1]
    assert "Too many codes" in answers[0][-1][0]
    assert await rows(db, Mail.recipient) == [ALICE_EMAIL] * 3


async def test_a_code_allows_three_tries(db):
    chat, _ = await guest_with_code(db)
    code = await mailed_code(db)
    for _ in range(3):
        await chat.send(wrong(code))
    assert "no longer works" in (await chat.send(code)).text


async def test_a_code_lasts_ten_minutes_and_a_new_one_still_continues_the_request(db, clock):
    chat, _ = await guest_with_code(db)
    clock.advance(minutes=10)
    assert "no longer works" in (await chat.send(await mailed_code(db))).text
    sent = await chat.send(ALICE_EMAIL)
    await press(chat, sent, "Get a new code")
    await chat.send(ALICE_EMAIL)
    assert "Order 101 has shipped" in (await chat.send(await mailed_code(db))).text


async def test_a_code_works_only_in_the_conversation_that_asked(db):
    await guest_with_code(db)
    code = await mailed_code(db)
    thief, _ = await guest_with_code(db, email="nobody@example.com")
    assert "isn't right" in (await thief.send(code)).text


async def test_a_mistyped_address_is_asked_for_again(db):
    _, said = await guest_with_code(db, email="alice@example")
    assert "doesn't look like an e-mail address" in said.text
    assert await rows(db, Mail) == []


async def test_without_mail_a_guest_is_offered_a_ticket(db):
    chat = await chat_with(db, customer=None, can_sign_in=False)
    said = await chat.send("where is order 101?")
    assert said.buttons == ["Open a ticket"]
    await chat.send("/1")
    assert "I've opened ticket" in (await chat.send("My laptop is late")).text


async def test_a_guests_handoff_follows_them_when_they_sign_in(db):
    chat = await chat_with(db, customer=None)
    await chat.send("Talk to a person")
    [ticket_id] = await rows(db, Ticket.id, Ticket.conversation_id == chat.conversation_id)
    await chat.send("where is order 101?")
    await chat.send(ALICE_EMAIL)
    await chat.send(await mailed_code(db))
    async with db.begin(await a_staff_member(db)) as session:
        ticket, conversation = await handoff.lock_ticket(session, ticket_id)
        assert (ticket.customer_id, conversation.state) == (ALICE, "waiting")
        await handoff.reply(session, ticket, conversation, "Here I am.")
    assert "Here I am." in (await chat.send("Anyone there?")).text


async def everything_stored(db):
    async with db.begin() as session:
        kept = "SELECT concat(text, call) FROM messages UNION SELECT steps::text FROM runs"
        return " ".join(await session.scalars(text(kept)))


async def fill_in(db, chat, **values):
    async with db.begin() as session:
        [form] = await public_messages(session, chat.conversation_id, limit=1)
        received = await intake.receive_form(session, chat.conversation_id, form.id, values)
    replies = (await assistant_for(db).outcome(received)).replies
    return "\n".join(each.text for each in replies)


async def test_a_code_typed_again_after_signing_in_is_hidden_too(db):
    chat, _ = await guest_with_code(db)
    code = await mailed_code(db)
    await chat.send(code)
    assert "already signed in" in (await chat.send(code)).text
    await chat.send(f"I typed {code[:3]} {code[3:]} and now I want to see my tickets")
    await chat.send(f"order {wrong(code)}")
    stored = await everything_stored(db)
    assert not re.search(f"{code[:3]} ?{code[3:]}", stored)
    assert "I typed •••••• and now" in stored
    assert f"order {wrong(code)}" in stored


async def test_a_code_called_an_order_number_signs_in(db):
    chat, _ = await guest_with_code(db)
    code = await mailed_code(db)
    assert "Order 101 has shipped" in (await chat.send(f"order {code}")).text
    assert code not in await everything_stored(db)


async def test_order_numbers_are_no_free_guesses_at_the_code(db):
    chat, _ = await guest_with_code(db)
    code = await mailed_code(db)
    said = await chat.send(f"order {wrong(code)}, " * 3 + f"order {code}")
    assert "signed in" not in said.text
    assert "no longer works" in (await chat.send(code)).text


async def test_a_message_with_six_other_digits_is_not_lost(db):
    chat, _ = await guest_with_code(db)
    question = f"How long does shipping take to {wrong(await mailed_code(db))} in India?"
    assert "code" not in (await chat.send(question)).text
    assert question in await everything_stored(db)


async def test_a_late_code_in_the_address_field_signs_in(db):
    chat, sent = await guest_with_code(db)
    await press(chat, sent, "Get a new code")
    code = await mailed_code(db)
    assert "Order 101 has shipped" in await fill_in(db, chat, email=code)
    assert code not in await everything_stored(db)


async def test_another_request_is_served_and_the_address_still_counts_after_it(db):
    chat = await chat_with(db, customer=None)
    await chat.send("where is order 101?")
    assert "30 days" in await fill_in(db, chat, email="What is your return policy?")
    await chat.send("/new")
    await chat.send("where is order 101?")
    assert "30 days" in (await chat.send("What is the return policy @ your shop?")).text
    assert "code is on its way" in (await chat.send(ALICE_EMAIL)).text
    assert "Order 101 has shipped" in (await chat.send(await mailed_code(db))).text


@pytest.mark.parametrize(
    ("customer", "typed", "answer"),
    [
        (None, "Actually, what is your return policy?", "30 days"),
        (ALICE, "Cancel order 103", "Nothing happens until you confirm"),
        (ALICE, "My mouse arrived broken", "opened ticket"),
        (ALICE, "Can you call me about my invoice?", "opened ticket"),
        (None, "Where is order 101?", "opened ticket"),
    ],
)
async def test_at_the_ticket_form_only_a_request_we_can_serve_is_no_ticket(
    db, customer, typed, answer
):
    chat = await chat_with(db, customer=customer, can_sign_in=False)
    await chat.send("Open a ticket")
    assert answer in (await chat.send(typed)).text
    assert bool(await rows(db, Ticket.id, Ticket.subject == typed)) == (answer == "opened ticket")
