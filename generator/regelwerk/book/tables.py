"""A table of the pack, laid out as a list of rows, a grid or a catalogue."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from regelwerk.book import document
from regelwerk.book.document import Alignment, Catalogue, Entry, Head, Line, Span, plain
from regelwerk.book.grids import own_keys, shared_keys
from regelwerk.book.marked_words import Wording, name_in_words
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Declarations, Value
from regelwerk.model.paths import CellPath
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
from regelwerk.wording.layout import Layout, row_texts

PRACTICE_MARK = "†"
_MOST_FIELDS = 12
_WIDEST_GRID = 40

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
    """Several keys make a grid, texts or many fields a catalogue, and a few fields are columns."""

    def __init__(self, value: Value, words: Wording, orders: Orders) -> None:
        self._value, self._words, self._orders = value, words, orders
        self._levels = levels_of(value.type)
        self._labels = _BookLabels(words)
        self._before: dict[CellPath, Data] | None = None
        if words.declared.applied:
            original = words.original.values[value.about.name].whole
            self._before = {part.path: part.data for part in original.walk()}

    def block(self) -> document.Table | Catalogue:
        label, cell = self._words.label(self._value.about.label), self._levels[-1].cell
        if len(self._levels) > 1 and (grid := self._grid(label)):
            return grid
        layout = self._layout(cell)
        lines = list(layout.lines())
        if isinstance(cell, Record | Counts):
            rows = [layout.cells(line, lambda kind: kind is not cell) for line in lines]
            columns = [column for column in zip(*rows, strict=True) if self._says_something(column)]
            is_wide = len(columns) > _MOST_FIELDS
            if self._value.text_columns or (is_wide and isinstance(cell, Record)):
                entries = (self._entry(*each) for each in zip(lines, *columns, strict=True))
                return Catalogue(label, tuple(entries))
            if columns and not is_wide:
                return self._table(label, layout, lines, columns)
        return self._table("", layout, lines, [[line._replace(labels=(label,)) for line in lines]])

    def _grid(self, caption: str) -> document.Table | None:
        """The last key runs across, or the first of two if only that fits. None if too wide."""
        last, layout = self._levels[-1], self._layout(self._levels[-1])
        lines = list(layout.lines())
        tables = [line.data for line in lines if isinstance(line.data, Table)]
        keys = list(self._order(last, Table(dict.fromkeys(shared_keys(tables), 0))))
        if not keys or min(len(keys), len(lines)) > _WIDEST_GRID:
            return None
        names = [self._labels.key(key, last) for key in keys]
        sides = [self._key_cells(line) for line in lines]
        cells = [
            [
                None
                if key is None
                else Part(line.path.child(write_key(key)), (), last.cell, table.rows[key])
                for key in own_keys(table, keys)
            ]
            for line, table in zip(lines, tables, strict=True)
        ]
        down, across = layout.key_heads(), self._labels.key_head(self._value, last)
        is_named = isinstance(last.key, Choice)
        if len(down) == 1 and len(keys) > max(_MOST_FIELDS, len(lines)):
            names, sides = [plain(side[0]) for side in sides], [[(Span(name),)] for name in names]
            cells = [list(column) for column in zip(*cells, strict=True)]
            down, across = [across], down[0]
            is_named = isinstance(self._levels[0].key, Choice)
        if len(names) > _WIDEST_GRID:
            return None
        fields = self._labels.fields(last.cell) if isinstance(last.cell, Record) else {}
        if len(fields) > _MOST_FIELDS:
            return None
        if fields and isinstance(last.cell, Record):
            upper = [Head(name if is_named else f"{across}: {name}", len(fields)) for name in names]
            lower, types = [*fields.values()] * len(names), [*fields_of(last.cell).values()]
        else:
            upper, lower, types = [Head(across, len(names))], names, [last.cell]
        rows = tuple(
            (*side, *(text for cell in row for text in self._spread(cell, len(types))))
            for side, row in zip(sides, cells, strict=True)
        )
        head = ((*[Head("")] * len(down), *upper), tuple(map(Head, (*down, *lower))))
        left: list[Alignment] = ["left"] * len(down)
        alignments = (*left, *map(_alignment, types * len(names)))
        return document.Table(caption, head, rows, alignments, len(down))

    def _spread(self, cell: Part | None, width: int) -> list[Line]:
        """A record over a column for each field."""
        if cell is None:
            return [()] * width
        parts = self._labels.parts(cell) if isinstance(cell.type, Record) else [cell]
        return [*map(self._cell, parts)]

    def _entry(self, row: Part, *cells: Part) -> Entry:
        words, headings = self._words, self._value.text_columns
        keys = ", ".join(map(plain, self._key_cells(row)))
        if not isinstance(self._levels[0].key, Choice):
            keys = f"{self._labels.key_head(self._value, self._levels[0])} {keys}"
        figures = [
            span
            for cell in cells
            if plain(text := self._cell(cell))
            for span in (Span("\u00a0· "), Span(f"{cell.labels[0]}:\u00a0"), *text)
        ]
        texts: list[Line] = []
        for column, own in row_texts(words.declared, self._value, row.path.steps[1]).items():
            is_first = column == next(iter(headings))  # the others need telling apart
            lead = Span(f"{words.label(headings[column])}: ", is_emphasised=True)
            texts.append(words.text(own) if is_first else (lead, *words.text(own)))
        return Entry((Span(keys),), tuple(figures[1:]), tuple(texts))

    def _was(self, cell: Part) -> Data | None:
        """Without house rules."""
        return cell.data if self._before is None else self._before.get(cell.path)

    def _layout(self, line: Type) -> Layout:
        return Layout(
            self._value, self._labels, lambda kind: kind is line, self._order, self._order
        )

    def _order(self, kind: TableType, table: Table) -> Iterable[Key]:
        choice = kind.key.name if isinstance(kind.key, Choice) else ""
        return as_declared(kind, table, self._orders.get((self._value.about.topic, choice), ()))

    def _says_something(self, column: Sequence[Part]) -> bool:
        """A column of zeros does not, unless a house rule made it so."""
        is_numeric = isinstance(column[0].type, Whole | Fractional)
        return not is_numeric or any(cell.data or self._was(cell) for cell in column)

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
        return self._words.cell(cell.data, cell.type, self._was(cell))


def _alignment(type: Type) -> Alignment:
    return "center" if isinstance(type, Whole | Fractional | YesNo | Special) else "left"
