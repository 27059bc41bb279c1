"""Tells staff that something needs them, by e-mail and a Slack-compatible webhook."""

import html
import logging
from dataclasses import dataclass

import httpx

from support_bot.db.database import Database, Session
from support_bot.db.jobs import enqueue
from support_bot.outbox.mail import queue_mail

log = logging.getLogger(__name__)

# A job for each route, so that a broken webhook does not repeat the mail.
ALERT_BY_MAIL = "alert_by_mail"
ALERT_BY_WEBHOOK = "alert_by_webhook"


async def alert_staff(session: Session, text: str, path: str = "/staff") -> None:
    """`text` leaves our system, so it names tickets and orders and never quotes a customer."""
    for job in (ALERT_BY_MAIL, ALERT_BY_WEBHOOK):
        await enqueue(session, job, text=text, path=path)


class WebhookFailed(Exception):
    pass


@dataclass(frozen=True)
class Alerter:
    db: Database
    email: str | None
    webhook_url: str | None
    public_url: str | None

    def _with_link(self, text: str, path: str) -> str:
        return f"{text}\n{self.public_url.rstrip('/')}{path}" if self.public_url else text

    async def by_mail(self, text: str, path: str) -> None:
        if self.email:
            async with self.db.begin() as session:
                await queue_mail(session, self.email, text, self._with_link(text, path))

    async def by_webhook(self, text: str, path: str) -> None:
        if not self.webhook_url:
            return
        # Slack reads <...> as a mention or a link.
        payload = {"text": self._with_link(html.escape(text, quote=False), path)}
        try:
            async with httpx.AsyncClient(timeout=10) as client:
                (await client.post(self.webhook_url, json=payload)).raise_for_status()
        except httpx.HTTPError as error:
            log.warning("The alert webhook will be tried again (%s)", type(error).__name__)
            # httpx's own message holds the URL, which is a secret.
            raise WebhookFailed(type(error).__name__) from None
