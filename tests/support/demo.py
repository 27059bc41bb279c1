"""The demo shop as a template database.

A module starts its `db` from it with:

    @pytest.fixture
    def template(demo_template):
        return demo_template
"""

import pytest

from support_bot.db.connect import create_engine
from support_bot.db.database import Database
from support_bot.demo.seeding import load_demo
from support_bot.knowledge.embeddings import load_embedder


@pytest.fixture(scope="session")
async def demo_template(postgres, migrated):
    """The shop, articles and staff at the fake clock's start, with no played conversations."""
    from tests.conftest import FakeClock

    url = await postgres.create(migrated)
    engine = create_engine(url)
    async with Database(engine, FakeClock()).begin() as session:
        await load_demo(session, load_embedder())
    await engine.dispose()
    return url.database
