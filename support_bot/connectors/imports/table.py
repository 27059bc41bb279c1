"""Finds the header, and tidies the rows under it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from operator import itemgetter
from typing import NamedTuple

from support_bot.connectors.imports.layouts import DATE_FIELDS, SHOPIFY, SIMPLE, Cells, Layout
from support_bot.connectors.imports.report import BadFile
from support_bot.connectors.imports.sheets import Sheet
from support_bot.connectors.imports.values import DateEvidence
from support_bot.db.base import storable
from support_bot.shop.orders import number_key

HEADER_WITHIN = 50
LONGEST_CELL = 500
_BLANKS = frozenset(["-", "–", "—", "n/a", "N/A", "null", "NULL", "#NAME?"])
# Spreadsheets mark text with an apostrophe; 's-Hertogenbosch and '90s own theirs.
_TEXT_MARK = re.compile(r"\t'(?![st][- ]|\d0s)")
# Order 1001, shown as 1,001 or 1001.0, must not become a second order.
_NUMBER_AS_AMOUNT = re.compile(r"([1-9]\d{0,2}(?:[,. ]\d{3})+|\d+(?=[.,]))(?:[.,]00?)?")
_DATES = itemgetter(*map(Cells._fields.index, DATE_FIELDS))
_ITEM = Cells._fields.index("item")


class StagedRow(NamedTuple):
    key: str
    """Empty if the row belongs to no order."""
    row: int
    cells: str
    """`Cells`, with tabs between them."""
    fault: str | None


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


class Table:
    def __init__(self, layout: Layout, header: list[str], header_row: int, sheet: Sheet) -> None:
        self.layout, self.dates = layout, DateEvidence()
        self._header, self._header_row, self._sheet = header, header_row, sheet
        self._plain = [_plain(heading) for heading in header]
        self.columns = {
            field: self._plain.index(_plain(heading))
            for field, heading in layout.headings.items()
            if _plain(heading) in self._plain
        }

    @property
    def missing(self) -> list[str]:
        return [name for field, name in self.layout.required.items() if field not in self.columns]

    def notes(self) -> Iterator[str]:
        for field, consequence in self.layout.without.items():
            if field not in self.columns:
                yield f"There is no “{self.layout.headings[field]}” column, so {consequence}."
        used = self.columns.values()
        unused = [name for at, name in enumerate(self._header) if at not in used and name.strip()]
        if unused and self.layout is SIMPLE:
            yield f"These columns are not read: {storable(', '.join(unused))[:LONGEST_CELL]}."

    def require_distinct_columns(self) -> None:
        for at in self.columns.values():
            if self._plain.count(self._plain[at]) > 1:
                raise BadFile(f"Two columns are named “{storable(self._header[at])}”. Remove one.")

    def rows(self) -> Iterator[StagedRow]:
        width = max(at for at, heading in enumerate(self._plain) if heading) + 1
        least = max(self.columns[field] for field in self.layout.required) + 1
        pick = itemgetter(*(self.columns.get(field, -1) for field in Cells._fields))
        number = key = ""
        is_ragged = False
        records = pairwise(chain(self._sheet, [None]))
        for row, (record, following) in enumerate(records, self._header_row + 1):
            assert record is not None
            fault = None
            if len(record) != width:
                if len(record) < least or "".join(record[width:]).strip():
                    fault = f"It has {len(record)} cells, but the header has {width}."
                elif len(record) < width:
                    # Some programs leave out empty cells at the end, but not on the last row alone.
                    if following is None and not is_ragged:
                        fault = "It has fewer cells than the header. Is the file cut off here?"
                    is_ragged = True
                record += [""] * (width - len(record))
            if record == self._header:
                continue
            record.append("")  # Where absent columns are read from.
            text = _tidied(list(map(str.strip, pick(record))))
            cells = text.split("\t")
            if not any(cells):
                continue
            if len(text) > LONGEST_CELL and max(map(len, cells)) > LONGEST_CELL:
                fault = f"A cell has more than {LONGEST_CELL} characters."
                text = "\t".join(cell[:LONGEST_CELL] for cell in cells)
            if not cells[0] and self.layout is SIMPLE and cells[_ITEM]:
                # It may well be an item of the order above, which must not come in without it.
                yield StagedRow(key, row, text, "It has no order number.")
                continue
            if found := _NUMBER_AS_AMOUNT.fullmatch(cells[0]):
                cells[0] = re.sub(r"\D", "", found[1])
                text = "\t".join(cells)
            if cells[0] != number:
                number = cells[0]
                digits = number.removeprefix("#")  # Most are, and need none of the slow rules.
                is_plain = digits.isascii() and digits.isdigit()
                key = digits if is_plain else number_key(number)[:LONGEST_CELL]
            self.dates.see(row, _DATES(cells))
            yield StagedRow(key, row, text, fault if key else "It has no order number.")


def _tidied(cells: list[str]) -> str:
    if not _BLANKS.isdisjoint(cells):
        cells = ["" if cell in _BLANKS else cell for cell in cells]
    if not "".join(cells).isprintable():
        cells = [" ".join(storable(cell).replace("\u200b", "").split()) for cell in cells]
    text = _TEXT_MARK.sub("\t", "\t" + "\t".join(cells))[1:]
    return unicodedata.normalize("NFC", text)


def find_table(readings: Iterable[Sheet]) -> Table:
    """The first header that has all of a layout's needed columns."""
    nearest = None
    unreadable = None
    for sheet in readings:
        try:
            for row, record in enumerate(islice(sheet, HEADER_WITHIN), 1):
                for layout in (SHOPIFY, SIMPLE):
                    table = Table(layout, record, row, sheet)
                    if not table.missing:
                        return table
                    if nearest is None or len(table.columns) > len(nearest.columns):
                        nearest = table
        except BadFile as error:
            # Quotation marks look stray when a line is split by the wrong separator.
            unreadable = unreadable or error
    if nearest and len(nearest.columns) >= 3:
        missing = ", ".join(f"“{heading}”" for heading in nearest.missing)
        raise BadFile(f"This looks like {nearest.layout.title}, but lacks the columns {missing}.")
    raise unreadable or BadFile(
        f"No header was found in the first {HEADER_WITHIN} rows. Give a Shopify order export, or a"
        f" CSV or xlsx file with the columns {', '.join(SIMPLE.required.values())}."
    )
