from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from support_bot.shop.profile import OpeningHours

ZONE = ZoneInfo("America/New_York")


@pytest.mark.parametrize(
    ("asked", "due"),
    [
        ("2027-01-06 10:00", "2027-01-06 14:00"),
        ("2027-01-06 15:30", "2027-01-07 11:30"),
        ("2027-01-08 22:00", "2027-01-11 13:00"),
        ("2027-03-12 16:00", "2027-03-15 12:00"),
    ],
    ids=["open", "overnight", "weekend", "clocks change"],
)
def test_a_reply_is_due_after_four_opening_hours(asked, due):
    asked, due = (datetime.fromisoformat(each).replace(tzinfo=ZONE) for each in (asked, due))
    assert OpeningHours(timezone=ZONE).reply_due(asked.astimezone(ZoneInfo("UTC"))) == due
