"""The parts of a value, each with the labels of the rows and fields on the way to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from regelwerk.model.notation import typed_key, write_key
from regelwerk.model.pack import Value
from regelwerk.model.paths import CellPath
from regelwerk.model.types import (
    Choice,
    Counts,
    Data,
    Key,
    Numbers,
    Record,
    Table,
    TableType,
    Type,
    Whole,
    fields_of,
)
from regelwerk.wording.describer import Describer

Order = Callable[[TableType, Table], Iterable[Key]]


def as_written(_kind: TableType, table: Table) -> Iterable[Key]:
    return table.rows


def as_declared(kind: TableType, table: Table, first: Sequence[str] = ()) -> Iterable[Key]:
    """Numbers rising, yes before no, and members as their choice lists them after `first`."""
    if isinstance(kind.key, Whole):
        return sorted(table.rows, key=lambda key: getattr(key, "start", 0))
    keys: Sequence[Key] = (
        [*first, *kind.key.members] if isinstance(kind.key, Choice) else [True, False]
    )
    return [key for key in dict.fromkeys(keys) if key in table.rows]


class Part(NamedTuple):
    path: CellPath
    labels: tuple[str, ...]
    type: Type
    data: Data


class Labels(ABC):
    """How a medium names keys and fields."""

    @abstractmethod
    def key(self, key: Key, table: TableType) -> str: ...

    @abstractmethod
    def key_head(self, value: Value, table: TableType) -> str: ...

    @abstractmethod
    def fields(self, record: Record | Counts) -> Mapping[str, str]: ...

    def parts(self, whole: Part, order: Order = as_written) -> Iterator[Part]:
        """Its rows or fields, each labelled only when it is reached. A cell has none."""
        path, labels, kind, data = whole
        if isinstance(kind, TableType) and isinstance(data, Table):
            for key in order(kind, data):
                own = (*labels, self.key(key, kind))
                yield Part(path.child(write_key(key)), own, kind.cell, data.rows[key])
        elif isinstance(kind, Record | Counts) and isinstance(data, Mapping):
            names = self.fields(kind)
            for name, field in fields_of(kind).items():
                yield Part(path.child(name), (*labels, names[name]), field, data[name])

    def split(self, whole: Part, stays: Callable[[Type], bool], order: Order) -> Iterator[Part]:
        """The largest parts whose type stays in one piece; with `is_cell`, the cells."""
        if stays(whole.type):
            yield whole
        else:
            for part in self.parts(whole, order):
                yield from self.split(part, stays, order)


class EditorLabels(Labels):
    """In the reader's language, with numbers as they are typed."""

    def __init__(self, words: Describer) -> None:
        self._words = words

    def key(self, key: Key, table: TableType) -> str:
        return typed_key(key) if isinstance(key, Numbers) else self._words.phrase(key, table.key)

    def key_head(self, value: Value, table: TableType) -> str:
        return self._words.key_heading(value, table)

    def fields(self, record: Record | Counts) -> Mapping[str, str]:
        return self._words.field_labels(record)


def is_cell(kind: Type) -> bool:
    return not isinstance(kind, TableType | Record | Counts)


def cell_label(words: Describer, path: CellPath) -> str:
    return words.labeller.cell(path, words.language)
