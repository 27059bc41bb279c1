import pytest

from support_bot.knowledge.articles import list_articles
from support_bot.knowledge.folders import read_folder

TEXT = "Our café’s mugs cost €5."
PAGE = f"""<html><head><title>Mugs | Shop</title><script>track()</script></head><body>
<header>Shop <nav><a href="/">Home</a></nav></header><p>{TEXT}<footer>© Shop</footer>"""


async def stored(db):
    async with db.begin() as session:
        return await list_articles(session)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", f"# Mugs\n\n{TEXT}"),
        ("a.MD", f"---\ntitle: Mugs\n---\n{TEXT}"),
        ("a.txt", f"Mugs\n\n{TEXT}"),
        ("mugs.txt", TEXT),
        ("a.html", PAGE),
    ],
)
def test_files_read_the_same_however_they_were_saved(tmp_path, name, content, encoding):
    (tmp_path / name).write_text(content, encoding, newline="\r\n")
    assert [(each.title, each.body) for each in read_folder(tmp_path)] == [("Mugs", TEXT)]


async def test_bad_files_are_named_and_the_rest_is_learned(db, learn, tmp_path, capsys):
    bad = {
        "empty.md": (b"", "no text"),
        "binary.txt": (b"\x89PNG\0\0\x01", "not plain text"),
        "huge.md": (b"x" * 2_000_001, "larger than 2 MB"),
        "deep.html": (b"<div>" * 200 + b"x", "nested"),
        "yaml.md": (b"---\ntitle: [\n---\nText.", "not YAML"),
        "terms.pdf": (b"%PDF-1.4", "Only .md"),
    }
    for name, (content, _) in bad.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "returns.md").write_text("Return it within 60 days.")
    assert await learn() == {"skipped": len(bad), "added": 1}
    printed = capsys.readouterr().out
    for name, (_, cause) in bad.items():
        assert cause in printed.partition(name)[2].splitlines()[1]
    assert "customers won't see: Return it within 60 days." in printed
    assert [each.title for each in await stored(db)] == ["Returns"]


async def test_learning_again_updates_even_after_the_file_moves(db, learn, tmp_path):
    file = tmp_path / "a.md"
    file.write_text("# Mugs\n\nOld.")
    assert await learn() == {"added": 1}
    assert await learn() == {"unchanged": 1}
    file.rename(tmp_path / "b.md").write_text("# Mugs\n\nNew.")
    assert await learn() == {"updated": 1}
    assert [each.body for each in await stored(db)] == ["New."]


async def test_a_staff_edit_is_replaced_only_when_asked(db, learn, save, tmp_path):
    file = tmp_path / "mugs.md"
    file.write_text("Old.")
    await learn()
    await save("Mugs", "By staff.", article_id=(await stored(db))[0].id)
    assert await learn() == {"unchanged": 1}
    file.write_text("New.")
    assert await learn() == {"kept": 1}
    assert [each.body for each in await stored(db)] == ["By staff."]
    assert await learn(overwrite=True) == {"updated": 1}
    assert [each.body for each in await stored(db)] == ["New."]
