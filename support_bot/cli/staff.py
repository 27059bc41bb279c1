import sys
from functools import partial
from typing import TYPE_CHECKING

import click

from support_bot.cli.running import run

if TYPE_CHECKING:
    from support_bot.settings import Settings


@click.group()
def staff() -> None:
    """Manage who can sign in to the staff console."""


@staff.command()
@click.argument("email")
@click.option("--name", help="Customers see its first word. Default: taken from the address.")
@click.option("--admin", is_flag=True, help="May also change settings and the team.")
def add(email: str, name: str | None, admin: bool) -> None:
    """Create an account. The password is asked for, or read from standard input."""
    name = name or email.partition("@")[0].replace(".", " ").title()
    run(partial(_add, email=email, name=name, admin=admin, password=_read_password()))


@staff.command()
@click.argument("email")
def reset_password(email: str) -> None:
    """Set a new password, and sign the account out everywhere."""
    run(partial(_reset_password, email=email, password=_read_password()))


def _read_password() -> str:
    if sys.stdin.isatty():
        return str(click.prompt("Password", hide_input=True, confirmation_prompt=True))
    try:
        return sys.stdin.buffer.readline(4096).decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        raise click.ClickException("The password on standard input is not UTF-8 text.") from None


async def _add(settings: "Settings", *, email: str, name: str, admin: bool, password: str) -> None:
    from support_bot.db.connect import connect
    from support_bot.desk.staff import create_staff, hash_password

    hashed = await hash_password(password)
    async with connect(settings) as db, db.begin() as session:
        member = await create_staff(session, email, name, "admin" if admin else "agent", hashed)
    click.echo(f"{member.name} ({member.email}) can now sign in at /staff as an {member.role}.")


async def _reset_password(settings: "Settings", *, email: str, password: str) -> None:
    from support_bot.db.connect import connect
    from support_bot.desk.staff import UnknownStaff, hash_password, set_password, staff_by_email

    hashed = await hash_password(password)
    async with connect(settings) as db, db.begin() as session:
        member = await staff_by_email(session, email)
        if member is None:
            raise UnknownStaff(f"No member of staff has the address {email}.")
        await set_password(session, member.id, hashed)
    click.echo(f"{member.name} has a new password and is signed out everywhere.")
    if not member.active:
        click.echo("The account is deactivated. An admin can reactivate it in Settings.")
