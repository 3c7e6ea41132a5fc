"""How the sheets look: styles, widths, headers, filters and validation."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import BytesIO
from itertools import groupby
from textwrap import wrap
from typing import Literal, NamedTuple

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.styles.cell_style import StyleArray
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from regelwerk.editing.spreadsheets.cells import escaped, fitted

Look = Literal["title", "prose", "header", "caption", "label", "aside", "number", "text", "open"]

_LOOKS: dict[Look, tuple[Font, str | None]] = {
    "title": (Font("Calibri", 16, bold=True, color="1F3A5F"), None),
    "prose": (Font("Calibri", 11), None),
    "header": (Font("Calibri", 11, bold=True, color="FFFFFF"), "1F3A5F"),
    "caption": (Font("Calibri", 11, bold=True, color="1F3A5F"), "DCE6F2"),
    "label": (Font("Calibri", 11), None),
    "aside": (Font("Calibri", 9, color="595959"), None),
    "number": (Font("Calibri", 11), "FFF9DB"),
    "text": (Font("Calibri", 11), "FFF9DB"),
    "open": (Font("Calibri", 11), "FFE0B2"),
}
_HIDDEN = "regelwerk"
_NAME_LENGTH = 31
_PROMPT_LENGTH = 250
_NARROWEST = 10
_HIGHEST = 409


class Check(NamedTuple):
    prompt: str
    bounds: tuple[int, int] | None = None
    choices: tuple[str, ...] = ()


class Entry(NamedTuple):
    content: str | int
    look: Look
    check: Check | None = None


class Column(NamedTuple):
    role: str
    header: str
    widest: int


class Writer:
    def __init__(self) -> None:
        self._book = Workbook()
        self._hidden = self._book.worksheets[0]
        self._hidden.title, self._hidden.sheet_state = _HIDDEN, "hidden"
        self._taken = {_HIDDEN, "history"}  # Excel keeps that name for itself
        self._choices: dict[tuple[str, ...], str] = {}
        self._choice_rows = 0
        self._styles: dict[Look, StyleArray] = {}
        for look, (font, colour) in _LOOKS.items():
            self._book.add_named_style(style := _style(look, font, colour))
            self._styles[look] = style.as_tuple()

    def add_prose(self, name: str, entries: Sequence[Entry]) -> None:
        sheet = self._sheet(name)
        sheet.column_dimensions["A"].width = 110
        for row, entry in enumerate(entries, 1):
            self._put(sheet, row, 1, entry)
            sheet.row_dimensions[row].height = 15 * (len(str(entry.content)) // 105) + 28

    def add_table(
        self, name: str, columns: Sequence[Column], rows: Sequence[Mapping[str, Entry]]
    ) -> None:
        """Each row has its entries by the role of their column."""
        sheet = self._sheet(name)
        checked: defaultdict[Check, list[tuple[int, int]]] = defaultdict(list)
        heights = [1] * len(rows)
        for number, (role, header, widest) in enumerate(columns, 1):
            letter = get_column_letter(number)
            self._put(sheet, 1, number, Entry(header, "header"))
            longest = len(header) + 2  # the filter's button
            for at, row in enumerate(rows, 2):
                entry = row.get(role) or Entry("", "aside")
                self._put(sheet, at, number, entry)
                longest = max(longest, len(str(entry.content)))
                if entry.check:
                    checked[entry.check].append((number, at))
            width = min(max(longest + 3, _NARROWEST), widest)
            sheet.column_dimensions[letter].width = width
            heights = [
                max(h, _lines(r.get(role), width)) for h, r in zip(heights, rows, strict=True)
            ]
        for at, lines in enumerate(heights, 2):
            if lines > 1:  # LibreOffice does not fit them by itself
                sheet.row_dimensions[at].height = min(15 * lines + 3, _HIGHEST)
        for check, cells in checked.items():
            sheet.add_data_validation(self._validation(check, _ranges(cells)))
        sheet.freeze_panes, sheet.print_title_rows = "B2", "1:1"
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{len(rows) + 1}"

    def finish(self, pieces: Sequence[str]) -> bytes:
        for row, piece in enumerate(pieces, 1):
            self._put(self._hidden, row, 1, Entry(piece, "prose"))
        self._book.move_sheet(self._hidden, len(self._book.worksheets) - 1)
        self._book.active = 0
        self._book.properties.creator = "Regelwerk"
        self._book.save(content := BytesIO())
        return content.getvalue()

    def _put(self, sheet: Worksheet, row: int, column: int, entry: Entry) -> None:
        content, cell = entry.content, sheet.cell(row, column)
        # Setting `cell.style` would search the workbook's styles for every cell.
        cell._style = self._styles[entry.look]  # type: ignore[union-attr]
        if isinstance(content, int):
            cell.value = content
        elif content:
            cell.value = escaped(fitted(content))
            cell.data_type = "s"  # never a formula or an error, whatever it starts with

    def _sheet(self, title: str) -> Worksheet:
        plain = "".join(c if c.isprintable() and c <= "\uffff" else " " for c in title)
        stem = " ".join(re.sub(r"[\\/*?:\[\]']|_(?=x)", " ", plain).split()) or "-"
        name, number = stem[:_NAME_LENGTH].strip(), 1
        while name.casefold() in self._taken:
            number += 1
            name = f"{stem[: _NAME_LENGTH - 7].strip()} ({number})"
        self._taken.add(name.casefold())
        sheet: Worksheet = self._book.create_sheet(name)
        sheet.sheet_view.showGridLines = False
        sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
        return sheet

    def _validation(self, check: Check, cells: Iterable[str]) -> DataValidation:
        """It only warns: sorting moves values, but may leave their validation behind."""
        prompt = check.prompt
        if len(prompt) > _PROMPT_LENGTH:
            prompt = prompt[:_PROMPT_LENGTH] + "…"
        validation = DataValidation(sqref=" ".join(cells), allow_blank=True, errorStyle="warning")
        validation.prompt = validation.error = escaped(prompt)
        validation.showInputMessage = validation.showErrorMessage = True
        if check.bounds:
            validation.type, validation.operator = "whole", "between"
            validation.formula1, validation.formula2 = map(str, check.bounds)
        elif check.choices:
            validation.type, validation.formula1 = "list", self._range_of(check.choices)
        return validation

    def _range_of(self, choices: tuple[str, ...]) -> str:
        """A list written into the validation itself could hold only 255 characters."""
        if choices not in self._choices:
            first = self._choice_rows + 1
            for row, choice in enumerate(choices, first):
                self._put(self._hidden, row, 2, Entry(choice, "prose"))
            self._choice_rows += len(choices)
            self._choices[choices] = f"{_HIDDEN}!$B${first}:$B${self._choice_rows}"
        return self._choices[choices]


def _lines(entry: Entry | None, width: int) -> int:
    if entry is None:
        return 1
    room = width * 5 // 4 if entry.look == "aside" else width - 3
    text = str(entry.content)[:3_000]
    return sum(len(wrap(line, room)) if len(line) > room else 1 for line in text.split("\n"))


def _ranges(cells: Sequence[tuple[int, int]]) -> Iterator[str]:
    """Cells, by column and row, that stand below one another become one range."""
    for _key, run in groupby(enumerate(cells), lambda each: (each[1][0], each[1][1] - each[0])):
        names = [f"{get_column_letter(column)}{row}" for _position, (column, row) in run]
        yield f"{names[0]}:{names[-1]}"


def _style(look: Look, font: Font, colour: str | None) -> NamedStyle:
    style = NamedStyle(f"Regelwerk {look}", font)
    style.number_format = "General" if look == "number" else "@"
    style.alignment = Alignment("left", "center", wrap_text=True)
    line = Side("thin", color="D0D0D0")
    if colour:
        style.fill = PatternFill("solid", fgColor=colour)
    if look in ("number", "text", "open"):
        style.border = Border(line, line, line, line)
    elif look in ("label", "aside"):
        style.border = Border(bottom=line)
    return style
