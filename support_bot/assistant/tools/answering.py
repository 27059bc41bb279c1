"""Tools that answer from the help articles and the catalogue, or say that they cannot."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from support_bot.assistant.cards import product_card
from support_bot.assistant.draft import Draft, Reply, UnknownId, button, reply
from support_bot.assistant.menus import main_menu, person_button, welcome
from support_bot.assistant.model_text import require_sound
from support_bot.assistant.tools.registry import TOOLS, tool
from support_bot.db.database import Session
from support_bot.desk.content import Button, Call, Card, Fact
from support_bot.desk.models import Conversation
from support_bot.knowledge.search import Hit
from support_bot.knowledge.unanswered import record_unanswered
from support_bot.shop.catalogue import search_products
from support_bot.wording import say


@tool("help", needs_customer=False)
async def answer_question(
    draft: Draft, question: str = "", article: str | None = None, answer: str | None = None
) -> None:
    """Answer a general question from a named article. Give only question if none answers it."""
    if article and answer:
        hit = next((h for h in draft.hits if h.title.casefold() == article.casefold()), None)
        if hit is None:
            raise UnknownId("article", [each.title for each in draft.hits])
        require_sound(draft, answer)
        draft.say(answer, cards=[_source_card(hit)])
        return
    question = question or draft.message.text
    hits = await _search(draft, question)
    if hits and hits[0].sure:
        _show(draft, hits[0])
    else:
        _admit_not_knowing(draft, question, hits)


@tool("help", needs_customer=False, caller="button")
async def show_help(draft: Draft, question: str, heading: str) -> None:
    hit = next((each for each in await _search(draft, question) if each.heading == heading), None)
    if hit is None:
        raise UnknownId("article", [])
    _show(draft, hit)


@tool("help", needs_customer=False)
async def show_products(draft: Draft, name: str = "") -> None:
    """Show products' options, prices and stock."""
    async with draft.db.begin() as session:
        products = await search_products(session, name or draft.message.text, limit=3)
    if products:
        draft.say(say("turn.products"), cards=[product_card(product) for product in products])
    else:
        await answer_question(draft)


@tool("other", needs_customer=False)
async def small_talk(
    draft: Draft, kind: Literal["greeting", "thanks", "keep", "off_topic"]
) -> None:
    """Greet, close after thanks, agree to change nothing, or decline the unclear or off-topic."""
    briefing = draft.briefing
    if kind == "greeting":
        draft.parts.append(welcome(briefing.profile, briefing.customer))
    elif kind == "thanks" and briefing.history[1:] and briefing.conversation.rating is None:
        solved = button("solved", "mark_solved").model_copy(update={"primary": True})
        draft.say(say("turn.thanks_solved"), buttons=[solved, button("not_solved", "hand_over")])
    elif kind == "thanks":
        draft.say(say("turn.thanks"))
    elif kind == "keep":
        proposal = briefing.last_said.extras.proposal_id if briefing.last_said else None
        if proposal:
            await TOOLS["decline"].function(draft, proposal)
        else:
            draft.say(say("turn.keep"))
    elif not draft.by_llm and any(hit.sure for hit in await _search(draft, draft.message.text)):
        # The built-in model's examples cannot know what a shop has written about.
        draft.topic = "help"
        await answer_question(draft)
    else:
        draft.misunderstood = True
        draft.say(say("turn.off_topic"), buttons=main_menu())


@tool(None, needs_customer=False, caller="builtin")
async def offer_guesses(
    draft: Draft, guesses: Annotated[Sequence[Call], Field(max_length=4)] = ()
) -> None:
    """Offer the likeliest meanings as buttons, best first."""
    draft.misunderstood = True
    if not guesses:
        draft.say(say("turn.menu"), buttons=main_menu())
        return
    draft.topic = draft.topic or TOOLS[guesses[0].tool].topic
    by_tool = {call.tool: call for call in reversed(guesses) if call.tool != "hand_over"}
    buttons = [
        Button(label=say(f"buttons.guess.{name}"), call=by_tool[name])
        for name in dict.fromkeys(call.tool for call in guesses)
        if name in by_tool
    ]
    draft.say(say("turn.unsure"), buttons=[*buttons, person_button()])


async def _search(draft: Draft, question: str) -> list[Hit]:
    async with draft.db.begin() as session:
        return await draft.help.search(session, draft.briefing.profile, question, near=True)


def _show(draft: Draft, hit: Hit) -> None:
    draft.say(hit.text, cards=[_source_card(hit)], buttons=[person_button()])


def _source_card(hit: Hit) -> Card:
    facts = (Fact(label=say("cards.label.more"), value=hit.title, url=hit.url),) if hit.url else ()
    return Card(kind="article", title=say("cards.source", title=hit.title), facts=facts)


def _admit_not_knowing(draft: Draft, question: str, near: list[Hit]) -> None:
    show = Call(tool="show_help", args={"question": question})
    offers = [
        Button(label=heading, call=show.with_args(heading=heading))
        for heading in dict.fromkeys(hit.heading for hit in near)
    ]

    async def write(session: Session, conversation: Conversation) -> list[Reply]:
        await record_unanswered(session, draft.help.embedder, question)
        ask = person_button().model_copy(update={"primary": True})
        return [reply(say("turn.not_sure" if near else "turn.do_not_know"), buttons=[ask, *offers])]

    draft.parts.append(write)
