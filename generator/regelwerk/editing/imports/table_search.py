"""Finds the tables on people's sheets, and names each cell that belongs to none."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence

from regelwerk.editing.imports import _
from regelwerk.editing.imports.grid import Cells, Grid, Line, Room, address, is_figure
from regelwerk.editing.imports.plain_tables import LeftOut, PlainCell, PlainFile, PlainTable
from regelwerk.editing.imports.regions import (
    gives_units,
    header_at,
    is_name,
    is_wordy,
    looks_like_data,
    regions,
    texts_of,
)
from regelwerk.editing.imports.totals import is_total_row, is_total_table
from regelwerk.editing.spreadsheets.cells import file_mistake
from regelwerk.messages import Message

_NOTES = re.compile(r"notes?|read ?me|info|to.?do|notizen|hinweise|lies ?mich", re.IGNORECASE)
_SENTENCE = re.compile(r"[.!?:]\s*$|(?:\S+\s+){6}")
_RULE = re.compile(r"\s*(?:[-=_:*]{3,}|```\w*)\s*")
_VALUE_HEADINGS = ("value", "values", "wert", "werte")
_BLANKS_PER_CELL = 4
"""So many empty cells of a table take the room of a filled one."""


def tables_of(file: str, grids: Sequence[Grid], room: Room) -> PlainFile:
    sheets = [_Sheet(file, grid, room) for grid in grids if grid.rows]
    totals = [
        bool(sheet.tables) and all(is_total_table(sheet.grid, table) for table in sheet.tables)
        for sheet in sheets
    ]
    has_data = any(s.tables and not is_total for s, is_total in zip(sheets, totals, strict=True))
    found = PlainFile([], [])
    for sheet, is_total in zip(sheets, totals, strict=True):
        if not sheet.tables:
            why = _("It holds no table: no header with rows below it.")
            found.left_out.append(LeftOut(sheet.grid.name, "", why))
        elif is_total and has_data:
            why = _("It holds only totals or errors, which formulas calculate.")
            found.left_out.append(LeftOut(sheet.grid.name, "", why))
        else:
            found.tables.extend(sheet.tables)
            found.left_out.extend(sheet.left_out)
    return found


class _Sheet:
    def __init__(self, file: str, grid: Grid, room: Room) -> None:
        self._file, self.grid, self._room = file, grid, room
        self.tables: list[PlainTable] = []
        self.left_out: list[LeftOut] = []
        self._fill_merged_rows()
        lines = [Line(n, dict(sorted(cells.items()))) for n, cells in sorted(grid.rows.items())]
        kept = []
        for line in lines:
            if all(_RULE.fullmatch(cell.text) for cell in line.cells.values()):
                self._leave([line], _("It only draws a line."))
            else:
                kept.append(line)
        for region in regions(kept) if kept else ():
            self._read(region)

    def _fill_merged_rows(self) -> None:
        """A cell that is merged down several rows counts for each of them."""
        grid, numbers = self.grid, sorted(self.grid.rows)
        for (row, column), merge in list(grid.merges.items()):
            if cell := grid.rows.get(row, {}).get(column):
                below = numbers[bisect(numbers, row) : bisect(numbers, row + merge.height - 1)]
                self._room.take(len(below))
                for number in below:
                    grid.rows[number][column], grid.merges[number, column] = cell, merge

    def _read(self, lines: list[Line]) -> None:
        at = header_at(lines)
        if at is None and self._is_list(lines):
            at = int(lines[1].number > lines[0].number + 1)
        if at is None or at + 1 == len(lines):
            self._leave(lines, _("It holds no table: no header with rows below it."))
            return
        above, head, below = lines[:at], lines[at], lines[at + 1 :]
        if self._is_group_row(head, below[0]) and len(below) > 1:
            head, below = self._joined(head, below[0]), below[1:]
        elif above and self._is_group_row(above[-1], head):
            head = self._joined(above.pop(), head)
        title = next((line for line in above if len(line.cells) == 1), None)
        self._leave([line for line in above if line is not title], _("It stands above the header."))
        name = "".join(cell.text.strip() for cell in title.cells.values()) if title else ""
        self._check_lengths(head, below)
        rows = self._without_remarks(head, self._data_rows(head, below))
        if not rows:
            self._leave(
                [head, title or head], _("It holds no table: no header with rows below it.")
            )
        elif pairs := self._pairs(head, rows):
            self.tables.append(PlainTable(self.grid.name, name, pairs[0], [pairs[1]]))
        else:
            if looks_like_data(head):
                head, rows = Line(head.number, {}), [head, *rows]
            columns = sorted({column for line in (head, *rows) for column in line.cells})
            self._room.take(len(columns) * len(rows) // _BLANKS_PER_CELL)
            header, *cells = (self._across(line, columns) for line in (head, *rows))
            self.tables.append(PlainTable(self.grid.name, name, header, cells))

    def _is_list(self, lines: Sequence[Line]) -> bool:
        """One column of names, as opposed to notes."""
        texts = [cell.text for line in lines for cell in line.cells.values()]
        is_column = len({column for line in lines for column in line.cells}) == 1
        is_prose = 3 * sum(bool(_SENTENCE.search(text[:300])) for text in texts) >= len(texts)
        return is_column and len(lines) > 2 and not (is_prose or _NOTES.fullmatch(self.grid.name))

    def _is_group_row(self, upper: Line, lower: Line) -> bool:
        """The first of two header rows has a merged cell above some, not all, of the second."""
        if upper.number + 1 != lower.number or looks_like_data(lower):
            return False
        spans = (range(at, at + self.grid.width_at(upper.number, at)) for at in upper.cells)
        return any(
            sum(at in span for at in lower.cells) > 1
            and (len(upper.cells) > 1 or span.start > min(lower.cells))
            for span in spans
        )

    def _joined(self, upper: Line, lower: Line) -> Line:
        """The groups become part of the headings only where these would repeat."""
        if len(set(texts_of(lower))) == len(lower.cells):
            cells = dict(sorted((upper.cells | lower.cells).items()))
            for column, group in upper.cells.items():
                if cells[column] is not group:
                    self._leave(
                        [Line(upper.number, {column: group})], _("It stands above the header.")
                    )
            return Line(lower.number, cells)
        columns = sorted({*upper.cells, *lower.cells})
        cells = {}
        for column, group in zip(columns, self._across(upper, columns), strict=True):
            own = lower.cells.get(column, group)
            text = own.text if own is group else f"{group.text.strip()} {own.text.strip()}".strip()
            cells[column] = PlainCell(text, own.address)
        return Line(lower.number, cells)

    def _check_lengths(self, head: Line, below: Sequence[Line]) -> None:
        """A separator inside a text moves every later cell into the wrong column."""
        lengths, last = self.grid.lengths, max(head.cells)
        for line in below if lengths else ():
            if lengths[line.number] > lengths[head.number] and max(line.cells) > last:
                cause = _(
                    "Row {row} has {count} cells, but the header in row {header} has {expected}.",
                    row=line.number,
                    count=lengths[line.number],
                    header=head.number,
                    expected=lengths[head.number],
                )
                remedy = _(
                    "Put a text or number that contains the separator between quotation marks, "
                    "or give the further column a header."
                )
                raise file_mistake(self._file, "row-too-long", cause, remedy)

    def _data_rows(self, head: Line, lines: list[Line]) -> list[Line]:
        end = self._end_of_table(head, lines)
        rows: list[Line] = []
        header = texts_of(head)
        for at, line in enumerate(lines[:end]):
            first = min(line.cells)
            reach = first + self.grid.width_at(line.number, first) - 1
            if len(line.cells) == len(header) and texts_of(line) == header:
                self._leave([line], _("It repeats the header."))
            elif len(line.cells) == 1 and first <= min(head.cells) < max(head.cells) <= reach:
                self._leave([line], _("It is a heading across the table, not one of its rows."))
            elif not at and gives_units(head, line, lines[1:end]):
                self._leave([line], _("It explains the header."))
            elif is_total_row(self.grid, line, rows, is_last=at >= end - 2):
                self._leave([line], _("It is a row of totals."))
            else:
                rows.append(line)
        self._leave(lines[end:], _("It is a note below the table."))
        return rows

    def _end_of_table(self, head: Line, lines: Sequence[Line]) -> int:
        """Lone cells after the last empty rows are notes."""
        end = len(lines)
        for at in range(len(lines) - 1, 0, -1):
            if len(lines[at].cells) > 1 or len(head.cells) == 1:
                break
            if lines[at].number > lines[at - 1].number + 1:
                end = at
        return end

    def _without_remarks(self, head: Line, rows: list[Line]) -> list[Line]:
        """A column outside the header belongs to the table only if most rows use it."""
        counts = Counter(column for line in rows for column in line.cells)
        inside = range(min(head.cells), max(head.cells) + 1)
        aside = {at for at, count in counts.items() if at not in inside and 2 * count <= len(rows)}
        if not aside or looks_like_data(head):
            return rows
        remarks: dict[int, list[Line]] = {column: [] for column in sorted(aside)}
        for line in rows:
            for column in aside & line.cells.keys():
                remarks[column].append(Line(line.number, {column: line.cells.pop(column)}))
        for own in remarks.values():
            self._leave(own, _("It stands beside the table, in a column without a header."))
        return [line for line in rows if line.cells]

    def _pairs(self, head: Line, rows: list[Line]) -> list[list[PlainCell]] | None:
        """The names and the values, if each row describes another side of one thing."""
        columns = sorted({column for line in (head, *rows) for column in line.cells})
        if len(columns) != 2 or len(head.cells) != 2:
            return None
        has_header = texts_of(head)[1] in _VALUE_HEADINGS
        lines = rows if has_header else [head, *rows]
        names, values = map(
            list, zip(*(self._across(each, columns) for each in lines), strict=True)
        )
        if not all(map(is_name, names)) or len({name.text for name in names}) < len(names):
            return None
        words = {value.text for value in values[not has_header :] if is_name(value)}
        figures = sum(map(is_figure, values))
        is_mixed = min(len(words), figures) >= max(2, len(values) / 5)
        has_colons = all(name.text.strip().endswith(":") for name in names)
        if not (is_mixed or has_colons or (not is_wordy(head) and looks_like_data(head))):
            return None
        self._leave([head] * has_header, _("It only heads the names and their values."))
        return [[name._replace(text=name.text.strip().rstrip(":")) for name in names], values]

    def _across(self, line: Line, columns: Sequence[int]) -> list[PlainCell]:
        """A cell that is merged across several columns counts for each of them."""
        cells: Cells = line.cells
        row, end = [], 0
        for column in columns:
            if column in cells:
                row.append(cells[column])
                end = column + self.grid.width_at(line.number, column)
            else:
                row.append(row[-1] if column < end else PlainCell("", address(line.number, column)))
        return row

    def _leave(self, lines: Iterable[Line], why: Message) -> None:
        if places := [(line.number, column) for line in lines for column in line.cells]:
            rows, columns = zip(*places, strict=True)
            corners = address(min(rows), min(columns)), address(max(rows), max(columns))
            self.left_out.append(LeftOut(self.grid.name, ":".join(dict.fromkeys(corners)), why))
