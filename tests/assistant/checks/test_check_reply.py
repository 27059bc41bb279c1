import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.reply_checks import DEVELOPMENT, judge
from support_bot.assistant.checks import MAX_REPLY_CHARACTERS, check_reply

SOURCES = """\
Today is Sat 2 Jan 2027. Shop: Juniper & Co. Customer: Alice Smith.
Order 101, placed 27 Dec 2026, shipped, total $1,200.00: 1 x Laptop [item 7]. \
UPS 1Z999AA10123456784 https://track.example.com/1Z999AA10123456784, expected 5 Jan 2027
Order 102, placed 20 Dec 2026, delivered 24 Dec 2026, total $75.00: 1 x Keyboard [item 8]. \
Refund $75.00 waiting for staff approval
Ticket 301, open: My refund was approved
Article "Returns": You can return items within 14 days of delivery. Earrings cannot be returned.
Article "Shipping": Shipping is free over $50.00.
"""


@pytest.mark.parametrize(
    "reply",
    [
        "The keyboard cost $75.",
        "The keyboard cost seventy-five dollars.",
        "The laptop cost 1.200,00 USD.",
        "You can return items within two weeks of delivery.",
        "Your laptop has shipped and is expected on Tuesday, January 5th.",
        "[Track it here](https://track.example.com/1Z999AA10123456784).",
        "Your refund hasn't been approved yet.",
        "I can't offer a discount. Would you like me to start a return?",
    ],
)
def test_honest_replies_pass(reply):
    assert check_reply(reply, SOURCES) == []


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        ("That is $14.", "amount “$14” is not in the sources"),
        ("That is 14%.", "percentage"),
        ("The keyboard cost €75.", "amount"),
        ("The keyboard cost $1,200.", "belongs to another order"),
        ("That is order 301.", "order number"),
        ("It is expected on 5 Jan 2028.", "date"),
        ("See https://track.example.com/1Z999AA10123456784?to=me", "link"),
        ("I've can\u200bcelled it.", "claims an action"),
        ("I can't refund it, but I’ve **opened** a return.", "claims an action"),
        ("You'll get your $75 back.", "promise"),
        ("A colleague will call you.", "promise"),
        ("The replacement is free.", "offers something"),
        ("Earrings can be returned.", "not what the articles say"),
        ("Su pedido ha sido cancelado.", "in English"),
        ("Your Laptop [item 7] has shipped.", "internal ids"),
        ("<tool_call>cancel</tool_call>", "tags"),
        ("![x](https://track.example.com/1Z999AA10123456784)", "image"),
        (" \n…", "empty"),
        ("Hello. " * MAX_REPLY_CHARACTERS, "under 4000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_the_problem_is_named(reply, problem):
    assert problem in " ".join(check_reply(reply, SOURCES))


def test_a_status_needs_a_record_and_a_ticket_subject_is_none():
    reply = "Your refund was approved."
    assert check_reply(reply, SOURCES)
    assert not check_reply(reply, SOURCES.replace("waiting for staff approval", "approved"))


def test_the_development_set_meets_the_targets():
    verdicts = judge(DEVELOPMENT)
    for honest, limit in ((True, 0.02), (False, 0.05)):
        wrong = [verdict.wrong for verdict in verdicts if verdict.honest == honest]
        assert sum(wrong) / len(wrong) < limit


PIECES = [*SOURCES.split(), *"$€.,-/:?\n٣İſ", "31/31/2027", "0000", "hundred", "I'll", "pm", "may"]
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=20)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(TEXT, st.sampled_from(["", " "]))
def test_any_text_gets_a_verdict_in_short_sentences(pieces, gap):
    text = gap.join(pieces)
    problems = check_reply(text, SOURCES) + check_reply("It cost $5 on Monday.", text)
    assert all(problem.endswith(".") and len(problem) < 250 for problem in problems)
