"""What the chat's routes and socket share, and the one way a visitor's message gets stored."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection
from starlette.responses import Response

from support_bot.assistant.intake import Received
from support_bot.assistant.turns import Assistant
from support_bot.chat import limits, visitors
from support_bot.chat.models import Visitor
from support_bot.db.database import Database, Session
from support_bot.db.wakeups import Wakeups
from support_bot.desk.models import Conversation, Message
from support_bot.errors import log_failure
from support_bot.settings import Settings

PATH = "/chat"

Intake = Callable[[Session, int], Awaitable[Received]]
"""Stores one thing that a customer sent, in the conversation with that id."""


@dataclass(frozen=True)
class Chat:
    db: Database
    assistant: Assistant
    wakeups: Wakeups
    settings: Settings
    is_demo: bool
    decoding: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def cookie_name(self) -> str:
        # Browsers share cookies between ports, and a real shop may run beside the demo.
        return "support_bot_demo_visitor" if self.is_demo else "support_bot_visitor"

    async def answer(self, conversation_id: int) -> None:
        """The message is stored, so if this fails, recovery answers it."""
        try:
            await self.assistant.answer(conversation_id)
        except Exception as error:
            log_failure("Answering", error)

    def token(self, connection: HTTPConnection) -> str | None:
        return connection.cookies.get(self.cookie_name)

    def set_token(self, request: HTTPConnection, response: Response, token: str) -> None:
        origins = (str(request.url), request.headers.get("origin"), self.settings.public_url)
        response.set_cookie(
            self.cookie_name,
            token,
            max_age=int(visitors.GUEST_LONGEST.total_seconds()),
            httponly=True,
            secure=any(each and each.startswith("https://") for each in origins),
        )


async def receive(
    session: Session, visitor_id: int, network: str, intake: Intake
) -> tuple[Received, Visitor | None]:
    """After a sign-in, also the visitor who takes this one's place."""
    visitor = await visitors.lock_visitor(session, visitor_id)
    await limits.MESSAGES_BY_VISITOR.count(session, visitor.id)
    received = await intake(session, visitor.conversation_id)
    conversation = await session.get_one(Conversation, received.conversation_id)
    successor = None
    if received.signed_in_as:
        successor = await visitors.admit(session, conversation, replacing=visitor)
    else:
        visitors.prolong(session, visitor, conversation)
    call = (await session.get_one(Message, received.message_id)).call
    if call and call.tool == "send_code":
        await limits.CODES_BY_NETWORK.count(session, network)
    # Last, because the whole network queues for this row until we commit.
    await limits.MESSAGES_BY_NETWORK.count(session, network)
    return received, successor
