"""One way to run a tool, whether an LLM, the built-in model or a button asked for it."""

import inspect
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from pydantic_ai import ModelRetry

from support_bot.actions.refusals import ActionRefused
from support_bot.assistant.draft import Ask, Draft, UnknownId
from support_bot.assistant.menus import person_button, refusal_reply
from support_bot.assistant.models import Step, Topic
from support_bot.desk.content import Call
from support_bot.wording import say

Caller = Literal["any_model", "llm", "builtin", "button"]
ToolFunction = Callable[..., Awaitable[str | None]]
F = TypeVar("F", bound=ToolFunction)

# Models write order numbers as integers as often as not.
LENIENT = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True, str_max_length=2000)
SHOWN = "Shown to the customer."


@dataclass(frozen=True)
class Tool:
    function: ToolFunction
    arguments: type[BaseModel]
    topic: Topic | None
    needs_customer: bool
    caller: Caller


TOOLS: dict[str, Tool] = {}


def tool(
    topic: Topic | None, *, needs_customer: bool = True, caller: Caller = "any_model"
) -> Callable[[F], F]:
    """A tool that returns text is a lookup: the model reads it and goes on. Others end the run."""

    def register(function: F) -> F:
        _draft, *parameters = inspect.signature(function).parameters.values()
        fields: dict[str, Any] = {
            each.name: (each.annotation, ... if each.default is each.empty else each.default)
            for each in parameters
        }
        config = ConfigDict(**LENIENT, extra="forbid")
        arguments = create_model(function.__name__, __config__=config, **fields)
        TOOLS[function.__name__] = Tool(function, arguments, topic, needs_customer, caller)
        return function

    return register


async def run_tool(draft: Draft, call: Call) -> str:
    """Raises ModelRetry, for an LLM only, when the call is invalid; it then leaves no trace."""
    chosen = TOOLS[call.tool]
    call = Call(tool=call.tool, args=_as_meant(_without_blanks(call.args), chosen))
    draft.steps.append(Step(kind="tool", name=call.tool, detail=json.dumps(call.args)[:2000]))
    if call in draft.calls:
        return SHOWN
    before = len(draft.parts), len(draft.requests), len(draft.focus), draft.topic
    draft.calls.append(call)
    draft.topic = draft.topic or chosen.topic
    try:
        if chosen.needs_customer and draft.briefing.customer is None:
            draft.needs_sign_in = True
        elif found := await chosen.function(draft, **dict(chosen.arguments(**call.args))):
            draft.calls.pop()
            return found
    except Ask as ask:
        draft.parts.append(ask.reply)
    except ActionRefused as refusal:
        number = draft.focus[-1] if draft.focus else None
        draft.parts.append(refusal_reply(draft.briefing, refusal, number))
    except (ModelRetry, ValidationError) as error:
        problem = _problems(error) if isinstance(error, ValidationError) else error.message
        draft.steps.append(Step(kind="retry", name=call.tool, detail=problem))
        del draft.parts[before[0] :], draft.requests[before[1] :], draft.focus[before[2] :]
        if draft.by_llm:
            draft.calls.pop()
            draft.topic = before[3]
            raise ModelRetry(problem) from None
        if isinstance(error, UnknownId):
            draft.parts.append(error.reply)
        else:
            draft.say(say("turn.invalid", problem=problem), buttons=[person_button()])
    return SHOWN


def _as_meant(args: dict[str, Any], chosen: Tool) -> dict[str, Any]:
    """Small models echo the schema's own keys, and give one order where a list is wanted."""
    inner = args.get("properties")
    args = {k: v for k, v in (inner if isinstance(inner, dict) else args).items() if k != "type"}
    if "orders" in chosen.arguments.model_fields and "orders" not in args and "order" in args:
        args["orders"] = args.pop("order")
    if isinstance(args.get("orders"), str | int):
        args["orders"] = [args["orders"]]
    return args


def _without_blanks(value: Any) -> Any:
    """Models and forms fill what they do not know with null or ""."""
    if isinstance(value, dict):
        return {key: _without_blanks(v) for key, v in value.items() if v not in (None, "", [], {})}
    if isinstance(value, list):
        return [_without_blanks(each) for each in value if each not in (None, "")]
    return value


def _problems(error: ValidationError) -> str:
    return "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:5])
