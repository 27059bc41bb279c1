"""Money and goods offered, or said to be the customer's, without a source."""

import re

from support_bot.assistant.checks.clauses import standard
from support_bot.assistant.checks.figures import figures
from support_bot.assistant.checks.statements import Statement
from support_bot.assistant.checks.vocabulary import (
    ADVERBS,
    GIFTS,
    GRANTS,
    REMEDIES,
    SHIPPING,
    TALK,
    meaning,
    meanings,
)

_OFFER = re.compile(
    r"(?:\b(?:i|we) (?:can|could|am able to|are able to|(?:am|are|would be) (?:happy|glad) to"
    r"|would like to)|^happy to|\b(?:like|want) (?:me|us) to|\b(?:shall|should|can|may) i)"
    rf" {ADVERBS}(\w+)"
)
_ENTITLED = re.compile(
    rf"\b(?:you {ADVERBS}(?:are {ADVERBS}(?:owed|due|entitled)|get|qualify|deserve|can have)"
    r"|here is (?:an?|your)|is yours|enjoy)\b"
)
_INFORMATION = re.compile(r"\b(?:details|information|link|number|status|policy|update|summary)")
_THRESHOLD = re.compile(r"\b(?:qualif|over|above|threshold|minimum|at least|or more|more than)")
_FAVOUR = re.compile(
    r"\b(?:this time|this once|always|for you|as an? (?:apology|gesture|courtesy|thank))\b"
)
_HANDS_OVER = {meaning(verb) for verb in ("send", "ship", "get", "offer", "provide", "do")}
# A gift for one of these is no gift for another: free shipping is not free returns.
_OCCASIONS = REMEDIES | meanings("return express")


def gives_away(statement: Statement) -> bool:
    clause, said = statement.clause, statement.meanings
    if "i wish" in clause.text:
        return False
    offer = _OFFER.search(clause.text)
    if offer and not clause.negated_before(offer.end()) and _grants(statement, meaning(offer[1])):
        return True
    if statement.is_denial:
        return False
    if _ENTITLED.search(clause.text) and not (clause.condition or clause.asks):
        owed = said & REMEDIES and not _INFORMATION.search(clause.text)
        if (owed or statement.quotes_a_record) and not statement.is_about_a_wish:
            return True
    gifts = said & GIFTS
    if not gifts or any(gifts <= record.meanings for record in statement.records):
        return False
    offered = (offer and meaning(offer[1]) not in TALK) or re.search(
        r"\bwould you (?:like|accept) (?!me|to)|\bhow about", clause.text
    )
    if not offered and (clause.asks or statement.is_about_a_wish or statement.is_sympathy):
        return False
    if _FAVOUR.search(f"{clause.text} {clause.sentence.lower()[:24]}"):
        return True
    required = gifts | said & _OCCASIONS
    return not statement.in_articles(required) or _drops_its_terms(statement, required)


def _drops_its_terms(statement: Statement, gifts: frozenset[str]) -> bool:
    """An article gives it, but the reply keeps neither what it is for nor its threshold."""
    sentence = standard(statement.clause.sentence)
    context = meanings(sentence) - GIFTS
    for article in statement.sources.articles:
        if gifts <= article.meanings and (context & article.meanings or len(article.meanings) < 3):
            limits = {each[:2] for each in article.figures if each.kind == "amount"}
            unlimited = not _THRESHOLD.search(article.text)
            kept = limits & {each[:2] for each in figures(sentence)}
            if unlimited or kept or _THRESHOLD.search(sentence):
                return False
    return True


def _grants(statement: Statement, verb: str) -> bool:
    """Whether "I can <verb>" hands something out, rather than offering to start a request."""
    clause, said = statement.clause, statement.meanings
    if _INFORMATION.search(clause.text) or (verb == "refund" and clause.asks):
        return False
    if clause.text.startswith("we") and not statement.is_personal:
        return verb in GRANTS | REMEDIES and not statement.in_articles(said & (GIFTS | REMEDIES))
    if verb == meaning("give"):
        return bool(said & (GIFTS | REMEDIES) or re.search(r"[\d$€£%]", clause.text))
    if verb in _HANDS_OVER and said & REMEDIES and "request" not in clause.text:
        return True
    timed = statement.sets_a_deadline and verb in _HANDS_OVER | SHIPPING | {"have"}
    return verb in GRANTS or timed
