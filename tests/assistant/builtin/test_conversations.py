"""What the reader leaves to the tools, played on the demo shop."""

from tests.support.assistant import chat_with


async def test_an_option_named_in_words_is_proposed_and_can_be_changed(db):
    chat = await chat_with(db)
    assert "becomes Backpack (Red)" in (await chat.send("change the backpack to red")).text
    assert "becomes Backpack (Olive)" in (await chat.send("make it olive")).text


async def test_an_article_answers_what_the_examples_take_for_off_topic(db):
    chat = await chat_with(db)
    said = await chat.send("will the t-shirt shrink")
    assert (said.run.tools, said.run.topic) == (["small_talk"], "help")
    assert "From our help article" in said.text
    assert (await chat.send("who painted the sistine chapel")).run.topic == "other"


async def test_what_about_continues_the_last_question(db):
    chat = await chat_with(db)
    await chat.send("do you ship to mars")
    assert "International" in (await chat.send("what about australia?")).text
