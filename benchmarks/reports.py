"""Times the dashboard and the exports on a year of made-up traffic, in a throwaway database.

python benchmarks/reports.py [CONVERSATIONS]
"""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path
from zoneinfo import ZoneInfo

from sqlalchemy import text

from support_bot.console.reports.export import csv_chunks
from support_bot.console.reports.figures import load_report
from support_bot.console.reports.period import last_days
from support_bot.db.connect import connect
from support_bot.settings import Settings

# A ticket for each conversation, three runs in each, and a guest's conversation before one in ten.
TRAFFIC = """
SELECT setseed(0.5);
INSERT INTO conversations (id, channel, state, focus, misunderstandings, takeovers,
    seen_message_id, topic, started_at, last_message_at, solved_at, handed_over_at, rating,
    continued_in_id)
SELECT n, 'chat', 'bot', '[]', 0, 0, 0,
    (ARRAY['order_status', 'return', 'help', 'cancel', 'human'])[1 + floor(random() ^ 2 * 5)],
    at, at, CASE WHEN random() < 0.6 THEN at END, CASE WHEN random() < 0.2 THEN at END,
    CASE WHEN random() < 0.3 THEN 5 - floor(random() ^ 3 * 5) END,
    CASE WHEN n % 10 = 1 AND n < {count} THEN n + 1 END
FROM generate_series(1, {count}) n,
    LATERAL (SELECT now() - interval '364 days' * (1 - n::float / {count}) AS at) moment;
INSERT INTO tickets (conversation_id, subject, reason, status, priority, created_at, updated_at,
    first_reply_due, first_replied_at)
SELECT id, 'The parcel never arrived', 'reported', 'resolved', 'medium', started_at, started_at,
    started_at + interval '4 hours', started_at + interval '6 hours' * random() ^ 2
FROM conversations;
INSERT INTO runs (conversation_id, model, topic, tools, steps, model_requests, input_tokens,
    output_tokens, cost, milliseconds, created_at)
SELECT id, CASE turn WHEN 1 THEN 'builtin' ELSE 'llm' END, topic, '[]', '[]', 1, 900, 40,
    round((random() / 200)::numeric, 6), 20 + random() * 2000, started_at
FROM conversations, generate_series(1, 3) turn ORDER BY id;
INSERT INTO orders (id, number, number_key, source, payer, reports_delivery, currency, shipping,
    refunded_elsewhere, refunded_unclear, refunded_matched, placed_at)
SELECT id, id, id, 'local', 'manual', true, 'USD', 0, 0, 0, 0, started_at
FROM conversations WHERE id % 10 = 0;
INSERT INTO ledger (order_id, kind, status, amount, method, payer, note, created_at)
SELECT id, 'charge', 'succeeded', 9000, 'Visa', 'manual', '', placed_at FROM orders;
INSERT INTO ledger (order_id, charge_id, kind, status, amount, method, payer, note, created_at)
SELECT order_id, id, 'refund', 'succeeded', 2500, 'Visa', 'manual', '', created_at FROM ledger;
ANALYZE
"""


async def main(count):
    with tempfile.TemporaryDirectory() as home:
        async with connect(Settings(home=Path(home), database_url=None)) as db:
            async with db.begin() as session:
                for statement in TRAFFIC.format(count=count).split(";"):
                    await session.execute(text(statement))
            for days in (7, 30, 365):
                period, seconds = last_days(days, db.clock(), ZoneInfo("Europe/Paris")), []
                for _ in range(5):
                    started = time.perf_counter()
                    async with db.begin() as session:
                        await load_report(session, period)
                    seconds.append(time.perf_counter() - started)
                print(f"dashboard, {days} days: median {statistics.median(seconds):.2f} s")
            for table in ("conversations", "tickets", "refunds"):
                started, lines = time.perf_counter(), 0
                async for chunk in csv_chunks(db, table, period):
                    lines += chunk.count("\n")
                print(f"{table}.csv, {lines - 1:,} rows: {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 200_000))
