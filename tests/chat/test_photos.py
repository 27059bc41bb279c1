from io import BytesIO

import pytest
from PIL import Image

from support_bot.desk import attachments, handoff
from support_bot.desk.attachments import BadPhoto, clean_photo
from support_bot.desk.models import Message, Ticket
from tests.support.assistant import a_staff_member, rows


def image(kind="JPEG", size=(40, 20), mode="RGB", **options):
    encoded = BytesIO()
    Image.new(mode, size).save(encoded, kind, **options)
    return encoded.getvalue()


def test_only_upright_pixels_are_kept():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "taken at home"})
    photo = clean_photo(image(size=(4000, 1000), exif=exif, comment="at home") + b"<script>")
    assert Image.open(BytesIO(photo.jpeg)).size == (500, 2000)
    assert b"at home" not in photo.jpeg
    assert b"<script>" not in photo.jpeg


def test_a_malformed_tag_does_not_spoil_the_photo():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "taken at home"})
    # The description becomes the resolution, which has to be a number.
    upload = image(exif=exif.tobytes().replace(b"\x01\x0e\x00\x02", b"\x01\x1a\x00\x02"))
    assert Image.open(BytesIO(clean_photo(upload).jpeg)).size == (20, 40)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "RGBA"), ("PNG", "P"), ("PNG", "I;16"), ("WEBP", "RGB"), ("JPEG", "CMYK")],
)
def test_usual_images_become_jpeg(kind, mode):
    assert Image.open(BytesIO(clean_photo(image(kind, (4100, 30), mode)).jpeg)).format == "JPEG"


@pytest.mark.parametrize(
    ("upload", "reason"),
    [
        (lambda: b"", "isn't a photo"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "isn't a photo"),
        (lambda: image("TIFF"), "isn't a photo"),
        (lambda: image("PNG")[:45], "isn't a photo"),
        (lambda: image("PNG", (8000, 8000), "1"), "megapixels"),
        (lambda: image() + bytes(10 * 2**20), "10 MB"),
    ],
)
def test_other_files_are_refused_with_the_cause(upload, reason):
    with pytest.raises(BadPhoto, match=reason):
        clean_photo(upload())


async def test_a_photo_is_its_visitors_alone(new_browser):
    alice, bob = new_browser(), new_browser()
    await alice.arrive("alice.smith")
    assert (await bob.upload(image())).status_code == 401
    his = await bob.arrive("bob.jones")
    photo = (await alice.upload(image())).json()["id"]
    shown = await alice.http.get(f"/chat/photos/{photo}")
    assert shown.headers["content-type"] == "image/jpeg"
    assert shown.headers["cache-control"] == "no-store"
    assert (await bob.http.get(f"/chat/photos/{photo}")).status_code == 404
    assert "no longer here" in await his.say("Mine", [photo])
    await alice.http.post("/chat/logout")
    assert (await alice.http.get(f"/chat/photos/{photo}")).status_code == 401


async def test_a_photo_leads_to_a_ticket_and_makes_it_wait_again(browser, db):
    tab = await browser.arrive("bob.jones")
    first = (await browser.upload(image())).json()["id"]
    assert "Shall I open a ticket" in await tab.say("", [first])
    await tab.say("yes")
    assert "opened ticket" in await tab.say("The lens is cracked")
    its = Ticket.id == max(await rows(db, Ticket.id))
    async with db.begin(await a_staff_member(db)) as session:
        ticket, _ = await handoff.lock_ticket(session, (await rows(db, Ticket.id, its))[0])
        handoff.mark_answered(session, ticket)

    second = (await browser.upload(image())).json()["id"]
    assert "Our team will see" in await tab.say("Thanks", [second])
    assert await rows(db, Ticket.waiting_since, its) != [None]
    attached = [each.attachment_ids for each in await rows(db, Message.extras)]
    assert sorted(filter(None, attached)) == [(int(first),), (int(second),)]


async def test_a_conversation_holds_only_so_many(browser, monkeypatch):
    monkeypatch.setattr(attachments, "MOST_IN_CONVERSATION", 1)
    await browser.arrive()
    assert (await browser.upload(image())).is_success
    assert "at most 1 photos" in (await browser.upload(image())).json()["detail"]
    assert "isn't a photo" in (await browser.upload(b"text")).json()["detail"]


async def test_a_photo_with_an_answer_does_not_lose_the_question(browser):
    tab = await browser.arrive("alice.smith")
    assert "Which order" in await tab.say("Something arrived broken")
    photo = (await browser.upload(image())).json()["id"]
    assert "Refund for order 104" in await tab.say("the mouse", [photo])
