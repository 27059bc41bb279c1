"""The other checks read English only, so any other language must not get past them."""

import re

from support_bot.assistant.checks.kinds import Kinds
from support_bot.assistant.checks.text import sentences, spelled_out

_WORD = re.compile(r"[^\W\d_]+")


def is_english(reply: str, sources: str, kinds: Kinds) -> bool:
    named = set(_WORD.findall(sources.lower()))
    for sentence in sentences(reply):
        words = _WORD.findall(re.sub(r"(?<!\S)\S*[\d@/]\S*", " ", spelled_out(sentence)))
        new = [word for word in words if word not in named and not kinds.has_seen(word)]
        rare = [word for word in new if not kinds.embedder.knows(word)]
        if any(max(word) > "\u024f" for word in new):
            return False
        if rare and len(new) > 1 and len(new) + len(rare) >= len(words):
            return False
    return True
