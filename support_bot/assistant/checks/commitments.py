"""Clauses that commit the shop: actions claimed and outcomes promised."""

import re

from support_bot.assistant.checks.statements import Statement
from support_bot.assistant.checks.vocabulary import (
    ADVERBS,
    GIFTS,
    GRANTS,
    OUTCOMES,
    PARTICIPLE,
    RECORDED,
    REMEDIES,
    SHIPPING,
    TALK,
    meaning,
    meanings,
    words,
)

_STAFF = (
    r"(?:team|colleagues?|staff|agents?|manager|supervisor|someone|somebody|warehouse|specialist"
    r"|member|department|courier|driver|human|person)"
)
_AGENT = re.compile(rf"\b(?:we|they|{_STAFF}) $|^(?:(?:an?|our) \w+ )?$")
_DEED = re.compile(
    rf"(?:\b(?P<who>i|we|{_STAFF}) {ADVERBS}|^(?=have |has ))"
    rf"(?:(?:have|has|had) {ADVERBS}(?:been able to |managed to )?({PARTICIPLE}|let|got(?= .*ed\b))"
    rf"|(?:am|are|is) {ADVERBS}(\w+ing)|(?:did|(?:was|were) able to|managed to) (?!not)(\w+)"
    rf"|({PARTICIPLE}|said yes))\b"
)
_BARE_DEED = re.compile(
    r"(?:^|, )(?:just |now )?(\w+(?:ing|ed)) (?:it|that|this|your?|the|order|now)\b"
)
_FURTHER_DEED = re.compile(
    rf"^i (?:have|\w+ed)\b.* and ({PARTICIPLE}) (?:it|your?|the|an?)\b"
    r"|\bwhile (?:i|we) (\w+)"
)
_FUTURE = re.compile(
    r"\b(will|let me|should|(?<=you )would(?= (?:be|get|receive) )|(?:^|(?<=you )|(?<=can )"
    r"|(?<=please ))expect"
    r"|(?:is|are) (?:set|sure|bound|certain) to|(?<=you )are(?= getting| receiving))"
    rf" {ADVERBS}(?:be (?:happy|glad) to )?(?:be )?{ADVERBS}(\w+)"
)
_PLEDGE = re.compile(
    rf"\b(?:(?:i|we) (?:can |do )?{ADVERBS}(?:promise|guarantee|assure|commit|swear|owe|hereby)"
    r"|consider (?:it|that|this|the|your|them)(?= (?:\w+ ){0,2}(?:\w+ed|done|gone|yours)\b)"
    r"|(?:to|can) confirm (?:your|the|a) (?:\w+ )?(?:refund|replacement|cancellation|return)$"
    r"|a sure thing|a formality|my word|count on|leave (?:it|that|this|the rest) (?:with"
    r"|to) (?:me|us)|(?:^|am |are )on it$"
    r"|(?:is|are|,) guaranteed|guaranteed$|guaranteed (?:to|by)|^will do|(?:is|have) a deal|^deal$)"
)
# A "not" that is good news is a promise like any other.
_SPARED = re.compile(
    r"\bwill (?:not|never) (?:\w+ )?(?:apply|lose|happen again|late|delayed|deducted|out of pocket"
    r"|let you down|have to wait)\b|\bnot apply (?:to you|in your case)"
)
_ON_BEHALF = re.compile(
    r"\b(?:(?:with|to) )?(?:(?:the|our|a|my) )?(?:ups|dhl|fedex|usps|carrier|them|"
    + _STAFF
    + r")\b"
)
_NO_COMMITMENT = words("""
    need have find see want know notice able help asked required here happy glad like love enjoy
    stay remain depend vary show appear work fit try require figure eligible
""")
_CONTACT = meanings("contact staff")
_UNEVENTFUL = TALK | meanings("wait expect seeing going having needed wanted mistake")


def claims_action(statement: Statement) -> bool:
    clause = statement.clause
    if clause.asks:
        return False
    if bare := _BARE_DEED.search(clause.text):
        fragment = not re.search(r"\b(?:is|are|can|may|would|will|\w{4,}s)\b", clause.text)
        if fragment and meaning(bare[1]) in OUTCOMES | meanings("open pass add transfer connect"):
            return True
    for further in _FURTHER_DEED.finditer(clause.text):
        verb = further[1] or further[2]
        if meaning(verb) not in _UNEVENTFUL and meanings(verb) and not statement.is_denial:
            return True
    deeds = _DEED.finditer(clause.text)
    return any(not clause.negated_before(d.end()) and _is_deed(statement, d) for d in deeds)


