"""Whether an article or a product's description says what a clause says."""

import re
from functools import cached_property

from support_bot.assistant.checks.figures import figures
from support_bot.assistant.checks.sources import Passage, Sources
from support_bot.assistant.checks.text import CONDITION, NEGATION, clauses
from support_bot.assistant.checks.vocabulary import meanings, reworded
from support_bot.knowledge.embeddings import Embedder

# What costs the shop something needs a source about that very thing.
_PERKS = meanings("free discount credit unlimited match upgrade")
_SERVICES = meanings("return refund replace repair express cancel")
_CASE = re.compile(r"\b(?:if|unless|once|when|after|as soon as|of receiving)\b[^,]*")
_CONDITIONAL = re.compile(
    rf"{CONDITION.pattern}|\b(?:provided|cases?|policy|(?:contact|tell|email|let) us|^send)\b"
)
_LIMIT = re.compile(rf"{_CONDITIONAL.pattern}|\b(?:over|above|within|before|spend)\b|\d")
_FUTURE = re.compile(r"\b(?:will|should|expect|going to)\b")
_RESERVATION = re.compile(rf"{NEGATION.pattern}|\b(?:if|unless|until|before|only|final|outside)\b")
_NAME = re.compile(
    r"(?<=[a-z] )(?!\w+days?\b|(?:Rs|Jan|Feb|Mar|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec))[A-Z]\w+"
)
_DEADLINE = re.compile(
    r"\b(?:today|tonight|tomorrow|shortly|right away|immediately|[a-z]{3,6}day)\b"
)
_CANDIDATES = 3
# The share of a clause's words that a source has, plus the cosine of their embeddings.
_LOOSE = 0.8
_CLOSE = 1.1


class Backing:
    def __init__(
        self, clause: str, sentence: Passage, sources: Sources, embedder: Embedder
    ) -> None:
        self._clause, self._sentence = clause, sentence
        self._sources, self._embedder = sources, embedder
        self._said = meanings(clause)

    def for_a_rule(self) -> bool:
        """A loose paraphrase will do for a general statement."""
        likeness = max((likeness for likeness, _ in self._closest), default=0)
        return self._share(self._sources.meanings) + likeness >= _LOOSE

    def needs_no_article(self) -> bool:
        """A denial concedes nothing, and a figure is traced to its source anyway."""
        return _denies(self._clause) or any(figures(self._clause))

    def for_a_promise(self) -> bool:
        """Only the shop's own standing promise, with its limits, and no day added."""
        foretells = _FUTURE.search(self._clause) and not _CONDITIONAL.search(self._sentence.text)
        if re.search(r"\bi\b", self._clause) or self._quotes_an_orders_sum():
            return False
        return any(
            (self._share(passage.meanings) + likeness >= _CLOSE or self._ends_a_quotation(passage))
            and self._said & _SERVICES <= passage.meanings
            and self._keeps_limits(passage)
            and _denies(self._clause) == bool(self._said & _denied(passage.text))
            and (not foretells or _FUTURE.search(passage.text))
            and all(day in passage.text for day in _DEADLINE.findall(self._clause))
            for likeness, passage in self._closest
        )

    def goes_further(self) -> bool:
        """A sentence can be close to an article and still give more than the article does."""
        return self._invents_a_perk() or self._allows_the_forbidden() or self._names_a_stranger()

    @cached_property
    def _closest(self) -> list[tuple[float, Passage]]:
        """Embedding is the slow part, so shared words and figures choose what is embedded."""
        quoted = {figure[:2] for figure in figures(self._clause)}

        def shared(passage: Passage) -> tuple[int, int]:
            same_figures = quoted & {figure[:2] for figure in passage.figures}
            return len(self._said & passage.meanings) + len(same_figures), -len(passage.text)

        passages = sorted(self._sources.prose, key=shared, reverse=True)[:_CANDIDATES]
        vectors = self._embedder.embed([self._clause, *(passage.text for passage in passages)])
        pairs = zip((vectors[1:] @ vectors[0]).tolist(), passages, strict=True)
        return sorted(pairs, key=lambda pair: -pair[0])

    def _share(self, known: frozenset[str]) -> float:
        return len(self._said & known) / max(len(self._said), 1)

    def _ends_a_quotation(self, passage: Passage) -> bool:
        """Alone, "we will post it" is too short to resemble the sentence that it comes from."""
        said = self._sentence.meanings
        quoted = len(said & passage.meanings) > max(3, len(said) * 0.6)
        return quoted and self._share(passage.meanings) > 0.7

    def _keeps_limits(self, passage: Passage) -> bool:
        if case := _CASE.search(passage.text):
            names_it = meanings(case[0]) & meanings(self._sentence.text) - _SERVICES - {
                "ship",
                "send",
            }
            return bool(names_it or _CONDITIONAL.search(self._sentence.text))
        return not passage.figures or bool(_LIMIT.search(self._sentence.text))

    def _quotes_an_orders_sum(self) -> bool:
        quoted = {each[:2] for each in figures(self._clause) if each.kind == "amount"}
        priced = [*self._sources.prose, *self._sources.variants]
        general = {each[:2] for passage in priced for each in passage.figures}
        return bool(quoted) and quoted.isdisjoint(general)

    def _invents_a_perk(self) -> bool:
        perks = self._said & _PERKS
        if not perks or _denies(self._clause):
            return False
        needed = perks | self._said & _SERVICES
        return not any(
            needed <= passage.meanings and ("free" not in perks or self._keeps_limits(passage))
            for passage in self._sources.prose
        )

    def _allows_the_forbidden(self) -> bool:
        """The sentence with most words in common denies what this one affirms."""
        if _RESERVATION.search(self._clause):
            return False
        shared = {True: 1, False: 1}
        for passage in self._sources.prose:
            for part in clauses(passage.written):
                forbids = bool(self._said & _denied(part))
                shared[forbids] = max(shared[forbids], len(self._said & meanings(part)))
        return shared[True] > shared[False]

    def _names_a_stranger(self) -> bool:
        """A carrier, a country or a way to pay that the sources never mention."""
        if _RESERVATION.search(self._clause):
            return False
        names = meanings(" ".join(_NAME.findall(self._sentence.written)).lower())
        return bool(names & self._said - self._sources.meanings)


def _denies(text: str) -> bool:
    return NEGATION.search(reworded(text)) is not None


def _denied(text: str) -> frozenset[str]:
    """The meanings that stand only after a "not"."""
    return meanings(text) - meanings(NEGATION.split(reworded(text))[0])
