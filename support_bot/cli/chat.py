import json
import sys
from collections.abc import AsyncIterator
from functools import partial
from typing import TYPE_CHECKING

import click

from support_bot.cli.running import run

if TYPE_CHECKING:
    from support_bot.assistant.text_chat import Said
    from support_bot.db.database import Database
    from support_bot.settings import Settings


@click.command()
@click.option("--demo", is_flag=True, help="Use the demo shop.")
@click.option("--as", "email", metavar="EMAIL", help="Chat as this customer, not as a guest.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each input line.")
def chat(demo: bool, email: str | None, as_json: bool) -> None:
    """Chat in the terminal. /2 presses the second button; /new starts a new conversation."""
    run(partial(_chat, demo=demo, email=email, as_json=as_json))


async def _chat(settings: "Settings", *, demo: bool, email: str | None, as_json: bool) -> None:
    from support_bot.assistant.text_chat import TextChat
    from support_bot.runtime import open_runtime

    async with open_runtime(settings, demo=demo) as runtime, runtime.working():
        conversation = TextChat(runtime.assistant, await _customer_id(runtime.db, email))
        greeting = await conversation.start()
        if not as_json:
            _print_text(greeting)
        async for line in _input_lines():
            said = await conversation.send(line)
            (_print_json if as_json else _print_text)(said)
            if demo and said.run and "send_code" in said.run.tools:
                await _print_demo_mail(runtime.db)


async def _customer_id(db: "Database", email: str | None) -> int | None:
    from support_bot.shop.customers import UnknownCustomer, customer_by_email

    if email is None:
        return None
    async with db.begin() as session:
        customer = await customer_by_email(session, email)
    if customer is None:
        raise UnknownCustomer(f"There is no customer with the address {email}.")
    return customer.id


async def _input_lines() -> AsyncIterator[str]:
    """Read in a daemon thread: jobs go on meanwhile, and Ctrl-C need not wait for a line."""
    import asyncio
    import threading

    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()

    def read() -> None:
        # Not sys.stdin itself, whose lock would abort the interpreter's exit.
        with open(
            sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False
        ) as file:
            for line in file:
                loop.call_soon_threadsafe(lines.put_nowait, line)
        loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    while (line := await lines.get()) is not None:
        yield line


async def _print_demo_mail(db: "Database") -> None:
    from sqlalchemy import select

    from support_bot.outbox.models import Mail

    async with db.begin() as session:
        latest = select(Mail).where(Mail.secret_until > session.now).order_by(Mail.id.desc())
        if mail := await session.scalar(latest.limit(1)):
            click.echo(
                f"(Latest demo mail, to {mail.recipient}: {mail.body.splitlines()[0]})", err=True
            )


def _print_text(said: "Said") -> None:
    click.echo(said.text)
    for number, label in enumerate(said.buttons, 1):
        click.secho(f"  /{number} {label}", fg="cyan")
    click.echo()


def _print_json(said: "Said") -> None:
    turn = {
        "text": said.text,
        "topic": said.run.topic if said.run else "other",
        "buttons": said.buttons,
        "tools": said.run.tools if said.run else [],
        "model_requests": said.run.model_requests if said.run else 0,
    }
    click.echo(json.dumps(turn))
