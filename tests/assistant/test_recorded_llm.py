"""Replays what a real, weak model (SmolLM2-1.7B-Instruct) answered over HTTP.

To record again, delete the cassette and run this with RECORD_LLM=1 and that model at BASE_URL.
"""

import os
from pathlib import Path

import vcr
from pydantic_ai.models import override_allow_model_requests

from support_bot.assistant.providers import configured_model
from support_bot.settings import Settings
from support_bot.shop.models import OrderChange
from tests.support.assistant import chat_with, rows

BASE_URL = "http://127.0.0.1:8089/v1"
CASSETTE = Path(__file__).with_name("cassettes") / "smollm2.yaml"
RECORDING = bool(os.environ.get("RECORD_LLM"))
TURNS = {
    "Has my laptop shipped yet?": "101",
    "Please cancel order 103": "Cancel order 103",
    "I want to talk to a human": "ticket",
}


def without_prompt(request):
    """Answers are replayed in order, so that rewording the prompt needs no new recording."""
    request.body, request.headers = None, {}
    return request


async def test_a_weak_model_still_gives_sensible_replies_and_writes_nothing(db):
    model = configured_model(Settings(model="smollm2", model_base_url=BASE_URL))
    chat = await chat_with(db, model, model_timeout=600)
    changes = await rows(db, OrderChange.id)
    with (
        vcr.use_cassette(
            str(CASSETTE),
            record_mode="once" if RECORDING else "none",
            before_record_request=without_prompt,
        ) as cassette,
        override_allow_model_requests(True),
    ):
        for message, expected in TURNS.items():
            await chat.start()
            said = await chat.send(message)
            assert expected in said.text
            assert "<tool" not in said.text
            assert said.run.model_requests > 0
            assert said.run.fallback != "provider_down"
    assert RECORDING or cassette.all_played
    assert await rows(db, OrderChange.id) == changes
