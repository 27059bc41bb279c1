"""A period's figures, each added up by Postgres."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from sqlalchemy import ColumnElement, DateTime, Float, cast, func, literal, select, tuple_
from sqlalchemy.dialects.postgresql import ARRAY

from support_bot.assistant.models import Fallback, Run
from support_bot.assistant.routing import NO_MODEL
from support_bot.console.reports import rows
from support_bot.console.reports.period import Period
from support_bot.console.reports.rows import Outcome
from support_bot.db.database import Session
from support_bot.desk.models import OPEN_TICKET

# A failed or unconfirmed payout is still owed.
_REFUND_STAGES = {"succeeded": "paid", "requested": "to_approve", "declined": "declined"}


@dataclass(frozen=True)
class Spread:
    median: float
    p95: float


@dataclass(frozen=True)
class Volume:
    by_day: dict[date, Counter[Outcome]]
    by_topic: dict[str, Counter[Outcome]]
    """Busiest first."""
    ratings: Counter[int]

    @property
    def outcomes(self) -> Counter[Outcome]:
        return sum(self.by_day.values(), Counter())

    @property
    def mean_rating(self) -> float | None:
        points = sum(score * count for score, count in self.ratings.items())
        return points / self.ratings.total() if self.ratings else None


@dataclass(frozen=True)
class FirstReplies:
    tickets: int
    answered: int
    on_time: int
    overdue: int
    """Open, unanswered and past the target."""
    seconds: Spread | None


@dataclass(frozen=True)
class Refunds:
    count: Counter[str]
    amount: Counter[str]


@dataclass(frozen=True)
class Cost:
    total: Decimal
    per_conversation: Spread | None


@dataclass(frozen=True)
class Answers:
    count: int
    unpriced: int
    milliseconds: Spread | None


@dataclass(frozen=True)
class Report:
    volume: Volume
    first_replies: FirstReplies
    refunds: dict[str, Refunds]
    """By currency, and within it by stage."""
    cost: Cost
    answers: Answers
    by_model: dict[str, Answers]
    fallbacks: Counter[Fallback]


async def load_report(session: Session, period: Period) -> Report:
    await rows.plan_afresh(session)
    return Report(
        await _volume(session, period),
        await _first_replies(session, period),
        await _refunds(session, period),
        await _cost(session, period),
        *await _answers(session, period),
        await _fallbacks(session, period),
    )


async def _volume(session: Session, period: Period) -> Volume:
    each, days = rows.conversations(period, session.now).c, period.bars
    # Midnights come from Python, so Postgres need not know the zone or its clock changes.
    midnights = literal([period.midnight(day) for day in days], ARRAY(DateTime(timezone=True)))
    bar = func.width_bucket(each.started_at, midnights).label("bar")
    at = select(bar, each.topic, each.outcome, each.rating).subquery().c
    found = await session.execute(
        select(at.bar, at.topic, at.outcome, at.rating, func.count()).group_by(
            func.grouping_sets(tuple_(at.bar, at.outcome), tuple_(at.topic, at.outcome), at.rating)
        )
    )
    by_day: dict[date, Counter[Outcome]] = {day: Counter() for day in days}
    by_topic: dict[str, Counter[Outcome]] = defaultdict(Counter)
    ratings: Counter[int] = Counter()
    for number, topic, outcome, rating, count in found:
        if number:
            by_day[days[number - 1]][outcome] = count
        elif topic:
            by_topic[topic][outcome] = count
        elif rating:
            ratings[rating] = count
    busiest = sorted(by_topic.items(), key=lambda pair: (-pair[1].total(), pair[0]))
    return Volume(by_day, dict(busiest), ratings)


async def _first_replies(session: Session, period: Period) -> FirstReplies:
    each = rows.tickets(period).c
    unanswered = each.first_replied_at.is_(None) & each.status.in_(OPEN_TICKET)
    found = await session.execute(
        select(
            func.count(),
            func.count(each.first_replied_at),
            func.count().filter(each.first_replied_at <= each.first_reply_due),
            func.count().filter(unanswered, each.first_reply_due < session.now),
            _percentiles(each.first_reply_seconds),
        )
    )
    tickets, answered, on_time, overdue, seconds = found.one()
    return FirstReplies(tickets, answered, on_time, overdue, _spread(seconds))


async def _refunds(session: Session, period: Period) -> dict[str, Refunds]:
    each = rows.refunds(period).c
    found = await session.execute(
        select(each.currency, each.status, func.count(), func.sum(each.amount))
        .group_by(each.currency, each.status)
        .order_by(each.currency)
    )
    by_currency: dict[str, Refunds] = {}
    for currency, status, count, amount in found:
        refunds = by_currency.setdefault(currency, Refunds(Counter(), Counter()))
        stage = _REFUND_STAGES.get(status, "to_pay")
        refunds.count[stage] += count
        refunds.amount[stage] += int(amount)
    return by_currency


async def _cost(session: Session, period: Period) -> Cost:
    # OFFSET keeps Postgres from looking each cost up once for the sum and again for the median.
    cost = (
        select(rows.conversations(period, session.now).c.model_cost_usd).offset(0).subquery().c[0]
    )
    total, spread = (await session.execute(select(func.sum(cost), _percentiles(cost)))).one()
    return Cost(total or Decimal(), _spread(spread))


async def _answers(session: Session, period: Period) -> tuple[Answers, dict[str, Answers]]:
    unpriced = func.count().filter(Run.cost.is_(None))
    found = await session.execute(
        select(Run.model, func.count(), unpriced, _percentiles(Run.milliseconds))
        .where(period.holds(Run.created_at), Run.model != NO_MODEL)
        .group_by(func.rollup(Run.model))
        .order_by(Run.model.nulls_first())
    )
    (_, overall), *by_model = (
        (model, Answers(count, without_price, _spread(spread)))
        for model, count, without_price, spread in found
    )
    return overall, dict(by_model)


async def _fallbacks(session: Session, period: Period) -> Counter[Fallback]:
    found = await session.execute(
        select(Run.fallback, func.count())
        .where(period.holds(Run.created_at), Run.fallback.is_not(None))
        .group_by(Run.fallback)
    )
    return Counter({reason: count for reason, count in found if reason})


def _percentiles(value: Any) -> ColumnElement[Any]:
    shares = literal([0.5, 0.95], ARRAY(Float))
    return cast(func.percentile_cont(shares).within_group(cast(value, Float)), ARRAY(Float))


def _spread(percentiles: list[float] | None) -> Spread | None:
    return Spread(*percentiles) if percentiles else None
