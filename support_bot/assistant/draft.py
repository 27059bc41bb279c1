"""A turn's answer while it is being made. Nothing in it is stored until the turn commits."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic_ai import ModelRetry

from support_bot.actions.requests import Request
from support_bot.assistant.briefing import Briefing
from support_bot.assistant.models import Step, Topic
from support_bot.db.database import Database, Session
from support_bot.desk.content import Button, Call, Extras
from support_bot.desk.models import Conversation, Message
from support_bot.knowledge.search import HelpSearch, Hit
from support_bot.shop.models import Order
from support_bot.wording import say


@dataclass(frozen=True)
class Reply:
    text: str
    extras: Extras


def reply(text: str, **extras: Any) -> Reply:
    return Reply(text, Extras(**extras))


def button(key: str, tool: str, /, **args: Any) -> Button:
    return Button(label=say(f"buttons.{key}"), call=Call(tool=tool, args=args))


Write = Callable[[Session, Conversation], Awaitable[Sequence[Reply]]]
"""Runs in the commit, once the conversation is known to be still the bot's."""


class Ask(Exception):
    """A tool lacks something, and asks the customer for it with this reply."""

    def __init__(self, text: str, **extras: Any) -> None:
        self.reply = reply(text, **extras)


class UnknownId(ModelRetry):
    """The same for an id that does not exist and one that is someone else's."""

    def __init__(self, kind: str, known: Sequence[object], for_customer: Reply | None = None):
        listed = ", ".join(map(str, known)) or "none"
        super().__init__(f"No such {kind}. Valid: {listed}. Leave it out to ask the customer.")
        self.reply = for_customer or reply(say("turn.out_of_date"))


@dataclass
class Draft:
    db: Database
    help: HelpSearch
    can_sign_in: bool
    briefing: Briefing
    message: Message
    by_llm: bool = False
    """Only an LLM can put a wrong id right; otherwise the customer is asked."""
    hits: list[Hit] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    """What a model's own text may draw on, beside `hits`."""

    steps: list[Step] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    """Those that served the customer; the last is the one running."""
    topic: Topic | None = None
    parts: list[Reply | Write] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)
    alternatives: list[Button] = field(default_factory=list)
    """Other ways for the money to move, offered beside a single proposal."""
    focus: list[str] = field(default_factory=list)
    misunderstood: bool = False
    needs_sign_in: bool = False

    def say(self, text: str, **extras: Any) -> None:
        self.parts.append(reply(text, **extras))

    def again(self, **args: Any) -> Call:
        """The running call, with more of its arguments filled."""
        return self.calls[-1].with_args(**args)

    def talk_about(self, order: Order) -> None:
        if order.number not in self.focus:
            self.focus.append(order.number)
