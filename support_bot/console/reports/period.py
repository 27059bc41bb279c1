"""The days that a report covers, in the shop's time zone."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement
from sqlalchemy.orm import InstrumentedAttribute

from support_bot.errors import Refusal

DEFAULT_DAYS = 30
MOST_DAYS = 731
_MOST_DAILY_BARS = 92


class BadPeriod(Refusal):
    pass


@dataclass(frozen=True)
class Period:
    first: date
    last: date
    zone: ZoneInfo

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def step(self) -> int:
        """The days in one bar of a chart."""
        return 1 if self.days <= _MOST_DAILY_BARS else 7

    @property
    def bars(self) -> list[date]:
        """The first day of each."""
        return [self.first + timedelta(days) for days in range(0, self.days, self.step)]

    def midnight(self, day: date) -> datetime:
        return datetime.combine(day, time(), self.zone)

    def holds(self, moment: InstrumentedAttribute[datetime]) -> ColumnElement[bool]:
        end = self.midnight(self.last + timedelta(1))
        return (moment >= self.midnight(self.first)) & (moment < end)


def last_days(days: int, now: datetime, zone: ZoneInfo) -> Period:
    today = now.astimezone(zone).date()
    return Period(today - timedelta(days - 1), today, zone)


def typed_period(first: str, last: str, zone: ZoneInfo) -> Period:
    period = Period(_day("From", first), _day("To", last), zone)
    if period.days < 1:
        raise BadPeriod("“From” is after “To”.")
    if period.days > MOST_DAYS:
        raise BadPeriod("A report covers at most two years. Choose a shorter period.")
    return period


def _day(field: str, typed: str) -> date:
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        raise BadPeriod(f"“{field}” needs a date such as 2027-01-31.") from None
    if not 2000 <= day.year < 3000:
        raise BadPeriod(f"“{field}” needs a date between the years 2000 and 2999.")
    return day
