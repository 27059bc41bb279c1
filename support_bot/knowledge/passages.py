"""Cuts a Markdown article into plain-text passages that each fit a chat bubble."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from support_bot.db.base import storable

MAX_PASSAGE = 500
_MAX_HEADING = 200
_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
# The gap after a sentence, unless the full stop belongs to an initial or a list's number.
SENTENCE_GAP = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!^\d\.) +(?=[^a-z ])", re.MULTILINE)
_FORMATTING_TAG = re.compile(
    r"<!--|</?(a|b|br|code|div|em|font|i|img|kbd|p|small|span|strong|su[bp]|u)(/?>|\s+[/\w]+[=>])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Piece:
    heading: str
    text: str


def split_article(title: str, body: str) -> list[Piece]:
    sections = groupby(_headed_blocks(title, body), key=lambda block: block.heading)
    return [
        Piece(heading, text)
        for heading, blocks in sections
        for text in _packed((part for block in blocks for part in _fitting(block.text)), "\n")
    ]


def _headed_blocks(heading: str, body: str) -> Iterator[Piece]:
    # Pasted text often has a no-break space after its # or -, which Markdown would not accept.
    for node in SyntaxTreeNode(_MARKDOWN.parse(body.replace("\xa0", " "))).children:
        text = storable("\n".join(_lines(node))).strip()
        if text and _is_heading(node, text):
            heading = text[:_MAX_HEADING]
        elif text:
            yield Piece(heading, text)


def _is_heading(node: SyntaxTreeNode, text: str) -> bool:
    """FAQ pages often set their questions as plain or bold paragraphs."""
    if node.type != "paragraph" or len(text) > _MAX_HEADING:
        return node.type == "heading"
    return text.endswith("?") and not SENTENCE_GAP.search(text)


def _lines(node: SyntaxTreeNode) -> Iterator[str]:
    match node.type:
        case "inline":
            yield from (" ".join(line.split()) for line in _inline(node).split("\n"))
        case "bullet_list" | "ordered_list":
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                marker = "•" if node.type == "bullet_list" else f"{number}."
                if text := "\n".join(_lines(item)).strip():
                    yield f"{marker} {text}"
        case "table":
            yield from _table_lines(node)
        case "fence" | "code_block":
            yield node.content.strip()
        case "html_block":
            from bs4 import BeautifulSoup

            yield " ".join(BeautifulSoup(node.content, "html.parser").get_text(" ").split())
        case _:
            for child in node.children:
                yield from _lines(child)


def _table_lines(table: SyntaxTreeNode) -> Iterator[str]:
    """Each row names its columns, so that it still makes sense in a passage of its own."""
    header, *rows = (
        [" ".join(_lines(cell)) for cell in row.children]
        for part in table.children
        for row in part.children
    )
    for row in rows:
        cells = zip(header, row, strict=False)
        yield "• " + "; ".join(f"{name}: {cell}" if name else cell for name, cell in cells if cell)


def _inline(node: SyntaxTreeNode) -> str:
    match node.type:
        case "text" | "code_inline":
            return node.content
        case "softbreak":
            return " "
        case "hardbreak":
            return "\n"
        case "image" | "s":
            return ""
        case "html_inline" if node.content.lower().startswith("<br"):
            return " "
        case "html_inline":
            return "" if _FORMATTING_TAG.match(node.content) else node.content
    text = "".join(map(_inline, node.children))
    target = str(node.attrs.get("href", "")).removeprefix("mailto:")
    worth_showing = target.startswith(("https://", "http://")) or "@" in target
    return f"{text} ({target})" if text and worth_showing and target != text else text


def _fitting(block: str) -> Iterator[str]:
    """A block that is too long is cut between lines, then sentences, then words."""
    if len(block) <= MAX_PASSAGE:
        yield block
        return
    for line in block.split("\n"):
        sentences = SENTENCE_GAP.split(line)
        yield from _packed((p for s in sentences for p in textwrap.wrap(s, MAX_PASSAGE)), " ")


def _packed(parts: Iterator[str], gap: str) -> Iterator[str]:
    text = ""
    for part in parts:
        if text and len(text) + len(gap) + len(part) > MAX_PASSAGE:
            yield text
            text = ""
        text = f"{text}{gap}{part}" if text else part
    if text:
        yield text
