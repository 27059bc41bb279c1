"""The pydantic-ai agent. An LLM and the built-in model drive the same tools through it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic_ai import Agent, ModelSettings, RunContext, RunUsage, Tool, UsageLimits
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.messages import ModelRequest, ToolReturnPart
from pydantic_ai.models import Model

from support_bot.assistant.cards import source_card
from support_bot.assistant.draft import Draft
from support_bot.assistant.model_text import articles_behind, require_sound
from support_bot.assistant.prompt import INSTRUCTIONS, model_history
from support_bot.assistant.tools import TOOLS, run_tool
from support_bot.assistant.tools.registry import SHOWN, Caller
from support_bot.desk.content import Call

LIMITS = UsageLimits(request_limit=4, tool_calls_limit=12, total_tokens_limit=40_000)
RETRIES = 2
# The announcement would be put ahead of the instructions on a retry, and void the cached prompt.
_LLM_SETTINGS = ModelSettings(cache=True, max_tokens=2000, framing_announcement="never")
_SCHEMA_KEYS = ("type", "enum", "items", "properties", "required")


def build_agent(
    caller: Caller, capabilities: Sequence[AbstractCapability[Any]] = ()
) -> Agent[Draft, str]:
    agent = Agent(
        name="support-bot",
        deps_type=Draft,
        instructions=INSTRUCTIONS,
        tools=[
            _as_tool(name) for name, each in TOOLS.items() if each.caller in (caller, "any_model")
        ],
        retries=RETRIES,
        capabilities=capabilities,
    )

    @agent.output_validator
    async def checked(context: RunContext[Draft], text: str) -> str:
        require_sound(context.deps, text, context.deps.hits)
        return text

    return agent


async def run_agent(
    agent: Agent[Draft, str], model: Model, draft: Draft, usage: RunUsage | None = None
) -> None:
    """Fills `draft`. Once tools have served the customer, the model is not asked again."""
    briefing, for_llm = draft.briefing, draft.by_llm
    async with agent.iter(
        draft.message.text,
        model=model,
        deps=draft,
        message_history=model_history(briefing, draft.hits) if for_llm else None,
        model_settings=_LLM_SETTINGS if for_llm else None,
        usage_limits=LIMITS,
        usage=usage,
    ) as run:
        async for node in run:
            if Agent.is_model_request_node(node) and _all_shown(node.request):
                return
        assert run.result is not None
        text = run.result.output.strip()
        if articles := articles_behind(draft, text):
            draft.topic = draft.topic or "help"
        draft.say(text, cards=[source_card(hit) for hit in articles])


def _all_shown(request: ModelRequest) -> bool:
    return bool(request.parts) and all(
        isinstance(part, ToolReturnPart) and part.content == SHOWN for part in request.parts
    )


@cache
def _as_tool(name: str) -> Tool[Draft]:
    async def call(context: RunContext[Draft], /, **args: Any) -> str:
        return await run_tool(context.deps, Call(tool=name, args=args))

    schema = TOOLS[name].arguments.model_json_schema()
    return Tool.from_schema(
        call,
        name=name,
        description=TOOLS[name].function.__doc__,
        json_schema=_compact(schema, schema.get("$defs", {})),
        takes_ctx=True,
        sequential=True,
    )


def _compact(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """Titles, defaults, bounds and nulls cost tokens in every request; we validate them anyway."""
    if "$ref" in schema:
        return _compact(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return _compact(schema["anyOf"][0], definitions)
    kept = {key: schema[key] for key in _SCHEMA_KEYS if key in schema}
    if "items" in kept:
        kept["items"] = _compact(kept["items"], definitions)
    if "properties" in kept:
        kept["properties"] = {k: _compact(v, definitions) for k, v in kept["properties"].items()}
    return kept
