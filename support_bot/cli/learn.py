from collections import Counter
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from support_bot.cli.running import run
from support_bot.errors import Refusal, SetupError

if TYPE_CHECKING:
    from support_bot.db.database import Database
    from support_bot.knowledge.documents import Document, Skipped
    from support_bot.knowledge.embeddings import Embedder
    from support_bot.settings import Settings


@click.command()
@click.argument("source")
@click.option("--demo", is_flag=True, help="Teach the demo shop.")
@click.option("--overwrite", is_flag=True, help="Replace articles that staff have edited, too.")
@click.option(
    "--max-pages",
    type=click.IntRange(1, 10_000),
    default=200,
    show_default=True,
    help="The most pages to fetch from a site.",
)
def learn(source: str, demo: bool, overwrite: bool, max_pages: int) -> None:
    """Learn help articles from a folder, a help-centre URL or a sitemap.

    Reads Markdown, HTML and text. Exits with 1 if anything was skipped; the rest is learned.
    """
    counts = run(partial(_learn, source=source, demo=demo, overwrite=overwrite, pages=max_pages))
    if not counts:
        raise click.ClickException(f"Found no Markdown, HTML or text articles in {source}.")
    click.echo(", ".join(f"{count} {outcome}" for outcome, count in counts.items()) + ".")
    if counts["skipped"]:
        raise SystemExit(1)


async def _learn(
    settings: "Settings", *, source: str, demo: bool, overwrite: bool, pages: int
) -> Counter[str]:
    from support_bot.db.connect import DEMO_SCHEMA, connect

    is_site = "://" in source
    if not is_site and not (source and Path(source).exists()):
        raise SetupError(f"There is no folder or file {source}. Start a web address with https://.")
    counts: Counter[str] = Counter()
    async with connect(settings, DEMO_SCHEMA if demo else None) as db:
        if demo:
            from support_bot.demo.seeding import ensure_demo

            await ensure_demo(db, settings)
        embedder = _embedder()
        async for document in _site(source, pages) if is_site else _folder(Path(source)):
            outcome, notes = await _learn_one(db, embedder, document, overwrite)
            counts[outcome] += 1
            _report(f"{counts.total():>4} {outcome:<9} {document.source}", notes)
    return counts


async def _learn_one(
    db: "Database", embedder: "Embedder | None", document: "Document | Skipped", overwrite: bool
) -> tuple[str, list[str]]:
    """In a transaction of its own, so that none is open while the next page is fetched."""
    from support_bot.knowledge.documents import Skipped
    from support_bot.knowledge.learning import learn_document
    from support_bot.knowledge.return_window import contradictions
    from support_bot.shop.profile_store import load_profile

    if isinstance(document, Skipped):
        return "skipped", [document.cause]
    try:
        async with db.begin() as session:
            learned = await learn_document(session, embedder, document, overwrite=overwrite)
            policy = (await load_profile(session)).policy
    except Refusal as refusal:
        return "skipped", [str(refusal)]
    notes = [
        f"Your return window is {policy.return_window_days} days, so customers won't see: {each}"
        for each in contradictions(learned.article.title, learned.article.body, policy)
    ]
    if learned.outcome == "kept":
        notes.append("Staff have edited this article. Use --overwrite to replace their version.")
    return learned.outcome, notes


def _site(address: str, pages: int) -> AsyncIterator["Document | Skipped"]:
    from support_bot.knowledge.sites import Site

    return Site(address, pages).documents()


async def _folder(path: Path) -> AsyncIterator["Document | Skipped"]:
    from support_bot.knowledge.folders import read_folder

    for document in read_folder(path):
        yield document


def _embedder() -> "Embedder | None":
    from support_bot.knowledge.embeddings import EmbedderUnavailable, load_embedder

    try:
        return load_embedder()
    except EmbedderUnavailable as error:
        click.echo(f"{error}\nUntil it loads, articles are found by their words alone.", err=True)
        return None


def _report(line: str, notes: list[str]) -> None:
    from support_bot.db.base import storable

    # Causes quote what a site sent, which must not drive the terminal.
    click.echo(storable("\n       ".join([line, *notes])))
