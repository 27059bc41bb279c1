"""The rows of one order, and what both layouts read from them alike."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo

from support_bot.connectors.imports.facts import Buyer, Charge, Line, Reported
from support_bot.connectors.imports.layouts import ORDER_FIELDS, Cells
from support_bot.connectors.imports.report import BadRow
from support_bot.connectors.imports.table import StagedRow, Table
from support_bot.connectors.imports.values import (
    DateOrder,
    read_amount,
    read_currency,
    read_date,
    read_quantity,
)
from support_bot.money import format_money

MOST_ROWS = 2000
_EMAIL = re.compile(r"[^\s@,;<>]+@[^\s@,;<>]+\.[^\s@,;<>]+")
_MANGLED = re.compile(r"\d([.,]\d+)?[eE]\+\d+")
_ADDRESS = ("line1", "line2", "city", "region", "postcode", "country")
_LONGEST_ADDRESS_PART = 120

Row = tuple[int, Cells]


@dataclass(frozen=True)
class Dialect:
    table: Table
    dates: DateOrder
    zone: tzinfo
    currency: str | None


def is_same_number(one: str, other: str) -> bool:
    """Stricter than `number_key`, under which 100-11 and 1001-1 are one order."""
    return one == other or one.lstrip("# ").casefold() == other.lstrip("# ").casefold()


class OrderRows:
    """Its readers take a field of `row`, or else of the order as a whole."""

    def __init__(self, staged: Sequence[StagedRow], dialect: Dialect) -> None:
        self.dialect, self.key = dialect, staged[0].key
        self.rows: list[Row] = []
        for _, row, text, fault in staged:
            if fault:
                raise BadRow(row, fault)
            self.rows.append((row, Cells._make(text.split("\t"))))
        self.row, self.cells = self.rows[0]
        if len(staged) > MOST_ROWS:
            raise BadRow(self.row, f"The order has more than {MOST_ROWS:,} rows.")
        if len(staged) > 1:
            self._gather()
        try:
            self.currency = read_currency(self.cells.currency or dialect.currency or "")
        except ValueError as error:
            raise self.bad("currency", error) from None

    def _gather(self) -> None:
        """After sorting, the row with the order's own cells need not be its first."""
        whole = list(self.cells)
        for row in self.rows[1:]:
            for at, text in enumerate(row[1][:ORDER_FIELDS]):
                if not text or text == whole[at]:
                    continue
                if not whole[at]:
                    whole[at] = text
                elif not self._means_the_same(Cells._fields[at], row, whole[at]):
                    cause = f"“{text}” differs from “{whole[at]}” on another row of this order."
                    if at == 0:
                        cause = f"“{text}” is too like “{whole[at]}”, so both are skipped."
                    raise self.bad(Cells._fields[at], cause, row)
        self.cells = Cells._make(whole)

    def _means_the_same(self, field: str, row: Row, earlier: str) -> bool:
        if field == "placed":
            first = (self.row, self.cells._replace(placed=earlier))
            return self.date(field, row) == self.date(field, first)
        return is_same_number(getattr(row[1], field), earlier)

    def bad(self, field: str, cause: object, row: Row | None = None) -> BadRow:
        if row is None:
            row = next((each for each in self.rows if getattr(each[1], field)), self.rows[0])
        if field in self.dialect.table.columns and not getattr(row[1], field):
            cause = "The cell is empty."
        return BadRow(row[0], f"{self.dialect.table.layout.headings[field]}: {cause}")

    def amount(self, field: str, row: Row | None = None, *, needed: bool = False) -> int:
        text = getattr(row[1] if row else self.cells, field)
        try:
            return read_amount(text, self.currency) if text or needed else 0
        except ValueError as error:
            raise self.bad(field, error, row) from None

    def date(self, field: str, row: Row | None = None) -> datetime | None:
        text = getattr(row[1] if row else self.cells, field)
        try:
            return read_date(text, self.dialect.dates, self.dialect.zone) if text else None
        except ValueError as error:
            raise self.bad(field, error, row) from None

    def code(self, field: str, row: Row | None = None) -> str:
        text: str = getattr(row[1] if row else self.cells, field)
        if "+" in text and _MANGLED.fullmatch(text):
            cause = f"A spreadsheet has rounded “{text}”. Format the column as text."
            raise self.bad(field, cause, row)
        return text.removesuffix(".0")

    def placed_at(self) -> datetime:
        if placed := self.date("placed"):
            return placed
        raise self.bad("placed", "")

    def item(self, row: Row) -> tuple[str, int, int]:
        """Its name, quantity and unit price."""
        if not row[1].item:
            raise self.bad("item", "", row)
        try:
            quantity = read_quantity(row[1].quantity)
        except ValueError as error:
            raise self.bad("quantity", error, row) from None
        return row[1].item, quantity, self.amount("price", row, needed=True)

    def by_item(self) -> list[Row]:
        """In an order of their own, so that sorting the file moves no odd cent."""
        return sorted(self.rows, key=lambda row: row[1][ORDER_FIELDS:])

    def money(self, amount: int) -> str:
        return format_money(amount, self.currency)

    def reported(
        self, lines: list[Line], *, shipping: int, total: int, paid: int, refunded: int
    ) -> Reported:
        cells = self.cells
        if cells.email and not _EMAIL.fullmatch(cells.email):
            raise self.bad("email", f"“{cells.email}” is not an e-mail address.")
        name = cells.name or cells.shipping_name or cells.email.partition("@")[0] or "Customer"
        phone = cells.phone or cells.shipping_phone
        return Reported(
            row=self.row,
            row_count=len(self.rows),
            number=self.code("number"),
            key=self.key,
            buyer=Buyer(
                cells.email.lower() or None,
                name,
                phone if phone and not _MANGLED.fullmatch(phone) else None,
            ),
            currency=self.currency,
            placed_at=self.placed_at(),
            cancelled_at=self.date("cancelled"),
            address=self._address(),
            reports_delivery="delivered" in self.dialect.table.columns,
            lines=lines,
            shipping=shipping,
            total=total,
            charge=Charge(paid, cells.method, cells.reference or None),
            refunded=refunded,
        )

    def _address(self) -> dict[str, str] | None:
        """None unless it would be a valid `Address`."""
        cells = self.cells
        parts = cells[ORDER_FIELDS - len(_ADDRESS) : ORDER_FIELDS]
        is_whole = cells.line1 and cells.city and cells.country
        if is_whole and max(map(len, parts)) <= _LONGEST_ADDRESS_PART:
            return dict(zip(_ADDRESS, parts, strict=True))
        return None
