"""Tables. Every game in a program shares them, so none can be changed."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, TypeVar

Key = TypeVar("Key")
Cell = TypeVar("Cell")
_LONGEST_DICT = 256


def read_only(rows: Mapping[Key, Cell]) -> Mapping[Key, Cell]:
    """The table, and each table within it."""
    return MappingProxyType({key: _read_only_cell(cell) for key, cell in rows.items()})


def _read_only_cell(cell: Any) -> Any:
    return read_only(cell) if isinstance(cell, dict) else cell


def by_ranges(
    rows: Mapping[tuple[int, int], Cell], faces: tuple[int, ...] = ()
) -> Mapping[int, Cell]:
    """A table with a cell for every number, from ascending rows `(first, last)` without gaps.

    With `faces`, only these numbers have a cell, and only they need a row.
    """
    table = WideTable(rows)
    if faces or len(table) <= _LONGEST_DICT:
        return read_only({key: table[key] for key in faces or table})
    return table


class WideTable(Mapping[int, Cell]):
    def __init__(self, rows: Mapping[tuple[int, int], Cell]) -> None:
        self.rows = read_only(rows)
        self._starts = tuple(first for first, _ in rows)
        self._cells = tuple(self.rows.values())
        self._keys = range(self._starts[0], max(rows)[1] + 1)

    def __getitem__(self, key: int) -> Cell:
        if not (self._keys.start <= key < self._keys.stop and key % 1 == 0):
            raise KeyError(key)
        return self._cells[bisect_right(self._starts, key) - 1]

    def __iter__(self) -> Iterator[int]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)
