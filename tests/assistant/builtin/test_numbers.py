import pytest

from support_bot.assistant.builtin.numbers import order_numbers, ticket_number

OWN = ["103", "#104", "WEB-2210", "7"]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("order no. 103", ["103"]),
        ("order#103 status", ["103"]),
        ("order103", ["103"]),
        ("what happened to 104?", ["#104"]),
        ("web-2210 or web2210 or 2210", ["WEB-2210"]),
        ("cancel 103, 104 and 999", ["103", "#104", "999"]),
        ("cancel 103,104", ["103", "#104"]),
        ("my order number is ab-55512", ["AB-55512"]),
        ("where is 999?", ["999"]),
        ("cancel 7", ["7"]),
        ("order 103 may be late", ["103"]),
    ],
)
def test_order_numbers_as_people_type_them(text, numbers):
    assert order_numbers(text, OWN) == numbers


@pytest.mark.parametrize(
    "text",
    [
        "i was charged $103",
        "refund 103 dollars",
        "refund 103.50",
        "refund of 500",
        "it cost $1,103",
        "ordered on 12/03/2026",
        "ordered on 2026-03-12",
        "ordered 7 march 2026",
        "it has been 103 days",
        "can i order 7 more",
        "return 7 mugs",
        "send it to 104 main street",
        "pin code is 560001",
        "call me on 9876543210",
        "the 500ml bottle",
        "status of ticket 103",
        "write to amy103@example.com",
    ],
)
def test_other_numbers_are_not_orders(text):
    assert order_numbers(text, OWN) == []


def test_ticket_number():
    assert ticket_number("order 103, add this to ticket #301") == 301
    assert ticket_number("open a ticket for 103") is None
