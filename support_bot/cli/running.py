import logging
import signal
import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from support_bot.errors import Refusal, SetupError, describe_failure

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
    logging.setLogRecordFactory(_discreet_record)
    _unwind_on_signals()
    try:
        return asyncio.run(body())
    except (SetupError, Refusal) as error:
        raise click.ClickException(str(error)) from None
    except KeyboardInterrupt:
        sys.exit(130)


def _discreet_record(*args: Any, **kwargs: Any) -> logging.LogRecord:
    """Libraries log exceptions with their messages, some through handlers of their own."""
    record = logging.LogRecord(*args, **kwargs)
    if record.exc_info and (error := record.exc_info[1]):
        # asyncio repeats the exception on its second line.
        record.msg, record.args = record.getMessage().partition("\n")[0], ()
        record.exc_info, record.exc_text = None, describe_failure(error)
    return record


def _unwind_on_signals() -> None:
    """As on Ctrl-C, so that the embedded Postgres is stopped."""
    # A script's background job starts with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    # The terminal was closed. Under nohup that is ignored, and stays so.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
