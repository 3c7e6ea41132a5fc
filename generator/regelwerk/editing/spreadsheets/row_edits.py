"""Reads the rows that a sheet adds to a table, removes, or gives other numbers, as edits."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regelwerk.editing.edits import AddRow, RemoveRow, SetCell, SetKey
from regelwerk.editing.rows import choice_of_rows, has_free_rows, key_of_row, name_for_row
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.baseline import BLANK_ROW, Baseline, Slot
from regelwerk.editing.spreadsheets.cell_edits import CellEdit, Gathered
from regelwerk.editing.spreadsheets.cells import SheetCell
from regelwerk.editing.spreadsheets.notation import CellReader, spelling
from regelwerk.editing.spreadsheets.row_text_edits import RowTextReader
from regelwerk.editing.spreadsheets.slips import Seen, formula_as_text, not_editable
from regelwerk.editing.values import data_after, default_at, find
from regelwerk.model.notation import typed_key, write_key
from regelwerk.model.pack import Cell, Declarations, Value
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Attempt, Mistake
from regelwerk.model.source import Place, typed_place
from regelwerk.model.types import Data, Special, Table


class NewLine(NamedTuple):
    model: CellPath
    """The key of the exported line that it was made from."""
    name: str
    """The row's name, if the key was changed to give one."""
    head: SheetCell
    cells: list[SheetCell]
    texts: list[SheetCell]


