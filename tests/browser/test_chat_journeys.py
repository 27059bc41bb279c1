"""What customers do, in a real browser against the real demo."""

from playwright.async_api import expect

from tests.support.browser import ChatPage, mailed_code, open_chat

ALICE = "alice.smith@example.com"


async def test_a_guest_verifies_and_tracks_and_another_tab_follows(page):
    chat = await open_chat(page)
    other = await open_chat(await page.context.new_page())
    await chat.say("Where is order 101?")
    await page.get_by_label("E-mail address").fill(ALICE)
    await chat.press("Send me a code")
    await other.shows("a six-digit code is on its way")
    code = await mailed_code(page, ALICE)

    await chat.say(f"{(int(code) + 1) % 10**6:06d}")
    await chat.shows("••••••")
    await chat.say(code)
    for tab in (chat, other):
        await tab.is_signed_in_as("Alice Smith")
        await expect(tab.page.get_by_role("article", name="Order 101")).to_contain_text("Laptop")
        await tab.lacks("six-digit code")
        await tab.lacks(code)
        await expect(tab.composer).to_be_empty()

    await other.page.get_by_role("button", name="Sign out").click()
    for tab in (chat, other):
        await tab.is_signed_in_as(None)
        await tab.lacks("Laptop")

    # Both tabs are now the same guest, and the code's own field works as well as the composer.
    await page.get_by_role("button", name="Sign in").click()
    await other.page.get_by_label("E-mail address").fill(ALICE)
    await other.press("Send me a code")
    await chat.shows("a six-digit code is on its way")
    await page.get_by_label("Six-digit code").fill(await mailed_code(page, ALICE))
    await chat.press("Verify")
    for tab in (chat, other):
        await tab.is_signed_in_as("Alice Smith")


async def test_a_refund_is_confirmed_after_a_reload_and_a_restart(page, server):
    await page.goto("/")
    await page.get_by_role("button", name="Chat as Alice").click()
    chat = await ChatPage(page).ready()
    await chat.say("My mouse arrived broken, I want a refund")
    await expect(page.locator(".card-proposal")).to_contain_text("$25.00")

    await page.reload()
    await chat.ready()
    await chat.shows("My mouse arrived broken")
    await chat.composer.fill("Half a thought")
    await server.stop()
    await expect(page.locator("#presence")).to_have_text("Reconnecting…")
    await server.start()
    await chat.is_signed_in_as("Alice Smith")
    await expect(chat.composer).to_have_value("Half a thought")

    await chat.press("Confirm")
    await expect(chat.button("Confirm")).to_have_count(0)
    await chat.say("Where is my refund?")
    await expect(page.locator(".card-refund")).to_contain_text("$25.00")


async def test_what_is_refused_or_cut_off_is_not_lost(page):
    connections, swallowed = [], "Lost on the way"

    def relay(near):
        far = near.connect_to_server()
        near.on_message(lambda frame: swallowed in frame or far.send(frame))
        connections.append(near)

    await page.route_web_socket("**/socket.io/**", relay)
    chat = await open_chat(page)
    await chat.say("x" * 2001)
    await chat.shows("2,001 characters")
    await expect(chat.composer).to_have_value("x" * 2001)

    await chat.say(swallowed)
    await connections[0].close()
    await expect(page.locator("#trouble")).to_contain_text("connection dropped")
    await expect(chat.composer).to_have_value(swallowed)

    await chat.press("Open a ticket")
    await page.get_by_label("What happened").fill("y" * 2001)
    await chat.press("Send")
    await chat.shows("at most 2000 characters")
    await expect(page.get_by_label("What happened")).to_have_value("y" * 2001)
