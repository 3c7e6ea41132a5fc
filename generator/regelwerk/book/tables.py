"""A table of the pack, laid out as a list of rows or as a grid."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regelwerk.book import document
from regelwerk.book.document import Alignment, Head, Line, Span
from regelwerk.book.marked_words import Wording, name_in_words
from regelwerk.compiler.declare.keys import Key
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Declarations, Value
from regelwerk.model.types import (
    Choice,
    Counts,
    Data,
    Fractional,
    ListType,
    Record,
    Table,
    TableType,
    Type,
    Whole,
    YesNo,
    fields_of,
)

PRACTICE_MARK = "†"
_MOST_COLUMNS = 8

Keys = tuple[Key, ...]
Orders = Mapping[tuple[str, str], list[Data]]


class _Column(NamedTuple):
    head: str
    type: Type
    cells: Mapping[Keys, Line]


def orders_of(declared: Declarations) -> Orders:
    """By topic and choice. A table of that topic follows the order, as play does."""
    return {
        (value.about.topic, value.type.item.name): value.data
        for value in reversed(list(declared.values.values()))
        if isinstance(value.type, ListType) and value.type.is_order
        if isinstance(value.type.item, Choice) and isinstance(value.data, list)
    }


def rows_of(data: Data, keys: Keys = ()) -> Iterator[tuple[Keys, Data]]:
    """Each innermost cell with its keys; what is no table is one cell without keys."""
    if isinstance(data, Table):
        for key, row in data.rows.items():
            yield from rows_of(row, (*keys, key))
    else:
        yield keys, data


class TableLayout:
    def __init__(self, value: Value, words: Wording, orders: Orders) -> None:
        self._value, self._words = value, words
        self._levels: list[TableType] = []
        self._cell = value.type
        while isinstance(self._cell, TableType):
            self._levels.append(self._cell)
            self._cell = self._cell.cell
        ranks = [_ranks(level.key, value.about.topic, orders) for level in self._levels]
        self._rows = dict(sorted(rows_of(value.data), key=lambda row: _position(row[0], ranks)))
        self._before = dict(rows_of(words.original.values[value.about.name].data))
        self._practice = set(value.practice_rows)

    def table(self) -> document.Table:
        label = self._words.label(self._value.about.label)
        columns = self._fields(self._cell) if isinstance(self._cell, Record | Counts) else []
        if 0 < len(columns) <= _MOST_COLUMNS:
            return self._lay_out(label, self._levels, columns)
        cells = {
            keys: self._words.cell(data, self._cell, self._before.get(keys))
            for keys, data in self._rows.items()
        }
        if columns := self._grid(cells):
            table = self._lay_out(label, self._levels[:-1], columns)
            across = Head(self._key_head(self._levels[-1]), len(columns))
            return table._replace(head=((*[Head("")] * table.key_columns, across), *table.head))
        return self._lay_out("", self._levels, [_Column(label, self._cell, cells)])

    def _fields(self, record: Record | Counts) -> list[_Column]:
        """A column of zeros is left out, unless a house rule made it so."""
        owner = record.choice.name if isinstance(record, Counts) else record.name
        columns = []
        for name, type in fields_of(record).items():
            pairs = {
                keys: (part_of(data, name), part_of(self._before.get(keys), name))
                for keys, data in self._rows.items()
            }
            if isinstance(type, Whole | Fractional) and not any(map(any, pairs.values())):
                continue
            cells = {
                keys: self._words.cell(now, type, before)
                for keys, (now, before) in pairs.items()
                if now is not None
            }
            columns.append(_Column(self._words.field_label(owner, name), type, cells))
        return columns

    def _grid(self, cells: Mapping[Keys, Line]) -> list[_Column]:
        """A column for each last key; none if they are too many or differ between rows."""
        across: dict[Key, dict[Keys, Line]] = {}
        for keys, cell in cells.items():
            across.setdefault(keys[-1], {})[keys[:-1]] = cell
        is_full = len(across) * len({keys[:-1] for keys in cells}) == len(cells)
        if len(self._levels) < 2 or not is_full or len(across) > _MOST_COLUMNS:
            return []
        describe, type = self._words.key, self._levels[-1].key
        return [_Column(describe(key, type), self._cell, part) for key, part in across.items()]

    def _lay_out(
        self, caption: str, levels: list[TableType], columns: list[_Column]
    ) -> document.Table:
        heads = [*map(self._key_head, levels), *(column.head for column in columns)]
        rows = tuple(
            (*self._key_cells(keys), *(column.cells[keys] for column in columns))
            for keys in columns[0].cells
        )
        left: list[Alignment] = ["left"] * len(levels)
        alignments = (*left, *(_alignment(column.type) for column in columns))
        return document.Table(caption, (tuple(map(Head, heads)),), rows, alignments, len(levels))

    def _key_head(self, level: TableType) -> str:
        if label := self._value.key_labels.get(level.key_name):
            return self._words.label(label)
        if isinstance(level.key, Choice):
            return self._words.type_label(level.key.name)
        return name_in_words(level.key_name)

    def _key_cells(self, keys: Keys) -> Iterator[Line]:
        for depth, (key, level) in enumerate(zip(keys, self._levels, strict=False)):
            is_practice = depth == 0 and write_key(key) in self._practice
            name = self._words.key(key, level.key)
            yield (Span(f"{name} {PRACTICE_MARK}" if is_practice else name),)


def part_of(record: Data | None, field: str) -> Data | None:
    return record[field] if isinstance(record, Mapping) else None


def _ranks(key: Type, topic: str, orders: Orders) -> dict[object, int]:
    if not isinstance(key, Choice):
        return {True: 0, False: 1}
    members = dict.fromkeys([*orders.get((topic, key.name), ()), *key.members])
    return {member: rank for rank, member in enumerate(members)}


def _position(keys: Keys, ranks: list[dict[object, int]]) -> list[int]:
    return [
        key.start if isinstance(key, range) else rank[key]
        for key, rank in zip(keys, ranks, strict=True)
    ]


def _alignment(type: Type) -> Alignment:
    return "center" if isinstance(type, Whole | Fractional | YesNo) else "left"
