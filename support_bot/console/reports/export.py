"""A report's rows as CSV, a batch at a time."""

import asyncio
import csv
import io
import unicodedata
from collections.abc import AsyncIterator, Iterable
from datetime import datetime
from typing import Any, Literal
from zoneinfo import ZoneInfo

from sqlalchemy import Row, Subquery, select

from support_bot.console.reports import rows
from support_bot.console.reports.period import Period
from support_bot.db.database import Database
from support_bot.money import to_decimal

Table = Literal["conversations", "tickets", "refunds"]
BATCH = 4000
_FORMULA_STARTS = ("=", "+", "-", "@")


async def csv_chunks(db: Database, table: Table, period: Period) -> AsyncIterator[str]:
    """Each batch has its own transaction, so a slow download holds no connection."""
    source: Subquery = {
        "conversations": rows.conversations(period, db.clock()),
        "tickets": rows.tickets(period),
        "refunds": rows.refunds(period),
    }[table]
    # Without the byte order mark, Excel does not read the file as UTF-8.
    yield "\ufeff" + _lines([source.c.keys()])
    last_id = 0
    while True:
        async with db.begin() as session:
            await rows.plan_afresh(session)
            later = select(source).where(source.c.id > last_id).order_by(source.c.id)
            batch = (await session.execute(later.limit(BATCH))).all()
        if not batch:
            return
        yield await asyncio.to_thread(_lines, (_cells(row, table, period.zone) for row in batch))
        last_id = batch[-1].id


def _cells(row: Row[Any], table: Table, zone: ZoneInfo) -> list[object]:
    values = list(row)
    if table == "refunds":
        values[row._fields.index("amount")] = to_decimal(row.amount, row.currency)
    return [_cell(value, zone) for value in values]


def _cell(value: object, zone: ZoneInfo) -> object:
    if isinstance(value, datetime):
        return value.astimezone(zone).replace(tzinfo=None).isoformat(" ", "seconds")
    if isinstance(value, str) and _reads_as_formula(value):
        return f"'{value}"
    return value


def _reads_as_formula(text: str) -> bool:
    # Some spreadsheets skip leading space, and take a full-width sign for the plain one.
    return unicodedata.normalize("NFKC", text.lstrip()[:1]).startswith(_FORMULA_STARTS)


def _lines(records: Iterable[Iterable[object]]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC).writerows(records)
    return buffer.getvalue()
