"""The sheets of an .xlsx file."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import cache
from io import BytesIO
from typing import Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from regelwerk.editing.imports.grid import (
    Grid,
    Merge,
    Room,
    address,
    as_fraction,
    digits,
    with_affixes,
)
from regelwerk.editing.imports.plain_tables import PlainCell
from regelwerk.editing.spreadsheets.cells import unescaped
from regelwerk.editing.spreadsheets.workbook import WorkbookReader

_LITERAL = r'"[^"]*"|\\.'
_FORMAT = re.compile(rf"((?:{_LITERAL}|[+ ])*)(General|[#0?,./ ]*[#0?1-9])((?:{_LITERAL}|[+ %])*)")


class _Parser(WorkSheetParser):
    """openpyxl's sheets give a formula or its result, and merged cells only by creating each."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        has_formula = element.find(FORMULA_TAG) is not None
        formula = self.parse_formula(element) if has_formula else ""  # type: ignore[no-untyped-call]
        return cell, formula if isinstance(formula, str) else getattr(formula, "text", "=")


def xlsx_grids(content: bytes, room: Room) -> Iterator[Grid]:
    reader = WorkbookReader(BytesIO(content), read_only=True, data_only=True, keep_links=False)
    reader.read()
    book: Any = reader.wb
    for sheet in book.worksheets:
        with sheet._get_source() as source:
            dates = book.epoch, book._date_formats, book._timedelta_formats
            yield _grid(sheet, _Parser(source, reader.shared_strings, True, *dates), room)


def _grid(sheet: Any, parser: Any, room: Room) -> Grid:
    grid = Grid(unescaped(sheet.title))
    format_of = cache(lambda style: ReadOnlyCell(sheet, 1, 1, None, "n", style).number_format)
    for row, cells in parser.parse():
        for cell, formula in cells:
            value, column = cell["value"], cell["column"]
            if value is None and (not formula or cell["data_type"] == "str"):
                continue
            room.take(1)
            at = address(row, column)
            if formula:
                grid.formulas[at] = formula
            if value is None or cell["data_type"] == "e":
                grid.put(row, column, PlainCell(value or formula, at, "error"))
            else:
                grid.put(row, column, _plain(value, at, format_of(cell["style_id"])))
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        size = merged.size
        grid.merges[merged.min_row, merged.min_col] = Merge(size["rows"], size["columns"])
    return grid


def _plain(value: Any, at: str, number_format: str) -> PlainCell:
    match value:
        case str():
            return PlainCell(unescaped(value), at)
        case bool():
            return PlainCell(str(value).lower(), at, "truth")
        case datetime() | date() | time():
            return PlainCell(value.isoformat().removesuffix("T00:00:00"), at, "date")
        case timedelta():
            return PlainCell(str(value), at, "date")
    return PlainCell(_shown(value, number_format), at, "number")


def _shown(number: float, number_format: str) -> str:
    """With what the format adds to its meaning, but never rounded."""
    before, figure, after, is_percent = _parts(number_format)
    text = digits(number * 100 if is_percent else number)
    if "/" in figure:
        text = as_fraction(number)
    elif text.isdigit() and not figure.strip("0"):
        text = text.zfill(len(figure))
    if number < 0 or (number == 0 and ";" in number_format):
        before = before.replace("+", "")
    return with_affixes(before, text, after) if before or after else text


@cache
def _parts(number_format: str) -> tuple[str, str, str, bool]:
    positive = re.sub(r"\[[^\]]*\]|[_*].", "", number_format.split(";")[0])
    is_percent = "%" in re.sub(_LITERAL, "", positive)
    if not (match := _FORMAT.fullmatch(positive)):
        return "", "", "%" * is_percent, is_percent
    before, after = (re.sub(r'\\(.)|"', r"\1", match[part]) for part in (1, 3))
    return before, match[2], "%" if is_percent else after, is_percent
