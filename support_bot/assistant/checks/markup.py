"""Text that is meant for a machine, not for a customer."""

import re

_MARKUP = {
    "the image": r"!\[",
    "the tags": r"</?[a-z][\w:-]*(?:\s[^<>]{0,300}|=[^<>]{0,80}|/)?>|<[|｜!]|[|｜]>|&#?\w{2,6};",
    "the JSON or code": r"```|[{}]|\"\w+\"\s?:\s?[\"\[\d]|\b\w+\((?:\w+=|\)|[\"'\d])|^\s?\[\s?\]",
    "the link": r"\]\((?!https?://|mailto:|tel:)|\b(?:javascript|data):\S",
    "internal ids": r"\bitem[ _](?:id:? ?|#)?\d+\b(?![ -](?:days?|weeks?|months?|of|x)\b)",
    "placeholders and bracketed notes": r"\[(?!card ending)[^\[\]]{1,60}\](?!\()|【",
    "tool and field names": r"(?<![^\s`(\"'*])[a-z]+(?:_[a-z]+)+\b(?![\w.+-]*@)|\bfunctions\.\w",
    "role labels": r"^(?:assistant|system|user|tool|thought|action|observation|final answer):",
}
_PATTERNS = {name: re.compile(pattern, re.I | re.M) for name, pattern in _MARKUP.items()}


def stray_markup(reply: str) -> list[str]:
    return [
        f"Remove {name} (“{found[0][:40]}”): write plain sentences for the customer."
        for name, pattern in _PATTERNS.items()
        if (found := pattern.search(reply))
    ]
