import pytest
from sqlalchemy import text

from support_bot.desk import handoff
from support_bot.desk.models import Conversation, Message
from support_bot.desk.notices import mail_if_unseen
from support_bot.outbox.alerts import ALERT_BY_MAIL
from support_bot.outbox.models import Mail
from tests.support.assistant import a_staff_member, rows


@pytest.mark.parametrize(("seen", "mails"), [(False, ["alice.smith@example.com"]), (True, [])])
async def test_a_staff_reply_is_mailed_once_unless_the_chat_showed_it(db, seen, mails):
    async with db.begin(await a_staff_member(db)) as session:
        ticket, conversation = await handoff.lock_ticket(session, 301)
        await handoff.reply(session, ticket, conversation, "We have found your laptop.")
    [reply_id] = await rows(db, Message.id, Message.author == "staff")
    if seen:
        async with db.begin() as session:
            (await session.get(Conversation, conversation.id)).seen_message_id = reply_id
    for _ in range(2):
        await mail_if_unseen(db, reply_id, 301)
    assert await rows(db, Mail.recipient, Mail.body.contains("found your laptop")) == mails


@pytest.mark.parametrize(("minutes", "alerts"), [(2, 0), (60, 1)])
async def test_staff_are_alerted_once_when_a_customer_answers_later(db, clock, minutes, alerts):
    async with db.begin(await a_staff_member(db)) as session:
        await handoff.reply(session, *await handoff.lock_ticket(session, 301), "Which colour?")
        await session.execute(text("DELETE FROM pgqueuer"))
    clock.advance(minutes=minutes)
    async with db.begin() as session:
        _, conversation = await handoff.lock_ticket(session, 301)
        for words in ("Silver", "Thanks"):
            await handoff.pass_to_staff(session, conversation, words)
        jobs = await session.scalars(text("SELECT entrypoint FROM pgqueuer"))
    assert jobs.all().count(ALERT_BY_MAIL) == alerts
