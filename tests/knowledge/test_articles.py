import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support_bot.knowledge import articles
from support_bot.knowledge.passages import MAX_PASSAGE, Piece, split_article


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"title": " \0"}, articles.EmptyArticle),
        ({"body": "## Only a heading"}, articles.EmptyArticle),
        ({"title": "x" * 201}, articles.ArticleTooLong),
        ({"body": "x" * 100_001}, articles.ArticleTooLong),
        ({"body": "# a\nb\n# c\nd\n" * 300}, articles.ArticleTooLong),
        ({"url": "javascript:alert(1)"}, articles.BadArticleLink),
        ({"body": "Up to {refund_limit_per_order}."}, articles.UnknownPlaceholder),
        ({"article_id": 2**70}, articles.UnknownArticle),
    ],
)
async def test_bad_input_is_refused_by_name(save, change, refusal):
    with pytest.raises(refusal):
        await save(**{"title": "Title", "body": "Text.", **change})


async def test_at_the_limit_articles_can_be_edited_but_not_added(save, monkeypatch):
    monkeypatch.setattr(articles, "MAX_ARTICLES", 1)
    first = await save("One", "Text.")
    assert (await save("Uno", "Text.", article_id=first.id)).title == "Uno"
    with pytest.raises(articles.TooManyArticles):
        await save("Two", "Text.")


async def test_listing_is_by_title_paged_and_filtered(db, save):
    for title in ["cups", "Bags", "50% off"]:
        await save(title, "Text.")
    async with db.begin() as session:
        page = await articles.list_articles(session, offset=1, limit=2)
        assert [each.title for each in page] == ["Bags", "cups"]
        assert await articles.count_articles(session, containing="%") == 1


def test_markdown_becomes_text_that_reads_alone():
    body = """See [rates](https://example.com/rates) ![map](map.png)<!-- staff note -->
and quote <order number>.

**How much is it?**

| Speed | Price |
|---|---|
| Fast | ~~$12~~ $9 |

1. Pack
2. Post
"""
    assert split_article("Shipping", body) == [
        Piece("Shipping", "See rates (https://example.com/rates) and quote <order number>."),
        Piece("How much is it?", "• Speed: Fast; Price: $9\n1. Pack\n2. Post"),
    ]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.sampled_from(["Word", "end.", "x" * 600, "Two\n\nMore"]), max_size=300))
def test_passages_fit_a_bubble_and_lose_nothing(words):
    body = " ".join(words)
    texts = [piece.text for piece in split_article("Title", body)]
    assert all(len(text) <= MAX_PASSAGE for text in texts)
    assert "".join("".join(texts).split()) == "".join(body.split())
