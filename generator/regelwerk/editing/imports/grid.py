"""The filled cells of one sheet, as the readers of all formats give them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple
from unicodedata import category

from openpyxl.utils import get_column_letter

from regelwerk import limits
from regelwerk.editing.imports import _
from regelwerk.editing.imports.plain_tables import PlainCell
from regelwerk.editing.spreadsheets.cells import file_mistake
from regelwerk.model.problems import Mistake

Cells = dict[int, PlainCell]
"""The filled cells of a row, by column."""

_FIGURE = re.compile(r"[-+−]?(?:\d[\d.,/ \xa0]*|[.,]\d+|[¼-¾⅐-⅞])%?")


class Line(NamedTuple):
    number: int
    cells: Cells


class Merge(NamedTuple):
    height: int
    width: int


@dataclass
class Grid:
    name: str
    rows: dict[int, Cells] = field(default_factory=dict)
    formulas: dict[str, str] = field(default_factory=dict)
    """By address."""
    merges: dict[tuple[int, int], Merge] = field(default_factory=dict)
    """By the row and column of the first cell."""
    lengths: Mapping[int, int] = field(default_factory=dict)
    """In a text file: how many cells each line has, the empty ones too."""

    def put(self, row: int, column: int, cell: PlainCell) -> None:
        if cell.text.strip():
            self.rows.setdefault(row, {})[column] = cell

    def width_at(self, row: int, column: int) -> int:
        merge = self.merges.get((row, column))
        return merge.width if merge else 1


class Room:
    """Counts the cells of a file, since a few bytes can stand for millions."""

    def __init__(self, file: str) -> None:
        self._file, self._left = file, limits.IMPORT_CELLS

    def take(self, cells: int) -> None:
        self._left -= cells
        if self._left < 0:
            raise too_large(self._file)


def too_large(file: str) -> Mistake:
    cause = _(
        "This file is larger than {packed} MB, {unpacked} MB unpacked, or {cells} filled cells.",
        packed=limits.WORKBOOK_BYTES // 1_000_000,
        unpacked=limits.WORKBOOK_UNPACKED_BYTES // 1_000_000,
        cells=limits.IMPORT_CELLS,
    )
    remedy = _("Save a copy without the pictures, sheets and columns that the game does not need.")
    return file_mistake(file, "workbook-too-large", cause, remedy)


def address(row: int, column: int) -> str:
    return f"{get_column_letter(column)}{row}"


def is_figure(cell: PlainCell) -> bool:
    return cell.kind == "number" or _FIGURE.fullmatch(cell.text.strip()) is not None


def is_error(cell: PlainCell) -> bool:
    """What a formula shows that failed; a text file has only its words."""
    return re.fullmatch(r"#[A-Z/0]+[!?]|#N/?[AV]|Err:\d+", cell.text.strip()) is not None


def digits(number: float) -> str:
    """The 15 that a spreadsheet keeps; beyond them, formulas leave noise."""
    return str(number) if isinstance(number, int) else f"{Decimal(f'{number + 0.0:.15g}'):f}"


def as_fraction(number: float) -> str:
    simple = Fraction(number).limit_denominator(10_000)
    return str(simple) if abs(simple - number) < 1e-12 else digits(number)


def with_affixes(before: str, number: str, after: str) -> str:
    """A format may show 3 as `3+` or `3 km`. A currency is only decoration."""
    is_money = any(category(letter) == "Sc" for letter in before + after)
    return number if is_money else f"{before}{number}{after}".strip()
