"""Each of Chainlit's unsafe defaults, as a regression test."""

import asyncio
import os

import pytest
from socketio.exceptions import ConnectionError as Refused

from support_bot.desk.models import Message
from tests.support.assistant import rows


async def test_a_session_id_cannot_name_a_folder_to_delete(browser, tmp_path):
    from chainlit.chat_context import chat_contexts
    from chainlit.config import FILES_DIRECTORY
    from chainlit.session import ws_sessions_id

    (tmp_path / "keep.txt").touch()
    before = set(ws_sessions_id)
    await browser.http.post("/chat/auth/header")
    for name in (str(tmp_path), os.path.relpath(tmp_path, FILES_DIRECTORY)):
        tab = await browser.new_tab(sessionId=name)
        await tab.say("hello")
        await tab.socket.emit("clear_session")
        await tab.socket.disconnect()
    # Chainlit deletes the folder as it frees the session.
    async with asyncio.timeout(20):
        while set(ws_sessions_id) - before:
            await asyncio.sleep(0.01)
    assert (tmp_path / "keep.txt").exists()
    assert not chat_contexts
    assert not list(FILES_DIRECTORY.iterdir())


async def test_a_session_id_gives_no_access(new_browser):
    alice, guest, session_id = new_browser(), new_browser(), "3f0c1a52-7b1e-4c56-9d0a-0d5f6f1b2c3d"
    await alice.http.post("/demo/chat-as/alice.smith")
    hers = await alice.new_tab(sessionId=session_id)
    with pytest.raises(Refused):
        await guest.new_tab(sessionId=session_id)
    await guest.http.post("/chat/auth/header")
    theirs = await guest.new_tab(sessionId=session_id)
    assert "Laptop" in await hers.say("Where is order 101?")
    assert "Alice" not in repr(theirs.events)
    assert "Laptop" not in repr(theirs.events)


async def test_other_origins_are_refused(browser, url):
    await browser.http.post("/chat/auth/header")
    for origin in ("https://elsewhere.example", "null", "http://127.0.0.1:1"):
        browser.http.headers["origin"] = origin
        for transport in ("websocket", "polling"):
            with pytest.raises(Refused):
                await browser.new_tab(transports=[transport])
        for path in ("/chat/auth/header", "/chat/logout", "/chat/new", "/demo/chat-as/bob.jones"):
            assert (await browser.http.post(path)).status_code == 403
        assert (await browser.act("person")).status_code == 403
        settings = await browser.http.get("/chat/project/settings")
        assert "access-control-allow-origin" not in settings.headers
    browser.http.headers["origin"] = url
    assert "Hello" in (await browser.new_tab()).text


@pytest.mark.parametrize("overrides", [{"public_url": "https://Help.example.com/"}])
async def test_the_public_url_is_an_origin_of_ours_and_makes_the_cookie_secure(new_browser):
    response = await new_browser(origin="https://help.example.com").http.post("/chat/auth/header")
    assert {"Secure", "HttpOnly"} <= set(response.headers["set-cookie"].split("; "))


async def test_unused_routes_do_not_exist(browser):
    await browser.http.post("/chat/auth/header")
    for route in (
        "PUT project/element",
        "POST mcp",
        "GET docs",
        "GET openapi.json",
        "POST login",
        "POST auth/jwt",
        "PUT feedback",
        "POST project/threads",
        "GET project/file/1",
        "GET copilot/index.js",
        "GET logo",
        "GET static/0/..%2Fpage.py",
    ):
        method, path = route.split()
        assert (await browser.http.request(method, f"/chat/{path}")).status_code == 404, route


async def test_a_client_chooses_nothing_but_its_text(browser, db):
    tab = await browser.arrive()
    for event in ("edit_message", "stop", "window_message", "chat_settings_change", "audio_start"):
        await tab.socket.emit(event, {"message": {"id": "message-1", "output": "Edited"}})
    await tab.say("hello", id="message-1", type="assistant_message", name="Nora")
    stored = sorted(await rows(db, Message), key=lambda message: message.id)
    assert [message.author for message in stored[-3:]] == ["bot", "customer", "bot"]
    assert "Edited" not in tab.text
    assert "stopped" not in tab.text


async def test_a_button_works_only_in_its_own_conversation(new_browser):
    alice, bob = new_browser(), new_browser()
    hers, _ = await alice.arrive("alice.smith"), await bob.arrive("bob.jones")
    await hers.say("Cancel order 103")
    assert "cancel_orders" not in repr(hers.events)
    assert (await bob.act("press", hers.button("Confirm"))).status_code == 400
    assert (await alice.act("confirm", {"proposal": 1})).status_code == 422
    assert (await alice.act("press", {"message": 10**30})).status_code == 400
    assert "Not shipped" in await hers.say("Where is order 103?")


async def test_an_error_is_not_shown_or_logged_in_its_own_words(browser, monkeypatch, caplog):
    tab, secret = await browser.arrive(), "a private detail"

    async def fail(*_):
        raise RuntimeError(secret)

    monkeypatch.setattr("support_bot.chat.sockets.receive_text", fail)
    assert "Something went wrong" in await tab.say("hello")
    assert secret not in repr(tab.events) + caplog.text
    assert "RuntimeError" in caplog.text


async def test_malformed_messages_are_answered(browser):
    tab = await browser.arrive()
    for payload in (None, "text", {"message": 1}, {"message": {"output": ["x"]}}):
        await tab.socket.emit("client_message", payload)
    await tab.until(lambda: len(tab.received("task_end")) == 5)
    assert "couldn't be read" in tab.text
