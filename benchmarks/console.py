"""Times the console's pages on a large generated shop: python -m benchmarks.console FOLDER

The shop is generated into an embedded Postgres in FOLDER, which a later run uses again.
"""

import asyncio
import statistics
import sys
import time
from pathlib import Path

import httpx
from fastapi import FastAPI
from sqlalchemy import text

from support_bot.console import sessions
from support_bot.console.app import create_console
from support_bot.console.services import Services
from support_bot.db.connect import connect
from support_bot.db.database import Database
from support_bot.db.wakeups import Wakeups
from support_bot.desk.models import StaffMember
from support_bot.settings import Settings

RUNS = 11
# Of 200,000 tickets, the newest 5,000 are open; 2,000 refunds wait for approval.
GENERATE = """
SET LOCAL session_replication_role = replica;
SELECT setseed(0.5);
INSERT INTO staff (email, name, role, password_hash, active, revocations, created_at)
SELECT n || '@example.com', 'Agent ' || n, 'agent', '!', true, 0, now()
FROM generate_series(1, 20) n;
INSERT INTO customers (email, name, created_at)
SELECT 'c' || n || '@example.com', 'Given' || n % 300 || ' Family' || n % 7001, now()
FROM generate_series(1, 300000) n;
INSERT INTO orders (number, number_key, customer_id, source, payer, reports_delivery, currency,
    shipping, refunded_elsewhere, refunded_unclear, refunded_matched, placed_at)
SELECT n, n, 1 + (n - 1) % 300000, 'local', 'manual', true, 'USD', 0, 0, 0, 0,
    now() - (1000000 - n) * interval '1 minute'
FROM generate_series(1, 1000000) n;
INSERT INTO order_lines (order_id, name, options, quantity, unit_price, paid)
SELECT id, 'Kettle', '{}', 1, 6800, 6800 FROM orders;
INSERT INTO ledger (order_id, kind, status, amount, method, payer, note, created_at)
SELECT id, 'charge', 'succeeded', 6800, 'Visa', 'manual', '', placed_at FROM orders;
INSERT INTO conversations (channel, customer_id, state, focus, misunderstandings, takeovers,
    seen_message_id, topic, started_at, last_message_at)
SELECT 'chat', n, 'bot', '[]', 0, 0, 0, 'help', at, at
FROM generate_series(1, 300000) n,
    LATERAL (SELECT now() - (300000 - n) * interval '1 minute') t(at);
INSERT INTO messages (conversation_id, author, private, text, extras, pending, mailed, created_at)
SELECT 1 + n / 5, CASE n % 5 % 2 WHEN 0 THEN 'customer' ELSE 'bot' END, false,
    (ARRAY['Where is my order', 'I would like a refund for the order', 'The parcel came damaged',
        'Thank you, that helps'])[1 + n % 4]
    || ' word' || floor(exp(random() * 11)) || ' word' || floor(exp(random() * 11)),
    '{}', false, false, now()
FROM generate_series(0, 1499999) n;
INSERT INTO tickets (customer_id, conversation_id, order_id, subject, reason, status, priority,
    assignee_id, created_at, updated_at, waiting_since, first_reply_due)
SELECT id, id, id, 'About my order word' || id % 5000, 'reported',
    CASE WHEN id > 295000 THEN 'open' ELSE 'resolved' END,
    (ARRAY['low', 'medium', 'high', 'urgent'])[1 + id % 4], nullif(id % 21, 0), started_at,
    started_at, CASE WHEN id > 296000 THEN started_at END, started_at + interval '4 hours'
FROM conversations WHERE id > 100000 ORDER BY id;
INSERT INTO ticket_conversations SELECT id, conversation_id FROM tickets;
INSERT INTO audit_events (at, actor, event, ticket_id, conversation_id, detail)
SELECT created_at, 'bot', 'ticket.opened', id, conversation_id, '{}' FROM tickets;
INSERT INTO order_changes (order_id, customer_id, conversation_id, ticket_id, kind, status, plan,
    created_at)
SELECT order_id, customer_id, conversation_id, id, 'refund',
    CASE WHEN id > 198000 THEN 'review' ELSE 'done' END,
    jsonb_build_object('kind', 'refund', 'currency', 'USD', 'review', 'order_limit', 'refunds',
        jsonb_build_array(jsonb_build_object('amount', 6800, 'method_id', null, 'method', 'Visa'))),
    created_at
FROM tickets WHERE id > 150000
"""
PAGES = [
    "inbox/waiting",
    "inbox/waiting?page=100",
    "inbox/mine",
    "inbox/unassigned",
    "inbox/all",
    "inbox/all?page=5000",
    "inbox/all?status=closed",
    "inbox/bot",
    "inbox/bot?outcome=neither",
    "inbox/bot?outcome=rated_poorly",
    "refunds",
    "tickets/199999",
    "orders/299999",
    "customers/299999",
    "search?q=777777",
    "search?q=c299999@example.com",
    "search?q=Family123",
    "search?q=order",
    "search?q=word30",
    "search?q=word300",
    "search?q=word40000",
    "search?q=refund damaged",
]


async def generate(db: Database) -> None:
    async with db.begin() as session:
        if await session.get(StaffMember, 1):
            return
        for statement in GENERATE.split(";"):
            await session.execute(text(statement))
    async with db.engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
        await connection.execute(text("VACUUM ANALYZE"))


async def main(folder: Path) -> None:
    settings = Settings(home=folder, database_url=None)
    async with connect(settings) as db:
        await generate(db)
        async with db.begin() as session:
            token = await sessions.start_session(session, await session.get_one(StaffMember, 1))
        site = FastAPI()
        site.mount("/staff", create_console(Services(db, Wakeups(db), settings)))
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(site),
            base_url="http://shop.test/staff/",
            cookies={sessions.COOKIE: token},
        ) as client:
            for page in PAGES:
                milliseconds = []
                for _ in range(RUNS):
                    started = time.perf_counter()
                    response = (await client.get(page)).raise_for_status()
                    milliseconds.append(1000 * (time.perf_counter() - started))
                median = statistics.median(milliseconds)
                print(
                    f"{page:32} {response.text.count('data-row'):3} rows,"
                    f" median {median:4.0f} ms, slowest {max(milliseconds):4.0f} ms"
                )


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
