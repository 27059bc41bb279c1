"""Errors whose message is written for a person and is safe to show."""


class SetupError(Exception):
    """The installation is misconfigured; the message tells the operator what to fix."""


class Refusal(Exception):
    """A request that the rules do not allow; the message gives the reason."""
