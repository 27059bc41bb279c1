"""The gate that every word written by a model passes before a customer sees it."""

from pydantic_ai import ModelRetry

from support_bot.assistant.checks import check_reply
from support_bot.assistant.draft import Draft
from support_bot.assistant.models import Step


class UnsoundText(Exception):
    """The model failed the checks twice."""


def require_sound(draft: Draft, text: str) -> None:
    problems = " ".join(check_reply(text, "\n".join(draft.sources)))
    if not problems:
        return
    failed_before = any(step.kind == "failed_check" for step in draft.steps)
    draft.steps.append(Step(kind="failed_check", name=problems, detail=text[:2000]))
    if failed_before:
        raise UnsoundText
    raise ModelRetry(f"Not sent. {problems} Call a tool, or say only what you were given.")
