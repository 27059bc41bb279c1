"""What is known before a model is asked, so that a usual turn needs one request."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from support_bot.actions.situation import Situation
from support_bot.db.database import Session
from support_bot.desk.content import Call
from support_bot.desk.conversations import public_messages
from support_bot.desk.models import Conversation, Message, Ticket
from support_bot.desk.tickets import customer_tickets
from support_bot.shop.catalogue import final_sale_products
from support_bot.shop.customers import get_customer
from support_bot.shop.models import Customer, Order, Product
from support_bot.shop.orders import customer_orders, number_key
from support_bot.shop.profile import ShopProfile
from support_bot.shop.profile_store import load_profile

RECENT_ORDERS = 10
RECENT_TICKETS = 5
HISTORY_MESSAGES = 12
_WORD_WITH_DIGIT = re.compile(r"(?<![\w-])(?=[\w-]*\d)[\w-]+")


@dataclass(frozen=True)
class Briefing:
    now: datetime
    profile: ShopProfile
    conversation: Conversation
    customer: Customer | None
    """From the conversation, never from a model. None for a guest."""
    orders: list[Order]
    """Newest first: the recent ones, and any of theirs that the message or the focus names."""
    tickets: list[Ticket]
    history: list[Message]
    final_sale: Mapping[int, Product] = field(default_factory=dict)

    @property
    def focus(self) -> list[Order]:
        """The orders last talked about."""
        return [order for order in self.orders if order.number in self.conversation.focus]

    @property
    def last_said(self) -> Message | None:
        return next((each for each in reversed(self.history) if each.author != "customer"), None)

    @property
    def asking(self) -> Call | None:
        """The call that our last message asked to complete, or proposed."""
        return self.last_said.extras.asking if self.last_said else None

    def order(self, number: str) -> Order | None:
        key = number_key(number)
        return next((order for order in self.orders if order.number_key == key), None)

    @cached_property
    def situation(self) -> Situation:
        """Enough to tell which actions to offer. A proposal is decided on a fresh, locked one."""
        return Situation(self.profile, self.now, False, self.customer, {}, self.final_sale, ())


async def load_briefing(session: Session, conversation: Conversation, message: Message) -> Briefing:
    customer, orders = None, []
    if conversation.customer_id:
        customer = await get_customer(session, conversation.customer_id)
        numbers = [*conversation.focus, *_WORD_WITH_DIGIT.findall(message.text)[:RECENT_ORDERS]]
        orders = await customer_orders(session, customer.id, limit=RECENT_ORDERS, numbers=numbers)
    return Briefing(
        now=session.now,
        profile=await load_profile(session),
        conversation=conversation,
        customer=customer,
        orders=orders,
        final_sale=await final_sale_products(session, orders),
        tickets=await customer_tickets(session, conversation, RECENT_TICKETS),
        history=await public_messages(
            session, conversation.id, limit=HISTORY_MESSAGES, answered_only=True
        ),
    )
