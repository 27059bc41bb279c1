"""Typed text that plainly answers our last message is a button press, and needs no model."""

import re

from support_bot.desk.content import Call
from support_bot.desk.models import Message
from support_bot.desk.sign_in import EMAIL
from support_bot.wording import say


def _plain(text: str) -> str:
    """A question mark stays: "yes?" is not a yes."""
    return " ".join(re.sub(r"[\s.,!·'’]+", " ", text.casefold()).split())


def _is_plain(answer: str, text: str) -> bool:
    courtesy = say(f"typed.{answer}_courtesy")
    one = f"(?:{say(f'typed.{answer}')})"
    return bool(re.fullmatch(f"(?:(?:{courtesy}) )?{one}(?: {one})?(?: (?:{courtesy}))?", text))


def _repeats_the_action(proposed: Call, text: str) -> bool:
    """A "yes, cancel it" answers a cancellation, but would mean the opposite of any other offer."""
    rest = text.removesuffix(" please").removesuffix(f" {say('typed.cancel_it')}")
    return proposed.tool == "cancel_orders" and _is_plain("yes", rest)


def call_meant(last: Message, typed: str) -> Call | None:
    """`last` is the conversation's very last message."""
    text, extras = _plain(typed), last.extras
    for button in extras.buttons:
        if text == _plain(button.label) or (button.primary and _is_plain("yes", text)):
            return button.call
    if extras.proposal_id and extras.asking and _repeats_the_action(extras.asking, text):
        return extras.buttons[0].call
    if _is_plain("no", text) and (extras.buttons or extras.form):
        if extras.proposal_id:
            return Call(tool="decline", args={"proposal": extras.proposal_id})
        return next(
            (each.call for each in extras.buttons if each.label == say("buttons.not_solved")),
            Call(tool="small_talk", args={"kind": "keep"}),
        )
    if extras.form is None:
        return None
    field, call = extras.form.fields[0], extras.form.call
    address = EMAIL.search(typed)
    if field.kind == "textarea":
        return call.with_args(**{field.name: typed})
    if field.kind == "email" and (address or "@" in typed):
        return Call(tool=call.tool, args={field.name: address[0] if address else typed})
    if field.kind == "code" and address:
        return Call(tool="send_code", args={"email": address[0]})
    return None
