import asyncio
from dataclasses import replace
from datetime import time
from decimal import Decimal

import pytest
from sqlalchemy import select

from support_bot.console.models import SavedReply
from support_bot.settings import Settings
from support_bot.shop.models import Product, Variant
from support_bot.shop.profile import ShopProfile
from support_bot.shop.profile_store import load_profile
from tests.support.forms import open_form, parsed

GENERAL = ("/staff/settings", "name")
POLICY = ("/staff/settings/policy", "currency")
HOURS = ("/staff/settings/hours", "timezone")
NEW_REPLY = ("/staff/settings/replies/new", "title")


@pytest.fixture
def stored(db):
    async def load():
        async with db.begin() as session:
            return await load_profile(session)

    return load


async def test_every_setting_is_saved(admin, stored):
    await (await open_form(admin, *GENERAL)).save(
        name=" Fern & <Co> ", colour="#112233", tone="Dry.\r\nShort.", daily_spend_cap="$7,5"
    )
    await (await open_form(admin, *POLICY)).save(
        return_window_days="14",
        return_address="5 Depot Way",
        refund_shipping="on",
        refund_limit_per_order="$1,200.50",
        refund_limit_per_month="3000",
    )
    await (await open_form(admin, *HOURS)).save(
        timezone="Asia/Tokyo", mon="", sat="on", sat_closes="12:30", reply_within_hours="2"
    )

    profile = await stored()
    assert (profile.name, profile.colour) == ("Fern & <Co>", "#112233")
    assert (profile.tone, profile.daily_spend_cap) == ("Dry.\nShort.", Decimal("7.5"))
    assert tuple(profile.policy.model_dump().values()) == (
        14,
        "5 Depot Way",
        True,
        120_050,
        300_000,
    )
    assert set(profile.hours.days) == {"tue", "wed", "thu", "fri", "sat"}
    assert profile.hours.days["sat"] == (time(9), time(12, 30))
    assert (profile.hours.timezone.key, profile.hours.reply_within_hours) == ("Asia/Tokyo", 2)

    await (await open_form(admin, *GENERAL)).save(daily_spend_cap="")
    assert await stored() == profile.model_copy(update={"daily_spend_cap": None})


async def test_a_bad_value_names_its_field_and_keeps_what_was_typed(admin, stored):
    for page, field, typed, told in [
        (GENERAL, "name", "", "Shop name: It cannot be empty"),
        (GENERAL, "colour", "red;}", "Brand colour: Give a colour"),
        (GENERAL, "tone", "x" * 301, "Tone: Use at most 300"),
        (GENERAL, "daily_spend_cap", "-1", "Daily spend cap: “-1” is not an amount"),
        (POLICY, "return_window_days", "two", "Return window: Give a whole number"),
        (POLICY, "return_window_days", "9999", "Return window: It must be at most 3650"),
        (POLICY, "currency", "ZZZ", "Currency: “ZZZ” is not a currency"),
        (POLICY, "refund_limit_per_order", "1.000", "Limit per order: “1.000” is not an amount"),
        (POLICY, "refund_limit_per_month", "", "Limit per month: “” is not an amount"),
        (HOURS, "tue_closes", "08:00", "Tuesday closes: It must be after the opening time"),
        (HOURS, "wed_opens", "25:00", "Wednesday opens: Give a time"),
        (HOURS, "reply_within_hours", "0", "Reply target: It must be at least 1"),
    ]:
        form = await (await open_form(admin, *page)).refused(**{field: typed})
        assert told in form.page.select_one("[role=alert]").text
        assert (list(form.problems), form.values[field]) == ([field], typed)
    assert await stored() == ShopProfile()


async def test_hours_need_an_open_day_and_a_real_zone(admin):
    closed = dict.fromkeys(["mon", "tue", "wed", "thu", "fri"], "")
    form = await (await open_form(admin, *HOURS)).refused(**closed, timezone="Mars/Olympus")
    assert set(form.problems) == {"mon", "timezone"}


