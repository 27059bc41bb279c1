"""How well each passage answers a question. The figures are set on benchmarks/help."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_HEADING_MEANING, _WHOLE_MEANING, _WORDS = 0.25, 0.55, 0.2
_GOOD_ENOUGH = 0.52
# Words alone are weak evidence: nearly all must be there, and the heading must be about them.
_HEADING_WORDS = 0.4
_GOOD_ENOUGH_BY_WORDS = 0.8


@dataclass(frozen=True)
class Evidence:
    """Each array has a row for each passage."""

    likeness: NDArray[np.float32]
    """Two columns: the cosine of the question with the heading, and with the whole passage."""
    embedded: NDArray[np.bool_]
    has_word: NDArray[np.bool_]
    """A column for each of the question's stems."""
    heading_has_word: NDArray[np.bool_]
    heading_length: NDArray[np.int64]


def rarity(has_word: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Each word's share of the question. One that no passage has, and so none answers, is large."""
    weights = np.log1p(len(has_word) / (1 + has_word.sum(axis=0)))
    return np.asarray(weights / (weights.sum() or 1))


def margins(evidence: Evidence, shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """By how much each passage is good enough to show; negative if it is not."""
    covered = evidence.has_word @ shares
    by_meaning = evidence.likeness @ np.array([_HEADING_MEANING, _WHOLE_MEANING]) + _WORDS * covered
    both_lengths = np.maximum(evidence.heading_length + len(shares), 1)
    overlap = 2 * evidence.heading_has_word.sum(axis=1) / both_lengths
    by_words = (1 - _HEADING_WORDS) * covered + _HEADING_WORDS * overlap
    return np.asarray(
        np.where(evidence.embedded, by_meaning - _GOOD_ENOUGH, by_words - _GOOD_ENOUGH_BY_WORDS)
    )
