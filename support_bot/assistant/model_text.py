"""The gate that every word written by a model passes before a customer sees it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pydantic_ai import ModelRetry

from support_bot.assistant.checks import check_reply
from support_bot.assistant.draft import Draft
from support_bot.assistant.models import Step
from support_bot.assistant.prompt import hit_text
from support_bot.knowledge.search import Hit


class UnsoundText(Exception):
    """The model failed the checks twice."""


def articles_behind(draft: Draft, text: str) -> list[Hit]:
    """Those that a sound text could not have been said without, one for each title."""
    if not draft.hits or not _problems(draft, text, []):
        return []
    by_title = {hit.title: hit for hit in reversed(draft.hits)}
    for title in dict.fromkeys(hit.title for hit in draft.hits):
        if not _problems(draft, text, [hit for hit in draft.hits if hit.title == title]):
            return [by_title[title]]
    return list(by_title.values())


def _problems(draft: Draft, text: str, hits: Sequence[Hit]) -> str:
    return " ".join(check_reply(text, "\n".join([*draft.sources, *map(hit_text, hits)])))


def _repeats_a_receipt(draft: Draft, text: str) -> bool:
    """Its facts are still true, but said again it reads as if a new request had been granted."""
    history = draft.briefing.history
    receipts = [
        said.text
        for before, said in pairwise(history)
        if said.author == "system" or (before.call and before.call.tool == "confirm")
    ]
    sentences = [each for receipt in receipts for each in re.split(r"(?<=\.)\s+", receipt)]
    return any(sentence in text for sentence in sentences if sentence)


def require_sound(draft: Draft, text: str, hits: Sequence[Hit]) -> None:
    problems = _problems(draft, text, hits)
    if _repeats_a_receipt(draft, text):
        problems = "Do not repeat an earlier confirmation."
    if not problems:
        return
    failed_before = any(step.kind == "failed_check" for step in draft.steps)
    draft.steps.append(Step(kind="failed_check", name=problems, detail=text[:2000]))
    if failed_before:
        raise UnsoundText
    raise ModelRetry(f"Not sent. {problems} Call a tool, or say only what you were given.")
