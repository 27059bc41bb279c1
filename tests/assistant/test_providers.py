"""Each provider's real SDK, over HTTP, against a loopback server that answers in its format."""

import json

import pytest
from pydantic_ai.models import override_allow_model_requests

from support_bot.assistant.models import DailySpend
from support_bot.assistant.providers import configured_model
from support_bot.errors import SetupError
from support_bot.settings import Settings
from tests.support.assistant import chat_with, rows
from tests.support.http import recording_server

ARGS = {"orders": ["101"]}
FUNCTION = {"name": "show_orders", "arguments": json.dumps(ARGS)}


def chat_completion(model):
    message = {
        "role": "assistant",
        "tool_calls": [{"id": "1", "type": "function", "function": FUNCTION}],
    }
    return {
        "id": "1",
        "object": "chat.completion",
        "created": 1,
        "model": model,
        "choices": [{"index": 0, "message": message, "finish_reason": "tool_calls"}],
        "usage": {"prompt_tokens": 900, "completion_tokens": 9, "total_tokens": 909},
    }


OPENAI = {
    "id": "1",
    "object": "response",
    "created_at": 1,
    "model": "gpt-4.1-mini",
    "status": "completed",
    "output": [{"type": "function_call", "id": "1", "call_id": "1", **FUNCTION}],
    "usage": {"input_tokens": 900, "output_tokens": 9, "total_tokens": 909},
}
ANTHROPIC = {
    "id": "1",
    "type": "message",
    "role": "assistant",
    "model": "claude-haiku-4-5",
    "stop_reason": "tool_use",
    "content": [{"type": "tool_use", "id": "1", "name": "show_orders", "input": ARGS}],
    "usage": {"input_tokens": 900, "output_tokens": 9},
}
GOOGLE = {
    "modelVersion": "gemini-3.5-flash",
    "candidates": [
        {
            "finishReason": "STOP",
            "content": {"parts": [{"functionCall": {"name": "show_orders", "args": ARGS}}]},
        }
    ],
    "usageMetadata": {"promptTokenCount": 900, "candidatesTokenCount": 9},
}
GROQ = chat_completion("llama-3.3-70b-versatile")
PROVIDERS = [
    ("openai:gpt-4.1-mini", "OPENAI_API_KEY", "OPENAI_BASE_URL", OPENAI),
    ("anthropic:claude-haiku-4-5", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", ANTHROPIC),
    ("google:gemini-3.5-flash", "GOOGLE_API_KEY", "GOOGLE_GEMINI_BASE_URL", GOOGLE),
    ("groq:llama-3.3-70b-versatile", "GROQ_API_KEY", "GROQ_BASE_URL", GROQ),
]
each_provider = pytest.mark.parametrize(
    ("name", "key", "base_url", "answer"), PROVIDERS, ids=[each[0] for each in PROVIDERS]
)


@each_provider
async def test_one_setting_selects_a_provider(db, monkeypatch, name, key, base_url, answer):
    async with recording_server((200, answer)) as (url, received):
        monkeypatch.setenv(key, "test-key")
        monkeypatch.setenv(base_url, url)
        model = configured_model(Settings(model=name))
        assert model.base_url.startswith(url)
        with override_allow_model_requests(True):
            said = await (await chat_with(db, model)).send("My laptop?")
    assert "Order 101 has shipped" in said.text
    assert (said.run.fallback, said.run.input_tokens, len(received)) == (None, 900, 1)
    assert said.run.cost > 0
    assert await rows(db, DailySpend.cost) == [said.run.cost]


@each_provider
def test_a_missing_key_is_named(monkeypatch, name, key, base_url, answer):
    for variable in (key, base_url, "GEMINI_API_KEY", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.delenv(variable, raising=False)
    with pytest.raises(SetupError, match=key):
        configured_model(Settings(model=name))


async def test_a_compatible_server_is_never_sent_the_openai_key(db, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "real-key")
    async with recording_server((200, chat_completion("llama3:8b"))) as (url, received):
        model = configured_model(Settings(model="llama3:8b", model_base_url=f"{url}/v1"))
        with override_allow_model_requests(True):
            said = await (await chat_with(db, model)).send("My laptop?")
    [(path, headers, body)] = received
    assert (path, json.loads(body)["model"]) == ("/v1/chat/completions", "llama3:8b")
    assert "real-key" not in repr(headers)
    assert "Order 101 has shipped" in said.text
