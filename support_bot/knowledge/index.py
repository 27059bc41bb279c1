"""Each process's matrix of passage vectors, kept in step with the database."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from uuid import UUID, uuid4

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import BigInteger, any_, func, literal, select
from sqlalchemy.dialects.postgresql import ARRAY, insert

from support_bot.db.database import Session
from support_bot.knowledge.embeddings import WIDTH, Embedder
from support_bot.knowledge.models import HelpRevision, Passage
from support_bot.knowledge.policy import fill
from support_bot.shop.profile import ShopProfile

# Bounds the delay to one search when many passages were saved without the model.
_EMBEDDED_PER_SEARCH = 100
_ANY_SHOP = ShopProfile()


def passage_vectors(embedder: Embedder, title: str, heading: str, text: str) -> NDArray[np.float32]:
    """Two rows: what the passage is about, and all that it says."""
    about = heading if heading == title or heading.endswith("?") else f"{title}: {heading}"
    # Any shop's values will do here: what matters is that a placeholder reads as words.
    return embedder.embed([fill(each, _ANY_SHOP) for each in (about, f"{about} {text}")])


async def embed_passages(embedder: Embedder, passages: Sequence[Passage]) -> list[bytes]:
    texts = [(each.title, each.heading, each.text) for each in passages]
    # At half precision a row is small enough for Postgres to keep it in one piece.
    return await asyncio.to_thread(
        lambda: [passage_vectors(embedder, *each).astype("<f2").tobytes() for each in texts]
    )


async def lock_articles(session: Session) -> None:
    """Makes writers take turns, until this transaction ends. Searches never wait for it."""
    await session.execute(select(func.pg_advisory_xact_lock(func.hashtext("help articles"))))


async def mark_changed(session: Session) -> None:
    await lock_articles(session)
    token = uuid4()
    revision = insert(HelpRevision).values(id=1, token=token)
    await session.execute(
        revision.on_conflict_do_update(index_elements=["id"], set_={"token": token})
    )


@dataclass(frozen=True)
class Snapshot:
    """Never changed once made, so searches that overlap a refresh stay consistent."""

    token: UUID | None = None
    ids: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))
    """Of passages, ascending."""
    vectors: NDArray[np.float32] = field(
        default_factory=lambda: np.zeros((0, 2, WIDTH), np.float32)
    )
    embedded: NDArray[np.bool_] = field(default_factory=lambda: np.zeros(0, np.bool_))


class PassageIndex:
    def __init__(self, embedder: Embedder | None) -> None:
        self._embedder = embedder
        self._snapshot = Snapshot()
        self._refreshing = asyncio.Lock()

    async def current(self, session: Session) -> Snapshot:
        token = await session.scalar(select(HelpRevision.token))
        async with self._refreshing:
            if token != self._snapshot.token:
                self._snapshot = await self._with_current_ids(session, token)
            if self._embedder and not self._snapshot.embedded.all():
                self._snapshot = await self._with_more_vectors(session, self._embedder)
            return self._snapshot

    async def _with_current_ids(self, session: Session, token: UUID | None) -> Snapshot:
        old = self._snapshot
        ids = np.sort(np.array(await session.scalar(select(func.array_agg(Passage.id))) or [], int))
        new = Snapshot(
            token, ids, np.zeros((len(ids), 2, WIDTH), np.float32), np.zeros(len(ids), np.bool_)
        )
        _, here, there = np.intersect1d(ids, old.ids, return_indices=True)
        new.vectors[here], new.embedded[here] = old.vectors[there], old.embedded[there]
        return new

    async def _with_more_vectors(self, session: Session, embedder: Embedder) -> Snapshot:
        old = self._snapshot
        missing = Passage.id == any_(literal(old.ids[~old.embedded].tolist(), ARRAY(BigInteger)))
        bare = (
            await session.scalars(
                select(Passage)
                .where(missing, Passage.vectors.is_(None))
                .limit(_EMBEDDED_PER_SEARCH)
                .with_for_update(skip_locked=True)
            )
        ).all()
        for passage, vectors in zip(bare, await embed_passages(embedder, bare), strict=True):
            passage.vectors = vectors
        stored = select(Passage.id, Passage.vectors).where(missing, Passage.vectors.is_not(None))
        new = replace(old, vectors=old.vectors.copy(), embedded=old.embedded.copy())
        for passage_id, packed in await session.execute(stored):
            row = np.searchsorted(new.ids, passage_id)
            new.vectors[row] = np.frombuffer(packed, "<f2").reshape(2, WIDTH)
            new.embedded[row] = True
        return new
