"""A table of the pack, laid out as a list of rows or as a grid."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from regelwerk.book import document
from regelwerk.book.document import Alignment, Head, Line, Span
from regelwerk.book.marked_words import Wording, name_in_words
from regelwerk.model.pack import Declarations, Value
from regelwerk.model.types import (
    Choice,
    Counts,
    Data,
    Fractional,
    Key,
    ListType,
    Record,
    Special,
    Table,
    TableType,
    Type,
    Whole,
    YesNo,
    fields_of,
    levels_of,
)
from regelwerk.wording.cells import Labels, Part, as_declared
from regelwerk.wording.layout import MOST_COLUMNS, Layout

PRACTICE_MARK = "†"

Keys = tuple[Key, ...]
Orders = Mapping[tuple[str, str], list[str]]


def orders_of(declared: Declarations) -> Orders:
    """By topic and choice. A table of that topic follows the order, as play does."""
    return {
        (value.about.topic, value.type.item.name): [*map(str, value.data)]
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


class _BookLabels(Labels):
    """Capitalised, and counted if they lack a translation."""

    def __init__(self, words: Wording) -> None:
        self._words = words

    def key(self, key: Key, table: TableType) -> str:
        return self._words.key(key, table.key)

    def key_head(self, value: Value, table: TableType) -> str:
        if label := value.key_labels.get(table.key_name):
            return self._words.label(label)
        if isinstance(table.key, Choice):
            return self._words.type_label(table.key.name)
        return name_in_words(table.key_name)

    def fields(self, record: Record | Counts) -> Mapping[str, str]:
        owner = record.choice.name if isinstance(record, Counts) else record.name
        return {name: self._words.field_label(owner, name) for name in fields_of(record)}


class ValueTable:
    """Its columns are the fields if they are few, else the last keys, else it has just one."""

    def __init__(self, value: Value, words: Wording, orders: Orders) -> None:
        self._value, self._words, self._orders = value, words, orders
        self._levels = levels_of(value.type)
        original = words.original.values[value.about.name].whole
        self._before = {part.path: part.data for part in original.walk()}

    def table(self) -> document.Table:
        label, last = self._words.label(self._value.about.label), self._levels[-1]
        if isinstance(last.cell, Record | Counts):
            layout = self._layout(last.cell)
            lines = list(layout.lines())
            rows = [layout.cells(line, lambda kind: kind is not last.cell) for line in lines]
            columns = [column for column in zip(*rows, strict=True) if self._says_something(column)]
            if 0 < len(columns) <= MOST_COLUMNS:
                return self._table(label, layout, lines, columns)
        if len(self._levels) > 1:
            layout = self._layout(last)
            lines = list(layout.lines())
            rows = [layout.cells(line, lambda kind: kind is not last) for line in lines]
            heads = {tuple(cell.labels for cell in row) for row in rows}
            if len(heads) == 1 and len(rows[0]) <= MOST_COLUMNS:
                table = self._table(label, layout, lines, list(zip(*rows, strict=True)))
                across = Head(layout.labels.key_head(self._value, last), len(rows[0]))
                return table._replace(head=((*[Head("")] * table.key_columns, across), *table.head))
        layout = self._layout(last.cell)
        lines = list(layout.lines())
        return self._table("", layout, lines, [[line._replace(labels=(label,)) for line in lines]])

    def _layout(self, line: Type) -> Layout:
        labels = _BookLabels(self._words)
        return Layout(self._value, labels, lambda kind: kind is line, self._order, self._order)

    def _order(self, kind: TableType, table: Table) -> Iterable[Key]:
        choice = kind.key.name if isinstance(kind.key, Choice) else ""
        return as_declared(kind, table, self._orders.get((self._value.about.topic, choice), ()))

    def _says_something(self, column: Sequence[Part]) -> bool:
        """A column of zeros does not, unless a house rule made it so."""
        is_numeric = isinstance(column[0].type, Whole | Fractional)
        return not is_numeric or any(cell.data or self._before.get(cell.path) for cell in column)

    def _table(
        self, caption: str, layout: Layout, lines: list[Part], columns: Sequence[Sequence[Part]]
    ) -> document.Table:
        key_heads = layout.key_heads()
        heads = [*key_heads, *(column[0].labels[0] for column in columns)]
        rows = tuple(
            (*self._key_cells(line), *map(self._cell, cells))
            for line, *cells in zip(lines, *columns, strict=True)
        )
        left: list[Alignment] = ["left"] * len(key_heads)
        alignments = (*left, *(_alignment(column[0].type) for column in columns))
        return document.Table(caption, (tuple(map(Head, heads)),), rows, alignments, len(left))

    def _key_cells(self, line: Part) -> list[Line]:
        first, *others = line.labels
        if line.path.row in self._value.practice_rows:
            first = f"{first} {PRACTICE_MARK}"
        return [(Span(name),) for name in (first, *others)]

    def _cell(self, cell: Part) -> Line:
        return self._words.cell(cell.data, cell.type, self._before.get(cell.path))


def _alignment(type: Type) -> Alignment:
    return "center" if isinstance(type, Whole | Fractional | YesNo | Special) else "left"
