"""What a newer file changes in a table, as edits against what was imported last."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from regelwerk.compiler.declare.data import read_data
from regelwerk.editing.edits import AddRow, Edit, RemoveRow, SetCell, SetText, Translate
from regelwerk.editing.imports.columns import cell_place
from regelwerk.editing.imports.layout import Column, wording
from regelwerk.editing.imports.newer_table import Versions, record_of
from regelwerk.model.nodes import ScalarNode
from regelwerk.model.notation import parts_of
from regelwerk.model.pack import Declarations
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place, typed_place
from regelwerk.model.types import Data


class FiledEdit(NamedTuple):
    edit: Edit
    place: Place
    is_guard: bool = False
    """Only merged, to find a text that was changed in a row that goes."""


class TableEdits:
    def __init__(self, versions: Versions, file: str, declared: Declarations) -> None:
        """The pack has room for the newer table already."""
        self._versions, self._file, self._declared = versions, file, declared
        self._old, self._new = versions.old, versions.new
        value = declared.values[self._new.name]
        record = record_of(value)
        assert record
        self._record, self._present = record, parts_of(value.data)

    def __iter__(self) -> Iterator[FiledEdit]:
        staying = set(self._new.rows)
        for at, row in enumerate(self._old.rows):
            if row not in staying and row in self._present:
                yield from self._removal(at, row)
        old_rows = {row: at for at, row in enumerate(self._old.rows)}
        for at, row in enumerate(self._new.rows):
            before = old_rows.get(row)
            if before is None:
                yield self._addition(at, row)
            for column in self._versions.live:
                is_gone = before is not None and row not in self._present
                if column.kind != "key" and (column in self._versions.columns or not is_gone):
                    for edit in self._of_cell(column, at, before):
                        yield FiledEdit(edit, self._place(column, at))

    def _removal(self, at: int, row: str) -> Iterator[FiledEdit]:
        place, base = cell_place(self._file, self._new.sheet), dict(parts_of(self._present[row]))
        for column in self._old.columns:
            value = column.values[at]
            if column.name in base:
                base[column.name] = self._earlier(column, value)
            elif column.kind in ("text", "label"):
                key, language = self._old.text_key(column, at), self._declared.language
                if (text := self._declared.texts.get(key)) and not text.is_implied:
                    yield FiledEdit(SetText(language, key, wording(value, column), ""), place, True)
        yield FiledEdit(RemoveRow(self._new.name, row, base), place)

    def _addition(self, at: int, row: str) -> FiledEdit:
        data = {c.name: self._data(c, at) for c in self._versions.live if c.holds_data}
        for column in self._versions.unfiled:
            default = self._record.defaults.get(column.name)
            data[column.name] = self._data(column, 0) if default is None else default
        labels, numbers = self._new.column_of("label"), self._new.column_of("key")
        edit = AddRow(
            self._new.name,
            row,
            numbers.values[at] if numbers else row,
            {name: data[name] for name in self._record.fields},
            wording(labels.values[at]) if labels else "",
            spellings={
                CellPath.of(self._new.name, row, column.name): spelling
                for column in self._versions.live
                if column.holds_data
                and (spelling := _spelling(column, column.values[at], data[column.name]))
            },
        )
        return FiledEdit(edit, self._place(numbers or labels or self._new.columns[0], at))

    def _of_cell(self, column: Column, at: int, before: int | None) -> Iterator[Edit]:
        earlier, value = self._versions.columns.get(column), column.values[at]
        base = earlier.values[before] if earlier and before is not None else ""
        if column.holds_data:
            if earlier and before is not None and base != value:
                old, new = self._earlier(earlier, base), self._data(column, at)
                path = CellPath.of(self._new.name, self._new.rows[at], column.name)
                if old != new:
                    yield SetCell(path, old, new, _spelling(column, value, new))
        elif base != value and (column.kind == "text" or (value and before is not None)):
            key, language = self._new.text_key(column, at), self._declared.language
            yield SetText(language, key, wording(base, column), wording(value, column))
        for language, texts in column.translations.items():
            olds = earlier.translations.get(language) if earlier else None
            was = olds[before] if olds and before is not None else ""
            if column.kind == "choice":  # a member's label, whichever row shows it
                pairs = zip(earlier.values, olds, strict=True) if earlier and olds else ()
                was = next((text for member, text in pairs if member == value and text), "")
            if value and was != texts[at] and (texts[at] or column.kind != "choice"):
                seen, text, source = (wording(each, column) for each in (was, texts[at], value))
                yield Translate(language, self._new.text_key(column, at), seen, text, source)

    def _data(self, column: Column, at: int) -> Data:
        try:
            return self._read(column, column.values[at])
        except Mistake as mistake:
            raise Mistake.of(mistake.problem._replace(place=self._place(column, at))) from None

    def _earlier(self, column: Column, value: str) -> Data:
        """What the pack's type no longer allows equals nothing in the pack."""
        with suppress(Mistake):
            return self._read(column, value)
        return value

    def _read(self, column: Column, value: str) -> Data:
        text = column.written(value)
        node = ScalarNode(typed_place("", text), text, "")
        return read_data(node, self._record.fields[column.name], self._declared, in_range=False)

    def _place(self, column: Column, at: int) -> Place:
        return cell_place(self._file, self._new.sheet, column.cells[at].address)


def _spelling(column: Column, value: str, data: Data) -> str | None:
    is_kept = column.kind == "number" and value == column.written(value) != str(data)
    return value if is_kept else None
