"""Saving, listing and deleting help articles."""

from pydantic import HttpUrl, ValidationError
from sqlalchemy import ColumnElement, delete, func, select

from support_bot.db.audit import audit
from support_bot.db.base import storable
from support_bot.db.database import Session
from support_bot.errors import Refusal
from support_bot.knowledge.embeddings import Embedder
from support_bot.knowledge.index import embed_passages, mark_changed
from support_bot.knowledge.models import Article, Passage
from support_bot.knowledge.passages import split_article
from support_bot.knowledge.policy import PLACEHOLDERS, unknown_placeholders

MAX_TITLE = 200
MAX_BODY = 100_000
MAX_PASSAGES = 500
MAX_ARTICLES = 10_000


class ArticleRefused(Refusal):
    pass


class UnknownArticle(ArticleRefused):
    pass


class EmptyArticle(ArticleRefused):
    pass


class ArticleTooLong(ArticleRefused):
    pass


class BadArticleLink(ArticleRefused):
    pass


class UnknownPlaceholder(ArticleRefused):
    pass


class TooManyArticles(ArticleRefused):
    pass


async def save_article(
    session: Session,
    embedder: Embedder | None,
    *,
    title: str,
    body: str,
    url: str | None = None,
    article_id: int | None = None,
) -> Article:
    """Create an article from Markdown, or replace the one with `article_id`."""
    title, body = tidied(title, body)
    url, passages = checked_link(url), _checked_passages(title, body)
    if embedder:
        for passage, vectors in zip(
            passages, await embed_passages(embedder, passages), strict=True
        ):
            passage.vectors = vectors
    await mark_changed(session)
    if article_id is not None:
        article = await get_article(session, article_id)
        await session.execute(delete(Passage).where(Passage.article_id == article_id))
    elif await count_articles(session) >= MAX_ARTICLES:
        raise TooManyArticles(f"There are already {MAX_ARTICLES:,} articles, which is the limit.")
    else:
        article = Article()
    article.title, article.body, article.url, article.updated_at = title, body, url, session.now
    session.add(article)
    await session.flush()
    for passage in passages:
        passage.article_id = article.id
    session.add_all(passages)
    audit(session, "article.saved", article_id=article.id, title=title)
    return article


async def get_article(session: Session, article_id: int) -> Article:
    article = await session.get(Article, article_id) if 0 < article_id < 2**63 else None
    if article is None:
        raise UnknownArticle(f"There is no article {article_id}; it may have been deleted.")
    return article


async def delete_article(session: Session, article_id: int) -> None:
    await mark_changed(session)
    article = await get_article(session, article_id)
    await session.delete(article)
    audit(session, "article.deleted", article_id=article_id, title=article.title)


async def list_articles(
    session: Session, *, containing: str = "", offset: int = 0, limit: int = 50
) -> list[Article]:
    found = select(Article).where(*_containing(containing))
    by_title = found.order_by(func.lower(Article.title), Article.id)
    return list(await session.scalars(by_title.offset(offset).limit(limit)))


async def count_articles(session: Session, *, containing: str = "") -> int:
    return await session.scalar(select(func.count(Article.id)).where(*_containing(containing))) or 0


def tidied(title: str, body: str) -> tuple[str, str]:
    """The title and body as they are stored."""
    return " ".join(storable(title).split()), storable("\n".join(body.splitlines())).strip()


def _containing(text: str) -> list[ColumnElement[bool]]:
    whole = Article.title + " " + Article.body
    return [whole.icontains(word, autoescape=True) for word in storable(text).split()[:10]]


def _checked_passages(title: str, body: str) -> list[Passage]:
    if not title:
        raise EmptyArticle("The article needs a title.")
    for part, text, limit in (("title", title, MAX_TITLE), ("text", body, MAX_BODY)):
        if len(text) > limit:
            raise ArticleTooLong(
                f"The {part} has {len(text):,} characters; the limit is {limit:,}."
            )
    pieces = split_article(title, body)
    if not pieces:
        raise EmptyArticle("The article has no text apart from headings and pictures.")
    if len(pieces) > MAX_PASSAGES:
        raise ArticleTooLong(f"The article has over {MAX_PASSAGES} sections; split it up.")
    if unknown := unknown_placeholders(" ".join([title, *(piece.text for piece in pieces)])):
        known = ", ".join(f"{{{name}}}" for name in PLACEHOLDERS)
        raise UnknownPlaceholder(f"{unknown[0]} is not a placeholder. These are: {known}.")
    return [Passage(title=title, heading=piece.heading, text=piece.text) for piece in pieces]


def checked_link(url: str | None) -> str | None:
    if not url or not url.strip():
        return None
    try:
        return str(HttpUrl(storable(url).strip()))
    except ValidationError:
        raise BadArticleLink(
            "The link must be a web address such as https://example.com/help."
        ) from None
