"""What the LLM has cost today, in the shop's own time zone."""

from datetime import date
from decimal import Decimal

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert

from support_bot.assistant.models import DailySpend
from support_bot.db.database import Session
from support_bot.shop.profile import ShopProfile


def _today(session: Session, profile: ShopProfile) -> date:
    return session.now.astimezone(profile.hours.timezone).date()


async def is_over_cap(session: Session, profile: ShopProfile) -> bool:
    if profile.daily_spend_cap is None:
        return False
    today = DailySpend.day == _today(session, profile)
    spent = await session.scalar(select(DailySpend.cost).where(today))
    return (spent or 0) >= profile.daily_spend_cap


async def add_spend(session: Session, profile: ShopProfile, cost: Decimal) -> None:
    await session.execute(
        insert(DailySpend)
        .values(day=_today(session, profile), cost=cost)
        .on_conflict_do_update(index_elements=["day"], set_={"cost": DailySpend.cost + cost})
    )
