"""Customers' photos. Only their pixels are kept, so no location or hidden payload comes along."""

import struct
from dataclasses import dataclass
from io import BytesIO

from PIL import ExifTags, Image, ImageOps
from sqlalchemy import func, select

from support_bot.db.base import has_id
from support_bot.db.database import Session
from support_bot.desk.models import Attachment, Conversation
from support_bot.errors import Refusal
from support_bot.wording import say

MOST_MEGABYTES = 10
MOST_MEGAPIXELS = 52
MOST_IN_CONVERSATION = 20
LONGEST_SIDE = 2000
FORMATS = ("JPEG", "PNG", "WEBP")


class BadPhoto(Refusal):
    pass


@dataclass(frozen=True)
class Photo:
    jpeg: bytes


def clean_photo(upload: bytes) -> Photo:
    """Takes up to a second of CPU: call it in a thread, outside any transaction."""
    if len(upload) > MOST_MEGABYTES * 2**20:
        raise BadPhoto(say("chat.photo.too_big", most=MOST_MEGABYTES))
    too_many_pixels = BadPhoto(say("chat.photo.too_many_pixels", most=MOST_MEGAPIXELS))
    try:
        with Image.open(BytesIO(upload), formats=FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise too_many_pixels
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            orientation = image.getexif().get(ExifTags.Base.Orientation)
            decoded = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many_pixels from None
    except (OSError, ValueError, SyntaxError, struct.error):
        raise BadPhoto(say("chat.photo.not_an_image")) from None
    pixels, encoded = Image.new("RGB", decoded.size, "white"), BytesIO()
    pixels.paste(decoded, mask=decoded)
    # Turning the original would rewrite all its metadata, and fail on any tag that is malformed.
    pixels.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(pixels).save(encoded, "JPEG", quality=85)
    return Photo(encoded.getvalue())


async def store_photo(session: Session, conversation: Conversation, photo: Photo) -> Attachment:
    """The conversation must be locked."""
    stored = await session.execute(
        select(func.count()).where(Attachment.conversation_id == conversation.id)
    )
    if stored.scalar_one() >= MOST_IN_CONVERSATION:
        raise BadPhoto(say("chat.photo.too_many", most=MOST_IN_CONVERSATION))
    attachment = Attachment(
        conversation_id=conversation.id,
        media_type="image/jpeg",
        data=photo.jpeg,
        created_at=session.now,
    )
    session.add(attachment)
    await session.flush()
    return attachment


async def get_attachment(session: Session, attachment_id: int) -> Attachment | None:
    """The caller decides who may see it."""
    return await session.scalar(select(Attachment).where(has_id(Attachment, attachment_id)))
