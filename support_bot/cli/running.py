import logging
import signal
import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

import click

from support_bot.errors import Refusal, SetupError

if TYPE_CHECKING:
    from support_bot.settings import Settings

T = TypeVar("T")


def run(command: Callable[["Settings"], Awaitable[T]]) -> T:
    """Run a command's body; what the operator can put right is a message, not a trace."""
    import asyncio

    from support_bot.settings import load_settings

    async def body() -> T:
        return await command(load_settings())

    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    # Unwind as on Ctrl-C, so that the embedded Postgres is stopped.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        return asyncio.run(body())
    except (SetupError, Refusal) as error:
        raise click.ClickException(str(error)) from None
    except KeyboardInterrupt:
        sys.exit(130)