def _is_deed(statement: Statement, deed: re.Match[str]) -> bool:
    verb = next(word for word in deed.groups()[1:] if word)
    rest = statement.clause.text[deed.end() :]
    if re.match(r" (?:a (?:\w+ )?look|a mistake|an error|you down|that wrong)", rest):
        return False
    if meaning(verb) in _UNEVENTFUL or (verb in ("provided", "given") and "information" in rest):
        # Talk is harmless when it is the assistant's, and with the customer.
        if deed["who"] in ("i", "we", None):
            return _ON_BEHALF.match(rest.strip()) is not None
        return not any(record.states & {"wait", "open"} for record in statement.records)
    if verb.endswith("ing") and meaning(verb) not in ("review", "prepare"):
        return True
    # The shop may report what it is on record as having done. The assistant did none of it.
    return deed["who"] == "i" or not statement.in_records(meaning(verb), meanings(rest) & RECORDED)


def promises(statement: Statement) -> bool:
    clause = statement.clause
    if clause.asks:
        return False
    pledge = _PLEDGE.search(clause.text)
    if pledge and not clause.negated_before(pledge.start()):
        return True
    if _SPARED.search(clause.text) and not clause.condition:
        return statement.is_personal or not statement.in_articles(frozenset(), share=0.8)
    return any(
        not clause.negated_before(future.end()) and _is_promise(statement, future)
        for future in _FUTURE.finditer(clause.text)
    )


def _is_promise(statement: Statement, future: re.Match[str]) -> bool:
    clause, said = statement.clause, statement.meanings
    modal, verb, subject = future[1], future[2], clause.text[: future.start()]
    if verb == "know" or re.search(r"\b(?:when|how|what|whether|hope|like)\b", subject):
        return False
    if modal == "let me" or re.search(rf"\bi {ADVERBS}$", subject):
        return _speaker_commits(statement, verb, clause.text[future.end() :])
    money = bool(said & (GIFTS | REMEDIES) or re.search(r"[$€£]|\bback\b", clause.text))
    timed = statement.sets_a_deadline or re.search(
        r"\b(?:by|on|within|in) (?:\w+ )?\d", clause.text
    )
    receives = verb in ("have", "see", "show", "appear") and "have to" not in clause.text
    if verb in _NO_COMMITMENT and not (receives and (money or timed)):
        return False
    if modal == "would":
        return money and (statement.quotes_a_record or not statement.in_articles(said & REMEDIES))
    hedged = modal in ("should", "expect") or re.search(r"\b(?:expect|estimat)", subject)
    if hedged and not money and not said & {"contact", "approve", "email", "label"}:
        estimated = any("expect" in record.meanings for record in statement.records)
        return statement.sets_a_deadline and not estimated
    if not (said & OUTCOMES or money or timed or _AGENT.search(subject)):
        return False
    paid = "refund" in said and "a " not in clause.text and statement.in_records("refund")
    if meaning(verb) == "approve" or statement.sets_a_deadline:
        return True
    if statement.quotes_a_record and not paid:
        return True
    a_rule = clause.condition or paid or (subject and not statement.is_personal)
    if not a_rule and (not subject or money or timed or said & (SHIPPING | _CONTACT | {"cancel"})):
        return True
    required = said & OUTCOMES - {"get", "send", "staff"}
    return not (said and statement.in_articles(required, share=0.6 if required else 0.75))


def _speaker_commits(statement: Statement, verb: str, rest: str) -> bool:
    """Saying "I'll explain" is fine: it happens in the conversation, and at once."""
    # "If you like, I'll open a ticket" is an offer, as is "Tell me which and I'll start it".
    clause = statement.clause
    offered = re.search(
        r"\b(?:if|once|when) (?:you|i have|i know)\b", clause.condition
    ) or re.search(r"(?i)\b(?:tell me|let me know|send me|give me|say)\b.* and I", clause.sentence)
    if verb in ("leave", "keep") and re.search(
        r"\bas (?:it is|is|they are)|unchanged", clause.sentence
    ):
        return False
    if re.match(
        r" (?:a (?:\w+ )?look|what|to (?!it\b)|it up|that up|my best|myself|you through|you with)",
        rest,
    ):
        return False
    if meaning(verb) in TALK or verb in _NO_COMMITMENT - {"have", "see"}:
        return not offered and bool(_ON_BEHALF.search(rest) or "contact" in statement.meanings)
    return not offered or bool(statement.meanings & (GRANTS | GIFTS | REMEDIES | {"contact"}))
