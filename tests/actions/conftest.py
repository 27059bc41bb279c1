import pytest
from sqlalchemy import text

from support_bot.db.connect import create_engine
from support_bot.db.database import Database
from tests.support.shop import Shop


@pytest.fixture(scope="package")
async def engine(postgres, migrated):
    """One database for all these tests: new connections would take most of their time."""
    engine = create_engine(await postgres.create(migrated))
    yield engine
    await engine.dispose()


@pytest.fixture
async def db(engine, clock):
    """Every test has a customer of its own; what is shop-wide starts empty."""
    async with engine.begin() as connection:
        for table in ("shop_profile", "audit_events", "pgqueuer"):
            await connection.execute(text(f"DELETE FROM {table}"))
    return Database(engine, clock)


@pytest.fixture
async def shop(db):
    return await Shop.open(db)
