from support_bot.knowledge.articles import list_articles
from support_bot.knowledge.unanswered import record_unanswered, unanswered_questions
from tests.support.forms import open_form, parsed

ARTICLES = "/staff/articles"


async def write(client, title, body):
    form = await open_form(client, f"{ARTICLES}/new", "title")
    return (await form.save(title=title, body=body)).url.path


async def titles(client, path=ARTICLES, **query):
    return [each.text for each in parsed(await client.get(path, params=query)).select(".title")]


async def test_writing_finding_editing_and_deleting(agent):
    path = await write(agent, "Gift <b>wrap</b>", "We wrap gifts in paper.")
    await write(agent, "About {shop_name}", "We sell lamps.")
    assert await titles(agent) == ["About Our shop", "Gift <b>wrap</b>"]

    await (await open_form(agent, path, "title")).save(body="We wrap gifts in cloth.")
    assert await titles(agent, q="CLOTH") == ["Gift <b>wrap</b>"]
    assert await titles(agent, q="paper") == []

    await agent.post(f"{path}/delete")
    assert await titles(agent) == ["About Our shop"]
    assert (await agent.get(path)).status_code == 404


async def test_a_refused_article_keeps_its_text(agent):
    form = await open_form(agent, f"{ARTICLES}/new", "title")
    again = await form.refused(title="", body="Within {return_days}.", url="javascript:alert(1)")
    assert set(again.problems) == {"title", "url"}
    again = await again.refused(title="Returns", url="")
    assert "{return_days} is not a placeholder" in again.problems["body"]
    assert again.values["body"] == "Within {return_days}."


async def test_a_contradicting_return_window_is_pointed_out(agent):
    path = await write(agent, "Returns", "You can return items within 60 days. Keep the box.")
    form = await open_form(agent, path, "title")
    assert form.page.select_one(".notice li").text == "“You can return items within 60 days.”"
    assert "Contradicts the return window" in (await agent.get(ARTICLES)).text

    fixed = await form.save(body="You can return items within {return_window_days} days.")
    assert "contradicts" not in fixed.text


async def test_two_editors_lose_nothing(db, agent):
    path = await write(agent, "Wrapping", "Paper.\r\n\r\nString.")
    first, second, third = [await open_form(agent, path, "title") for _ in range(3)]
    await first.save(body="Cloth.")
    await second.save(title="Gift wrap", body="Paper.\r\n\r\nString.")
    async with db.begin() as session:
        assert [(a.title, a.body) for a in await list_articles(session)] == [
            ("Gift wrap", "Cloth.")
        ]

    again = await third.refused(body="Leaves.")
    assert (again.values["body"], again.page.select_one("details pre").text) == (
        "Leaves.",
        "Cloth.",
    )

    await agent.post(f"{path}/delete")
    await (await again.refused()).save()
    assert await titles(agent, q="leaves") == ["Gift wrap"]


async def test_trying_a_question_shows_the_answer_and_records_nothing(db, agent):
    await write(agent, "Gift wrapping", "{shop_name} offers gift wrapping on every order.")

    async def answer(question):
        return parsed(await agent.get(ARTICLES, params={"ask": question})).find(id="answer").text

    assert await answer("gift wrapping") == "Our shop offers gift wrapping on every order."
    assert "I don't know" in await answer("Do you sell giraffes?")
    async with db.begin() as session:
        assert await unanswered_questions(session) == []


async def test_an_unanswered_question_becomes_an_article_or_is_dismissed(db, agent):
    async with db.begin() as session:
        for question in ("do you engrave?", "Do you engrave", "Is there <i>parking</i>?"):
            await record_unanswered(session, None, question)
    path = f"{ARTICLES}/unanswered"
    assert await titles(agent, path) == ["do you engrave?", "Is there <i>parking</i>?"]
    frequent, rare = parsed(await agent.get(path)).select(".listing form")

    form = await (await open_form(agent, frequent.a["href"], "title")).refused(body="")
    assert len(await titles(agent, path)) == 2
    await form.save(body="Yes, on metal.")
    assert await titles(agent) == ["Do you engrave?"]
    assert await titles(agent, path) == ["Is there <i>parking</i>?"]

    await agent.post(rare["action"])
    assert await titles(agent, path) == []
