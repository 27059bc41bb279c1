"""What a channel draws: the public messages, and which of their buttons and forms are live."""

from collections.abc import Sequence
from itertools import takewhile

from support_bot.actions.proposals import open_proposals
from support_bot.db.database import Session
from support_bot.desk.models import Conversation, Message


async def live_message_ids(
    session: Session, conversation: Conversation, messages: Sequence[Message]
) -> set[int]:
    """Of `messages`, oldest first: open proposals, and what we said since the customer spoke."""
    if conversation.state == "staff":
        return set()
    latest = takewhile(lambda message: message.author != "customer", reversed(messages))
    live = {
        message.id
        for message in latest
        if (message.extras.buttons or message.extras.form) and not message.extras.proposal_id
    }
    proposed = {m.extras.proposal_id: m.id for m in messages if m.extras.proposal_id}
    if proposed:
        still_open = await open_proposals(session, conversation)
        live |= {proposed[each.id] for each in still_open if each.id in proposed}
    return live
