"""Staff accounts. Hashing is slow on purpose, so it happens outside any transaction."""

import asyncio
import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert

from support_bot.db.audit import audit
from support_bot.db.base import storable
from support_bot.db.database import Session
from support_bot.desk.models import Role, StaffMember
from support_bot.desk.sign_in import clean_email
from support_bot.errors import Refusal

SHORTEST_PASSWORD = 12
LONGEST_PASSWORD = 256
LONGEST_NAME = 80
STAFF_TOPIC = "staff"

_hasher = PasswordHasher()


class BadAccount(Refusal):
    pass


class UnknownStaff(Refusal):
    pass


class LastAdmin(Refusal):
    def __init__(self, member: StaffMember) -> None:
        super().__init__(f"{member.name} is the only admin. Make someone else an admin first.")


async def hash_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise BadAccount(f"A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    return await asyncio.to_thread(_hasher.hash, _as_bytes(password))


async def password_matches(member: StaffMember | None, password: str) -> bool:
    """Takes as long for nobody as for somebody, so the time does not tell who works here."""
    try:
        stored = member.password_hash if member else ""
        return await asyncio.to_thread(_hasher.verify, stored, _as_bytes(password))
    except VerificationError:
        return False
    except InvalidHashError:
        await asyncio.to_thread(_hasher.hash, _as_bytes(password))
        return False


async def create_staff(
    session: Session, email: str, name: str, role: Role, password_hash: str
) -> StaffMember:
    email, name = clean_email(email), " ".join(storable(name).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadAccount(f"Give a name of at most {LONGEST_NAME} characters.")
    member: StaffMember | None = await session.scalar(
        insert(StaffMember)
        .values(
            email=email, name=name, role=role, password_hash=password_hash, created_at=session.now
        )
        .on_conflict_do_nothing()
        .returning(StaffMember)
    )
    if member is None:
        raise BadAccount(f"{email} already has an account.")
    audit(session, "staff.created", member_id=member.id, role=role)
    return member


async def active_staff(session: Session) -> list[StaffMember]:
    everyone = select(StaffMember).where(StaffMember.active).order_by(StaffMember.name)
    return list(await session.scalars(everyone))


async def staff_by_email(session: Session, email: str) -> StaffMember | None:
    typed = storable(email).strip().lower()
    return await session.scalar(select(StaffMember).where(StaffMember.email == typed))


async def set_password(session: Session, staff_id: int, password_hash: str) -> StaffMember:
    member = await revoke_sessions(session, staff_id)
    member.password_hash = password_hash
    audit(session, "staff.password_changed", member_id=staff_id)
    return member


async def change_role(session: Session, staff_id: int, role: Role) -> StaffMember:
    if role != "admin":
        await _require_another_admin(session, staff_id)
    member = await _lock_member(session, staff_id)
    member.role = role
    audit(session, "staff.role_changed", member_id=staff_id, role=role)
    return member


async def deactivate(session: Session, staff_id: int) -> StaffMember:
    """Their open tickets keep their name, and show in the inbox as unassigned."""
    await _require_another_admin(session, staff_id)
    member = await revoke_sessions(session, staff_id)
    member.active = False
    audit(session, "staff.deactivated", member_id=staff_id)
    return member


async def reactivate(session: Session, staff_id: int) -> StaffMember:
    member = await _lock_member(session, staff_id)
    member.active = True
    audit(session, "staff.reactivated", member_id=staff_id)
    return member


async def revoke_sessions(session: Session, staff_id: int) -> StaffMember:
    member = await _lock_member(session, staff_id)
    member.revocations += 1
    session.wakeups.add(STAFF_TOPIC)
    return member


async def _lock_member(session: Session, staff_id: int) -> StaffMember:
    member = await session.get(
        StaffMember, staff_id, with_for_update={"key_share": True}, populate_existing=True
    )
    if member is None:
        raise UnknownStaff(f"There is no member of staff {staff_id}.")
    return member


async def _require_another_admin(session: Session, staff_id: int) -> None:
    """Locks every admin, so that two of them cannot remove each other at once."""
    found = await session.scalars(
        select(StaffMember)
        .where(StaffMember.role == "admin", StaffMember.active)
        .order_by(StaffMember.id)
        .with_for_update(key_share=True)
    )
    admins = found.all()
    if [admin.id for admin in admins] == [staff_id]:
        raise LastAdmin(admins[0])


def _as_bytes(password: str) -> bytes:
    # Keyboards differ in how they compose an accented letter.
    return unicodedata.normalize("NFKC", password).encode(errors="replace")
