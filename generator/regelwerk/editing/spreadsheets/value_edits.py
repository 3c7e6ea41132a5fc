"""Reads the rows of the topics' sheets as edits."""

from collections import defaultdict
from collections.abc import Sequence

from regelwerk.editing.edits import SetCell
from regelwerk.editing.spreadsheets.baseline import BLANK_ROW, Baseline, Line, Slot
from regelwerk.editing.spreadsheets.cell_edits import CellEdit, Gathered
from regelwerk.editing.spreadsheets.cells import SheetCell, fitted, folded
from regelwerk.editing.spreadsheets.notation import CellReader, spelling
from regelwerk.editing.spreadsheets.removal import check_mark, not_removable
from regelwerk.editing.spreadsheets.row_edits import NewLine, RowReader
from regelwerk.editing.spreadsheets.row_text_edits import RowTextReader
from regelwerk.editing.spreadsheets.rows import FoundRow
from regelwerk.editing.spreadsheets.slips import Seen, is_untouched, not_editable, unknown_key
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Declarations
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Attempt, Mistake


class ValueReader:
    def __init__(self, declared: Declarations, baseline: Baseline, gathered: Gathered) -> None:
        self._declared, self._baseline, self._gathered = declared, baseline, gathered
        self._reader = CellReader(declared, baseline.members)
        self._texts = RowTextReader(baseline, gathered)
        self._new_rows = RowReader(declared, baseline, self._reader, self._texts, gathered)
        self._seen = Seen()
        self._orders: dict[tuple[str, str], list[int]] = {}
        self._blank_lines = defaultdict[tuple[str, str], list[CellPath]](list)
        for key, line in baseline.lines.items():
            if key.row == BLANK_ROW:
                self._blank_lines[folded(line.heads[0]), folded(line.heads[2])].append(key)

    def read(self, rows: Sequence[FoundRow]) -> None:
        captions = self._baseline.captions
        for row in sorted(rows, key=lambda row: (row.key not in captions, not _mark(row))):
            with Attempt(self._gathered.problems):
                (self._read_captions if row.key in captions else self._read_line)(row)
        self._new_rows.read()

    def _read_captions(self, row: FoundRow) -> None:
        """Cells that were moved together with their captions keep their meaning."""
        if mark := _mark(row):
            raise not_removable(mark)
        captions, cells = self._baseline.captions[row.key], _value_cells(row)
        found = [_head(cell) for cell in cells]
        exported = [folded(fitted(caption)) for caption in captions]
        if len(set(exported)) == len(exported) > 1 and sorted(filter(None, found)) == sorted(
            exported
        ):
            self._orders[cells[0].sheet, row.key] = [found.index(each) for each in exported]
            return
        for number, cell in enumerate(cells):
            if found[number] and [found[number]] != exported[number : number + 1]:
                raise not_editable(cell, "".join(captions[number : number + 1]))

    def _read_line(self, row: FoundRow) -> None:
        own = CellPath(row.key)
        key = own if own in self._baseline.lines else self._model_of(row)
        line = self._baseline.lines[key]
        found = self._cells_of(row, line)
        cells, texts = found[: len(line.slots)], found[len(line.slots) :]
        for role, head in (("name", line.heads[0]), ("part", line.heads[2])):
            if _differs(row.cells.get(role), head):
                raise not_editable(row.cells[role], head)
        name, head_cell = key.value, row.cells.get("row")
        is_new = key.row == BLANK_ROW or _differs(head_cell, line.heads[1])
        if mark := _mark(row):
            if is_new or not self._new_rows.can_grow(name):
                raise not_removable(mark)
            check_mark(mark)
            self._new_rows.remove(name, key.row, mark)
        if is_new:
            assert head_cell
            if not self._new_rows.can_grow(name) and line.heads[1]:
                raise not_editable(head_cell, line.heads[1])
            if key.row != BLANK_ROW and not line.heads[1]:
                raise not_editable(head_cell, "")
            own_name = own.row if own != key else ""
            self._new_rows.add(NewLine(key, own_name, head_cell, cells, texts))
            return
        self._new_rows.keep(name, key.row)
        if self._new_rows.is_removed(name, key.row):
            return
        self._gathered.edits.extend(self._texts.edits(key.row, line.texts, texts))
        for slot, cell in zip(line.slots, cells, strict=True):
            with Attempt(self._gathered.problems):
                self._read_cell(slot, cell)

    def _model_of(self, row: FoundRow) -> CellPath:
        """The empty line that a row stands for which has a key of its own making, or none."""
        if path := CellPath(row.key):
            keys = [path.in_row(BLANK_ROW)] if path.parent else []
        else:
            name, part = (_head(row.cells.get(role)) for role in ("name", "part"))
            keys = self._blank_lines.get((name, part), [])
        if len(keys) == 1 and keys[0] in self._baseline.lines and "row" in row.cells:
            return keys[0]
        raise self._unknown(row)

    def _unknown(self, row: FoundRow) -> Mistake:
        return unknown_key(row.cells["key"], self._baseline.lines)

    def _cells_of(self, row: FoundRow, line: Line) -> list[SheetCell]:
        cells = _value_cells(row)
        order = self._orders.get(
            (row.cells["key"].sheet, line.captions), range(len(line.slots) + len(line.texts))
        )
        if max(order) >= len(cells):
            raise self._unknown(row)
        for number, cell in enumerate(cells):
            if number not in order and cell.content is not None:
                raise not_editable(cell, "")
        return [cells[number] for number in order]

    def _read_cell(self, slot: Slot, cell: SheetCell) -> None:
        watched, row = self._gathered.watched, CellPath.of(slot.path.value, slot.path.row)
        targets = [target for target in (slot.path, row) if target in watched]
        is_typed = not is_untouched(cell, slot.shown)
        if not (is_typed or targets):
            self._seen.is_first(slot.path, slot.written, cell)
            return
        # Without a type the place is gone, and the edit only serves to say so.
        like = self._new_rows.cell_like(slot.path)
        base = new = self._reader.exported(slot.written, like.type) if like else slot.written
        if is_typed:
            new = self._reader.read(cell, like.type, base) if like else cell.text()
        if not self._seen.is_first(slot.path, write_data(new), cell):
            return
        if new != base:
            edit = SetCell(slot.path, base, new, spelling(cell, like.type) if like else None)
            self._gathered.edits.append(CellEdit(edit, cell))
        elif targets:
            restated = CellEdit(SetCell(slot.path, base, base), cell)
            self._gathered.as_exported.setdefault(targets[0], restated)


def _value_cells(row: FoundRow) -> list[SheetCell]:
    cells: list[SheetCell] = []
    while cell := row.cells.get(f"value {len(cells)}"):
        cells.append(cell)
    return cells


def _mark(row: FoundRow) -> SheetCell | None:
    return next(iter(row.filled("remove")), None)


def _head(cell: SheetCell | None) -> str:
    return folded(cell.text()) if cell else ""


def _differs(cell: SheetCell | None, head: str) -> bool:
    """An emptied label is no change: merging cells empties all but the first."""
    return _head(cell) not in ("", folded(fitted(head)))
