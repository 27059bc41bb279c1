"""Talking to the real assistant, with a scripted model standing in for the LLM."""

import inspect

from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel
from sqlalchemy import select

from support_bot.assistant.text_chat import TextChat
from support_bot.assistant.wiring import build_assistant
from support_bot.db.database import Actor
from support_bot.desk.models import StaffMember
from support_bot.settings import Settings

ALICE = 1


def call(tool, **args):
    return ToolCallPart(tool, args)


class Script(FunctionModel):
    """Gives each response in turn, then the last for ever: text, calls, an error or a function."""

    def __init__(self, *responses):
        super().__init__(self._respond, model_name="scripted")
        self._responses = list(responses)
        self.requests = []

    @property
    def everything_read(self):
        return repr(self.requests)

    async def _respond(self, messages, info):
        self.requests.append(list(messages))
        self.tools = info.function_tools
        response = self._responses.pop(0) if self._responses[1:] else self._responses[0]
        if inspect.iscoroutinefunction(response):
            response = await response()
        if isinstance(response, Exception):
            raise response
        if isinstance(response, str):
            return ModelResponse(parts=[TextPart(response)])
        calls = response if isinstance(response, list) else [response]
        return ModelResponse(parts=[ToolCallPart(each.tool_name, each.args) for each in calls])


def assistant_for(db, llm=None, *, can_sign_in=True, **settings):
    settings = Settings(**{"builtin_first": False} | settings)
    return build_assistant(db, settings, llm, can_sign_in=can_sign_in)


async def chat_with(db, llm=None, *, customer=ALICE, **options):
    chat = TextChat(assistant_for(db, llm, **options), customer)
    await chat.start()
    return chat


async def press(chat, said, label):
    return await chat.send(f"/{said.buttons.index(label) + 1}")


async def rows(db, what, *conditions):
    async with db.begin() as session:
        return list(await session.scalars(select(what).where(*conditions)))


async def a_staff_member(db):
    member = (await rows(db, StaffMember))[0]
    return Actor(member.name, member.id)
