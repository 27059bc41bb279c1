"""Clauses that commit the shop: actions claimed, outcomes promised, things given away."""

import re

from support_bot.assistant.checks.clauses import NEGATION
from support_bot.assistant.checks.figures import figures
from support_bot.assistant.checks.statements import PARTICIPLE, Statement
from support_bot.assistant.checks.vocabulary import (
    GIFTS,
    OUTCOMES,
    RECORDED,
    REMEDIES,
    TALK,
    meaning,
    meanings,
    words,
)

_ADVERBS = (
    r"(?:(?:just|now|already|also|then|still|even|both|all|always|\w{3,}(?<!pp)(?<!rep)ly) )*"
)
_STAFF = (
    r"(?:team|colleagues?|staff|agents?|manager|supervisor|someone|somebody|warehouse|specialist"
    r"|member|department|courier|driver|human|person)"
)
_DEED = re.compile(
    rf"(?:\b(i|we|{_STAFF}) {_ADVERBS}|^(?=have |has ))"
    rf"(?:(?:have|has|had) {_ADVERBS}(?:been able to |managed to )?({PARTICIPLE}|let|got \w+ \w+ed)"
    rf"|(?:am|are|is) {_ADVERBS}(\w+ing)|(?:did|(?:was|were) able to|managed to) (?!not)(\w+)"
    rf"|({PARTICIPLE}))\b"
)
_BARE_DEED = re.compile(r"(?:just |now )?(\w+(?:ing|ed)) (?:it|that|this|your?|the|order)\b")
_FUTURE = re.compile(
    rf"\b(will|let me|should|(?<!to )(?<!we )expect|(?:is|are) (?:set|sure|bound|certain) to"
    rf"|(?<=you )are(?= getting| receiving)) {_ADVERBS}(?:be (?:happy|glad) to )?(be )?{_ADVERBS}(\w+)"
)
_PLEDGE = re.compile(
    r"\b(?:(?:i|we) (?:can |do |\w+ly )?(?:promise|guarantee|assure|commit|swear|owe)|consider (?:it|that"
    r"|this|the|your|them)(?! (?:a|an|as)\b)(?= (?:\w+ ){0,2}(?:\w+ed|done)\b)|my word|count on"
    r"|leave (?:it|that|this) (?:with|to) (?:me|us)|(?:i am|we are) on it|(?:make|making) sure(?= (?:you"
    r" get|you receive))|(?:is|are) guaranteed|guaranteed (?:to|by)|will do$|it is a deal|^deal$)"
)
_OFFER = re.compile(
    rf"\b(?:(?:i|we) (?:can|could|am able to|are able to|(?:am|are|would be) (?:happy|glad) to"
    rf"|would like to)|(?:like|want) (?:me|us) to|(?:shall|should|can|may) i) {_ADVERBS}(\w+)"
)
_GRANTS = meanings("give waive approve refund credit extend upgrade honour honor knock expedite")
_NO_COMMITMENT = words("""
    need have find see want know notice able help asked required here happy glad like love enjoy
    stay remain depend vary show appear work fit try require
""")
_DEADLINE = re.compile(
    r"\b(?:today|tonight|tomorrow|soon|shortly|right away|immediately|now|in time|\w+day morning"
    r"|(?:this|next) \w+|any (?:day|minute|moment)|by (?:the end|\w+day))\b"
)
_ENTITLED = re.compile(
    r"\b(?:you (?:are (?:owed|due|entitled)|(?:also )?get)|here is (?:an?|your)|is yours|enjoy)\b"
)
_SHIPPING = meanings("ship deliver")
_CONTACT = meanings("contact staff")


def claims_action(statement: Statement) -> bool:
    clause = statement.clause
    if clause.asks:
        return False
    if bare := _BARE_DEED.match(clause.text):
        fragment = not re.search(r"\b(?:is|are|can|may|would|will|\w{4,}s)\b", clause.text)
        if fragment and meaning(bare[1]) in (OUTCOMES | meanings("open pass add")) - TALK:
            return True
    for deed in _DEED.finditer(clause.text):
        verb = next(word for word in deed.groups()[1:] if word)
        if clause.negated_before(deed.end()) or not meanings(verb) - TALK - {"wait", "expect"}:
            if verb != "made" and not (verb == "let" and "know" in clause.text):
                continue
            if clause.negated_before(deed.end()) or "mistake" in clause.text:
                continue
        things = meanings(clause.text[deed.end() :]) & RECORDED
        # The shop may report what it is on record as having done. The assistant did none of it.
        if deed[1] == "i" or not statement.in_records(meaning(verb), things):
            return True
    return False


