"""How the chat's page behaves, whatever is said in it."""

from io import BytesIO

import httpx
from axe_playwright_python.async_playwright import Axe
from PIL import Image
from playwright.async_api import expect

from tests.support.browser import open_chat

MARKUP = "![a](/x.png) [b](/y) <img src=/z> **c** Order:ABC123 www.example.com"


async def test_markup_is_text_and_nothing_leaves_the_shop(page, server):
    requested, errors = [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    page.on("pageerror", errors.append)
    chat = await open_chat(page)
    await page.get_by_role("button", name="New conversation").focus()
    await page.keyboard.press("Tab")
    await expect(chat.transcript).to_be_focused()
    await chat.button("Open a ticket").press("Enter")
    await expect(page.get_by_label("What happened")).to_be_focused()
    await chat.say(f"{MARKUP}\nsecond line")
    await expect(page.locator(".card-ticket")).to_contain_text(MARKUP)
    assert f"{MARKUP}\nsecond line" in await chat.transcript.inner_text()
    await expect(chat.transcript.locator("a, img:visible")).to_have_count(0)
    assert all(url.startswith(f"{server.url}/chat/") for url in requested)
    assert not errors


async def test_it_fits_a_phone_and_has_no_serious_accessibility_finding(new_page):
    page = await new_page(viewport={"width": 390, "height": 780}, is_mobile=True, has_touch=True)

    async def check():
        found = (await Axe().run(page)).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
        assert await page.evaluate("document.documentElement.scrollWidth") == 390

    for path in ("/", "/demo/mail"):
        await page.goto(path)
        await check()
    chat = await open_chat(page, "vera.novak@example.com")
    await chat.say("Where is my tent?")
    await expect(page.locator(".card-order")).to_be_in_viewport()

    Image.new("RGB", (60, 40)).save(photo := BytesIO(), "PNG")
    file = {"name": "damage.png", "mimeType": "image/png", "buffer": photo.getvalue()}
    await page.locator("#upload-button-input").set_input_files(file)
    await chat.say("")
    await expect(page.get_by_alt_text("Photo that you attached")).to_have_js_property(
        "naturalWidth", 60
    )
    await chat.press("Open a ticket")
    await expect(page.get_by_label("What happened")).to_be_in_viewport()
    await expect(page.get_by_role("button", name="Talk to a person")).to_be_in_viewport(ratio=1)
    await check()


async def test_chainlit_ignores_the_working_folder_and_database_url(server):
    async with httpx.AsyncClient(base_url=f"{server.url}/chat", trust_env=False) as http:
        assert not (await http.get("/auth/config")).json()["requireLogin"]
        assert (await http.get("/project/settings")).json()["dataPersistence"] is False
    assert [each.name for each in server.working_folder.iterdir()] == [".env"]
