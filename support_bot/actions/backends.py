"""Who holds an order and who pays its refunds are separate back ends."""

from dataclasses import dataclass
from typing import Literal, Protocol

from support_bot.shop.models import Source


@dataclass(frozen=True)
class OrderHolder:
    is_live: bool
    """Whether what we read is the order's state right now, and a change here is the change."""
    keeps_gift_cards: bool


HOLDERS: dict[Source, OrderHolder] = {
    "local": OrderHolder(is_live=True, keeps_gift_cards=True),
    "import": OrderHolder(is_live=False, keeps_gift_cards=False),
}


@dataclass(frozen=True)
class Payout:
    key: str
    """Unique to one attempt at one refund, and the same whenever that attempt is repeated."""
    charge_reference: str
    """The payer's id of the payment to refund."""
    amount: int
    """In the currency's minor units, as `money` counts them."""
    currency: str


@dataclass(frozen=True)
class PayoutResult:
    status: Literal["succeeded", "pending", "failed"]
    """A "failed" one means it is certain that no money moved."""
    reference: str | None = None
    cause: str = ""


class OutcomeUnknown(Exception):
    """The payer gave no clear answer; money may or may not have moved."""


class Payer(Protocol):
    async def find(self, payout: Payout) -> PayoutResult | None:
        """The present state of the refund made under `payout.key`, or None if there is none.

        Raises OutcomeUnknown when it cannot tell.
        """

    async def pay(self, payout: Payout) -> PayoutResult:
        """Make the refund, with `payout.key` as its idempotency key. Raises OutcomeUnknown."""
