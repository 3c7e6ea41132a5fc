"""The one sheet of a .csv file."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice
from pathlib import PurePath

from regelwerk.editing.imports import _
from regelwerk.editing.imports.grid import Grid, Room, address, too_large
from regelwerk.editing.imports.plain_tables import PlainCell
from regelwerk.editing.spreadsheets.cells import file_mistake
from regelwerk.model.problems import Mistake

_SEPARATORS = "\t;|,"
"""The least likely to be part of a text comes first, and wins a tie."""
_NO_SEPARATOR = "\x1f"
_STATED = re.compile(r'"?sep=([\t;|,])"?[;,]*(?=[\r\n])', re.IGNORECASE)
_SAMPLE = 200
_COLUMNS = 16_384
_ROWS = 1_048_576


def csv_grid(file: str, content: bytes, room: Room) -> Grid:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise _not_utf8(file) from None
    if "\0" in text:
        raise _not_utf8(file)
    stated = _STATED.match(text)
    text = text[stated.end() :] if stated else text
    separator = stated[1] if stated else _separator(text)
    try:
        rows = _rows(file, text, separator, quoted=True)
    except Mistake:
        # Programs that write tabs or bars seldom quote, so a quotation mark is just that.
        if separator in ",;":
            raise
        rows = _rows(file, text, separator, quoted=False)
    lengths: dict[int, int] = {}
    grid = Grid(PurePath(file).stem, lengths=lengths)
    for row, texts in enumerate(rows, 1):
        lengths[row] = len(texts)
        room.take(len(texts) - texts.count(""))
        for column, each in enumerate(texts, 1):
            if each:
                grid.put(row, column, PlainCell(each, address(row, column)))
    return grid


def _records(text: str, separator: str, *, quoted: bool, strict: bool) -> Iterator[list[str]]:
    return csv.reader(
        StringIO(text, newline=""),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )


def _rows(file: str, text: str, separator: str, *, quoted: bool) -> list[list[str]]:
    rows: list[list[str]] = []
    try:
        for row in _records(text, separator, quoted=quoted, strict=True):
            if len(row) > _COLUMNS or len(rows) == _ROWS:
                raise too_large(file)
            rows.append(row)
    except csv.Error:
        cause = _(
            "Row {row} has a cell that starts with a quotation mark but does not end with one, "
            "or that is far too long.",
            row=len(rows) + 1,
        )
        remedy = _(
            "Mend that cell, or open the file in a spreadsheet program and save it as .xlsx."
        )
        raise file_mistake(file, "damaged-csv", cause, remedy) from None
    return rows


def _separator(text: str) -> str:
    """The one that splits the most rows, and splits them alike."""

    def merit(separator: str) -> int:
        lengths: list[int] = []
        with suppress(csv.Error):  # reported once the file is read
            rows = filter(any, _records(text, separator, quoted=True, strict=False))
            lengths.extend(map(len, islice(rows, _SAMPLE)))
        split = Counter(length for length in lengths if length > 1)
        is_usual = split and (3 * split.total() >= len(lengths) or lengths[0] > 1)
        return split.total() + max(split.values()) if is_usual else 0

    return max(_NO_SEPARATOR + _SEPARATORS, key=merit)


def _not_utf8(file: str) -> Mistake:
    cause = _("This file is not UTF-8 text, so its letters cannot be read with certainty.")
    remedy = _(
        "Open it in a spreadsheet program and save it as .xlsx, or as “CSV UTF-8”. "
        "In LibreOffice, that is the character set “Unicode (UTF-8)”."
    )
    return file_mistake(file, "not-utf8", cause, remedy)
