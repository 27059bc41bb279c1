import csv
import io
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from support_bot.assistant.models import Run
from support_bot.console.reports import charts, export
from support_bot.console.reports.figures import Spread, load_report
from support_bot.console.reports.period import Period
from support_bot.desk.models import Conversation, Ticket
from support_bot.shop.models import LedgerEntry, Order, OrderChange
from support_bot.shop.plans import Plan
from support_bot.shop.profile import OpeningHours, ShopProfile
from support_bot.shop.profile_store import save_profile
from tests.support.forms import parsed

NOW = datetime(2027, 1, 6, 12, tzinfo=UTC)
THEN = NOW - timedelta(days=1)
WEEK = Period(date(2026, 12, 31), date(2027, 1, 6), ZoneInfo("UTC"))


@pytest.fixture
def add(db):
    async def store(row):
        async with db.begin() as session:
            session.add(row)
        return row.id

    return store


@pytest.fixture
def report(db):
    async def load(period=WEEK):
        async with db.begin() as session:
            return await load_report(session, period)

    return load


def conversation(at=THEN, **fields):
    return Conversation(**{"channel": "chat", "started_at": at, "last_message_at": at} | fields)


def ticket(conversation_id, minutes=None, at=THEN, **fields):
    return Ticket(
        **{"subject": "Lost parcel", "reason": "reported"} | fields,
        conversation_id=conversation_id,
        created_at=at,
        updated_at=at,
        first_reply_due=at + timedelta(hours=1),
        first_replied_at=at + timedelta(minutes=minutes) if minutes else None,
    )


def run(conversation_id, model, cost, milliseconds, fallback=None):
    usage = {"model_requests": 1, "input_tokens": 1, "output_tokens": 1, "tools": [], "steps": []}
    return Run(
        **usage,
        conversation_id=conversation_id,
        model=model,
        fallback=fallback,
        topic="help",
        cost=cost and Decimal(cost),
        milliseconds=milliseconds,
        created_at=THEN,
    )


async def refunded_order(add, number, currency, *refunds, action=None):
    order = await add(Order(number=number, number_key=number, currency=currency, placed_at=THEN))
    entry = {"order_id": order, "method": "Visa", "created_at": THEN}
    if action:
        plan = Plan.model_construct(kind=action, order_id=order, currency=currency)
        entry["change_id"] = await add(
            OrderChange(order_id=order, kind=action, status="done", plan=plan, created_at=THEN)
        )
    charge = await add(LedgerEntry(**entry, kind="charge", status="succeeded", amount=100_000))
    for status, amount in refunds:
        await add(
            LedgerEntry(**entry, kind="refund", charge_id=charge, status=status, amount=amount)
        )


async def exported(client, table, **query):
    response = await client.get(f"/staff/reports/{table}.csv", params=query)
    assert response.headers["content-disposition"].startswith(f'attachment; filename="{table}-')
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def shown(response):
    figures = parsed(response).select(".figure")
    return {each.dt.text.strip(): " ".join(each.dd.text.split()) for each in figures}


async def test_each_conversation_has_exactly_one_outcome(add, report, agent):
    await add(conversation(topic="cancel", solved_at=THEN, rating=5))
    await add(conversation(topic="cancel", solved_at=NOW, last_message_at=NOW, rating=5))
    await add(conversation(topic="return", solved_at=THEN, handed_over_at=THEN, rating=2))
    await add(conversation(topic="help", last_message_at=NOW - timedelta(minutes=30)))
    await add(conversation(topic="help", last_message_at=NOW - timedelta(minutes=29)))
    await add(conversation(last_message_at=None))
    await add(conversation(at=NOW - timedelta(days=40), solved_at=THEN, rating=1))

    volume = (await report()).volume

    assert volume.outcomes == {"solved": 2, "handed_over": 1, "abandoned": 1, "ongoing": 1}
    assert list(volume.by_topic.items()) == [
        ("cancel", {"solved": 2}),
        ("help", {"abandoned": 1, "ongoing": 1}),
        ("return", {"handed_over": 1}),
    ]
    assert volume.ratings == {5: 2, 2: 1}
    page = shown(await agent.get("/staff/reports"))
    assert (page["Conversations"], page["Solved"], page["Average"]) == ("5", "2 40%", "4.0 of 5")
    rows = await exported(agent, "conversations")
    assert [row["outcome"] for row in rows] == [
        *("solved", "solved", "handed_over", "abandoned", "ongoing")
    ]


