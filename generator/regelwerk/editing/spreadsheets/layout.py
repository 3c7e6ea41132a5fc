"""Lays a value out in lines, each with a key that says what it holds wherever it is moved."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regelwerk.editing.spreadsheets.notation import Members, truth_words
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Value
from regelwerk.model.paths import CellPath
from regelwerk.model.types import Choice, Counts, Data, Record, Table, TableType, Type, fields_of
from regelwerk.wording.describer import Describer

_SIDE_BY_SIDE = 8


class Part(NamedTuple):
    path: CellPath
    labels: tuple[str, ...]
    type: Type
    data: Data


class Layout(NamedTuple):
    words: Describer
    members: Members

    def lines(self, value: Value) -> Iterator[tuple[Part, list[Part]]]:
        """Each line, with the cells that stand side by side in it."""
        whole = Part(value.whole.path, (), value.type, value.data)
        for part in self._parts(whole) if isinstance(value.type, TableType) else [whole]:
            yield from self._lines(part)

    def key_headings(self, value: Value) -> list[str]:
        headings, kind = [], value.type
        while isinstance(kind, TableType):
            headings.append(self.words.key_heading(value, kind))
            kind = kind.cell
        return headings

    def _lines(self, part: Part) -> Iterator[tuple[Part, list[Part]]]:
        inner = self._parts(part._replace(labels=()))
        if not inner:
            yield part, [part._replace(labels=())]
        elif (
            len(inner) <= _SIDE_BY_SIDE
            and not any(isinstance(each.type, TableType | Record | Counts) for each in inner)
            and not (isinstance(part.data, Table) and isinstance(next(iter(part.data.rows)), range))
        ):
            yield part, inner
        else:
            for each in self._parts(part):
                yield from self._lines(each)

    def _parts(self, part: Part) -> list[Part]:
        path, labels, kind, data = part
        if isinstance(kind, TableType) and isinstance(data, Table):
            return [
                Part(path.child(write_key(key)), (*labels, self._label(key, kind)), kind.cell, row)
                for key, row in data.rows.items()
            ]
        if isinstance(kind, Record | Counts) and isinstance(data, Mapping):
            names = self.words.field_labels(kind)
            return [
                Part(path.child(name), (*labels, names[name]), field, data[name])
                for name, field in fields_of(kind).items()
            ]
        return []

    def _label(self, key: range | str | bool, table: TableType) -> str:
        if isinstance(key, bool):
            return truth_words(self.words.language)[not key]
        if isinstance(key, str) and isinstance(table.key, Choice):
            return self.members[table.key.name][key]
        return write_key(key)
