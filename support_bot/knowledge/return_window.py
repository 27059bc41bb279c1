"""Keeps from customers any sentence whose return window is not the one the shop enforces.

This runs when a passage is shown, not when it is saved, because the policy can change in between.
"""

import re

from support_bot.knowledge.passages import SENTENCE_GAP, split_article
from support_bot.knowledge.policy import window_answer
from support_bot.shop.profile import Policy

_ONES = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
_NUMBERS = (
    {"a": 1}
    | {word: n for n, word in enumerate(_ONES.split(), 1)}
    | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
)
_DAYS = {"hour": 1 / 24, "day": 1, "night": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}
_WORD = "|".join(_NUMBERS)
_PERIOD = re.compile(
    rf"\b(?P<count>\d{{1,5}}|(?:{_WORD})(?:[ -](?:{_WORD}))?)\)?[\W_]{{0,3}}"
    r"(?:(?:full|whole|calendar|(?P<working>business|working))[ -])?"
    rf"(?P<unit>{'|'.join(_DAYS)})s?\b"
)
_RETURNING = re.compile(
    r"\breturn|\bexchang|\bswap|money[ -]back|cooling[ -]off|change (?:of|your) mind|risk[ -]free"
    r"|\b(?:send|sent|ship|shipped|bring|brought|mail|post|take|come)\b(?: \w+){0,3} back\b"
    r"|\b(?:request|ask for|claim|eligible for|for)(?: a)?(?: full)? refund|refund (?:window|period)"
    r"|\brefundable|\bno refunds|refund (?:policy|requests?)|\b(?:offer|give)(?: \w+){0,2} refunds?"
)
# Periods near a return that are not the window: how long the shop or bank takes, or a warranty.
_OTHER_PERIOD = re.compile(
    r"warrant|\blabels? (?:is |are )?(?:valid|expires?)|\ballow (?:up to |about )?\d"
    r"|\b(?:process|inspect|issue|credit|appear|show|repl(?:y|ie)|respond|answer|dispatch)(?:e?s|e?d|ing)?\b"
    r"(?! (?:returns|exchanges))"
    r"|\btakes?\b(?! (?:\w+ ){0,2}(?:back|returns))|\bwe(?:'ll| will)? (?:refund|ship|send|e-?mail|hold)\b"
    r"|\b(?:we|warehouse) (?:receiv|get)|\b(?:receiving|receipt of) (?:your|the) return|\breach(?:es|ing) us"
    r"|\b(?:refunds?|replacements?) (?:\w+ ){0,2}(?:arrive|ship|reach|paid|sent|land)"
)
_FROM_DELIVERY = re.compile(
    r"\W{0,2}(?:return|money|refund|exchange|to (?:return|send|exchange)"
    r"|(?:of|from|after|since) (?:the |your )?(?:date of |day of )?(?:deliver|purchas|order|you receiv))"
)
_CLAUSE_GAP = re.compile(r"[,;] (?:and|but|then|while)\b|; | and (?=we|refunds?|your)")


def with_true_window(text: str, heading: str, policy: Policy) -> str:
    """The text, with the policy's own sentence in place of those that contradict it."""
    correction, lines = [window_answer(policy)], []
    for line in text.split("\n"):
        kept = []
        for sentence in SENTENCE_GAP.split(line):
            if not states_other_window(sentence, heading, policy):
                kept.append(sentence)
            elif correction:
                kept.append(correction.pop())
        lines.append(" ".join(kept))
    return "\n".join(filter(None, lines))


def contradictions(title: str, body: str, policy: Policy) -> list[str]:
    """What staff should correct in an article."""
    found = [title] if states_other_window(title, "", policy) else []
    for piece in split_article(title, body):
        for line in piece.text.split("\n"):
            found += [
                sentence
                for sentence in SENTENCE_GAP.split(line)
                if states_other_window(sentence, f"{title} {piece.heading}", policy)
            ]
    return found


def states_other_window(sentence: str, heading: str, policy: Policy) -> bool:
    """`heading` tells what a bare "You have 60 days." is about."""
    sentence, heading = sentence.lower().replace("’", "'"), heading.lower()
    says_so = bool(_RETURNING.search(sentence))
    if not says_so and not (_RETURNING.search(heading) or "refund" in heading):
        return False
    for clause in _CLAUSE_GAP.split(sentence):
        for period in _PERIOD.finditer(clause):
            if _days(period) == policy.return_window_days and not period["working"]:
                continue
            if not says_so and (period["working"] or period["unit"] == "hour"):
                continue
            counts_from_delivery = _FROM_DELIVERY.match(clause, period.end())
            if (counts_from_delivery and "warrant" not in clause) or not _OTHER_PERIOD.search(
                clause
            ):
                return True
    return False


def _days(period: re.Match[str]) -> float:
    count = period["count"]
    number = int(count) if count.isdigit() else sum(_NUMBERS[w] for w in re.split("[ -]", count))
    return number * _DAYS[period["unit"]]
