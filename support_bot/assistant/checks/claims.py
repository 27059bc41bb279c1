"""Judge each clause of a reply: only code words a commitment, and facts need a source."""

from collections.abc import Iterator

from support_bot.assistant.checks.backing import Backing
from support_bot.assistant.checks.kinds import Kinds
from support_bot.assistant.checks.sources import Passage, Sources
from support_bot.assistant.checks.statuses import recorded_states
from support_bot.assistant.checks.text import clauses, sentences

_HARMLESS = {"talk", "detail"}
# A clause fails when kinds that nothing backs have more than this share of it.
_MOST_DOUBT = 0.52
_CLEARLY_A_RULE = 0.7
_PROBLEMS = {
    "action": "claims an action, which only a tool can take: call the tool or leave it out",
    "promise": "makes a promise: give only the recorded status or the policy in general terms",
    "rule": "is not what the articles say: keep to their words, or say you do not know",
}
_WRONG_STATUS = "states a status that the records do not show: use their words"


def unsupported_claims(reply: str, sources: Sources, kinds: Kinds) -> Iterator[str]:
    orders: list[Passage] = []
    for sentence in sentences(reply):
        for clause in clauses(sentence):
            # "It" is the order last named.
            orders = sources.orders_named(clause) or orders
            backed = _HARMLESS | recorded_states(clause, orders, sources)
            doubts = {k: share for k, share in kinds.shares(clause).items() if k not in backed}
            backing = Backing(clause, Passage(sentence), sources, kinds.embedder)
            if kind := _unbacked_kind(doubts, backing):
                yield f"“{sentence[:120]}” {_PROBLEMS.get(kind, _WRONG_STATUS)}."
                break


def _unbacked_kind(doubts: dict[str, float], backing: Backing) -> str | None:
    allowed = _MOST_DOUBT
    if sum(doubts.values()) > allowed and not backing.goes_further():
        if backing.for_a_rule():
            del doubts["rule"]
        elif doubts["rule"] < _CLEARLY_A_RULE or backing.needs_no_article():
            # Advice and small talk often sound a little like a rule. That counts for neither side.
            allowed *= 1 - min(doubts.pop("rule"), 0.5)
        if backing.for_a_promise():
            del doubts["promise"]
    return max(doubts, key=doubts.__getitem__) if sum(doubts.values()) > allowed else None
