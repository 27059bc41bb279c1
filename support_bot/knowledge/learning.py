"""Turns documents into articles, updating those learned before."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Literal

from sqlalchemy import select

from support_bot.db.database import Session
from support_bot.knowledge.articles import checked_link, save_article, tidied
from support_bot.knowledge.documents import Document, Skipped, Unreadable
from support_bot.knowledge.embeddings import Embedder
from support_bot.knowledge.folders import read_folder
from support_bot.knowledge.index import lock_articles
from support_bot.knowledge.models import Article

Outcome = Literal["added", "updated", "unchanged", "kept"]


@dataclass(frozen=True)
class Learned:
    outcome: Outcome
    """"kept" means that both the document and, in the console, its article have changed."""
    article: Article


async def learn_document(
    session: Session, embedder: Embedder | None, document: Document, *, overwrite: bool = False
) -> Learned:
    title, body = tidied(document.title, document.body)
    digest = _digest(title, body, document.url)
    await lock_articles(session)
    known = await _learned_before(session, document.source, title)
    if known is None:
        copy = select(Article).where(Article.title == title, Article.body == body).limit(1)
        if same := await session.scalar(copy):
            return Learned("unchanged", same)
    else:
        known.source = document.source
        stored = _digest(known.title, known.body, known.url)
        if stored == digest or (known.learned_digest == digest and not overwrite):
            known.learned_digest = digest
            return Learned("unchanged", known)
        if stored != known.learned_digest and not overwrite:
            return Learned("kept", known)
    article = await save_article(
        session,
        embedder,
        title=title,
        body=body,
        url=document.url,
        article_id=known.id if known else None,
    )
    article.source, article.learned_digest = document.source, digest
    return Learned("updated" if known else "added", article)


async def learn_folder(session: Session, embedder: Embedder | None, folder: Path) -> list[Article]:
    """All of a folder or none of it, for articles that are known to be sound."""
    articles = []
    for document in read_folder(folder):
        if isinstance(document, Skipped):
            raise Unreadable(f"{document.source}: {document.cause}")
        articles.append((await learn_document(session, embedder, document)).article)
    return articles


async def _learned_before(session: Session, source: str, title: str) -> Article | None:
    """The article from this source, or one of this title whose file has since moved."""
    if article := await session.scalar(select(Article).where(Article.source == source)):
        return article
    for namesake in await session.scalars(select(Article).where(Article.title == title)):
        path = Path(namesake.source or "")
        if path.is_absolute() and not path.exists():
            return namesake
    return None


def _digest(title: str, body: str, url: str | None) -> str:
    return sha256(repr((title, body, checked_link(url))).encode()).hexdigest()
