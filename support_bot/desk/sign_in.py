"""A guest proves their address with a six-digit code that goes only to the address on file."""

import hmac
import re
import secrets
import unicodedata
from datetime import timedelta
from hashlib import sha256

from email_validator import EmailNotValidError, validate_email

from support_bot.db.audit import audit
from support_bot.db.database import Session
from support_bot.db.rates import Rate
from support_bot.desk.models import Conversation, SignInCode
from support_bot.errors import Refusal
from support_bot.outbox.mail import queue_mail
from support_bot.shop.customers import customer_by_email
from support_bot.shop.profile_store import load_profile
from support_bot.wording import say

CODE_LIFETIME = timedelta(minutes=10)
TRIES = 3
_SENDS_BY_CONVERSATION = Rate("codes by conversation", 5, timedelta(hours=1))
_SENDS_BY_ADDRESS = (
    Rate("codes by address", 3, timedelta(minutes=15)),
    Rate("daily codes by address", 10, timedelta(days=1)),
)
CODE = re.compile(r"(?<![\w@])\d(?:[ .-]?\d){5}(?![\w@])")
EMAIL = re.compile(r"[^\s<>(),;:\"“”@]{1,64}@[\w.-]{1,250}\w")


class BadEmail(Refusal):
    pass


class TooManyCodes(Refusal):
    pass


def clean_email(typed: str) -> str:
    try:
        return validate_email(typed.strip(), check_deliverability=False).normalized.lower()
    except EmailNotValidError as error:
        raise BadEmail(say("sign_in.bad_email", cause=error)) from None


async def send_code(session: Session, conversation: Conversation, typed_email: str) -> None:
    """Known and unknown addresses get the same limits and the same answers."""
    email = clean_email(typed_email)
    limits = [(_SENDS_BY_CONVERSATION, conversation.id), *((r, email) for r in _SENDS_BY_ADDRESS)]
    for rate, who in limits:
        if not await rate.allows(session, who):
            raise TooManyCodes(say("sign_in.too_many"))
    customer = await customer_by_email(session, email)
    code = f"{secrets.randbelow(10**6):06d}"
    expires_at = session.now + CODE_LIFETIME
    await session.merge(
        SignInCode(
            conversation_id=conversation.id,
            customer_id=customer and customer.id,
            digest=_digest(conversation, code),
            tries_left=TRIES,
            expires_at=expires_at,
        )
    )
    if customer and customer.email:
        shop = (await load_profile(session)).name
        subject = say("mail.code_subject", shop=shop)
        body = say("mail.code_body", shop=shop, code=code)
        await queue_mail(session, customer.email, subject, body, secret_until=expires_at)


def try_code(
    session: Session, conversation: Conversation, sent: SignInCode, typed: str
) -> int | None:
    """The customer whom the code proves, if any. It uses up a try, so commit either way."""
    if not is_live(session, sent):
        return None
    sent.tries_left -= 1
    if not hmac.compare_digest(sent.digest, _digest(conversation, typed)) or not sent.customer_id:
        return None
    sent.tries_left = 0
    audit(
        session, "customer.verified", customer_id=sent.customer_id, conversation_id=conversation.id
    )
    return sent.customer_id


def is_live(session: Session, sent: SignInCode) -> bool:
    return sent.tries_left > 0 and session.now < sent.expires_at


def _digest(conversation: Conversation, typed: str) -> str:
    code = "".join(str(unicodedata.digit(each)) for each in typed if each.isdecimal())
    return sha256(f"{conversation.id}:{code}".encode()).hexdigest()
