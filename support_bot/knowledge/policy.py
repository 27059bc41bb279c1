"""What articles and answers quote from the shop's settings, so that they cannot disagree."""

import re
from collections.abc import Callable
from itertools import groupby

from babel.dates import get_day_names

from support_bot.shop.profile import WEEKDAYS, OpeningHours, Policy, ShopProfile
from support_bot.wording import say

_PLACEHOLDER = re.compile(r"\{\{? ?([a-z]+(?:_[a-z]+)+) ?\}\}?", re.IGNORECASE)


def window_answer(policy: Policy) -> str:
    days = policy.return_window_days
    return say("policy.window." + {0: "same_day", 1: "day"}.get(days, "days"), days=days)


def shipping_answer(policy: Policy) -> str:
    return say("policy.shipping.refunded" if policy.refund_shipping else "policy.shipping.kept")


# The limits on automatic refunds are left out on purpose: they would tell people what to ask for.
ANSWERS: dict[str, Callable[[Policy], str]] = {
    "window": window_answer,
    "shipping": shipping_answer,
    "final_sale": lambda _: say("policy.final_sale.text"),
}
PLACEHOLDERS: dict[str, Callable[[ShopProfile], str]] = {
    "return_window_days": lambda profile: str(profile.policy.return_window_days),
    "shipping_refund_rule": lambda profile: shipping_answer(profile.policy),
    "opening_hours": lambda profile: _opening_hours(profile.hours),
    "shop_name": lambda profile: profile.name,
}


def policy_questions() -> list[tuple[str, str]]:
    """Each key of ANSWERS with each way to ask for it."""
    return [
        (topic, question)
        for topic in ANSWERS
        for question in say(f"policy.{topic}.asked").splitlines()
    ]


def fill(text: str, profile: ShopProfile) -> str:
    def value(match: re.Match[str]) -> str:
        word = PLACEHOLDERS.get(match[1].lower())
        return word(profile) if word else match[0]

    return _PLACEHOLDER.sub(value, text)


def unknown_placeholders(text: str) -> list[str]:
    return [each[0] for each in _PLACEHOLDER.finditer(text) if each[1].lower() not in PLACEHOLDERS]


def _opening_hours(hours: OpeningHours) -> str:
    names, spans = get_day_names(locale="en"), []
    for times, run in groupby(range(7), key=lambda day: hours.days.get(WEEKDAYS[day])):
        if times:
            first, *rest = (names[day] for day in run)
            opens, closes = (f"{at.hour}:{at:%M}" for at in times)
            days = {"first": first, "last": rest[-1]} if rest else {"day": first}
            key = "policy.hours.days" if rest else "policy.hours.day"
            spans.append(say(key, opens=opens, closes=closes, **days))
    zone = hours.timezone.key.rpartition("/")[2].replace("_", " ")
    return say("policy.hours.all", days=", ".join(spans), zone=zone)
