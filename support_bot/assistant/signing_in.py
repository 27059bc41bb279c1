"""The conversation around a sign-in code."""

from support_bot.assistant.draft import Reply, button, reply
from support_bot.assistant.handing_over import email_form
from support_bot.desk.content import Call, Field, Form
from support_bot.wording import say

ENTER_CODE = "enter_code"
"""Not a tool: a code is checked as it arrives, so that it is never stored."""


def ask_for_email(text: str, *, can_sign_in: bool = True) -> Reply:
    if not can_sign_in:
        return reply(say("sign_in.off"), buttons=[button("ticket", "open_ticket")])
    return reply(text, form=email_form("send_code", "send_code"))


def ask_for_code(text: str) -> Reply:
    field = Field(name="code", label=say("sign_in.code"), kind="code", autocomplete="one-time-code")
    return reply(
        text,
        form=Form(fields=(field,), submit=say("buttons.verify"), call=Call(tool=ENTER_CODE)),
        buttons=[button("new_code", "sign_in")],
    )
