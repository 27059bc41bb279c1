"""What surrounds every page: the navigation's counts, and warnings about the bot."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select

from support_bot.assistant.models import Fallback, Run
from support_bot.console.queues import Counts, load_counts
from support_bot.db.database import Session
from support_bot.desk.models import StaffMember
from support_bot.shop.profile import ShopProfile
from support_bot.shop.profile_store import load_profile

_RECENT = timedelta(hours=1)
_RUNS_LOOKED_AT = 200


@dataclass(frozen=True)
class Frame:
    profile: ShopProfile
    counts: Counts
    fallback: Fallback | None


async def load_frame(session: Session, me: StaffMember) -> Frame:
    return Frame(
        await load_profile(session), await load_counts(session, me), await _fallback(session)
    )


async def _fallback(session: Session) -> Fallback | None:
    """What became of the latest message that was meant for the LLM."""
    latest = (
        select(Run.id, Run.fallback, Run.model_requests, Run.created_at)
        .order_by(Run.id.desc())
        .limit(_RUNS_LOOKED_AT)
        .subquery()
    )
    fallback: Fallback | None = await session.scalar(
        select(latest.c.fallback)
        .where(latest.c.fallback.is_not(None) | (latest.c.model_requests > 0))
        .where(latest.c.created_at > session.now - _RECENT)
        .order_by(latest.c.id.desc())
        .limit(1)
    )
    return fallback
