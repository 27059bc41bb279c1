"""The console without a server, and browsers' worth of cookies to visit it with."""

import httpx
import pytest
from fastapi import FastAPI

from support_bot.console import sessions
from support_bot.console.app import create_console
from support_bot.console.services import Services
from support_bot.db.wakeups import Wakeups
from support_bot.desk.staff import create_staff
from support_bot.settings import Settings


class Client(httpx.AsyncClient):
    """Follows redirects. Once signed in, it has `staff` and sends the CSRF token itself."""

    def __init__(self, console):
        site = FastAPI()
        site.mount("/staff", console)
        transport = httpx.ASGITransport(site)
        super().__init__(transport=transport, base_url="http://shop.test", follow_redirects=True)
        self.db = console.state.services.db

    async def join(self, name, role, password_hash="none"):
        async with self.db.begin() as session:
            email = f"{name.split()[0]}@staff.example.com"
            self.staff = await create_staff(session, email, name, role, password_hash)
            token = await sessions.start_session(session, self.staff)
        self.cookies.set(sessions.COOKIE, token, domain="shop.test", path="/staff")
        self.headers["x-csrf-token"] = sessions.csrf_token(token)
        return self


@pytest.fixture
def console(db, tmp_path):
    return create_console(Services(db, Wakeups(db), Settings(home=tmp_path)))


@pytest.fixture
def visitor(console):
    return Client(console)


@pytest.fixture
async def agent(console):
    return await Client(console).join("Agnes Agent", "agent")


@pytest.fixture
async def admin(console):
    return await Client(console).join("Adam Admin", "admin")
