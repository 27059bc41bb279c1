from typing import Any

from support_bot.db.database import Session
from support_bot.db.models import AuditEvent


def audit(
    session: Session,
    event: str,
    *,
    customer_id: int | None = None,
    order_id: int | None = None,
    ticket_id: int | None = None,
    conversation_id: int | None = None,
    **detail: Any,
) -> None:
    session.add(
        AuditEvent(
            at=session.now,
            actor=session.actor.name,
            staff_id=session.actor.staff_id,
            event=event,
            customer_id=customer_id,
            order_id=order_id,
            ticket_id=ticket_id,
            conversation_id=conversation_id,
            detail=detail,
        )
    )
