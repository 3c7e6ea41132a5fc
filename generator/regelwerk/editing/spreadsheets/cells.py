"""A cell of a workbook that was read: its text, and problems that name it."""

import re
from datetime import date, time, timedelta
from enum import Enum
from typing import NamedTuple
from unicodedata import normalize

from openpyxl.utils import get_column_letter

from regelwerk.editing.spreadsheets import _
from regelwerk.messages import Message
from regelwerk.model.problems import Mistake, Note, Problem
from regelwerk.model.source import Place, Source

_ROOM = 32_000  # Excel's cells hold 32,767 UTF-16 units
_UNFIT = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


class Fault(Enum):
    ERROR = "error"
    NO_RESULT = "no result"


class SheetCell(NamedTuple):
    file: str
    sheet: str
    row: int
    column: int
    content: object = None

    @property
    def address(self) -> str:
        return f"{get_column_letter(self.column)}{self.row}"

    @property
    def words(self) -> str:
        """For recognising headers and keys; empty unless the cell holds text."""
        return folded(self.content) if isinstance(self.content, str) else ""

    def text(self) -> str:
        """Raises Mistake for what a spreadsheet makes of input that it misunderstands."""
        content = self.content
        if isinstance(content, date | time | timedelta):
            raise self.mistake(
                "cell-is-date",
                _("The spreadsheet has turned this into a date or a time."),
                _("Format the cell as text, then type it again."),
            )
        if content is Fault.ERROR:
            cause = _("The cell shows an error.")
            raise self.mistake("cell-is-error", cause, _("Mend its formula, or type the value."))
        if content is Fault.NO_RESULT:
            raise self.mistake(
                "formula-without-result",
                _("The cell holds a formula whose result is not stored in the file."),
                _("Open the file in Excel or LibreOffice and save it, or type the value."),
            )
        if isinstance(content, float):  # formulas leave noise in the last digits
            return f"{round(content, 9) + 0.0:.15g}"
        return "" if content is None else tidy(str(content))

    def mistake(self, code: str, cause: Message, remedy: Message, *notes: Note) -> Mistake:
        cause = _(
            "Sheet “{sheet}”, cell {cell}: {cause}",
            sheet=self.sheet,
            cell=self.address,
            cause=cause,
        )
        return Mistake(code, self.place, cause, remedy, *notes)

    def adopt(self, problem: Problem, *notes: Note) -> Mistake:
        """A problem that was found elsewhere, as one of this cell."""
        return self.mistake(problem.code, problem.cause, problem.remedy, *notes)

    @property
    def place(self) -> Place:
        place = _CellPlace(Source(self.file, self.file, ""), 0, 0)
        place.cell = self
        return place


class _CellPlace(Place):
    cell: SheetCell

    @property
    def line(self) -> int:
        return self.cell.row

    @property
    def column(self) -> int:
        return self.cell.column

    def __str__(self) -> str:
        return f"{self.cell.file}:{self.cell.sheet}!{self.cell.address}"


def file_mistake(file: str, code: str, cause: Message, remedy: Message) -> Mistake:
    return Mistake(code, Place(Source(file, file, ""), 0, 0), cause, remedy)


def tidy(text: str) -> str:
    """Without the differences that spreadsheet programs make by themselves."""
    return normalize("NFC", re.sub(r"\r\n?|\n\r", "\n", text).strip())


def folded(text: str) -> str:
    return " ".join(normalize("NFC", text).casefold().split())


def fitted(text: str) -> str:
    """Cut short if no cell can hold it."""
    fits = len(text) < _ROOM // 7 or len(escaped(text).encode("utf-16-le")) <= 2 * _ROOM
    return text if fits else text[:200] + "…"


def escaped(text: str) -> str:
    """The file format writes what XML forbids as `_x0007_`."""
    return _UNFIT.sub(lambda unfit: f"_x{ord(unfit[0]):04X}_", text)


def unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
