import asyncio

from support_bot.knowledge import unanswered


async def record(db, embedder, question):
    async with db.begin() as session:
        await unanswered.record_unanswered(session, embedder, question)


async def listed(db):
    async with db.begin() as session:
        return [(q.question, q.times_asked) for q in await unanswered.unanswered_questions(session)]


async def test_rewordings_count_as_one_question_even_when_they_arrive_together(db, embedder):
    await record(db, embedder, "Do you sell gift cards?")
    asked = ["Do you offer gift wrapping?", "is gift wrapping available", "do you do gift wrapping"]
    await asyncio.gather(*(record(db, embedder, question) for question in asked))
    assert [times for _, times in await listed(db)] == [3, 1]


async def test_without_the_model_the_same_words_are_grouped_and_can_be_dismissed(db):
    for question in ["Are you hiring?", "are you  HIRING", "???"]:
        await record(db, None, question)
    assert await listed(db) == [("Are you hiring?", 2)]
    async with db.begin() as session:
        [question] = await unanswered.unanswered_questions(session)
        await unanswered.dismiss_question(session, question.id)
    assert await listed(db) == []


async def test_a_full_list_drops_the_rarest_but_admits_the_new(db, monkeypatch):
    monkeypatch.setattr(unanswered, "MAX_QUESTIONS", 2)
    for question in ["often", "often", "once", "new"]:
        await record(db, None, question)
    assert await listed(db) == [("often", 2), ("new", 1)]


async def test_addresses_and_phone_numbers_are_not_kept(db):
    await record(db, None, "Hiring? Write to ann@example.com or +1 (555) 010-0199")
    assert await listed(db) == [("Hiring? Write to … or …", 1)]
