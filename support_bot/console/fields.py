"""Types for what a browser sends, so that nothing Postgres would reject gets as far as it."""

from typing import Annotated

from fastapi import Form
from pydantic import AfterValidator, BeforeValidator, Field

from support_bot.db.base import storable

Id = Annotated[int, Field(ge=0, lt=2**63)]
OptionalId = Annotated[Id | None, BeforeValidator(lambda typed: typed or None)]
Text = Annotated[str, AfterValidator(lambda typed: storable(typed).strip())]
FormText = Annotated[Text, Form()]
