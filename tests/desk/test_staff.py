import asyncio

import pytest
from click.testing import CliRunner

from support_bot.cli import main
from support_bot.desk import staff


@pytest.fixture
def template(migrated):
    return migrated


async def hire(db, name, role="admin"):
    async with db.begin() as session:
        return await staff.create_staff(session, f"{name}@example.com", name, role, "none")


async def test_the_last_admin_stays(db):
    ada = await hire(db, "ada")
    await hire(db, "bo", "agent")
    async with db.begin() as session:
        with pytest.raises(staff.LastAdmin):
            await staff.deactivate(session, ada.id)
        with pytest.raises(staff.LastAdmin):
            await staff.change_role(session, ada.id, "agent")


async def test_two_admins_cannot_remove_each_other_at_once(db):
    async def remove(member):
        async with db.begin() as session:
            await staff.deactivate(session, member.id)
            await asyncio.sleep(0.05)

    admins = [await hire(db, "ada"), await hire(db, "bo")]
    outcomes = await asyncio.gather(*map(remove, admins), return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {type(None), staff.LastAdmin}


async def test_the_command_adds_an_account_and_resets_its_password(db, monkeypatch, tmp_path):
    # Only the main thread may handle signals, and here the command runs beside the test's loop.
    monkeypatch.setattr("signal.signal", lambda *_: None)
    url = db.engine.url.render_as_string(hide_password=False)
    runner = CliRunner(env={"SUPPORT_BOT_DATABASE_URL": url, "SUPPORT_BOT_HOME": str(tmp_path)})

    async def command(*arguments, password):
        result = await asyncio.to_thread(runner.invoke, main, ["staff", *arguments], password)
        async with db.begin() as session:
            return result.output, await staff.staff_by_email(session, "ada.king@example.com")

    add = ("add", "Ada.King@example.com", "--admin")
    assert "12 to 256" in (await command(*add, password=""))[0]
    _, ada = await command(*add, password="\ufeffcafe\u0301 on the corner\r\n")
    assert (ada.name, ada.role) == ("Ada King", "admin")
    assert ada.password_hash.startswith("$argon2id$")
    assert await staff.password_matches(ada, "café on the corner")
    assert "already has an account" in (await command(*add, password="x" * 12))[0]

    _, ada = await command("reset-password", "ada.king@example.com", password="x" * 12)
    assert ada.revocations == 1
    assert await staff.password_matches(ada, "x" * 12)
