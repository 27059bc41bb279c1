"""Outgoing mail: stored in the commit that calls for it, sent by a job."""

import logging
from dataclasses import dataclass
from datetime import datetime
from email.message import EmailMessage
from email.utils import format_datetime, parseaddr
from urllib.parse import unquote, urlsplit

import aiosmtplib

from support_bot.db.database import Database, Session
from support_bot.db.jobs import enqueue
from support_bot.errors import SetupError
from support_bot.outbox.models import Mail, MailStatus

log = logging.getLogger(__name__)

SEND_MAIL = "send_mail"
_PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


async def queue_mail(
    session: Session, recipient: str, subject: str, body: str, secret_until: datetime | None = None
) -> None:
    mail = Mail(
        recipient=recipient,
        subject=" ".join(subject.split()),
        body=body,
        secret_until=secret_until,
        created_at=session.now,
    )
    session.add(mail)
    await session.flush()
    await enqueue(session, SEND_MAIL, mail_id=mail.id)


class Smtp:
    def __init__(self, url: str, sender: str) -> None:
        try:
            self._url = urlsplit(url)
            default_port = _PORTS[self._url.scheme]
            self._port = self._url.port or default_port
        except (ValueError, KeyError):
            self._port = 0
        if not self._port or not self._url.hostname:
            raise SetupError(
                "SUPPORT_BOT_SMTP_URL must look like smtp://user:password@host:587 "
                "(or smtps://, or smtp+plain://), with special characters percent-encoded."
            )
        self._sender = sender
        self._domain = parseaddr(sender)[1].partition("@")[2]
        if not self._domain:
            raise SetupError(f"SUPPORT_BOT_MAIL_FROM is not an e-mail address: {sender}")

    async def send(self, mail: Mail) -> MailStatus:
        message = EmailMessage()
        message["From"] = self._sender
        message["To"] = mail.recipient
        message["Subject"] = mail.subject
        message["Date"] = format_datetime(mail.created_at)
        # The same on a retry, so mail programs fold a duplicate away.
        message["Message-ID"] = f"<{mail.id}.{mail.created_at.timestamp():.0f}@{self._domain}>"
        message["Auto-Submitted"] = "auto-generated"
        message.set_content(mail.body)
        url = self._url
        try:
            await aiosmtplib.send(
                message,
                recipients=[mail.recipient],
                hostname=url.hostname,
                port=self._port,
                username=url.username and unquote(url.username),
                password=url.password and unquote(url.password),
                use_tls=url.scheme == "smtps",
                # Required, not merely tried: these mails carry sign-in codes.
                start_tls=url.scheme == "smtp" and url.hostname not in _LOOPBACK,
                timeout=20,
            )
        except aiosmtplib.SMTPRecipientsRefused as error:
            if error.recipients[0].code < 500:
                raise
            log.warning("The mail server refused the recipient of mail %d", mail.id)
            return "refused"
        return "sent"


@dataclass(frozen=True)
class Mailer:
    db: Database
    smtp: Smtp | None
    """Without a server, mail is only kept; the demo shows it on a page."""

    async def deliver(self, mail_id: int) -> None:
        async with self.db.begin() as session:
            mail = await session.get(Mail, mail_id)
        if mail is None or mail.status != "queued":
            return
        useless = mail.secret_until is not None and mail.secret_until < self.db.clock()
        try:
            status = await self.smtp.send(mail) if self.smtp and not useless else "not_sent"
        except (aiosmtplib.SMTPException, OSError) as error:
            log.warning("Mail %d will be tried again (%s)", mail_id, type(error).__name__)
            raise
        async with self.db.begin() as session:
            session.add(mail)
            mail.status = status
            if self.smtp and mail.secret_until:
                mail.body = ""
