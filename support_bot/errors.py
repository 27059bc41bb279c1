"""Errors whose message is written for a person and is safe to show, and how to log the others."""

import logging
from pathlib import Path
from traceback import extract_tb, format_list

log = logging.getLogger("support_bot")

_PACKAGE = str(Path(__file__).parent)
_FRAMES = 6


class SetupError(Exception):
    """The installation is misconfigured; the message tells the operator what to fix."""


class Refusal(Exception):
    """A request that the rules do not allow; the message gives the reason."""


def log_failure(what: str, error: BaseException) -> None:
    log.error("%s failed with %s", what, describe_failure(error))


def describe_failure(error: BaseException) -> str:
    """Its type and where it arose, but not its message, which may quote a customer or a secret."""
    frames = extract_tb(error.__traceback__)
    ours = [frame for frame in frames[:-1] if frame.filename.startswith(_PACKAGE)]
    trace = format_list([*ours, *frames[-1:]][-_FRAMES:])
    return f"{type(error).__name__}\n{''.join(trace)}".rstrip()
