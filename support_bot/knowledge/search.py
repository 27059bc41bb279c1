"""Finds the passages that answer a question, or none: a wrong passage is worse than no answer."""

from dataclasses import dataclass

import numpy as np
from sqlalchemy import select

from support_bot.db.base import storable
from support_bot.db.database import Session
from support_bot.knowledge.embeddings import Embedder
from support_bot.knowledge.index import PassageIndex
from support_bot.knowledge.models import Article, Passage
from support_bot.shop.profile import ShopProfile


@dataclass(frozen=True)
class Hit:
    article_id: int | None
    """None for an answer worded from the shop's policy."""
    title: str
    text: str
    url: str | None


class HelpSearch:
    def __init__(self, embedder: Embedder | None) -> None:
        self.embedder = embedder
        self._index = PassageIndex(embedder)

    async def search(
        self, session: Session, profile: ShopProfile, question: str, limit: int = 3
    ) -> list[Hit]:
        index = await self._index.current(session)
        if self.embedder is None:
            return []
        scores = (index.vectors @ self.embedder.embed([storable(question)])[0]).mean(axis=1)
        best = [int(index.ids[row]) for row in np.argsort(-scores)[:limit] if scores[row] > 0.55]
        rows = await session.execute(
            select(Passage, Article.url).join(Article).where(Passage.id.in_(best))
        )
        found = {p.id: Hit(p.article_id, p.title, p.text, url) for p, url in rows}
        return [found[each] for each in best if each in found]
