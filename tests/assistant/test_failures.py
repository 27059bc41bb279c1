"""Whatever fails, the customer gets a useful reply and a way to a person."""

import asyncio
from decimal import Decimal

import pytest
from pydantic_ai.exceptions import ModelHTTPError
from sqlalchemy import text

from support_bot.assistant import providers
from support_bot.assistant.spending import add_spend
from support_bot.desk.models import Conversation, Ticket
from support_bot.shop.profile_store import load_profile
from tests.support.assistant import Script, call, chat_with, rows

OUTAGE = ModelHTTPError(503, "scripted", "secret detail")


async def hang():
    await asyncio.Event().wait()


async def alerts(db):
    async with db.begin() as session:
        query = "SELECT convert_from(payload, 'UTF8') FROM pgqueuer WHERE entrypoint = :job"
        return list(await session.scalars(text(query), {"job": "alert_by_mail"}))


@pytest.mark.parametrize(
    ("response", "fallback"),
    [
        (OUTAGE, "provider_down"),
        (hang, "provider_down"),
        (ModelHTTPError(400, "scripted"), "run_failed"),
        (RuntimeError("secret detail"), "run_failed"),
        (call("show_orders", orders=["777"]), "run_failed"),
        (call("look_up_help", question="again"), "run_failed"),
        (call("no_such_tool"), "run_failed"),
        ("<tool_call>[]</tool_call>", "run_failed"),
        ("", "run_failed"),
    ],
    ids=["outage", "hang", "400", "bug", "wrong id", "loop", "no tool", "markup", "silence"],
)
async def test_the_builtin_model_stands_in(db, response, fallback, caplog):
    model = Script(response)
    chat = await chat_with(db, model, model_timeout=0.3 if response is hang else 30)
    said = await chat.send("where is order 101?")
    assert "Order 101 has shipped" in said.text
    assert "Talk to a person" in said.buttons
    assert (said.run.model, said.run.fallback) == ("builtin", fallback)
    assert len(model.requests) <= 4
    assert "secret detail" not in said.text + caplog.text


async def test_when_both_models_fail_a_ticket_is_opened(db):
    chat = await chat_with(db, Script(OUTAGE))
    said = await chat.send("xqz vrrp glorb")
    [ticket] = await rows(db, Ticket, Ticket.conversation_id == chat.conversation_id)
    assert ticket.reason == "bot_failed"
    assert f"ticket {ticket.id}" in said.text


async def test_a_bug_in_our_own_code_hands_over(db, monkeypatch):
    monkeypatch.setattr("support_bot.assistant.cards.order_card", lambda *_: 1 / 0)
    chat = await chat_with(db)
    said = await chat.send("where is order 101?")
    [ticket] = await rows(db, Ticket, Ticket.conversation_id == chat.conversation_id)
    assert (ticket.reason, said.run.steps[-1].detail) == ("bot_failed", "ZeroDivisionError")
    assert await rows(db, Conversation.state, Conversation.id == chat.conversation_id) == [
        "waiting"
    ]


async def test_a_failing_provider_is_left_alone_until_a_probe_finds_it_well(db, monkeypatch):
    monkeypatch.setattr(providers, "FIRST_PROBE_SECONDS", 0)
    recovered = asyncio.Event()

    async def probe():
        await recovered.wait()
        return "OK"

    model = Script(OUTAGE, probe, call("show_account"))
    chat = await chat_with(db, model)
    await chat.send("where is order 101?")
    second = await chat.send("where is order 102?")
    assert (second.run.model_requests, second.run.fallback) == (0, "provider_down")
    assert len([each for each in await alerts(db) if "provider is failing" in each]) == 1
    recovered.set()
    assert (await chat.send("hello")).run is not None
    assert (await chat.send("who am I?")).run.model == "scripted"


async def test_the_spend_cap_switches_to_the_builtin_model_until_tomorrow(db, clock):
    async with db.begin() as session:
        await add_spend(session, await load_profile(session), Decimal(1000))
    model = Script(call("show_orders"))
    chat = await chat_with(db, model)
    for _ in range(2):
        assert (await chat.send("where is order 101?")).run.fallback == "spend_cap"
    assert model.requests == []
    assert len([each for each in await alerts(db) if "spend cap" in each]) == 1
    clock.advance(days=1)
    assert (await chat.send("where is order 101?")).run.model == "scripted"
