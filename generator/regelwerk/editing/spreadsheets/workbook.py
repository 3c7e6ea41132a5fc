"""Turns the bytes of an .xlsx file into its filled cells."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path, PurePath
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import fromstring

from regelwerk import limits
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.cells import Fault, SheetCell, file_mistake, unescaped
from regelwerk.model.problems import Mistake

_OLD_OR_ENCRYPTED = bytes.fromhex("d0cf11e0")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")

Row = dict[int, SheetCell]
"""The filled cells by column; never empty."""


class Workbook(NamedTuple):
    sheets: list[list[Row]]
    has_attachments: bool
    """Comments, pictures or charts."""


def content_at(path: Path) -> bytes:
    """Reads no more than it takes to see that a file is too large."""
    if not path.is_file():
        cause = _("There is no such file.")
        raise file_mistake(str(path), "no-such-file", cause, _("Check its name and folder."))
    with path.open("rb") as file:
        return file.read(limits.WORKBOOK_BYTES + 1)


def read_workbook(file: str, content: bytes) -> Workbook:
    if len(content) > limits.WORKBOOK_BYTES:
        raise _too_large(file)
    try:
        with ZipFile(BytesIO(content)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
                raise _too_large(file)
            names = archive.namelist()
            has_formulas = any(_FORMULA.search(archive.read(n)) for n in names if "sheets/" in n)
            return Workbook(
                _sheets(file, content, has_formulas),
                any(re.search("comments|media/|charts/", name) for name in names),
            )
    except Mistake:
        raise
    except Exception:  # damage surfaces as whatever openpyxl stumbles over
        raise _unreadable(file, content) from None


def _sheets(file: str, content: bytes, has_formulas: bool) -> list[list[Row]]:
    formulas = {
        (sheet, cell.row, cell.column)
        for sheet, cell in (_cells(file, content, results=False) if has_formulas else ())
        if cell.data_type == "f"
    }
    sheets: dict[str, dict[int, Row]] = {}
    for sheet, cell in _cells(file, content, results=True):
        value, at = cell.value, (sheet, cell.row, cell.column)
        if cell.data_type == "e":
            value = Fault.ERROR
        elif isinstance(value, str):
            value = unescaped(value) if value.strip() else None
        elif value is None and cell.data_type != "str" and at in formulas:
            value = Fault.NO_RESULT
        if value is not None:
            row = sheets.setdefault(sheet, {}).setdefault(cell.row, {})
            row[cell.column] = SheetCell(file, *at, value)
    return [list(rows.values()) for rows in sheets.values()]


def _cells(file: str, content: bytes, *, results: bool) -> Iterator[tuple[str, Any]]:
    reader = WorkbookReader(BytesIO(content), read_only=True, data_only=results, keep_links=False)
    reader.read()
    room = limits.WORKBOOK_CELLS
    sheet: Any
    for sheet in reader.wb.worksheets:
        sheet.reset_dimensions()  # some programs state a wrong size
        for row in sheet.iter_rows():
            if (room := room - 1 - len(row)) < 0:
                raise _too_large(file)
            yield from ((sheet.title, cell) for cell in row if hasattr(cell, "row"))


class WorkbookReader(ExcelReader):
    def read_strings(self) -> None:
        """openpyxl half undoes the escapes, after which `_x000D_` could mean two things."""
        if part := self.package.find(SHARED_STRINGS):  # type: ignore[no-untyped-call]
            table: Any = fromstring(self.archive.read(part.PartName[1:]))
            texts: list[Any] = [Text.from_tree(e) for e in table.iter(f"{{{SHEET_MAIN_NS}}}si")]
            self.shared_strings = [text.content for text in texts]


def _unreadable(file: str, content: bytes) -> Mistake:
    ending = PurePath(file).suffix.lower()
    if content.startswith(_OLD_OR_ENCRYPTED) and ending != ".xls":
        cause = _("This file is protected by a password, or is in the old .xls format.")
        remedy = _("Save it as an Excel workbook (.xlsx) without a password.")
        return file_mistake(file, "encrypted-workbook", cause, remedy)
    if ending != ".xlsx" or b"opendocument.spreadsheet" in content[:100]:
        cause = _("This is not an .xlsx file. Regelwerk does not read .ods, .xls or .csv.")
        remedy = _("Open the exported workbook and save it as an Excel workbook (.xlsx).")
        return file_mistake(file, "not-xlsx", cause, remedy)
    cause = _("This file is damaged, or is not an .xlsx workbook.")
    remedy = _("Open it in Excel or LibreOffice, and save it again as .xlsx.")
    return file_mistake(file, "damaged-workbook", cause, remedy)


def _too_large(file: str) -> Mistake:
    cause = _(
        "This workbook is larger than {packed} MB, {unpacked} MB unpacked, or {cells} cells.",
        packed=limits.WORKBOOK_BYTES // 1_000_000,
        unpacked=limits.WORKBOOK_UNPACKED_BYTES // 1_000_000,
        cells=limits.WORKBOOK_CELLS,
    )
    remedy = _("Remove pictures and sheets of your own, or export the pack again.")
    return file_mistake(file, "workbook-too-large", cause, remedy)
