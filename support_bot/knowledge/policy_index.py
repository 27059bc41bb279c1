"""The ways to ask about the policy, prepared for scoring like the passages of an article."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from support_bot.db.database import Session
from support_bot.knowledge.embeddings import WIDTH, Embedder
from support_bot.knowledge.index import passage_vectors
from support_bot.knowledge.policy import ANSWERS, policy_questions
from support_bot.knowledge.scoring import Evidence
from support_bot.knowledge.words import stems
from support_bot.shop.profile import Policy


@dataclass(frozen=True)
class PolicyIndex:
    topics: list[str]
    question_stems: list[set[str]]
    all_stems: list[set[str]]
    vectors: NDArray[np.float32]

    @classmethod
    async def build(cls, session: Session, embedder: Embedder | None) -> Self:
        rows = [(topic, asked, ANSWERS[topic](Policy())) for topic, asked in policy_questions()]
        vectors = np.zeros((len(rows), 2, WIDTH), np.float32)
        if embedder:
            vectors[:] = [passage_vectors(embedder, asked, asked, text) for _, asked, text in rows]
        return cls(
            [topic for topic, _, _ in rows],
            await stems(session, [asked for _, asked, _ in rows]),
            await stems(session, [f"{asked} {text}" for _, asked, text in rows]),
            vectors,
        )

    def evidence(self, meaning: NDArray[np.float32], words: list[str]) -> Evidence:
        def holding(rows: list[set[str]]) -> NDArray[np.bool_]:
            return np.array([[word in row for word in words] for row in rows], np.bool_)

        return Evidence(
            self.vectors @ meaning,
            np.asarray(self.vectors.any(axis=(1, 2))),
            holding(self.all_stems),
            holding(self.question_stems),
            np.array([len(each) for each in self.question_stems]),
        )
