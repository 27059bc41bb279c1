"""How much one visitor, and one network, may ask of the chat."""

from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.types import Scope

from support_bot.db.database import Session
from support_bot.db.rates import Rate
from support_bot.errors import Refusal
from support_bot.wording import say

MESSAGES_BY_VISITOR = Rate("messages by visitor", 40, timedelta(minutes=1))
# Generous, because an office or a mobile carrier puts many people behind one address.
MESSAGES_BY_NETWORK = Rate("messages by network", 1200, timedelta(minutes=1))
VISITORS_BY_NETWORK = Rate("visitors by network", 300, timedelta(minutes=10))
CODES_BY_NETWORK = Rate("codes by network", 30, timedelta(hours=1))
PHOTOS_BY_NETWORK = Rate("photos by network", 60, timedelta(hours=1))
TABS_BY_VISITOR = 20
LARGEST_BODY = 64 * 1024

_WORDING = {
    VISITORS_BY_NETWORK: "chat.too_many_visitors",
    CODES_BY_NETWORK: "sign_in.too_many",
    PHOTOS_BY_NETWORK: "chat.photo.too_fast",
}


class TooFast(Refusal):
    pass


async def count(session: Session, rate: Rate, who: object) -> None:
    if not await rate.allows(session, who):
        raise TooFast(say(_WORDING.get(rate, "chat.too_fast")))


def network_of(scope: Scope) -> str:
    """An IPv6 subscriber has a whole /64 to choose from."""
    host: str = scope["client"][0] if scope.get("client") else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
