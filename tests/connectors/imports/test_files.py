"""Files as people save them, and files that are wrong."""

import io
import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from openpyxl import Workbook

from support_bot.connectors.imports import importer
from support_bot.connectors.imports.report import BadFile
from support_bot.connectors.imports.values import read_amount, read_date
from support_bot.shop.models import Order

ISO = r"^(\d{4})-(\d\d)-(\d\d)"


def dated(spelling):
    return lambda sample: sample.respell(lambda cell: re.sub(ISO, spelling, cell))


def european(sample):
    commas = sample.respell(lambda cell: re.sub(r"^(\d+)\.(\d\d)$", r"\1,\2", cell))
    return dated(r"\3.\2.\1")(commas).saved(";", "cp1252")


def titled(sample):
    sample.rows[:0] = [["sep=,"], ["Orders, December"], []]
    sample.rows[5:5] = [[""] * 26, [], sample.rows[3]]
    return sample


def reordered(sample):
    header, first, second, *rest = sample.rows
    sample.rows = [row[::-1] for row in (header, second, *rest, first)]
    return sample


def late_umlaut(sample):
    sample.rows[1:1] = [[""] * 26] * 5000
    return sample.saved(encoding="cp1252")


def workbook(sample):
    def typed(cell):
        if re.match(ISO, cell):
            return datetime.fromisoformat(cell)
        return float(cell) if re.fullmatch(r"\d+\.\d\d|[1-9]\d{0,3}", cell) else cell or None

    book, out = Workbook(), io.BytesIO()
    book.active.append(["Read me"])
    sheet = book.create_sheet()
    for row in sample.rows:
        sheet.append(list(map(typed, row)))
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    "save",
    [
        european,
        titled,
        reordered,
        late_umlaut,
        workbook,
        dated(r"\3/\2/\1"),
        dated(r"\2/\3/\1"),
        lambda sample: sample.saved("\t", "utf-16"),
        lambda sample: sample.saved(encoding="utf-8-sig"),
        lambda sample: sample.respell(lambda cell: f"'{cell}" if cell else "N/A"),
        lambda sample: sample.set(2, {"Order": "1,001"}).set(4, {"Order": "1002.0"}),
    ],
)
async def test_another_spelling_is_the_same_orders(shop, simple, save):
    await shop.load(simple)
    report = await shop.load(save(simple))
    assert (report.outcomes, report.skipped) == ({"unchanged": 3}, [])


async def test_a_sorted_export_is_the_same_orders_across_batches(shop, shopify, monkeypatch):
    await shop.load(shopify)
    monkeypatch.setattr(importer, "BATCH", 1)
    shopify.rows[1:] = sorted(shopify.rows[1:], key=lambda row: row[17], reverse=True)
    assert (await shop.load(shopify)).outcomes == {"unchanged": 7}


async def test_an_encoding_that_was_assumed_is_named(shop, simple):
    polish = simple.set(2, {"Name": "Michał Example"}).saved(encoding="cp1250")
    assert "was read as cp1252" in (await shop.load(polish, dry_run=True)).notes[0]
    assert (await shop.load(polish, encoding="cp1250")).notes == []
    await shop.get(1001)
    assert shop.customer.name == "Michał Example"


async def test_dates_that_read_two_ways_need_a_choice(shop, simple):
    del simple.rows[1:3]
    dated(r"\3/\2/\1")(simple)
    with pytest.raises(BadFile, match="“03/01/2027” in row 2 could have the day or the month"):
        await shop.load(simple)
    await shop.load(simple, dates="day-first")
    assert (await shop.get(1002)).placed_at == datetime(2027, 1, 3, tzinfo=UTC)


@pytest.mark.parametrize(
    "text",
    [
        "2026-12-31 22:36",
        "31/12/26 10:36 PM",
        "2026/12/31 21:36:00 UTC",
        "Dec 31, 2026 11:36 pm GMT+2",
        "46387.9416666667",
    ],
)
def test_dates_without_an_offset_are_in_the_shops_zone(text):
    moment = read_date(text, "day-first", ZoneInfo("Europe/Berlin"))
    assert moment == datetime(2026, 12, 31, 21, 36, tzinfo=UTC)


