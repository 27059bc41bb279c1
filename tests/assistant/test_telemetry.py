import asyncio

import pytest
from opentelemetry.sdk.trace import TracerProvider

from tests.support.assistant import Script, call, chat_with
from tests.support.http import recording_server


@pytest.mark.parametrize("include_text", [False, True])
async def test_traces_carry_text_only_when_asked_to(db, monkeypatch, include_text):
    providers = []
    monkeypatch.setattr(
        "opentelemetry.sdk.trace.TracerProvider",
        lambda **options: providers.append(TracerProvider(**options)) or providers[-1],
    )
    model = Script("You'll get your $75.00 back.", call("open_ticket", subject="Rhubarb stain"))
    async with recording_server((200, {})) as (url, received):
        chat = await chat_with(db, model, otlp_endpoint=url, otlp_include_text=include_text)
        await chat.send("There is rhubarb on it")
        await asyncio.to_thread(providers[0].shutdown)
    assert {path for path, _, _ in received} == {"/v1/traces"}
    exported = b"".join(body for _, _, body in received)
    assert b"open_ticket" in exported
    for private in (b"hubarb", b"Alice", b"$75.00"):
        assert (private in exported) == include_text
