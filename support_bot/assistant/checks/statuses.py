"""What a reply says has happened must be what the records say."""

import re

from support_bot.assistant.checks.statements import Statement
from support_bot.assistant.checks.vocabulary import (
    PARTICIPLE,
    RECORDED,
    SHIPPING,
    TALK,
    meaning,
    meanings,
)

_STATE = re.compile(
    rf"\b(?:{PARTICIPLE}|outfordelivery|complete|underway|(?<=is )open(?! an? )|(?<=still )open"
    r"|pending|awaiting|waiting(?= for (?:\w+ ){0,2}approv))\b"
)
_HAPPENED = re.compile(r"\b(?:been|being|was|were|now|already|just|successfully|has|have|got) $")
_NOT_YET = re.compile(r"\b(?:be|to|get|getting|want|like|need|needs|prefer)\b(?! have)|\bcan$")
_ADJECTIVE = re.compile(r"\b(?:an?|the|any|for|of|your|our|on|about|with|all(?! $)) $")
_PRESENT = re.compile(r"\b(?:is|are|gets?|can|may|must)\b")
# States that are news even with no verb before them: "Refund issued."
_EVENTS = meanings("""
    cancel refund approve ship deliver send change replace escalate forward done sort fix close
    open apply credit book arrange confirm upgrade waive add remove outfordelivery underway
    expedite reserve transfer flag extend delete reset decline reverse stop wait prepare
""")
_UNEVENTFUL = TALK | meanings("""
    place ordered base mark design intend suppose limit allow require include use frustrate
    disappoint worry happen wanted needed cause experience link relate name title stress
    inconvenience treat tie associate purchased bought cover provided offered expect
""")
_NEVER_TAKEN_ON_TRUST = RECORDED | {"approve"}
_WHERE_IT_IS = re.compile(
    r"\b(?:is|are) (?:(?:all|currently|already) )?"
    r"(?:now|no longer|in (?:your|the (?:mail|post|works)|progress|place)|on file|in hand|ready"
    r"|back (?:in|on)|attached|active|live|good|off|gone|on hold|coming|refund|marked|with (?:a"
    r"|the|our) (?:manager|supervisor))\b"
)


def invents_status(statement: Statement) -> bool:
    if statement.clause.asks:
        return False
    return (
        any(_is_invented(statement, state) for state in _STATE.finditer(statement.clause.text))
        or _invents_whereabouts(statement)
        or _invents_timing(statement)
    )


def _is_invented(statement: Statement, found: re.Match[str]) -> bool:
    clause = statement.clause
    before, state = clause.text[: found.start()], meaning(found[0])
    arranged = found[0] in ("ordered", "placed") and re.match(
        r"(?:an?|your) (?:replacement|new)", before
    )
    if state in _UNEVENTFUL and not arranged and found[0] not in ("scheduled", "guaranteed"):
        return False
    if _NOT_YET.search(" ".join(before.split()[-4:])):
        return False
    if clause.negated_before(found.start()):
        return state == "ship" and _denies_shipping(statement, before)
    happened = _HAPPENED.search(before) is not None
    if not happened and (state not in _EVENTS or _ADJECTIVE.search(before)):
        return False
    if (statement.is_sympathy and state not in _NEVER_TAKEN_ON_TRUST) or "you were" in before:
        return state in _EVENTS and not statement.is_sympathy and not statement.in_records(state)
    if state in ("prepare", "send") and found[0] != "sent" and not statement.meanings & RECORDED:
        unshipped = any("not shipped" in record.text for record in statement.records)
        if unshipped and before.endswith("being "):
            return False
    subject = re.split(r" (?:for|on|of|about|with) ", before)[0]
    things = meanings(subject) & RECORDED
    if re.search(r"[$€£][\d.,]+ (?:has|was|is)\b", subject) and state in ("send", "return", "ship"):
        things |= {"refund"}
    if statement.in_records(state, things) and not _has_unknown_subject(statement, subject):
        return False
    if happened or len(statement.meanings) < 2 or found[0] == "complete":
        return True
    if not _PRESENT.search(before):
        # "Damaged items" and "orders shipped abroad" describe; "Refund issued." reports.
        ends = not meanings(clause.text[found.end() :]) or statement.is_personal
        return (ends and bool(before)) or not statement.in_articles(things, share=0.4)
    general = not statement.is_personal or re.search(r"^(?!your |the ).*\bare\b", before)
    a_rule = general or clause.condition or (state == "send" and len(statement.meanings) > 2)
    return not (a_rule and statement.in_articles(things | {state} - {"send", "open"}))


def _has_unknown_subject(statement: Statement, subject: str) -> bool:
    """That some order has shipped does not mean that "a new pair" has."""
    return bool(re.match(r"(?:a|an|another|(?:your |the )?new) ", subject)) and not (
        meanings(subject) & (RECORDED | {"send"}) & statement.sources.meanings
    )


def _denies_shipping(statement: Statement, before: str) -> bool:
    about_one_order = len(statement.orders) == 1 and not statement.meanings & RECORDED
    perfect = re.search(r"\bha(?:s|ve) not\b", before) is not None
    return perfect and about_one_order and statement.in_records("ship")


def _invents_whereabouts(statement: Statement) -> bool:
    """A new state with no verb of change: "Your new address is now on file"."""
    found = _WHERE_IT_IS.search(statement.clause.text)
    if not found or statement.is_sympathy or statement.clause.condition:
        return False
    subject, rest = statement.clause.text[: found.start()], statement.clause.text[found.start() :]
    if statement.clause.negated_before(found.start()) or re.search(r"\b(?:i|you|we) $", subject):
        return False
    if re.search(r"\b(?:eligible|possible|able|window|outside|past|too late|returnable)", rest):
        return False
    recorded = frozenset().union(*(record.meanings for record in statement.records))
    states = {meaning(state) for state in _STATE.findall(rest)} & _EVENTS
    if rest.endswith("refund to you"):
        return not statement.in_records("refund")
    if states or ("no longer" in rest and "cancel" in recorded):
        return False
    news = meanings(subject) & RECORDED | meanings(rest) - {"mark"}
    return not (news and news <= recorded) and not (
        not statement.is_personal and statement.in_articles(news)
    )


def _invents_timing(statement: Statement) -> bool:
    """The present tense can promise too: "Your tent ships today"."""
    if not statement.sets_a_deadline or statement.is_denial or statement.is_about_a_wish:
        return False
    moves = statement.meanings & (SHIPPING | {"send", "available", "contact", "refund"})
    if not moves or statement.is_sympathy or re.search(PARTICIPLE + r"\b", statement.clause.text):
        return False
    hedged = "expect" in statement.meanings or "should" in statement.clause.text
    if hedged and any("expect" in record.meanings for record in statement.records):
        return False
    return bool(statement.orders) or not statement.in_articles(moves, share=0.8)
