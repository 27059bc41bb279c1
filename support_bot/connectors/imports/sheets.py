"""A CSV or xlsx file as rows of text, read as a stream."""

import csv
import io
import warnings
import zipfile
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from typing import BinaryIO

from bs4.dammit import UnicodeDammit

from support_bot.connectors.imports.report import BadFile

Sheet = Iterator[list[str]]

LONGEST_LINE = 1024 * 1024
LARGEST_WORKBOOK = 500 * 1024 * 1024
"""Unpacked."""
_BLOCK = 64 * 1024


def readings(file: BinaryIO, encoding: str | None, notes: list[str]) -> Generator[Sheet]:
    """Each way to read the file: a workbook's sheets, or the text split by each separator."""
    file.seek(0)
    start = file.read(4)
    if not start:
        raise BadFile("The file is empty.")
    if start == b"\xd0\xcf\x11\xe0":
        raise BadFile("This is an old .xls file, or has a password. Save it as .xlsx or CSV.")
    if start == b"PK\x03\x04":
        yield from _worksheets(file)
        return
    try:
        text = io.TextIOWrapper(file, encoding or _encoding_of(file), newline="")
    except LookupError:
        raise BadFile(f"“{encoding}” is not an encoding such as utf-8 or cp1250.") from None
    if not (encoding or text.encoding.startswith("utf")):
        notes.append(
            f"The file is not UTF-8, and was read as {text.encoding}. If its letters are not"
            " Western European, save it as “CSV UTF-8” or name its encoding (--encoding)."
        )
    try:
        for separator in ",;\t|":
            text.seek(0)
            yield _records(text, separator)
    finally:
        text.detach()


def _encoding_of(file: BinaryIO) -> str:
    """Judged by the first block that is not plain ASCII, however far in that is."""
    file.seek(0)
    blocks = iter(partial(file.read, _BLOCK), b"")
    sample = next((block for block in blocks if not block.isascii()), b"-")
    for _ in range(_BLOCK):  # So as not to end in the middle of a character.
        if sample[-1:].isascii():
            break
        sample += file.read(2) or b"  "[len(sample) % 2 :]
    return UnicodeDammit(sample, user_encodings=["utf-8", "cp1252"]).original_encoding or "utf-8"


def _records(text: io.TextIOWrapper, separator: str) -> Sheet:
    reader = csv.reader(_lines(text), delimiter=separator, skipinitialspace=True, strict=True)
    for row in count(1):
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            raise BadFile(
                f"Row {row} has a stray or unclosed quotation mark, or the file is cut off there"
                f" ({error})."
            ) from None
        except UnicodeError:
            raise BadFile(
                f"At or after row {row}, the file is not {text.encoding} text."
                " If it is a table of orders, save it as “CSV UTF-8” or xlsx."
            ) from None


def _lines(text: io.TextIOWrapper) -> Iterator[str]:
    while line := text.readline(LONGEST_LINE):
        if len(line) == LONGEST_LINE:
            raise BadFile("The file has a line of over a million characters.")
        yield line.removeprefix("\ufeff")


def _worksheets(file: BinaryIO) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    # A damaged workbook raises whatever its zip, XML or number parser happens to.
    try:
        parts = zipfile.ZipFile(file).infolist()
        if sum(part.file_size for part in parts) > LARGEST_WORKBOOK:
            raise BadFile("The workbook is over 500 MB unpacked. Save it as CSV.")
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    except BadFile:
        raise
    except Exception:
        raise BadFile("This is a zip file or a damaged workbook. Unpack or save it anew.") from None
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # Some programs state them wrongly.
                yield _cells(sheet.iter_rows(values_only=True))


def _cells(rows: Iterator[tuple[object, ...]]) -> Sheet:
    width = 0
    try:
        for row in rows:
            # A workbook leaves out the empty cells at the end of a row.
            width = max(width, len(row))
            yield [*map(_as_text, row), *[""] * (width - len(row))]
    except Exception:
        raise BadFile("The workbook is damaged. Open it and save it anew.") from None


def _as_text(value: object) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        # The 15 digits that a spreadsheet keeps: 19.99, not 19.990000000000002.
        return f"{value:.15g}"
    return "" if value is None else str(value)
