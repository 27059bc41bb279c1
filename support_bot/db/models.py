from datetime import datetime
from typing import Any

from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.orm import Mapped, mapped_column

from support_bot.db.base import Base, Row


class AuditEvent(Row):
    """Append-only. No foreign keys: the trail outlives what it describes."""

    __tablename__ = "audit_events"

    at: Mapped[datetime]
    actor: Mapped[str]
    staff_id: Mapped[int | None]
    event: Mapped[str]
    customer_id: Mapped[int | None] = mapped_column(index=True)
    order_id: Mapped[int | None] = mapped_column(index=True)
    ticket_id: Mapped[int | None] = mapped_column(index=True)
    conversation_id: Mapped[int | None] = mapped_column(index=True)
    detail: Mapped[dict[str, Any]] = mapped_column(JSONB)


class RateCount(Base):
    __tablename__ = "rate_counts"

    key: Mapped[str] = mapped_column(primary_key=True)
    count: Mapped[int]
    resets_at: Mapped[datetime]
