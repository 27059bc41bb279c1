"""Cut text into clauses, and tell which of them assert something."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from support_bot.assistant.checks.vocabulary import reword

_TYPOGRAPHY = str.maketrans(
    "‘’ʼ“”‐‑−", "'''\"\"---", "*`\u00ad\u200b\u200c\u200d\u2060\ufeff\ufe0f"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<![ap]\.m\.)(?<!e\.g\.)(?<!\bCo\.)(?<![Nn]o\.)\"? |\n")
_CONTRACTIONS = [
    (re.compile(pattern), full)
    for pattern, full in {
        r"\bwon't": "will not",
        r"\bcan't|\bcannot": "can not",
        r"n't\b": " not",
        r"'ll\b|\bshall\b(?! i| we)": " will",
        r"'ve\b": " have",
        r"'re\b": " are",
        r"'m\b": " am",
        r"'d\b": " would",
        r"'s(?= (?:been|got)\b)": " has",
        r"\blet's": "let me",
        r"\b(it|that|there|here|what|everything|who)'s": r"\1 is",
        r"'s(?= (?:on|now|already|all|being)\b)": " is",
        r"\b(?:am|is|are) (?:going|about) to\b|\bgonna\b": "will",
        r"  +": " ",
    }.items()
]
_SUBJECT = r"(?:i|we|you|it|they|your|our|the|that|this|there|an?|someone|order|please)\b"
_CLAUSE_END = re.compile(
    rf"[;—()]| [-–] |: |,? \b(?:but|however|although|though|because|which|whereas)\b"
    rf"|,? \b(?:and|so|since|as) (?={_SUBJECT}|(?:will|have|has|is|was)\b)|, (?:and|so) "
    rf"|, (?=(?!an? ){_SUBJECT}|an? (?:\w+ ){{1,3}}(?:is|has|will|was)\b|"
    r"(?:would|could|do|can|is|shall|may|just|not)\b)"
)
_CONDITION = re.compile(
    r"\b(?:even )?(?:if|(?<!this )once|when|whenever|after|until|unless|whether|provided|upon"
    r"|in case"
    r"|before(?! the weekend| christmas| \w+day))\b"
    r"(?:(?! (?:i|we|you) will | (?:i|we) have (?:\w+ed|sent)\b)[^,])*"
)
_QUESTION = re.compile(
    r"\W*(?:(?:and|or|so|also) )?(?:would|could|can|may|shall|should|do|does|did|is|are|was|were"
    r"|have|has|will|want|what|which|when|where|who|why|how)\b(?! you know)"
)
NEGATION = re.compile(
    r"\b(?:not|no|never|nothing|none|neither|nor|unable|without|yet to|non|except|excluded)\b"
)


@dataclass(frozen=True)
class Clause:
    text: str  # in lower case and standard words, without its conditions
    condition: str  # those of the whole sentence
    asks: bool
    sentence: str  # as written

    def negated_before(self, position: int) -> bool:
        return NEGATION.search(self.text, 0, position) is not None


def plain(text: str) -> str:
    """The text without typography and emphasis, which could split a word or a figure."""
    text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    return "\n".join(" ".join(line.split()) for line in text.splitlines()).strip()


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence]


def standard(text: str) -> str:
    text = text.lower()
    for contraction, full in _CONTRACTIONS:
        text = contraction.sub(full, text)
    return reword(text)


def clauses(sentence: str) -> Iterator[Clause]:
    text = re.sub(r"https?://\S+", "", standard(sentence))
    parts = [part.strip() for part in _CLAUSE_END.split(text) if part.strip()]
    condition = " ".join(found for part in parts for found in _CONDITION.findall(part))
    asks = False
    for part in parts:
        if "?" in text[-4:] and (len(parts) == 1 or _QUESTION.match(part)):
            asks = "did you know" not in text
        yield Clause(_CONDITION.sub("", part).strip(" ,.!"), condition, asks, sentence)
