"""Mail and alerts, through the real job worker, to servers on loopback."""

import asyncio
import json
from contextlib import asynccontextmanager
from datetime import timedelta
from email import message_from_bytes, policy

import pytest
from aiosmtpd.smtp import SMTP
from sqlalchemy import text

from support_bot.db import jobs
from support_bot.errors import SetupError
from support_bot.outbox.alerts import alert_staff
from support_bot.outbox.mail import Mailer, Smtp, queue_mail
from support_bot.outbox.models import Mail
from support_bot.runtime import job_handlers
from support_bot.settings import Settings
from tests.support.assistant import rows
from tests.support.http import recording_server


class Mailbox:
    def __init__(self):
        self.received = asyncio.Queue()
        self.refusals = []

    async def handle_RCPT(self, _server, _session, envelope, address, _options):
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, _session, envelope):
        mail = message_from_bytes(envelope.content, policy=policy.default)
        self.received.put_nowait((envelope.rcpt_tos, mail))
        return "250 OK"

    async def next(self):
        return await asyncio.wait_for(self.received.get(), 30)


@pytest.fixture
async def mailbox():
    box = Mailbox()
    loop = asyncio.get_running_loop()
    server = await loop.create_server(lambda: SMTP(box, hostname="test"), "127.0.0.1", 0)
    box.url = f"smtp://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    yield box
    server.close()


@asynccontextmanager
async def worker(db, mailbox, **settings):
    settings = Settings(smtp_url=mailbox.url, mail_from="Shop <help@example.com>", **settings)
    task = asyncio.create_task(jobs.work(db, job_handlers(db, settings)))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


async def test_mail_is_retried_and_its_subject_cannot_add_a_header(db, mailbox):
    mailbox.refusals = ["451 Try later"]
    async with db.begin() as session:
        await queue_mail(session, "a@example.com", "Hi\r\nBcc: b@example.com", "Grüße")
    async with worker(db, mailbox):
        recipients, mail = await mailbox.next()
    assert (recipients, mail["Bcc"]) == (["a@example.com"], None)
    assert mail.get_content().strip() == "Grüße"


async def test_a_rolled_back_transaction_leaves_no_job(db):
    with pytest.raises(ZeroDivisionError):
        async with db.begin() as session:
            await alert_staff(session, "Never mind")
            raise ZeroDivisionError
    async with db.begin() as session:
        assert await session.scalar(text("SELECT count(*) FROM pgqueuer")) == 0


async def test_a_code_is_sent_once_and_then_forgotten(db, mailbox, clock):
    async with db.begin() as session:
        await queue_mail(session, "a@example.com", "Code", "123456", clock() + timedelta(minutes=1))
    mailer = Mailer(db, Smtp(mailbox.url, "help@example.com"))
    await mailer.deliver(1)
    await mailer.deliver(1)
    assert mailbox.received.qsize() == 1
    assert await rows(db, Mail.body) == [""]


async def test_an_alert_goes_by_mail_and_to_a_webhook_that_fails_at_first(db, mailbox):
    async with db.begin() as session:
        await alert_staff(session, "Order <!channel> needs you.", "/staff/tickets/1")
    async with (
        recording_server((500, {}), (200, {})) as (url, received),
        worker(
            db,
            mailbox,
            alert_email="team@example.com",
            alert_webhook_url=url,
            public_url="https://help.example.com",
        ),
        asyncio.timeout(30),
    ):
        recipients, _ = await mailbox.next()
        while len(received) < 2:
            await asyncio.sleep(0.05)
    assert (recipients, mailbox.received.empty()) == (["team@example.com"], True)
    assert json.loads(received[1][2]) == {
        "text": "Order &lt;!channel&gt; needs you.\nhttps://help.example.com/staff/tickets/1"
    }


async def test_the_worker_comes_back_after_losing_its_connection(db, mailbox):
    async with worker(db, mailbox):
        for subject in ("Before", "After"):
            async with db.begin() as session:
                await queue_mail(session, "a@example.com", subject, "")
            while (await mailbox.next())[1]["Subject"] != subject:
                pass
            async with db.begin() as session:
                await session.execute(
                    text(
                        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                        " WHERE datname = current_database() AND query LIKE '%pgqueuer%'"
                        " AND pid <> pg_backend_pid()"
                    )
                )
    assert len(await rows(db, Mail)) == 2


@pytest.mark.parametrize("url", ["mail.example.com", "http://example.com", "smtp://u:secret@h:x"])
def test_a_bad_smtp_url_says_how_to_write_one(url):
    with pytest.raises(SetupError, match="must look like") as raised:
        Smtp(url, "help@example.com")
    assert "secret" not in str(raised.value)
