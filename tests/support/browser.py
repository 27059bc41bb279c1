"""The chat page, as a customer uses it."""

from playwright.async_api import expect


class ChatPage:
    def __init__(self, page):
        self.page = page
        self.transcript = page.get_by_role("region", name="Conversation")
        self.composer = page.get_by_label("Your message")

    async def ready(self):
        await expect(self.page.locator("body.ready:not(.offline)")).to_be_attached()
        return self

    async def say(self, text):
        await self.composer.fill(text)
        await self.page.locator("#chat-submit").click()

    def button(self, label):
        return self.transcript.get_by_role("button", name=label, exact=True)

    async def press(self, label):
        await self.button(label).click()

    async def shows(self, text):
        await expect(self.transcript).to_contain_text(text)

    async def lacks(self, text):
        await expect(self.transcript).not_to_contain_text(text)

    async def is_signed_in_as(self, name):
        await expect(self.page.locator("#who")).to_have_text(
            f"Signed in as {name}" if name else "Guest"
        )
        await self.ready()


async def open_chat(page, email=None):
    """As that demo customer, or else as whoever the browser already is."""
    if email:
        await page.request.post(f"/demo/chat-as/{email.partition('@')[0]}", max_redirects=0)
    await page.goto("/chat/")
    return await ChatPage(page).ready()


async def mailed_code(page, email):
    """The newest sign-in code for that address, from the demo's mail page."""
    mail = await page.context.new_page()
    await mail.goto("/demo/mail")
    letters = mail.get_by_role("article").filter(has_text=email)
    code = await letters.get_by_label("Sign-in code").first.inner_text()
    await mail.close()
    return code