async def test_a_guest_who_signs_in_counts_once(add, report):
    signed_in = await add(conversation(topic="cancel", solved_at=THEN))
    guest = await add(conversation(topic="cancel", continued_in_id=signed_in))
    await add(run(guest, "llm", "0.01", 1))
    await add(run(signed_in, "llm", "0.02", 1))
    figures = await report()
    assert figures.volume.outcomes == {"solved": 1}
    assert figures.cost.total == Decimal("0.03")

    await add(conversation(continued_in_id=signed_in, handed_over_at=THEN))
    assert (await report()).volume.outcomes == {"handed_over": 1}


async def test_silence_after_signing_in_counts_only_if_the_guest_had_asked_something(add, report):
    await add(conversation(topic="account", continued_in_id=await add(silent())))
    assert not (await report()).volume.outcomes

    await add(conversation(topic="help", solved_at=THEN, continued_in_id=await add(silent())))
    assert (await report()).volume.by_topic == {"help": {"solved": 1}}

    await add(conversation(topic="other", handed_over_at=THEN, continued_in_id=await add(silent())))
    assert (await report()).volume.outcomes == {"solved": 1, "handed_over": 1}


def silent():
    return conversation(last_message_at=None)


async def test_days_are_the_shops_own_across_a_clock_change(db, add, agent):
    async with db.begin() as session:
        await save_profile(session, ShopProfile(hours=OpeningHours(timezone="America/New_York")))
    # 1 November 2026 has 25 hours there: from 04:00 UTC to 05:00 UTC the next day.
    for day, hour, minute in [(1, 3, 59), (1, 4, 0), (2, 4, 59), (2, 5, 0), (3, 5, 0)]:
        await add(conversation(datetime(2026, 11, day, hour, minute, tzinfo=UTC)))
    period = {"first": "2026-11-01", "last": "2026-11-02"}

    page = parsed(await agent.get("/staff/reports", params=period))

    table = page.select('[aria-label="Conversations by day"] tbody tr')
    assert [(row.th.text, row.select("td")[-1].text) for row in table] == [
        ("1 Nov", "2"),
        ("2 Nov", "1"),
    ]
    assert [row["started_at"] for row in await exported(agent, "conversations", **period)] == [
        *("2026-11-01 00:00:00", "2026-11-01 23:59:00", "2026-11-02 00:00:00")
    ]


async def test_a_long_period_is_drawn_by_week(add, report):
    for day in (1, 7, 8):
        await add(conversation(datetime(2026, 1, day, tzinfo=UTC)))
    year = await report(Period(date(2026, 1, 1), date(2026, 12, 31), WEEK.zone))
    assert [week.total() for week in year.volume.by_day.values()] == [2, 1] + [0] * 51


async def test_first_reply_times(add, report, agent):
    chat = await add(conversation())
    for minutes in (10, 20, 120):
        await add(ticket(chat, minutes))
    await add(ticket(chat))
    await add(ticket(chat, status="closed"))
    await add(ticket(chat, at=NOW))
    await add(ticket(chat, 1, reason="staff"))

    replies = (await report()).first_replies

    assert (replies.tickets, replies.answered, replies.on_time, replies.overdue) == (6, 3, 2, 1)
    assert replies.seconds == Spread(20 * 60, pytest.approx(110 * 60))
    page = shown(await agent.get("/staff/reports"))
    assert (page["Median wait"], page["On time"]) == ("20 min p95 1.8 h", "50% 2 of 4")


