from support_bot.desk.staff import password_matches, staff_by_email
from tests.support.forms import open_form

TEAM = "/staff/settings/team"
PASSWORD = " correct horse battery "


async def member(db, email):
    async with db.begin() as session:
        return await staff_by_email(session, email)


async def is_signed_in(client):
    return (await client.get("/staff/account")).url.path == "/staff/account"


async def test_adding_someone(db, admin):
    form = await open_form(admin, TEAM, "email")
    await form.save(name="Nia New", email="Nia@Example.com", password=PASSWORD)

    nia = await member(db, "nia@example.com")
    assert nia.role == "agent"
    assert await password_matches(nia, PASSWORD)

    twin = await form.refused(name="Nia Two", email="nia@example.com", password=PASSWORD)
    assert "already has an account" in twin.problems["email"]
    assert PASSWORD.strip() not in twin.response.text


async def test_bad_details_are_named_and_kept(admin):
    form = await open_form(admin, TEAM, "email")
    again = await form.refused(name="", email="nia", role="admin", password="short")
    assert set(again.problems) == {"name", "email", "password"}
    assert (again.values["email"], again.values["role"]) == ("nia", "admin")


async def test_a_role_applies_at_once_and_the_last_admin_stays(db, admin, agent):
    await admin.post(f"{TEAM}/{admin.staff.id}/role", data={"role": "agent"})
    await admin.post(f"{TEAM}/{admin.staff.id}/active", data={"active": "false"})
    assert (await admin.get(f"{TEAM}/{admin.staff.id}")).url.path == f"{TEAM}/{admin.staff.id}"

    await admin.post(f"{TEAM}/{agent.staff.id}/role", data={"role": "admin"})
    stepped_down = await admin.post(f"{TEAM}/{admin.staff.id}/role", data={"role": "agent"})

    assert stepped_down.status_code == 200
    assert [(await each.get(TEAM)).status_code for each in (admin, agent)] == [403, 200]


async def test_deactivating_signs_out_for_good(db, admin, agent):
    await admin.post(f"{TEAM}/{agent.staff.id}/active", data={"active": "false"})
    assert "Reactivate" in (await admin.get(f"{TEAM}/{agent.staff.id}")).text
    await admin.post(f"{TEAM}/{agent.staff.id}/active", data={"active": "true"})
    assert (await member(db, agent.staff.email)).active
    assert not await is_signed_in(agent)


async def test_signing_someone_out(admin, agent):
    assert await is_signed_in(agent)
    await admin.post(f"{TEAM}/{agent.staff.id}/sign-out")
    assert not await is_signed_in(agent)


async def test_resetting_a_password_but_not_ones_own(db, admin, agent):
    for each in (agent, admin):
        await admin.post(f"{TEAM}/{each.staff.id}/password", data={"password": PASSWORD})
    assert await password_matches(await member(db, agent.staff.email), PASSWORD)
    assert (await member(db, admin.staff.email)).password_hash == admin.staff.password_hash
    assert not await is_signed_in(agent)
