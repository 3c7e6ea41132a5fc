"""Rows that a sheet adds to a table, or gives other numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from regelwerk.edit.rows import choice_of_rows, has_free_rows, table_of
from regelwerk.edit.values import Setting, find, with_settings
from regelwerk.model.notation import without_accents, write_data, write_key
from regelwerk.model.pack import Declarations, Value
from regelwerk.model.problems import Attempt, Mistake
from regelwerk.model.source import Place, typed_place
from regelwerk.model.types import Data, Table
from regelwerk.sheet import _
from regelwerk.sheet.baseline import BLANK_ROW, Baseline, Line
from regelwerk.sheet.cells import SheetCell
from regelwerk.sheet.merging import Changes, Seen, conflict, not_editable
from regelwerk.sheet.notation import CellReader

Written = dict[str, str]
"""A row's cells, by the rest of their path."""


class NewLine(NamedTuple):
    model: str
    """The key of the exported line that it was made from."""
    name: str
    """The row's name, if the key was changed to give one."""
    head: SheetCell
    cells: list[SheetCell]


class _Row(NamedTuple):
    head: SheetCell
    label: str
    data: Data
    written: Written
    origins: dict[str, SheetCell]


class NewRows:
    def __init__(
        self, declared: Declarations, baseline: Baseline, reader: CellReader, changes: Changes
    ) -> None:
        self._declared, self._baseline = declared, baseline
        self._reader, self._changes = reader, changes
        self._lines = defaultdict[str, list[NewLine]](list)
        self._kept: set[tuple[str, str]] = set()
        self._exported = defaultdict[tuple[str, str], list[Line]](list)
        for key, line in baseline.lines.items():
            self._exported[_steps(key)[:2]].append(line)
        self._current = defaultdict[tuple[str, str], Written](dict)
        for path, cell in declared.cells.items():
            name, row, rest = _steps(path)
            self._current[name, row][rest] = write_data(cell.data)

    def can_grow(self, name: str) -> bool:
        return (name, BLANK_ROW) in self._exported

    def keep(self, name: str, row: str) -> None:
        """Notes that the sheet has this row as it was exported."""
        self._kept.add((name, row))

    def add(self, line: NewLine) -> None:
        if line.name or any(cell.content is not None for cell in (line.head, *line.cells)):
            self._lines[_steps(line.model)[0]].append(line)

    def merge(self) -> None:
        for name, lines in self._lines.items():
            with Attempt(self._changes.problems):
                value = self._declared.values.get(name)
                if value is None or not has_free_rows(self._declared, value):
                    raise conflict(lines[0].head, None)
                self._merge_table(value, lines)

    def _merge_table(self, value: Value, lines: list[NewLine]) -> None:
        name, is_named = value.about.name, choice_of_rows(self._declared, value) is not None
        rows = {key: self._row(value, own) for key, own in self._by_row(value, lines).items()}
        heads = {key: row.head for key, row in rows.items()}
        for key in heads:
            if (name, key) in self._kept:
                cause = _("The table already has a row “{row}”.", row=key)
                remedy = _("Change the values there, or give this row another name.")
                raise heads[key].mistake("row-twice", cause, remedy)
        for line in lines:
            model = _steps(line.model)[1]
            if model != BLANK_ROW and (name, model) not in self._kept:
                if is_named:  # more likely a mended label than a wish to replace the row
                    raise not_editable(line.head, self._baseline.lines[line.model].heads[1])
                heads.setdefault(model, line.head)
        changed = {key: head for key, head in heads.items() if self._is_due(name, key, head, rows)}
        if changed:
            self._replace_table(value, changed, rows)

    def _is_due(self, name: str, key: str, head: SheetCell, rows: dict[str, _Row]) -> bool:
        slots = (slot for line in self._exported.get((name, key), ()) for slot in line.slots)
        exported = {_steps(slot.path)[2]: slot.written for slot in slots}
        wanted, now = rows[key].written if key in rows else {}, self._current.get((name, key), {})
        if wanted in (exported, now):
            return False
        if now != exported:
            raise conflict(head, ", ".join(now.values()) if now else None)
        return True

    def _by_row(self, value: Value, lines: list[NewLine]) -> dict[str, list[NewLine]]:
        """A new row of several lines needs its name in only one of them."""
        keyed = [(self._key(value, line), line) for line in lines]
        keys = {key for key, line in keyed if key and _steps(line.model)[1] == BLANK_ROW}
        rows = defaultdict[str, list[NewLine]](list)
        for key, line in sorted(keyed, key=lambda each: not each[0]):
            if not key and (len(keys) != 1 or not _steps(line.model)[2]):
                cause = _("This new row has no name or number yet.")
                raise line.head.mistake("missing-value", cause, _("Type one here."))
            rows[key or min(keys)].append(line)
        return rows

    def _key(self, value: Value, line: NewLine) -> str:
        if not (typed := line.head.text() or line.name):
            return ""
        if choice_of_rows(self._declared, value):
            typed = line.name or _as_name(typed)
        try:
            (key,) = table_of(self._declared, value, [(_place(typed), 0)]).rows
        except Mistake as mistake:
            raise line.head.adopt(mistake.problem) from None
        if line.name not in ("", write_key(key)):
            raise not_editable(line.head, line.name)
        return write_key(key)

    def _row(self, value: Value, lines: list[NewLine]) -> _Row:
        assert isinstance(value.data, Table)
        head, (name, model, _rest) = lines[0].head, _steps(lines[0].model)
        is_there = (name, model) in self._current
        pattern = f"{name}.{model if is_there else write_key(list(value.data.rows)[-1])}"
        settings, written, origins, seen = [], {}, {}, Seen()
        for line in lines:
            for slot, cell in zip(self._baseline.lines[line.model].slots, line.cells, strict=True):
                rest = _steps(slot.path)[2]
                if (like := self._declared.cells.get(_joined(pattern, rest))) is None:
                    raise conflict(cell, None)
                data = self._reader.read(cell, like.type)
                seen.is_first(rest, data, cell)
                settings.append(Setting(like.path, like.data, data))
                written[rest], origins[rest] = write_data(data), cell
        if missing := [rest for rest in self._current[_steps(pattern)[:2]] if rest not in written]:
            cause = _("This new row lacks: {names}.", names=missing[:8])
            remedy = _("Fill in all of its lines, each with the same name or number.")
            raise head.mistake("incomplete-row", cause, remedy)
        data = with_settings(pattern, find(self._declared, pattern).data, settings)
        return _Row(head, head.text(), data, written, origins)

    def _replace_table(
        self, value: Value, changed: dict[str, SheetCell], rows: dict[str, _Row]
    ) -> None:
        """The settings for its cells become part of the one for the table."""
        name, (settings, _texts, origins, _problems) = value.about.name, self._changes
        old = with_settings(name, value.data, [s for s in settings if _steps(s.path)[0] == name])
        assert isinstance(old, Table)
        data = {write_key(k): row for k, row in old.rows.items() if write_key(k) not in changed}
        data |= {key: rows[key].data for key in changed if key in rows}
        first = next(iter(changed.values()))
        try:
            table = table_of(self._declared, value, [(_place(k), row) for k, row in data.items()])
        except Mistake as mistake:
            raise changed.get(mistake.problem.place.text, first).adopt(mistake.problem) from None
        labels = tuple(self._labels(value, {k: rows[k] for k in changed if k in rows}))
        settings[:] = [setting for setting in settings if _steps(setting.path)[0] != name]
        settings.append(Setting(name, value.data, table, row_labels=labels))
        origins[name] = first
        for key in changed.keys() & rows.keys():
            for rest, cell in rows[key].origins.items():
                origins[_joined(name, key, rest)] = cell

    def _labels(self, value: Value, rows: dict[str, _Row]) -> Iterator[tuple[str, str]]:
        if choice_of_rows(self._declared, value):
            yield from ((key, "" if row.label == key else row.label) for key, row in rows.items())


def _steps(path: str) -> tuple[str, str, str]:
    """The value's name, the row and the rest."""
    name, _dot, below = path.partition(".")
    row, _dot, rest = below.partition(".")
    return name, row, rest


def _joined(*steps: str) -> str:
    return ".".join(filter(None, steps))


def _place(typed: str) -> Place:
    return typed_place("", typed)


def _as_name(label: str) -> str:
    """`Grüne Elfen` is `gruene_elfen`."""
    return "_".join(re.findall(r"[^\W_]+", without_accents(label.casefold()))) or label
