import csv

import pytest
from playwright.async_api import expect

from tests.browser.test_console import PHONE, press, serious_findings, sign_in

PAGES = [
    "reports",
    "settings",
    "settings/policy",
    "settings/final-sale",
    "settings/hours",
    "settings/team",
    "settings/team/2",
    "settings/replies/new",
    "articles?ask=do+you+ship+to+Canada",
    "articles/unanswered",
    "articles/1",
    "runs/1",
]


@pytest.fixture
async def admin(page):
    refused = []
    page.on("console", lambda line: "Content Security" in line.text and refused.append(line.text))
    yield await sign_in(page, "Nora Ashby")
    assert not refused


async def test_every_page_fits_a_phone_and_has_no_serious_finding(admin):
    await admin.set_viewport_size(PHONE)
    for path in PAGES:
        assert (await admin.goto(f"/staff/{path}")).ok
        await admin.evaluate("document.querySelectorAll('.numbers').forEach(d => d.open = true)")
        assert await admin.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path
        assert await serious_findings(admin) == []


async def test_a_bad_setting_takes_the_focus_and_keeps_its_text(admin):
    await admin.goto("/staff/settings/policy")
    limit = admin.get_by_label("Limit per order")
    await limit.fill("fifty")
    await press(admin, "Save changes")

    await expect(limit).to_be_focused()
    await expect(limit).to_have_value("fifty")
    await expect(admin.get_by_role("alert")).to_contain_text("Limit per order")
    assert await serious_findings(admin) == []


async def test_the_export_has_a_row_for_each_conversation_counted(admin):
    await admin.goto("/staff/reports")
    counted = await admin.locator(".figure .value").first.inner_text()
    await admin.get_by_text("Export CSV").click()
    async with admin.expect_download() as download:
        await admin.get_by_role("link", name="Conversations", exact=True).click()

    lines = (await (await download.value).path()).read_text("utf-8-sig").splitlines()
    assert len(list(csv.DictReader(lines))) == int(counted) > 0


async def test_a_question_with_no_answer_gets_one(admin):
    async def ask():
        await admin.goto("/staff/articles")
        await admin.get_by_role("textbox", name="Try a question").fill("Is there parking?")
        await press(admin, "Ask")

    await ask()
    await admin.get_by_role("link", name="Write an article that answers it").click()
    await admin.get_by_label("Text", exact=True).fill("There is free parking behind {shop_name}.")
    await press(admin, "Save article")
    await ask()
    await expect(admin.locator("#answer")).to_contain_text("free parking behind Juniper")
