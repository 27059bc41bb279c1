"""Fills the demo's database on its first start."""

from dataclasses import dataclass

from sqlalchemy import select, text

from support_bot.connectors.demo_shop import load_demo_shop
from support_bot.db.database import Database, Session
from support_bot.desk.models import Role, StaffMember
from support_bot.settings import Settings
from support_bot.shop.models import StoredProfile


@dataclass(frozen=True)
class DemoStaff:
    name: str
    email: str
    role: Role


DEMO_STAFF = (
    DemoStaff("Nora Ashby", "nora.ashby@example.com", "admin"),
    DemoStaff("Theo Marsh", "theo.marsh@example.com", "agent"),
    DemoStaff("Priya Lane", "priya.lane@example.com", "agent"),
)


async def ensure_demo(db: Database, settings: Settings) -> None:
    async with db.begin() as session:
        await session.execute(text("SELECT pg_advisory_xact_lock(hashtext('support-bot demo'))"))
        if not await session.scalar(select(StoredProfile.id)):
            await load_demo(session)


async def load_demo(session: Session) -> None:
    """The shop, its help articles and its staff."""
    await load_demo_shop(session)
    # No password matches "!": the demo signs staff in with one click.
    session.add_all(
        StaffMember(**vars(member), password_hash="!", created_at=session.now)
        for member in DEMO_STAFF
    )