class RowReader:
    """A row that gets other numbers is removed and added, so that importing twice is harmless."""

    def __init__(
        self,
        declared: Declarations,
        baseline: Baseline,
        reader: CellReader,
        texts: RowTextReader,
        gathered: Gathered,
    ) -> None:
        self._declared, self._baseline = declared, baseline
        self._reader, self._texts, self._gathered = reader, texts, gathered
        self._lines = defaultdict[str, list[NewLine]](list)
        self._kept: set[tuple[str, str]] = set()
        self._removed: dict[tuple[str, str], SheetCell] = {}
        self._exported = defaultdict[tuple[str, str], list[Slot]](list)
        for key, line in baseline.lines.items():
            self._exported[key.value, key.row] += line.slots

    def can_grow(self, name: str) -> bool:
        return (name, BLANK_ROW) in self._exported

    def keep(self, name: str, row: str) -> None:
        """Notes that the sheet has this row as it was exported."""
        self._kept.add((name, row))

    def remove(self, name: str, row: str, mark: SheetCell) -> None:
        self._removed.setdefault((name, row), mark)

    def is_removed(self, name: str, row: str) -> bool:
        return (name, row) in self._removed

    def add(self, line: NewLine) -> None:
        if line.name or any(
            cell.content is not None for cell in (line.head, *line.cells, *line.texts)
        ):
            self._lines[line.model.value].append(line)

    def cell_like(self, path: CellPath) -> Cell | None:
        """The pack's cell at this path, or its like in another row."""
        cells = self._declared.cells
        return cells.get(path) or cells.get(path.in_row(self._pattern(path.value, path.row).row))

    def read(self) -> None:
        for (name, row), mark in self._removed.items():
            with Attempt(self._gathered.problems):
                self._table(name, mark)
                base = self._whole(name, row, self._as_exported(name, row))
                self._gathered.edits.append(CellEdit(RemoveRow(name, row, base), mark))
        for name, lines in self._lines.items():
            with Attempt(self._gathered.problems):
                value = self._table(name, lines[0].head)
                self._gathered.edits.extend(self._table_edits(value, lines))

    def _table(self, name: str, cell: SheetCell) -> Value:
        value = self._declared.values.get(name)
        if value is None or not has_free_rows(self._declared, value):
            raise _other_table(cell)
        return value

    def _table_edits(self, value: Value, lines: list[NewLine]) -> Iterator[CellEdit]:
        name, is_named = value.about.name, choice_of_rows(self._declared, value) is not None
        rows = self._by_row(value, lines)
        for key, own in rows.items():
            if (name, key) in self._kept:
                cause = _("The table already has a row “{row}”.", row=key)
                remedy = _("Change the values there, or give this row another name.")
                raise own[0].head.mistake("row-twice", cause, remedy)
        for model, line in {line.model.row: line for line in reversed(lines)}.items():
            if model == BLANK_ROW or (name, model) in self._kept:
                continue
            if is_named:  # more likely a mended label than a wish to replace the row
                raise not_editable(line.head, self._baseline.lines[line.model].heads[1])
            if model not in rows:
                base = self._whole(name, model, self._as_exported(name, model))
                yield CellEdit(RemoveRow(name, model, base), line.head)
        for key, own in rows.items():
            with Attempt(self._gathered.problems):
                yield from self._row_edits(name, key, own, is_named)
            for line in own:
                yield from self._texts.edits(
                    key, self._baseline.lines[line.model].texts, line.texts
                )

    def _row_edits(
        self, name: str, key: str, lines: list[NewLine], is_named: bool
    ) -> Iterator[CellEdit]:
        head, model = lines[0].head, lines[0].model.row
        typed: dict[str, Data] = {}
        spellings: dict[str, str] = {}
        cells, seen = {}, Seen()
        is_new = model == BLANK_ROW or (name, model) in self._kept
        for line in lines:
            for slot, cell in zip(self._baseline.lines[line.model].slots, line.cells, strict=True):
                if (like := self.cell_like(slot.path)) is None:
                    raise _other_table(cell)
                rest = slot.path.below_row
                cells[rest] = cell
                with Attempt(self._gathered.problems):
                    typed[rest] = self._read_cell(cell, slot, like, is_new)
                    seen.is_first(rest, typed[rest], cell)
                    if cell.content is not None and (as_typed := spelling(cell, like.type)):
                        spellings[CellPath.of(name, key, rest)] = as_typed
        is_faulty = len(typed) < len(cells)
        pattern = find(self._declared, self._pattern(name, model))
        missing = []
        for path in (part.path for part in pattern.walk() if part.is_cell):
            if (rest := path.below_row) not in cells:
                default = default_at(self._declared, path) if is_new else None
                if default is None:
                    missing.append(rest)
                else:
                    typed[rest], cells[rest] = default, head
        if missing:
            cause = _("This new row lacks: {names}.", names=missing[:8])
            remedy = _("Fill in all of its lines, each with the same name or number.")
            raise head.mistake("incomplete-row", cause, remedy)
        if is_faulty:
            return
        exported = self._as_exported(name, key)
        # It takes over the numbers of another row.
        if (name, key) in self._exported and exported.keys() == typed.keys():
            for rest, new in typed.items():
                if new != exported[rest]:
                    path = CellPath.of(name, key, rest)
                    edit = SetCell(path, exported[rest], new, spellings.get(path))
                    yield CellEdit(edit, cells[rest])
            if not is_named and head.text():
                yield from self._respelt(self._declared.values[name], head)
            return
        label = head.text() if is_named and head.text() != key else ""
        base = self._whole(name, key, exported) if exported else None
        spelt = key if is_named else head.text() or key
        data = self._whole(name, model, typed)
        yield CellEdit(AddRow(name, key, spelt, data, label, base, spellings), head)

    def _respelt(self, value: Value, head: SheetCell) -> Iterator[CellEdit]:
        """The same numbers in other signs, such as `13+` for `13-20`."""
        assert isinstance(value.data, Table)
        new = key_of_row(self._declared, value, _place(head.text()))
        for old in value.data.rows:
            if old == new and typed_key(old) != typed_key(new):
                edit = SetKey(value.about.name, write_key(old), typed_key(old), typed_key(new))
                yield CellEdit(edit, head)

    def _read_cell(self, cell: SheetCell, slot: Slot, like: Cell, is_new: bool) -> Data:
        blank_says_something = isinstance(like.type, Special) and like.type.blank
        if is_new and cell.content is None and not blank_says_something:
            default = default_at(self._declared, like.path)
            if default is not None:
                return default
        base = self._reader.exported(slot.written, like.type) if slot.written else None
        return self._reader.read(cell, like.type, base)

    def _by_row(self, value: Value, lines: list[NewLine]) -> dict[str, list[NewLine]]:
        """A new row of several lines needs its name in only one of them."""
        keyed = [(self._key(value, line), line) for line in lines]
        keys = {key for key, line in keyed if key and line.model.row == BLANK_ROW}
        rows = defaultdict[str, list[NewLine]](list)
        for key, line in sorted(keyed, key=lambda each: not each[0]):
            if not key and (len(keys) != 1 or not line.model.below_row):
                cause = _("This new row has no name or number yet.")
                raise line.head.mistake("missing-value", cause, _("Type one here."))
            rows[key or min(keys)].append(line)
        return rows

    def _key(self, value: Value, line: NewLine) -> str:
        if not (typed := line.head.text() or line.name):
            return ""
        if typed.startswith("="):
            raise formula_as_text(line.head)
        if choice_of_rows(self._declared, value):
            taken = (row for name, row in self._exported if name == value.about.name)
            typed = line.name or name_for_row(value, typed, taken)
        try:
            key = key_of_row(self._declared, value, _place(typed))
        except Mistake as mistake:
            raise line.head.adopt(mistake.problem) from None
        if line.name not in ("", write_key(key)):
            raise not_editable(line.head, line.name)
        return write_key(key)

    def _as_exported(self, name: str, row: str) -> dict[str, Data]:
        """A row's cells, by the rest of their path."""
        return {
            slot.path.below_row: self._reader.exported(slot.written, like.type)
            for slot in self._exported.get((name, row), ())
            if (like := self.cell_like(slot.path))
        }

    def _whole(self, name: str, row: str, cells: Mapping[str, Data]) -> Data:
        pattern = self._pattern(name, row)
        edits = [SetCell(CellPath.of(pattern, rest), data, data) for rest, data in cells.items()]
        return data_after(find(self._declared, pattern), edits)

    def _pattern(self, name: str, row: str) -> CellPath:
        """The path of a row in the pack that has this row's shape: itself, or else the last."""
        value = self._declared.values.get(name)
        rows = (
            list(map(write_key, value.data.rows)) if value and isinstance(value.data, Table) else []
        )
        return CellPath.of(name, rows[-1] if rows and row not in rows else row)


def _other_table(cell: SheetCell) -> Mistake:
    cause = _("The pack no longer has this table as it was exported, so its rows stay as they are.")
    remedy = _("Export the pack again, and copy your changes into that file.")
    return cell.mistake("sheet-conflict", cause, remedy)


def _place(typed: str) -> Place:
    return typed_place("", typed)
