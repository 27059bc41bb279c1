"""Reads the documents in a folder and the folders under it."""

import os
from collections.abc import Iterator
from pathlib import Path

from support_bot.db.base import storable
from support_bot.knowledge.documents import (
    MAX_BYTES,
    Document,
    Kind,
    Skipped,
    Unreadable,
    decode,
    read_text,
    title_from_name,
)
from support_bot.knowledge.web_pages import read_page

_KINDS: dict[str, Kind] = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".txt": "text",
}
# Someone who saved one of these meant it to be learned, unlike a picture or a style sheet.
_OTHER_DOCUMENTS = {".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".mhtml", ".zip", ".gz"}


def read_folder(folder: Path) -> Iterator[Document | Skipped]:
    """`folder` may also be a single file."""
    folder = folder.resolve()
    if not folder.is_dir():
        yield _read_or_skip(folder)
        return
    closed: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=closed.append):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for path in (Path(parent, name) for name in sorted(names)):
            hidden = path.name.startswith((".", "~$"))
            if not hidden and path.suffix.lower() in {*_KINDS, *_OTHER_DOCUMENTS}:
                yield _read_or_skip(path)
    yield from (Skipped(error.filename, f"{error.strerror}.") for error in closed)


def _read_or_skip(path: Path) -> Document | Skipped:
    source = storable(str(path))
    try:
        return _read(path, source)
    except Unreadable as error:
        return Skipped(source, str(error))
    except OSError as error:
        return Skipped(source, f"{error.strerror}.")


def _read(path: Path, source: str) -> Document:
    kind = _KINDS.get(path.suffix.lower())
    if kind is None:
        raise Unreadable("Only .md, .html and .txt files are read; save it as one of those.")
    if not path.is_file():
        raise Unreadable("It is not a file, or is a broken link.")
    with path.open("rb") as file:
        text = decode(file.read(MAX_BYTES + 1), kind)
    if kind != "html":
        return read_text(source, text, kind, path.stem)
    page = read_page(text)
    return Document(source, page.title or title_from_name(path.stem), page.body)
