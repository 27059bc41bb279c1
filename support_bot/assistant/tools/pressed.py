"""What only the customer's own button, form or plain yes can do. No model is offered these."""

from typing import Annotated

from pydantic import Field

from support_bot.actions import proposals
from support_bot.actions.models import Proposal
from support_bot.assistant.draft import Draft, Reply, reply
from support_bot.assistant.handing_over import email_form
from support_bot.assistant.menus import person_button
from support_bot.assistant.models import Topic
from support_bot.assistant.signing_in import ask_for_code, ask_for_email
from support_bot.assistant.tools.registry import tool
from support_bot.db.database import Session
from support_bot.desk import sign_in as codes
from support_bot.desk.models import Conversation
from support_bot.desk.ratings import rating_buttons
from support_bot.shop.plans import ActionKind
from support_bot.wording import say

_TOPICS: dict[ActionKind, Topic] = {
    "cancel": "cancel",
    "order_address": "change_address",
    "default_address": "change_address",
    "swap": "change_order",
    "payment": "change_order",
    "return": "return",
    "exchange": "return",
    "refund": "return",
}


@tool(None, caller="button")
async def confirm(draft: Draft, proposal: int) -> None:
    async def write(session: Session, conversation: Conversation) -> list[Reply]:
        try:
            text = "\n\n".join(await proposals.confirm(session, conversation, proposal))
        except proposals.StaleProposal as stale:
            draft.requests += stale.requests
            text = str(stale)
        except proposals.AlreadyConfirmed as refusal:
            text = str(refusal)
        draft.topic = _TOPICS[(await session.get_one(Proposal, proposal)).plans[0].kind]
        return [reply(text)]

    draft.parts.append(write)


@tool(None, caller="button")
async def decline(draft: Draft, proposal: int) -> None:
    async def write(session: Session, conversation: Conversation) -> list[Reply]:
        try:
            await proposals.turn_down(session, conversation, proposal)
        except proposals.AlreadyConfirmed as refusal:
            return [reply(str(refusal), buttons=[person_button()])]
        return [reply(say("actions.proposal.declined"))]

    draft.parts.append(write)


@tool("account", needs_customer=False, caller="button")
async def sign_in(draft: Draft) -> None:
    if draft.briefing.customer:
        draft.say(say("sign_in.already"))
    else:
        draft.parts.append(ask_for_email(say("sign_in.ask"), can_sign_in=draft.can_sign_in))


@tool("account", needs_customer=False, caller="button")
async def send_code(draft: Draft, email: str) -> None:
    async def write(session: Session, conversation: Conversation) -> list[Reply]:
        try:
            await codes.send_code(session, conversation, email)
        except codes.BadEmail as refusal:
            return [ask_for_email(str(refusal))]
        except codes.TooManyCodes as refusal:
            return [reply(str(refusal), buttons=[person_button()])]
        return [ask_for_code(say("sign_in.sent"))]

    draft.parts.append(write)


@tool("ticket", needs_customer=False, caller="button")
async def leave_email(draft: Draft, email: str) -> None:
    async def write(session: Session, conversation: Conversation) -> list[Reply]:
        try:
            conversation.guest_email = codes.clean_email(email)
        except codes.BadEmail as refusal:
            return [reply(str(refusal), form=email_form("leave_email", "send"))]
        return [reply(say("tickets.email_noted"))]

    draft.parts.append(write)


@tool(None, needs_customer=False, caller="button")
async def mark_solved(draft: Draft) -> None:
    async def write(session: Session, conversation: Conversation) -> list[Reply]:
        conversation.solved_at = session.now
        return [reply(say("turn.ask_rating"), buttons=rating_buttons())]

    draft.parts.append(write)


@tool(None, needs_customer=False, caller="button")
async def rate(draft: Draft, score: Annotated[int, Field(ge=1, le=5)]) -> None:
    async def write(session: Session, conversation: Conversation) -> list[Reply]:
        conversation.rating = score
        return [reply(say("turn.rated"), buttons=[person_button()] if score < 3 else [])]

    draft.parts.append(write)
