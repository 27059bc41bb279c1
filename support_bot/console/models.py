from datetime import datetime

from sqlalchemy import ForeignKey, Index, func
from sqlalchemy import text as sql
from sqlalchemy.orm import Mapped, mapped_column

from support_bot.db.base import Base, Row
from support_bot.desk.models import Conversation
from support_bot.shop.models import Customer, Order

# Only the console's lists and search need these.
Index("ix_orders_unclear", Order.id, postgresql_where=Order.refunded_unclear > 0)
Index(
    "ix_conversations_guest_email",
    Conversation.guest_email,
    postgresql_where=Conversation.guest_email.is_not(None),
)
Index(
    "ix_conversations_continued_in_id",
    Conversation.continued_in_id,
    postgresql_where=Conversation.continued_in_id.is_not(None),
)
Index(
    "ix_customers_name",
    func.to_tsvector(sql("'simple'::regconfig"), Customer.name),
    postgresql_using="gin",
)


class StaffSession(Base):
    __tablename__ = "staff_sessions"

    digest: Mapped[str] = mapped_column(primary_key=True)
    """Of the cookie, so that a copy of the database signs nobody in."""
    staff_id: Mapped[int] = mapped_column(ForeignKey("staff.id"), index=True)
    revocations: Mapped[int]
    created_at: Mapped[datetime]
    used_at: Mapped[datetime]
    flash: Mapped[str | None]
    """A message for the next page drawn."""
    flash_is_error: Mapped[bool] = mapped_column(default=False)


class SavedReply(Row):
    __tablename__ = "saved_replies"

    title: Mapped[str] = mapped_column(unique=True)
    text: Mapped[str]
    """May hold {customer}, {agent} and {ticket}, which are filled in when it is picked."""
