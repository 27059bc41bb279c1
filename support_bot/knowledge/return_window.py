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
    rf"\b(?:(?P<from>\d{{1,5}}) ?(?:[-–]|to) ?)?"
    rf"(?P<count>\d{{1,5}}|(?:{_WORD})(?:[ -](?:{_WORD}))?)\)?[\W_]{{0,3}}"
    r"(?:(?:full|whole|calendar|(?P<working>business|working))[ -])?"
    rf"(?P<unit>{'|'.join(_DAYS)})s?\b"
)
_UNIT_FIRST = re.compile(r"\(?\b(days|weeks|months)\)?: (\d+)")
_CLAUSE_GAP = re.compile(r"[,;] (?:and|but|then|while)\b|; | and (?=we|refunds?|your|can)")


def _any_of(patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(line.strip() for line in patterns.strip().splitlines()))


_RETURNING = _any_of(r"""
    \breturn|\bexchang|\bswap|money[ -]back|cooling[ -]off|risk[ -]free
    change (of|your) mind|(not|n't) (\w+ )?(happy|satisfied|love)|\bun(happy|wanted)
    \b(send|sent|ship|shipped|bring|brought|mail|post|take|come)\b( \w+){0,3} back\b
    \b(request|claim|for)( a)?( full)? refund|\b(offer|give)( \w+){0,2} refund
    refund (window|period|policy|request)|\brefundable|\bno refunds
""")
# Next to a period, these show that it is the customer's deadline.
_DEADLINE_BEFORE = _any_of(r"""
    \b(you|to|be) (return(ed)?|exchanged?)(?! to (your|the orig))( \w+){0,5} $
    \breturns (made|must)( \w+){0,4} $
    \byou(('ll| will)? have|'ve got)( up to)? $
    (happy|satisfied|mind|(it|them) back)( \w+){0,3} (within|in|for) $
""")
_DEADLINE_AFTER = _any_of(r"""
    \W{0,2}(return|money|exchange|to (return|send|exchange))
    \W{0,2}(of|from|after|since) (the |your )?(date of |day of )?(deliver|purchas|you receiv)
""")
# Periods near a return that are not the window: how long the shop or bank takes, or a warranty.
_OTHER_PERIOD = _any_of(r"""
    warrant|\blabels? (is |are )?(valid|expire)|\ballow (up to |about )?\S+( \S+){0,3} \w+ for\b
    \b(process|inspect|issue|appear|show|repl(y|ie)|respond|answer|dispatch)(e?s|e?d|ing)?\b
    \btakes?\b(?! (\w+ ){0,2}(back|returns))|\bwe('ll| will)? (refund|ship|send|e-?mail|hold)\b
    \b(we|warehouse) (receiv|get)|\b(receiving|receipt of) (your|the) return|\breach(es|ing) us
    \b(refunds?|replacements?) (\w+ ){0,2}(arrive|ship|reach|paid|sent|land|made)
    \byour (refund|card|bank|account|statement)|\bcredited|\boriginal payment
""")
_NEVER_THE_WINDOW = re.compile(r" (a|per) (day|week)|( \w+)? warranty")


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
    """Where returns are the subject, a period counts as the window unless shown to be another.

    `heading` tells what a bare "You have 60 days." is about.
    """
    sentence, heading = sentence.lower().replace("’", "'"), heading.lower()
    about_returns = bool(_RETURNING.search(sentence))
    if not (about_returns or _RETURNING.search(heading) or "refund" in heading):
        return False
    may_be_shipping = not about_returns and re.search("ship|deliver", f"{heading} {sentence}")
    for clause in _CLAUSE_GAP.split(_UNIT_FIRST.sub(r"\2 \1", sentence)):
        for period in _PERIOD.finditer(clause):
            before, after = clause[: period.start()], clause[period.end() :]
            if _is_true(period, policy) or _is_never_the_window(period, before, after):
                continue
            if not about_returns and (period["working"] or period["unit"] == "hour"):
                continue
            if _DEADLINE_BEFORE.search(before) or _DEADLINE_AFTER.match(after):
                return True
            if not may_be_shipping and not _OTHER_PERIOD.search(clause):
                return True
    return False


def _is_true(period: re.Match[str], policy: Policy) -> bool:
    count = period["count"]
    number = int(count) if count.isdigit() else sum(_NUMBERS[w] for w in re.split("[ -]", count))
    is_exact = not (period["from"] or period["working"])
    return is_exact and number * _DAYS[period["unit"]] == policy.return_window_days


def _is_never_the_window(period: re.Match[str], before: str, after: str) -> bool:
    """Either half of "7 days a week", or a "2-year warranty"."""
    is_rate = period["count"] == "a" and before.endswith(("hours ", "days "))
    return is_rate or bool(_NEVER_THE_WINDOW.match(after))
