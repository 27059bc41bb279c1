"""What a reply says about the shop's rules and goods must be what the sources say."""

import re

from support_bot.assistant.checks.figures import MONTHS
from support_bot.assistant.checks.statements import Statement
from support_bot.assistant.checks.vocabulary import (
    GIFTS,
    OUTCOMES,
    REMEDIES,
    TALK,
    is_known,
    meaning,
    meanings,
)

_FEATURE = re.compile(
    r"\b(?:has|features|supports|works with|comes in|weighs|is (?:made|compatible|\w+proof))\b"
    r"(?! (?:been|\w+ed|already|now|just)\b)"
)
_RULE = re.compile(
    r"\bwe (?:also |do |now |always |\w+ly )?(?!are\b|can\b|would\b|will\b|have \w+ed\b)(\w+)"
    r"|\b(?:comes? with|includes?|covers|covered|entitled|applies|all \w+s are)\b"
)
_SWEEPING = re.compile(
    r"\b(?:even (?:if|after|when|without|though)|regardless|no matter|no questions asked"
    r"|no (?:time )?(?:limit|deadline)|any condition|whenever you|at any (?:time|point)"
    r"|any ?time|without (?:a |the |its )?(?:tags|receipt|packaging|box|proof)|any reason|forever"
    r"|for life)\b"
)
_NAME = re.compile(r"(?<=[a-z] )[A-Z][A-Za-z]+")
_GREETING = re.compile(r"\b(?:hi|hello|hey|dear|thanks|morning|afternoon|evening|i am)\b")


def invents_policy(statement: Statement) -> bool:
    clause, said = statement.clause, statement.meanings
    if clause.asks or statement.is_about_a_wish:
        return False
    if _drops_a_limit(statement):
        return True
    if statement.is_denial:
        refuses = re.match(r"we do not (?!have|know|see)", clause.text) and len(said) > 1
        return bool(refuses) and statement.in_articles(said)
    if statement.is_sympathy:
        return False
    if _contradicts_an_article(statement):
        return True
    if _names_a_stranger(statement) or _borrows_a_warranty(statement):
        return True
    unknown = statement.unknown
    rule = _RULE.search(clause.text)
    if rule and (rule[1] is None or meaning(rule[1]) not in TALK):
        mostly_new = 2 * len(unknown) > len(said) or (rule[1] and len(unknown) == len(said) - 1 > 0)
        return bool(mostly_new or unknown & (OUTCOMES - {"get", "send"}))
    feature = _FEATURE.search(clause.text)
    if feature and statement.sources.orders_named(clause.text[: feature.start()]):
        described = meanings(clause.text[feature.end() :])
        return 2 * len(described & unknown) > len(described)
    if re.search(r"\byou (?:can|may|are)\b", clause.text):
        return bool(unknown & (GIFTS | REMEDIES))
    return False


def _drops_a_limit(statement: Statement) -> bool:
    clause = statement.clause
    sweeping = _SWEEPING.search(f"{clause.text} {clause.condition}")
    if not sweeping or clause.negated_before(sweeping.start()):
        return False
    about_rights = statement.meanings & (REMEDIES | {"return", "cancel", "change", "warranty"})
    return bool(about_rights) and not any(
        _SWEEPING.search(article.text) for article in statement.sources.articles
    )


def _contradicts_an_article(statement: Statement) -> bool:
    """The sentence closest to it forbids what it allows."""
    said = statement.meanings
    excepted = re.search(r"\b(?:if|unless|provided|before|until)\b", statement.clause.condition)
    overlap = {True: 1, False: 1}
    for article in statement.sources.articles:
        denies = bool(said & article.denied)
        overlap[denies] = max(overlap[denies], len(said & meanings(article.text)))
    return overlap[True] > overlap[False] and not excepted


def _names_a_stranger(statement: Statement) -> bool:
    """A carrier, a country or a way to pay that the sources never mention."""
    clause = statement.clause
    if _GREETING.search(clause.text) or not statement.meanings - (statement.unknown - {"parcel"}):
        return False
    names = {name.lower() for name in _NAME.findall(clause.sentence)} & set(clause.text.split())
    return any(
        name[:3] not in MONTHS and not name.endswith("day") and not is_known(name)
        for name in names
        if meaning(name) not in statement.sources.meanings
    )


def _borrows_a_warranty(statement: Statement) -> bool:
    """The articles give a warranty to another of the customer's items."""
    sources = statement.sources
    named = sources.orders_named(statement.clause.text)
    if "warranty" not in statement.meanings or not named:
        return False
    terms = [each for each in sources.articles if "warranty" in each.meanings and each.figures]
    covered = [sources.orders_named(article.text) for article in terms]
    return bool(covered) and all(orders and not orders & named for orders in covered)