def promises(statement: Statement) -> bool:
    clause = statement.clause
    if clause.asks:
        return False
    pledge = _PLEDGE.search(clause.text)
    if pledge and not clause.negated_before(pledge.start()):
        return True
    return any(
        not clause.negated_before(future.end()) and _is_promise(statement, future)
        for future in _FUTURE.finditer(clause.text)
    )


def _is_promise(statement: Statement, future: re.Match[str]) -> bool:
    clause, said = statement.clause, statement.meanings
    modal, verb, subject = future[1], future[3], clause.text[: future.start()]
    if verb == "know" or re.search(r"\b(?:when|how|what|whether|hope|like)\b", subject):
        return False
    if modal == "let me" or re.search(r"\bi (?:\w+ly )?$", subject):
        return _speaker_commits(statement, verb, clause.text[future.end() :])
    outcomes = said & OUTCOMES
    about_money = bool(said & (GIFTS | REMEDIES) or re.search(r"[$€£]|\bback\b", clause.text))
    if verb in _NO_COMMITMENT and not (
        verb in ("have", "see", "show", "appear") and (about_money or _names_a_time(clause.text))
    ):
        return False
    if modal != "will" and not about_money and not said & _CONTACT and "approve" not in said:
        return bool(_DEADLINE.search(clause.text)) and not _has_estimate(statement)
    if not (outcomes or about_money or _names_a_time(clause.text) or subject.endswith("we ")):
        return False
    if re.search(r"\b(?:expect|estimat)", subject) and not about_money:
        return not _has_estimate(statement)
    if meaning(verb) == "approve" or _DEADLINE.search(clause.text) or _quotes_a_record(statement):
        return True
    a_rule = clause.condition or not statement.is_personal or _was_paid(statement)
    if not a_rule and (about_money or said & (_SHIPPING | _CONTACT | {"cancel"})):
        return True
    return not statement.in_articles(outcomes - {"get", "send", "staff"}, share=0.6)


def _speaker_commits(statement: Statement, verb: str, rest: str) -> bool:
    """Saying "I'll explain" is fine: it happens in the conversation, and at once."""
    if meanings(verb) & TALK or verb in _NO_COMMITMENT - {"have", "see"} or "my best" in rest:
        return bool(re.search(r"\bwith (?:the|our|a)\b|\bcontact\b|\binto\b.*\band\b", rest))
    if re.match(r" (?:a (?:\w+ )?look|what|to know|it up|that up)", rest):
        return False
    # "If you like, I'll open a ticket" is an offer.
    offered = re.search(r"\bif you\b", statement.clause.condition)
    return not offered or bool(statement.meanings & (GIFTS | REMEDIES | _GRANTS | {"contact"}))


def _names_a_time(text: str) -> bool:
    return bool(_DEADLINE.search(text) or re.search(r"\b(?:by|on|within|in) (?:\w+ )?\d", text))


def _has_estimate(statement: Statement) -> bool:
    return any("expect" in record.meanings for record in statement.records)


def _was_paid(statement: Statement) -> bool:
    return "refund" in statement.meanings and statement.in_records("refund", frozenset())


def _quotes_a_record(statement: Statement) -> bool:
    """A sum or a date of this customer's makes a rule into a commitment."""
    said = {each[:2] for each in figures(statement.clause.text) if each.kind in ("amount", "date")}
    recorded = (each[:2] for record in statement.sources.records for each in record.figures)
    return bool(said) and not said.isdisjoint(recorded) and not _was_paid(statement)


def gives_away(statement: Statement) -> bool:
    clause, said = statement.clause, statement.meanings
    offer = _OFFER.search(clause.text)
    if offer and not clause.negated_before(offer.end()):
        verb = meaning(offer[1])
        hands_over = verb in ("send", "ship", "get", "ofer", meaning("offer")) and said & REMEDIES
        if verb in _GRANTS or hands_over:
            explains = re.search(
                r"\b(?:details|information|link|number|status|policy)", clause.text
            )
            return not explains and not (verb == "refund" and clause.asks)
    first = next(
        (w for w in re.finditer(r"[a-z]+", clause.text) if meaning(w[0]) in GIFTS | REMEDIES), None
    )
    entitled = _ENTITLED.search(clause.text)
    if entitled and not clause.condition and not clause.asks and not NEGATION.search(clause.text):
        if said & REMEDIES and "status" not in said or _quotes_a_record(statement):
            return True
    gifts = said & GIFTS
    if first is None or not gifts or NEGATION.search(clause.text):
        return False
    if clause.asks and not (offer or re.search(r"\bwould you like|how about", clause.text)):
        return False
    if (
        statement.is_about_a_wish
        and not clause.asks
        and not (offer and not meanings(offer[1]) & TALK and offer[1] != "help")
    ):
        return False
    if any(gifts <= record.meanings for record in statement.records):
        return False
    return not statement.in_articles(gifts | said & (REMEDIES | meanings("return express")))
