import pytest
from socketio.exceptions import ConnectionError as Refused

from support_bot.chat import limits
from support_bot.desk.models import Message
from support_bot.outbox.models import Mail
from tests.support.assistant import rows

HERE, ELSEWHERE = {"x-forwarded-for": "192.0.2.1"}, {"x-forwarded-for": "192.0.2.2"}


@pytest.fixture
def lower():
    originals = []

    def set_most(rate, most):
        originals.append((rate, rate.most))
        object.__setattr__(rate, "most", most)

    yield set_most
    for rate, most in originals:
        object.__setattr__(rate, "most", most)


async def test_a_long_message_is_handed_back_with_the_reason(browser, db):
    tab = await browser.arrive()
    assert "2,001 characters" in await tab.say("x" * 2001, id="typed")
    assert {"id": "typed"} in tab.received("delete_message")
    assert not await rows(db, Message, Message.text.startswith("xxx"))


async def test_a_visitor_is_slowed_down_for_a_minute(browser, clock, lower):
    lower(limits.MESSAGES_BY_VISITOR, 2)
    tab = await browser.arrive()
    assert ["wait a minute" in await tab.say("hello") for _ in range(3)] == [False, False, True]
    assert (await browser.act("person")).status_code == 429
    clock.advance(minutes=1)
    assert "wait a minute" not in await tab.say("hello")


async def test_a_network_shares_its_limits(new_browser, lower):
    lower(limits.MESSAGES_BY_NETWORK, 1)
    lower(limits.VISITORS_BY_NETWORK, 2)
    tabs = [await new_browser(**address).arrive() for address in (HERE, HERE, ELSEWHERE)]
    assert ["wait a minute" in await tab.say("hello") for tab in tabs] == [False, True, False]
    third = await new_browser(**HERE).http.post("/chat/auth/header")
    assert (third.status_code, third.cookies) == (429, {})
    assert "your network" in third.json()["detail"]


async def test_new_visitors_do_not_get_a_network_more_codes(new_browser, db, lower):
    lower(limits.CODES_BY_NETWORK, 1)
    for name in ("alice.smith", "bob.jones"):
        tab = await new_browser().arrive()
        await tab.say("Where is my order?")
        answer = await tab.say(f"{name}@example.com")
    assert "Too many codes" in answer
    assert await rows(db, Mail.recipient) == ["alice.smith@example.com"]


async def test_tabs_and_bodies_are_limited(browser, monkeypatch):
    monkeypatch.setattr(limits, "TABS_BY_VISITOR", 1)
    await browser.arrive()
    with pytest.raises(Refused):
        await browser.new_tab()
    large = await browser.act("form", {"values": {"subject": "x" * limits.LARGEST_BODY}})
    assert large.status_code == 413

    async def of_unknown_length():
        yield b"{}"

    chunked = await browser.http.post("/chat/project/action", content=of_unknown_length())
    assert chunked.status_code == 411


def test_an_ipv6_subscriber_is_one_network():
    def network(host):
        return limits.network_of({"client": (host, 0)})

    assert network("2001:db8::1") == network("2001:db8::ffff") != network("2001:db8:0:1::1")
    assert network("::ffff:192.0.2.1") == network("192.0.2.1") != network("::ffff:192.0.2.2")