async def test_two_admins_keep_each_others_changes(admin, stored):
    first, second, third = [await open_form(admin, *page) for page in (GENERAL, GENERAL, POLICY)]
    await asyncio.gather(
        first.save(name="Fern"),
        second.save(tone="Cheerful."),
        third.save(return_window_days="7"),
        admin.post("/staff/settings/pause", data={"paused": "true"}),
    )
    profile = await stored()
    assert (profile.name, profile.tone) == ("Fern", "Cheerful.")
    assert (profile.policy.return_window_days, profile.paused) == (7, True)


async def test_changing_the_same_field_twice_asks_the_second_admin(admin, stored):
    first, second = await open_form(admin, *GENERAL), await open_form(admin, *GENERAL)
    await first.save(name="Fern", colour="#000000")

    again = await second.refused(name="Moss")

    assert "changed this to “Fern”" in again.problems["name"]
    assert (await stored()).name == "Fern"
    await again.save()
    assert ((await stored()).name, (await stored()).colour) == ("Moss", "#000000")


async def test_a_new_currency_needs_the_limits_checked(admin, stored):
    await (await open_form(admin, *POLICY)).save(refund_limit_per_order="100")
    stale = await open_form(admin, *POLICY)

    again = await (await open_form(admin, *POLICY)).refused(currency="jpy")

    assert "$100.00 per order" in again.problems["currency"]
    assert "JPY on one order" in again.response.text
    assert (await stored()).currency == "USD"
    await again.save(refund_limit_per_order="15000")
    profile = await stored()
    assert (profile.currency, profile.policy.refund_limit_per_order) == ("JPY", 15_000)
    # Typed by another admin while the page still said USD.
    assert "JPY" in (await stale.refused(refund_limit_per_month="500")).problems["currency"]


async def test_pausing_and_resuming(admin, stored):
    paused = await admin.post("/staff/settings/pause", data={"paused": "true"})
    assert (await stored()).paused
    assert "Resume the bot" in paused.text
    await admin.post("/staff/settings/pause", data={"paused": "false"})
    assert not (await stored()).paused


async def test_final_sale_products_are_found_and_marked(db, admin):
    mug = Product(name="100% Mug", variants=[Variant(sku="MG-1", price=1, currency="USD")])
    async with db.begin() as session:
        session.add_all([mug, Product(name="Lamp")])

    async def listed(q=""):
        page = parsed(await admin.get("/staff/settings/final-sale", params={"q": q}))
        return [" ".join(each.text.split()) for each in page.select(".listing p")]

    assert await listed() == []
    assert await listed("mug") == await listed("%") == await listed("mg-1") == ["100% Mug"]
    await admin.post(f"/staff/settings/final-sale/{mug.id}", data={"final_sale": "true"})
    assert await listed() == ["100% Mug Final sale"]
    await admin.post(f"/staff/settings/final-sale/{mug.id}", data={"final_sale": "false"})
    assert await listed() == []


async def test_saved_replies_are_checked_edited_and_deleted(db, admin):
    new = await open_form(admin, *NEW_REPLY)
    listing = await new.save(title="Sorry", text="Sorry, {customer}.")
    path = parsed(listing).select_one(".listing a")["href"]

    twin = await new.refused(title="sorry", text="Hello {name}")
    assert "already has it" in twin.problems["title"]
    assert "{name} is not a placeholder" in twin.problems["text"]

    form = await open_form(admin, path, "title")
    await form.save(text="So sorry.")
    async with db.begin() as session:
        assert (await session.scalars(select(SavedReply.text))).all() == ["So sorry."]

    assert "No saved replies yet" in (await admin.post(f"{path}/delete")).text
    orphan = await form.refused(text="Still typing")
    assert (orphan.values["title"], orphan.values["text"]) == ("Sorry", "Still typing")
    assert "Still typing" in (await orphan.save()).text


async def test_it_says_when_alerts_and_mail_reach_nobody(admin, console):
    page = await admin.open("/staff/settings")
    assert page.texts(".notice strong") == ["Nobody is alerted", "No e-mail is sent"]
    settings = Settings(
        smtp_url="smtp://localhost", mail_from="shop@example.com", alert_email="team@example.com"
    )
    console.state.services = replace(console.state.services, settings=settings)
    page = await admin.open("/staff/settings")
    assert not page.texts(".notice")
    assert "refunds to pay by e-mail." in page.text
