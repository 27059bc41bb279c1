"""Fills the demo's database on its first start."""

import logging
from dataclasses import dataclass

from sqlalchemy import select, text, update

from support_bot.assistant.turns import Assistant
from support_bot.assistant.wiring import build_assistant
from support_bot.connectors.demo_shop import load_demo_shop
from support_bot.console.models import SavedReply
from support_bot.db.audit import audit
from support_bot.db.database import Database, Session
from support_bot.db.models import AuditEvent
from support_bot.desk.models import Role, StaffMember
from support_bot.evals.one_transaction import OneTransaction, one_transaction
from support_bot.evals.player import play
from support_bot.evals.scenario import SHIPPED_SCENARIOS, load_scenarios
from support_bot.knowledge.embeddings import Embedder
from support_bot.knowledge.learning import learn_folder
from support_bot.outbox.models import Mail
from support_bot.settings import DATA, Settings
from support_bot.shop.models import StoredProfile

log = logging.getLogger(__name__)

SEEDED_SCENARIOS = SHIPPED_SCENARIOS / "demo.yaml"
_SEEDED = "demo.seeded"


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
_SAVED_REPLIES = {
    "Looking into it": "Hi {customer}, {agent} here. I'm looking into this now.",
    "Ask for a photo": "Sorry about that, {customer}. Could you attach a photo of the damage?",
    "Carrier trace": "Hi {customer}, I've asked the carrier to trace your parcel.",
    "Anything else?": "Is there anything else I can do before I close ticket {ticket}?",
}


async def ensure_demo(db: Database, settings: Settings) -> None:
    """All in one transaction, so a start that is killed halfway leaves nothing behind."""
    async with db.begin() as session:
        if await _is_seeded(session):
            return
    async with one_transaction(db) as seeding:
        untraced = settings.model_copy(update={"otlp_endpoint": None})
        assistant = build_assistant(seeding, untraced, None, can_sign_in=True)
        async with seeding.begin() as session:
            # Processes that start together take turns; the later one finds nothing to do.
            await session.execute(text("SELECT pg_advisory_xact_lock(hashtext('demo seeding'))"))
            if await _is_seeded(session):
                return
            if not await session.scalar(select(StoredProfile.id)):
                await load_demo(session, assistant.help.embedder)
        # Without its embeddings the model reads nothing; the next start tries again.
        if assistant.help.embedder:
            await _play_conversations(seeding, assistant)
        await seeding.connection.commit()


async def load_demo(session: Session, embedder: Embedder | None) -> None:
    """The shop, its help articles and its staff."""
    await load_demo_shop(session)
    await learn_folder(session, embedder, DATA / "articles")
    # No password matches "!": the demo signs staff in with one click.
    session.add_all(
        StaffMember(**vars(member), password_hash="!", created_at=session.now)
        for member in DEMO_STAFF
    )
    session.add_all(SavedReply(title=title, text=each) for title, each in _SAVED_REPLIES.items())


async def _is_seeded(session: Session) -> bool:
    marker = select(AuditEvent.id).where(AuditEvent.event == _SEEDED).limit(1)
    return await session.scalar(marker) is not None


async def _play_conversations(db: OneTransaction, assistant: Assistant) -> None:
    for scenario in sorted(load_scenarios([SEEDED_SCENARIOS]), key=lambda each: -each.started):
        if cause := (await play(db, assistant, scenario)).stopped_by:
            log.warning("The demo conversation “%s” ended early: %s", scenario.name, cause)
    async with db.begin() as session:
        # The demo sends nothing, so this is all that these jobs would have done.
        await session.execute(text("DELETE FROM pgqueuer"))
        await session.execute(update(Mail).where(Mail.status == "queued").values(status="not_sent"))
        audit(session, _SEEDED)