async def test_refunds_stay_apart_by_currency_and_stage(add, agent):
    await refunded_order(add, "1", "USD", ("succeeded", 1000), ("succeeded", 250), ("failed", 500))
    await refunded_order(add, "2", "USD", ("approved", 1), ("requested", 700), ("declined", 900))
    await refunded_order(add, "3", "JPY", ("succeeded", 3000), action="cancel")
    await refunded_order(add, "4", "USD", ("succeeded", 9999), action="payment")

    page = shown(await agent.get("/staff/reports"))

    assert page["Paid, USD"] == "$12.50 2 refunds"
    assert page["To be paid, USD"] == "$5.01 2 refunds"
    assert page["Requested, USD"] == "$7.00 1 refund"
    assert page["Declined, USD"] == "$9.00 1 refund"
    assert page["Paid, JPY"] == "¥3,000 1 refund"
    paid = [row for row in await exported(agent, "refunds") if row["status"] == "succeeded"]
    assert [(row["amount"], row["currency"]) for row in paid] == [
        *(("10.00", "USD"), ("2.50", "USD"), ("3000", "JPY"))
    ]


async def test_cost_answer_time_and_fallbacks(add, report, agent):
    first, second, third = [await add(conversation()) for _ in range(3)]
    await add(run(first, "llm", "0.01", 1000))
    await add(run(first, "llm", "0.04", 3000))
    await add(run(second, "llm", "0.01", 2000))
    await add(run(second, "none", "0", 5))
    await add(run(third, "builtin", "0", 40, "spend_cap"))
    await add(run(third, "local", None, 4000))

    figures = await report()

    assert figures.cost.per_conversation == Spread(0.01, pytest.approx(0.046))
    assert {name: each.count for name, each in figures.by_model.items()} == {
        "builtin": 1,
        "llm": 3,
        "local": 1,
    }
    response = await agent.get("/staff/reports")
    assert shown(response)["Model cost"] == "$0.0600 $0.0200 each"
    assert shown(response)["Answer time"] == "2.0 s p95 3.8 s"
    assert shown(response)["Fallbacks"] == "1 of 5 answers"
    assert "counted as free: 1 in this period" in response.text


async def test_an_export_spans_batches_and_holds_no_formula(add, agent, monkeypatch):
    monkeypatch.setattr(export, "BATCH", 2)
    chat = await add(conversation())
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "＝1"]
    plain = ['Café, "große"\n=Tasse', "1-2"]
    for subject in formulas + plain:
        await add(ticket(chat, subject=subject))

    rows = await exported(agent, "tickets")

    assert [row["subject"] for row in rows] == [f"'{each}" for each in formulas] + plain


async def test_a_shop_with_no_traffic_has_a_page_and_empty_exports(agent):
    page = shown(await agent.get("/staff/reports"))
    assert (page["Conversations"], page["Average"], page["Median wait"]) == ("0", "–", "–")
    assert await exported(agent, "refunds") == []


async def test_a_bad_period_is_named(agent):
    for first, last, cause in [
        ("2027-01-06", "2027-01-01", "“From” is after “To”"),
        ("yesterday", "2027-01-01", "“From” needs a date"),
        ("2027-01-01", "9999-12-31", "“To” needs a date"),
        ("2020-01-01", "2027-01-01", "at most two years"),
    ]:
        for path in ("/staff/reports", "/staff/reports/tickets.csv"):
            response = await agent.get(path, params={"first": first, "last": last})
            assert (response.status_code, cause in response.text) == (422, True)
    assert (await agent.get("/staff/reports?days=0")).status_code == 422
    assert (await agent.get("/staff/reports/staff.csv")).status_code == 404


def test_grid_lines_are_round_and_reach_the_highest_bar():
    assert list(charts.grid_lines(0)) == [0, 1]
    assert list(charts.grid_lines(8)) == [0, 2, 4, 6, 8]
    assert list(charts.grid_lines(1201)) == [0, 500, 1000, 1500]
