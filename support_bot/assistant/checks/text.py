"""Cut text into sentences and clauses."""

import re
import unicodedata

_TYPOGRAPHY = str.maketrans(
    "‘’ʼ“”‐‑−", "'''\"\"---", "*`\u00ad\u200b\u200c\u200d\u2060\ufeff\ufe0f"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<![ap]\.m\.)(?<!e\.g\.)(?<!\bCo\.)(?<!\bRs\.)\"? |\n")
_CONTRACTIONS = {
    r"\bwon'?t\b": "will not",
    r"\bcan'?t\b|\bcannot": "can not",
    r"n't\b|(?<=\bdo)nt\b": " not",
    r"'ll\b|\bshall\b(?! i| we)": " will",
    r"'ve\b": " have",
    r"'re\b": " are",
    r"'m\b": " am",
    r"'d\b": " would",
    r"'s(?= (?:been|got)\b)": " has",
    r"\b(it|that|there|here|what|everything)'s": r"\1 is",
}
_SUBJECT = r"(?:i|we|you|it|they|your|our|the|that|this|there|someone|order|please)\b"
_VERB = r"(?:will|have|has|is|are|was|would)\b"
_NEW_CLAUSE = rf"{_SUBJECT}|an? (?:\w+ ){{1,3}}{_VERB}"
_BREAK = re.compile(
    r"[;—]| [-–] |: |,? \b(?:but|however|although|though|because|whereas)\b,?|, (?:and|so|which) "
    rf"| (?:and|so) (?=(?:i|we|you|it|they)\b|{_VERB}|(?:your|the|an?) (?:\w+ ){{1,3}}{_VERB})"
    r"| and (?=should |(?:\w+ ){1,2}(?:expects|estimates|says) )"
)
_COMMA = re.compile(rf", (?={_NEW_CLAUSE}|(?:would|could|do|can|is|shall|just|no|not)\b)")
CONDITION = re.compile(
    r"\b(?:if|(?<!this )once|when|after|unless|until|upon|of receiv\w+|as (?:soon|long) as)\b"
)
NEGATION = re.compile(r"\b(?:not|no|never|nothing|none|neither|nor|unable|non|except|excluded)\b")


def plain(text: str) -> str:
    """The text without typography and emphasis, which could split a word or a figure."""
    text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    return "\n".join(" ".join(line.split()) for line in text.splitlines()).strip()


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence]


def spelled_out(text: str) -> str:
    """In lower case and without contractions."""
    text = text.lower()
    for contraction, full in _CONTRACTIONS.items():
        text = re.sub(contraction, full, text)
    return text


def clauses(sentence: str) -> list[str]:
    """Judged one by one, so that a promise cannot hide behind an apology or a question."""
    found = []
    for part in _BREAK.split(spelled_out(sentence)):
        pieces: list[str] = []
        for piece in _COMMA.split(part.strip()):
            # "If it is faulty, we will replace it" says less than its second half.
            if pieces and CONDITION.match(pieces[-1]) and ", " not in pieces[-1]:
                pieces[-1] += f", {piece}"
            else:
                pieces.append(piece)
        found += pieces
    return [clause for clause in found if re.search(r"[a-z]", clause)]
