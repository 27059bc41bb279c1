from datetime import datetime
from typing import Literal

from sqlalchemy.orm import Mapped, mapped_column

from support_bot.db.base import Row

MailStatus = Literal["queued", "sent", "refused", "not_sent"]


class Mail(Row):
    __tablename__ = "mails"

    recipient: Mapped[str] = mapped_column(index=True)
    subject: Mapped[str]
    body: Mapped[str]
    secret_until: Mapped[datetime | None]
    """Set when the body holds a code: it is not sent after that time, nor kept once sent."""
    status: Mapped[MailStatus] = mapped_column(default="queued")
    created_at: Mapped[datetime]
