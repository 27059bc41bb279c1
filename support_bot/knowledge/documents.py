"""Reads a Markdown, HTML or text document as an article."""

import re
from dataclasses import dataclass
from typing import Literal

import yaml
from bs4.dammit import EncodingDetector, UnicodeDammit

from support_bot.errors import Refusal

Kind = Literal["markdown", "html", "text"]
MAX_BYTES = 2_000_000
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(\w.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_MAX_FRONT_MATTER = 5_000
_TOP_HEADING = re.compile(r"\A(?:# ?([^#\n].*)|(.+)\n=+[ \t]*)(?:\n|\Z)")
_FIRST_LINE = re.compile(r"\A(.{0,79}[^\s.,:;])[ \t]*\n(?:-+)?[ \t]*\n")


class Unreadable(Refusal):
    """A file or page that cannot be learned; the message gives the cause."""


@dataclass(frozen=True)
class Document:
    source: str
    """Its path or address, by which it is recognised when learned again."""
    title: str
    body: str
    url: str | None = None


@dataclass(frozen=True)
class Skipped:
    source: str
    cause: str


def decode(data: bytes, kind: Kind, charset: str | None = None) -> str:
    if not data:
        raise Unreadable("It has no text.")
    if len(data) > MAX_BYTES:
        raise Unreadable(f"It is larger than {MAX_BYTES // 1_000_000} MB.")
    declared = EncodingDetector.find_declared_encoding(data, is_html=kind == "html")
    text = UnicodeDammit(
        data,
        known_definite_encodings=[charset] if charset else [],
        # Left to itself it guesses among all code pages, and on a short text often wrongly.
        user_encodings=["utf-8", declared or "windows-1252"],
    ).unicode_markup
    if text is None or "\0" in text or text.startswith(("%PDF-", "{\\rtf")):
        raise Unreadable(
            "It holds binary data or NUL bytes, not plain text; save it as UTF-8 text."
        )
    return "\n".join(text.removeprefix("\ufeff").replace("\xa0", " ").splitlines()).strip()


def read_text(source: str, text: str, kind: Kind, name: str) -> Document:
    """The title is that of the front matter, or the top heading, or else made from `name`."""
    details, text = _front_matter(text)
    title = details.get("title")
    if heading := _TOP_HEADING.match(text) or (kind == "text" and _FIRST_LINE.match(text)):
        title, text = title or heading[heading.lastindex or 1].strip("#* \t"), text[heading.end() :]
    return Document(source, title or title_from_name(name), text.strip(), details.get("url"))


def title_from_name(name: str) -> str:
    words = re.sub(r"[-_]+", " ", name).strip()
    return words[:1].upper() + words[1:]


def _front_matter(text: str) -> tuple[dict[str, str], str]:
    found = _FRONT_MATTER.match(text[:_MAX_FRONT_MATTER])
    if not found:
        return {}, text
    try:
        details = yaml.load(found[1], yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        cause = getattr(error, "problem", "it cannot be parsed")
        raise Unreadable(f"The front matter between the --- lines is not YAML: {cause}.") from None
    if not isinstance(details, dict):
        return {}, text
    texts = {key.lower(): value for key, value in details.items() if isinstance(value, str)}
    return texts, text[found.end() :].strip()
