import pytest

from support_bot.knowledge.return_window import contradictions
from support_bot.shop.profile import Policy


@pytest.mark.parametrize(
    "sentence",
    [
        "Returns are accepted within 14 days.",
        "We have a 60-day return policy.",
        "You have forty-five (45) calendar days to send it back.",
        "Enjoy our 100‑day money-back guarantee.",
        "Items can be exchanged for up to two weeks.",
        "You can request a refund up to 3 months after purchase.",
        "Return it within 30 business days of delivery.",
        "We process returns made within 90 days.",
        "We'll refund anything you return within 60 days.",
        "We will issue a full refund if you return the item within 14 days.",
        "Show your receipt to return anything within a year.",
        "Return within 21 days, and we refund within 5 business days.",
        "If you're not happy within 60 days, we'll refund you.",
        "Unwanted items are refunded if sent to us within 14 days of delivery.",
        "Returns must reach us within 14 days.",
        "Return period (days): 60",
        "Our return window is 14-30 days.",
        "Electronics have a 1-year warranty and can be returned for 15 days.",
    ],
)
def test_another_window_is_found(sentence):
    assert contradictions("Help", sentence, Policy()) == [sentence]


@pytest.mark.parametrize(
    "sentence",
    [
        "Returns are accepted within thirty (30) days.",
        "Return it within {return_window_days} days.",
        "We process your return within 3 days.",
        "Returns are processed within 5-7 business days of receipt.",
        "Refunds take 5 to 10 days to appear.",
        "Once we receive your return, we'll refund you within 7 days.",
        "Please allow up to two weeks for your return to be handled.",
        "Your return label is valid for 14 days.",
        "Faulty items can be returned under the 2-year warranty.",
        "Return it within 30 days, and your refund arrives in 5 days.",
        "You can start a return 24 hours a day, 7 days a week.",
        "Your refund will be back on your card within 10 days.",
    ],
)
def test_other_periods_are_left_alone(sentence):
    assert contradictions("Returns and refunds", sentence, Policy()) == []


def test_the_heading_tells_what_a_bare_period_is():
    body = "## Can I return it?\n\nYou have 60 days.\n\n## Holds\n\nYou have 7 days."
    assert contradictions("FAQ", body, Policy()) == ["You have 60 days."]


def test_a_table_column_tells_what_a_bare_period_is():
    body = "| Item | Return window | Warranty |\n|-|-|-|\n| Laptops | 15 days | 1 year |"
    assert len(contradictions("FAQ", body, Policy())) == 1
    assert contradictions("FAQ", body, Policy(return_window_days=15)) == []
