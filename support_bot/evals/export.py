"""A real conversation as a scenario that `support-bot eval` can play."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

import yaml
from sqlalchemy import func, select

from support_bot.actions.models import Proposal
from support_bot.db.database import Session
from support_bot.db.models import AuditEvent
from support_bot.desk.content import Call, Form
from support_bot.desk.conversations import UnknownConversation, public_messages
from support_bot.desk.models import Conversation, Message, TicketConversation
from support_bot.errors import Refusal
from support_bot.evals.changes import described
from support_bot.evals.export_shop import shop_as_it_was
from support_bot.evals.scenario import (
    ArticleEntry,
    Expectations,
    ExpectedChange,
    Scenario,
    Setup,
    StaffAction,
    Step,
)
from support_bot.knowledge.models import Article
from support_bot.money import to_decimal
from support_bot.shop.models import BY_HAND, Order, OrderChange
from support_bot.shop.orders import load_orders
from support_bot.wording import say

MOST_MESSAGES = 500
LONG_PAUSE = timedelta(minutes=10)
_HEADER = """\
# Play this with: support-bot eval FILE
# It holds a real customer's words and orders; make them anonymous before you share it.
# It expects what did happen. If that was wrong, write what should have happened under `expect`.
"""
_STAFF_EVENTS: dict[str, StaffAction] = {
    "conversation.taken_over": "take_over",
    "conversation.handed_back": "hand_back",
    "change.approved": "approve",
    "change.received": "receive",
    "change.declined": "decline",
}

Timed = tuple[datetime, Step]


class NothingToPlay(Refusal):
    pass


async def conversation_as_scenario(session: Session, conversation_id: int) -> str:
    """YAML with its own shop: this customer's orders as they were at the first message."""
    conversation = await session.get(Conversation, conversation_id)
    if conversation is None:
        raise UnknownConversation(conversation_id)
    messages = await public_messages(session, conversation_id, limit=MOST_MESSAGES)
    said = list(_customer_steps(messages))
    if not said:
        raise NothingToPlay("The customer has not said anything in this conversation.")
    orders = await load_orders(
        session, Order.changes.any(OrderChange.conversation_id == conversation_id)
    )
    events = list(
        await session.scalars(
            select(AuditEvent)
            .where(AuditEvent.conversation_id == conversation_id, AuditEvent.staff_id.is_not(None))
            .order_by(AuditEvent.id)
        )
    )
    # What staff did on the customer's behalf has no step, so it is not expected either.
    by_staff = {each.detail["change_id"] for each in events if each.event == "change.confirmed"}
    events = [each for each in events if each.detail.get("change_id") not in by_staff]
    replies = [
        (each.created_at, Step(staff="reply", text=each.text))
        for each in messages
        if each.author == "staff" and each.text.strip()
    ]
    cards = [card for message in messages for card in message.extras.cards]
    products = {card.title for card in cards if card.kind == "product"}
    shop = await shop_as_it_was(session, conversation.customer_id, said[0][0], products)
    scenario = Scenario(
        name=f"Conversation {conversation_id}",
        customer=next((each.email or each.name for each in shop.customers), None),
        setup=Setup(articles=await _articles(session, {card.title for card in cards})),
        steps=_in_order([*said, *_staff_steps(events, orders), *replies]),
        expect=await _what_happened(session, conversation_id, orders, by_staff),
        shop=shop,
    )
    content = scenario.model_dump(mode="json", exclude_defaults=True)
    return _HEADER + yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=100)


def _customer_steps(messages: Sequence[Message]) -> Iterator[Timed]:
    for index, message in enumerate(messages):
        is_hidden_code = not message.text.strip("• ")
        if message.author == "customer" and not is_hidden_code:
            yield message.created_at, _customer_step(message, messages[:index])


def _customer_step(message: Message, earlier: Sequence[Message]) -> Step:
    call = message.call
    for asked in reversed(earlier if call else []):
        extras = asked.extras
        if any(each.call == call and each.label == message.text for each in extras.buttons):
            if call and call.tool == "confirm":
                return Step(confirm=[card.title for card in extras.cards])
            return Step(press_if_offered=[message.text])
        if call and extras.form and (answers := _answers(extras.form, call)):
            return Step(fill=answers)
    return Step(say=message.text)


def _answers(form: Form, call: Call) -> dict[str, str]:
    """By label; empty if the call did not come from this form, or can as well be typed."""
    is_typed = len(form.fields) == 1 and form.fields[0].kind != "select"
    if is_typed or call.tool != form.call.tool:
        return {}
    answers = {}
    for field in form.fields:
        value: Any = call.args
        try:
            for key in field.name.split("."):
                value = value[int(key) if isinstance(value, list) else key]
        except LookupError:
            return {}
        answers[field.label] = dict(field.options).get(str(value), str(value))
    return answers


def _staff_steps(events: Sequence[AuditEvent], orders: Sequence[Order]) -> Iterator[Timed]:
    by_hand = {entry.id for order in orders for entry in order.ledger if entry.payer == BY_HAND}
    amount, last_event = None, ""
    for each in events:
        detail = each.detail
        if each.event == "change.reduced":
            amount = to_decimal(detail["amount"], detail["currency"])
        elif action := _STAFF_EVENTS.get(each.event):
            yield each.at, Step(staff=action, amount=amount, text=detail.get("note") or None)
            amount = None
        elif each.event == "ticket.status_changed" and detail["to"] == "resolved":
            yield each.at, Step(staff="resolve")
        elif each.event.endswith(".succeeded") and detail["entry_id"] in by_hand:
            # One step pays all that is due.
            if each.event != last_event:
                yield each.at, Step(staff="pay")
            last_event = each.event
            continue
        last_event = ""


def _in_order(timed: list[Timed]) -> list[Step]:
    timed = sorted(timed, key=lambda each: each[0])
    steps, last = [], timed[0][0]
    for at, step in timed:
        steps += [Step(wait=at - last), step] if at - last > LONG_PAUSE else [step]
        last = at
    return steps


async def _articles(session: Session, card_titles: set[str]) -> list[ArticleEntry]:
    """Those that an answer named."""
    titles = await session.scalars(select(Article.title))
    named = [title for title in titles if say("cards.source", title=title) in card_titles]
    found = await session.scalars(select(Article).where(Article.title.in_(named)))
    return [ArticleEntry(title=article.title, body=article.body) for article in found]


async def _what_happened(
    session: Session, conversation_id: int, orders: Sequence[Order], by_staff: set[int]
) -> Expectations:
    changes = [
        described(order, change)
        for order in orders
        for change in order.changes
        if change.conversation_id == conversation_id and change.id not in by_staff
    ]
    confirmed = await session.scalars(
        select(Proposal.plans).where(
            Proposal.conversation_id == conversation_id, Proposal.status == "confirmed"
        )
    )
    moves = [plan for plans in confirmed for plan in plans if plan.kind == "default_address"]
    changes += [ExpectedChange(kind=plan.kind, address=str(plan.address)) for plan in moves[-1:]]
    tickets = await session.scalar(
        select(func.count()).where(TicketConversation.conversation_id == conversation_id)
    )
    return Expectations(changes=changes, tickets=tickets)