@pytest.mark.parametrize("text", ["12/31/2026", "Dec 2026", "31 Dec", "7", "2026-12-31 9:00 CST"])
def test_dates_are_not_guessed(text):
    with pytest.raises(ValueError, match="is not a date"):
        read_date(text, "day-first", UTC)


@pytest.mark.parametrize("text", ["1.250,50", "1 250,50 €", "1'250.50", "€1,250.50"])
def test_amounts(text):
    assert read_amount(text, "EUR") == 125_050


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"Quantity": "1.5"}, "Quantity: “1.5” is not a whole number"),
        ({"Price": "1,250"}, "Price: “1,250” could be thousands or decimals"),
        ({"Price": ""}, "Price: The cell is empty."),
        ({"Shipped": "soon"}, "Shipped: “soon” is not a date"),
        ({"Email": "bo@example.com"}, "Email: “bo@example.com” differs from"),
        ({"Tracking number": "3.40434E+17"}, "A spreadsheet has rounded"),
        ({"Tracking number": "x" * 501}, "more than 500 characters"),
        ({"Order": ""}, "It has no order number."),
    ],
)
async def test_a_bad_row_skips_its_whole_order(shop, simple, cells, cause):
    report = await shop.load(simple.set(3, cells))
    [skipped] = report.skipped
    assert (skipped.row, skipped.order) == (3, "1001")
    assert cause in skipped.cause
    assert await shop.all(Order.number) == ["1002", "1003"]
    assert (report.orders, report.lines) == (2, 2)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda rows: rows.pop(2), "Perhaps a row is missing"),
        (lambda rows: rows.extend(rows[1:3]), "Perhaps a row is repeated"),
        (lambda rows: rows.pop(1), "Currency: The cell is empty"),
        (lambda rows: rows[1].__delitem__(slice(30, None)), "It has 30 cells"),
    ],
)
async def test_lost_and_repeated_rows_do_not_change_what_items_are_worth(
    shop, shopify, damage, cause
):
    damage(shopify.rows)
    report = await shop.load(shopify)
    assert [(each.order, cause in each.cause) for each in report.skipped] == [("#2001", True)]


async def test_missing_columns_are_named(shop, shopify, simple):
    with pytest.raises(BadFile, match=r"Shopify.*lacks the columns “Cancelled at”, “Total”"):
        await shop.load(shopify.without("Total", "Cancelled at"))
    with pytest.raises(BadFile, match="no “Currency” column"):
        await shop.load(simple.without("Currency"))
    simple.rows[0][simple.rows[0].index("Refunded")] = "Money back"
    assert (await shop.load(simple, currency="eur")).notes == [
        "There is no “Refunded” column, so no earlier refunds are known.",
        "These columns are not read: Money back.",
    ]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data.splitlines()[0], "no orders"),
        (lambda data: data + b'1004,"cut', "Row 6 has a stray or unclosed quotation mark"),
        (lambda data: data.replace(b"Name", b"Total"), "Two columns are named “Total”"),
        (lambda data: data + b"\n" * 70_000 + b"\xff", "not utf-8 text"),
        (lambda data: b"PK\x03\x04" + data, "damaged workbook"),
        (lambda data: bytes(range(256)), "No header|not .* text|quotation"),
        (lambda data: b"x" * 2**21, "over a million characters"),
    ],
)
async def test_an_unreadable_file_is_refused_whole(shop, simple, damage, cause):
    with pytest.raises(BadFile, match=cause):
        await shop.load(damage(simple.saved()))
    assert await shop.all(Order.id) == []


async def test_a_file_cut_off_in_its_last_row_is_not_misread(shop, simple):
    whole = simple.saved()
    [skipped] = (await shop.load(whole[: whole.rindex(b"5.00,2027")])).skipped
    assert (skipped.order, "cut off" in skipped.cause) == ("1003", True)


async def test_rows_may_leave_out_their_empty_last_cells(shop, simple):
    simple.rows.append(simple.rows.pop(2))
    simple.rows[2:] = [row[:-5] for row in simple.rows[2:]]
    assert (await shop.load(simple)).outcomes == {"added": 3}
