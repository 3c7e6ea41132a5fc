"""How a value spreads over lines and columns, in the book, a spreadsheet and the workbench.

A medium says what fits into one of its lines; whatever does not is split by its rows or fields.
That depends on types alone, so any row can be laid out without the others.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from regelwerk.model.pack import Declarations, Text, Value
from regelwerk.model.row_texts import RowText
from regelwerk.model.types import (
    Choice,
    Counts,
    Data,
    Record,
    TableType,
    Type,
    YesNo,
    fields_of,
    levels_of,
)
from regelwerk.wording.cells import Labels, Order, Part, as_written, is_cell

MOST_COLUMNS = 8


def is_narrow(kind: Type) -> bool:
    """Whether it is a cell, or a few cells that are named the same wherever it occurs."""
    match kind:
        case Record() | Counts():
            fields = fields_of(kind).values()
            return len(fields) <= MOST_COLUMNS and all(map(is_cell, fields))
        case TableType(key=Choice(members=members)):
            return len(members) <= MOST_COLUMNS and is_cell(kind.cell)
        case TableType():
            return isinstance(kind.key, YesNo) and is_cell(kind.cell)
    return True


def row_texts(declared: Declarations, value: Value, row: str) -> dict[str, Text]:
    """By column, those that the row has. They follow its cells, under `value.text_columns`."""
    keys = {column: RowText(value.about.name, row, column).key for column in value.text_columns}
    return {column: declared.texts[key] for column, key in keys.items() if key in declared.texts}


class Layout(NamedTuple):
    """A table's first key always runs down the side."""

    value: Value
    labels: Labels
    fits_a_line: Callable[[Type], bool] = is_narrow
    down: Order = as_written
    across: Order = as_written

    def key_heads(self) -> list[str]:
        """Of the keys that run down the side."""
        levels = levels_of(self.value.type)
        down = levels[:1] + [level for level in levels[1:] if not self.fits_a_line(level)]
        return [self.labels.key_head(self.value, level) for level in down]

    def lines(self) -> Iterator[Part]:
        """Each has the labels that stand at its side."""
        whole = Part(self.value.whole.path, (), self.value.type, self.value.data)
        is_table = isinstance(whole.type, TableType)
        for row in self.labels.parts(whole, self.down) if is_table else [whole]:
            yield from self.labels.split(row, self.fits_a_line, self.down)

    def lines_of(self, row: str, label: str, data: Data) -> Iterator[Part]:
        """Of a single row of a table, which need not be in the pack."""
        assert isinstance(self.value.type, TableType)
        whole = Part(self.value.whole.path.child(row), (label,), self.value.type.cell, data)
        return self.labels.split(whole, self.fits_a_line, self.down)

    def cells(self, line: Part, stays: Callable[[Type], bool] = is_cell) -> list[Part]:
        """Side by side, each with the labels that stand above it."""
        return list(self.labels.split(line._replace(labels=()), stays, self.across))
