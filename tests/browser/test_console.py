import re

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.support.browser import open_chat

PHONE = {"width": 390, "height": 800}


async def sign_in(page, name):
    await page.goto("/staff")
    await page.get_by_role("button", name=name).click()
    await expect(page.get_by_role("heading", name="Waiting for a person")).to_be_visible()
    return page


async def press(page, label):
    async with page.expect_navigation():
        await page.get_by_role("button", name=label, exact=True).click()


async def serious_findings(page):
    violations = (await Axe().run(page)).response["violations"]
    return [
        (page.url, violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]


@pytest.fixture
async def staff(new_page):
    page, errors = await new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    yield await sign_in(page, "Theo Marsh")
    assert not errors


async def test_a_large_refund_is_approved_and_the_customer_sees_each_step_live(staff, new_page):
    chat = await open_chat(await new_page(), "liam.gallagher@example.com")
    await chat.say("The webcam from order 4278 arrived broken, I want a refund")
    await chat.press("Confirm")
    await chat.shows("hasn't been approved yet")

    await staff.get_by_role("link", name="Refund for order 4278").click()
    await staff.get_by_label("Refund in USD").fill("60")
    await press(staff, "Approve")
    await chat.shows("Your refund of $60.00 for order 4278 is approved")

    await press(staff, "Take over")
    await chat.shows("Theo from our team has joined")

    message, transcript = (
        staff.get_by_label("Message", exact=True),
        staff.get_by_label("Transcript"),
    )
    await message.press_sequentially("Sorry about")
    await chat.say("Thanks! <b>Must</b> I send it back?")
    await expect(transcript).to_contain_text("<b>Must</b> I send it back?")
    await staff.keyboard.type(" that. Keep it!")
    await press(staff, "Send")
    await chat.shows("Sorry about that. Keep it!")
    await expect(message).to_be_empty()

    await staff.get_by_label("Private note").check()
    await message.fill("Third broken webcam this week")
    await press(staff, "Add note")
    await press(staff, "Hand back to the bot")
    await chat.shows("You're back with the AI assistant.")
    await chat.lacks("Third broken webcam")
    await chat.say("Where is order 4203?")
    await chat.shows("Order 4203")


async def test_a_ticket_is_worked_from_the_keyboard_without_losing_the_draft(staff, new_page):
    guest = await open_chat(await new_page())
    await staff.keyboard.press("j")
    first = await staff.locator("[data-row]:focus").get_attribute("href")
    await guest.say("I need to talk to a person about a xylophone")
    await expect(staff.get_by_role("link", name="xylophone")).to_be_visible()
    await expect(staff.locator("[data-row]:focus")).to_have_attribute("href", first)

    await staff.keyboard.type("/xylophone\n")
    await staff.wait_for_url("**/search?q=xylophone")
    await staff.keyboard.type("j\n")
    await staff.wait_for_url("**/tickets/*")
    message = staff.get_by_label("Message", exact=True)
    await staff.keyboard.type("nask Priya")
    await staff.keyboard.press("Escape")

    await staff.keyboard.type("p")
    await staff.keyboard.press("ArrowUp")
    await staff.keyboard.press("ArrowUp")
    async with staff.expect_navigation():
        await staff.keyboard.press("Enter")
    await expect(staff.locator(".trail")).to_contain_text("from Medium to Urgent")
    await expect(message).to_have_value("ask Priya")
    await expect(staff.get_by_label("Private note")).to_be_checked()

    await staff.keyboard.type("scarrier\n")
    await expect(message).to_have_value(re.compile("ask PriyaHi there, .+ trace"))
    await staff.keyboard.press("Control+Enter")
    await expect(staff.locator(".message.note")).to_contain_text("ask Priya")

    # Scrolled up, staff have not seen a message that arrives below.
    await message.fill("We have none")
    await staff.get_by_label("Transcript").evaluate("box => box.scrollTo(0, -box.scrollHeight)")
    await guest.say("Can I talk to a person about a marimba instead?")
    await expect(staff.get_by_role("button", name="New messages below")).to_be_visible()
    await press(staff, "Send")
    await expect(staff.get_by_role("alert")).to_contain_text("newer messages")
    await expect(message).to_have_value("We have none")


async def test_a_live_update_leaves_a_typed_amount_alone(staff, new_page):
    await staff.goto("/staff/refunds")
    amount = staff.get_by_label("Refund in USD").first
    await amount.fill("1.23")
    await staff.get_by_role("heading", name="Refunds").click()
    chat = await open_chat(await new_page(), "keiko.tanaka@example.com")
    count = await staff.locator("#queues [href$=refunds]").inner_text()
    await chat.say("Cancel order 4360")
    await chat.press("Confirm")
    await expect(staff.locator("#queues [href$=refunds]")).not_to_have_text(
        count, use_inner_text=True
    )
    await expect(amount).to_have_value("1.23")


async def test_no_page_has_a_serious_finding_or_overflows_a_phone(page):
    async def check():
        findings.extend(await serious_findings(page))
        await page.set_viewport_size(PHONE)
        if await page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            findings.append((page.url, "wider than a phone"))
        await page.set_viewport_size(desktop)

    findings, desktop = [], page.viewport_size
    await page.goto("/staff/sign-in")
    await check()
    await sign_in(page, "Nora Ashby")
    for path in (
        "inbox/waiting",
        "inbox/bot",
        "search?q=alice",
        "customers/1",
        "account",
        "refunds",
    ):
        await page.goto(f"/staff/{path}")
        await check()
    for link in ("Ticket #", "Open order", "Exchange"):
        async with page.expect_navigation():
            await page.get_by_role("link", name=link).first.click()
        await check()
    await page.goto("/staff/customers/1/address")
    await page.get_by_label("City").fill("Salem")
    await press(page, "Preview")
    await check()

    await page.set_viewport_size(PHONE)
    await page.goto("/staff/tickets/301")
    await page.get_by_label("Private note").check()
    findings.extend(await serious_findings(page))
    await page.get_by_role("button", name="Menu").click()
    await expect(page.get_by_role("link", name="All tickets")).to_be_visible()
    findings.extend(await serious_findings(page))
    assert findings == []
