"""Judge each clause of a reply: only code words a commitment, and facts need a source."""

from collections.abc import Iterator

from support_bot.assistant.checks.clauses import clauses, sentences
from support_bot.assistant.checks.commitments import claims_action, promises
from support_bot.assistant.checks.giveaways import gives_away
from support_bot.assistant.checks.policies import invents_policy
from support_bot.assistant.checks.sources import Sources
from support_bot.assistant.checks.statements import Statement
from support_bot.assistant.checks.statuses import invents_status

_RULES = {
    claims_action: "claims an action, which only a tool can take: call the tool or leave it out",
    promises: "makes a promise: give only the recorded status or the policy in general terms",
    gives_away: "offers something that the sources do not: leave it out",
    invents_status: "states a status that the records do not show: use their words",
    invents_policy: "is not what the articles say: keep to their words, or say you do not know",
}


def unsupported_claims(reply: str, sources: Sources) -> Iterator[str]:
    orders: set[str] = set()
    for sentence in sentences(reply):
        orders = sources.orders_named(sentence) or orders
        for clause in clauses(sentence):
            # "It" is the order last named.
            orders = sources.orders_named(clause.text) or orders
            statement = Statement(clause, orders, sources)
            if problem := next((text for rule, text in _RULES.items() if rule(statement)), None):
                yield f"“{sentence[:120]}” {problem}."
                break
