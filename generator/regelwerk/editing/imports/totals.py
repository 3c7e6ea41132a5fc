"""Tells rows and tables that only sum up others from those that hold the game's data."""

import re
from collections.abc import Sequence
from math import isclose

from regelwerk.editing.imports.grid import Grid, Line, is_error, is_figure
from regelwerk.editing.imports.plain_tables import PlainCell, PlainTable

_WORD = re.compile(
    r"\W*(?:(?:grand |sub-?)?totals?|sum|summary|average|"
    r"(?:gesamt|zwischen)?summen?|(?:ins)?gesamt|durchschnitt|auswertung)\W*",
    re.IGNORECASE,
)
_AGGREGATE = re.compile(r"\b(?:SUM|SUBTOTAL|COUNT|AVERAGE)[A-Z]*\(", re.IGNORECASE)


def is_total_row(grid: Grid, line: Line, above: Sequence[Line], *, is_last: bool) -> bool:
    """A card may be called “Total”, so the word counts only with further signs."""
    cells = line.cells
    figures = {at: c for at, c in cells.items() if is_figure(c) or c.kind == "error" or is_error(c)}
    words = [cell.text for at, cell in cells.items() if at not in figures]
    if not (figures and above) or len(words) > 1:
        return False
    if any(_sums_its_column(grid, cell) for cell in figures.values()):
        return all(cell.address in grid.formulas for cell in figures.values())
    if words:
        is_part = words[0].lower().startswith(("sub", "zwischen"))
        return bool(_WORD.fullmatch(words[0])) and (is_last or is_part)
    has_no_name = min(cells) > min(above[-1].cells) and not is_figure(_first(above[-1]))
    return is_last and has_no_name and all(_is_sum(c, at, above) for at, c in figures.items())


def is_total_table(grid: Grid, table: PlainTable) -> bool:
    cells = [cell for row in table.rows for cell in row if cell.text]
    figures = [cell for cell in cells if is_figure(cell) or cell.kind == "error"]
    derived = [
        c for c in figures if is_error(c) or _AGGREGATE.search(grid.formulas.get(c.address, ""))
    ]
    if _WORD.fullmatch(grid.name):
        return bool(derived)
    return len(derived) == len(figures) and 3 * len(figures) >= len(cells)


def _first(line: Line) -> PlainCell:
    return line.cells[min(line.cells)]


def _sums_its_column(grid: Grid, cell: PlainCell) -> bool:
    formula = grid.formulas.get(cell.address)
    if not formula or not _AGGREGATE.search(formula):
        return False
    column, plain = cell.address.rstrip("0123456789"), re.sub(r"[$.\[\]]", "", formula)
    whole = rf"(?:of:)?=\w+\((?:\d+[,;])?{column}\d+:{column}\d+\)"
    return re.fullmatch(whole, plain) is not None or plain.startswith("=SUBTOTAL(")


def _is_sum(cell: PlainCell, column: int, above: Sequence[Line]) -> bool:
    parts = [line.cells[column] for line in above if column in line.cells]
    try:
        total, *numbers = (float(each.text.replace(",", ".")) for each in (cell, *parts))
    except ValueError:
        return False
    return len(numbers) > 1 and isclose(total, sum(numbers))
