"""Opens the configured Postgres, embedded or outside, and brings its schema up to date."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.schema import CreateSchema

from support_bot.db.database import Database
from support_bot.db.embedded import embedded_postgres
from support_bot.db.urls import engine_arguments
from support_bot.errors import SetupError
from support_bot.settings import Settings

# The demo has tables of its own, so it never meets a real shop's data.
DEMO_SCHEMA = "support_bot_demo"
OLDEST_POSTGRES = 15
UNAVAILABLE = (OSError, DBAPIError, asyncpg.PostgresError, asyncpg.InterfaceError)


def create_engine(url: URL, connect_args: dict[str, Any] | None = None) -> AsyncEngine:
    return create_async_engine(
        url,
        connect_args=connect_args or {},
        pool_size=12,
        max_overflow=8,
        pool_pre_ping=True,
        # Parameters hold customers' words, which must not reach a log through an exception.
        hide_parameters=True,
    )


@asynccontextmanager
async def connect(settings: Settings, schema: str | None = None) -> AsyncIterator[Database]:
    with ExitStack() as stack:
        if settings.database_url:
            url, arguments = engine_arguments(settings.database_url.get_secret_value())
        else:
            url, arguments = stack.enter_context(embedded_postgres(settings.home)), {}
        if schema:
            arguments.setdefault("server_settings", {})["search_path"] = schema
        engine = create_engine(url, arguments)
        try:
            await migrate(engine, schema)
            yield Database(engine)
        finally:
            await engine.dispose()


async def migrate(engine: AsyncEngine, schema: str | None = None) -> None:
    try:
        async with engine.begin() as connection:
            await connection.run_sync(_upgrade, schema)
    except UNAVAILABLE as error:
        cause = getattr(error, "orig", error)
        raise SetupError(f"Cannot use the database: {str(cause) or 'no answer'}") from error
    except CommandError as error:
        raise SetupError(
            f"This database belongs to a newer support-bot or another program: {error}"
        ) from error


def _upgrade(connection: Connection, schema: str | None) -> None:
    major = int(connection.execute(text("SHOW server_version_num")).scalar_one()) // 10_000
    if major < OLDEST_POSTGRES:
        raise SetupError(f"Postgres {OLDEST_POSTGRES} or later is needed; this is {major}.")
    # Processes that start together take turns; the later one finds nothing to do.
    connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('support-bot migrations'))"))
    if schema:
        connection.execute(CreateSchema(schema, if_not_exists=True))
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    command.upgrade(config, "head")
