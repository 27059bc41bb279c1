"""Turns what was typed into a stored form into its call. Only the form's own fields are read."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from support_bot.db.base import storable
from support_bot.desk.content import Call, Field, Form
from support_bot.desk.masking import mask_card_numbers
from support_bot.errors import Refusal
from support_bot.wording import say

LONGEST = {"textarea": 2000, "email": 254}
LONGEST_LINE = 120


class BadAnswer(Refusal):
    pass


def clean_value(field: Field, typed: str) -> str:
    value, longest = storable(typed).strip(), LONGEST.get(field.kind, LONGEST_LINE)
    if len(value) > longest:
        raise BadAnswer(say("turn.field_too_long", field=field.label, most=longest))
    if not value and field.required:
        raise BadAnswer(say("turn.field_needed", field=field.label))
    if field.kind == "select" and value not in dict(field.options):
        raise BadAnswer(say("turn.field_not_an_option", field=field.label))
    return mask_card_numbers(value)


def filled(form: Form, values: Mapping[str, str]) -> tuple[Call, str]:
    """The call, and how the answers read in the transcript."""
    args, said = deepcopy(form.call.args), []
    for field in form.fields:
        value = clean_value(field, values.get(field.name, ""))
        *parents, last = field.name.split(".")
        holder: Any = args
        for key in parents:
            holder = holder[int(key)] if isinstance(holder, list) else holder.setdefault(key, {})
        is_select = field.kind == "select"
        holder[last] = int(value) if is_select else value
        said.append(f"{field.label}: {dict(field.options)[value]}" if is_select else value)
    return Call(tool=form.call.tool, args=args), ", ".join(filter(None, said))
