"""Tables whose rows cover ranges of numbers."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ._typing import TypeVar

Cell = TypeVar("Cell")
_LONGEST_DICT = 256


def by_ranges(
    rows: Mapping[tuple[int, int], Cell], faces: tuple[int, ...] = ()
) -> Mapping[int, Cell]:
    """A table with a cell for every number, from ascending rows `(first, last)` without gaps.

    With `faces`, only these numbers have a cell, and only they need a row.
    """
    if faces:
        table = _WideTable(rows)
        return {face: table[face] for face in faces}
    if sum(last - first + 1 for first, last in rows) > _LONGEST_DICT:
        return _WideTable(rows)
    return {key: cell for (first, last), cell in rows.items() for key in range(first, last + 1)}


class _WideTable(Mapping[int, Cell]):
    def __init__(self, rows: Mapping[tuple[int, int], Cell]) -> None:
        from bisect import bisect_right

        self._bisect = bisect_right
        self._starts = [first for first, _ in rows]
        self._cells = list(rows.values())
        self._keys = range(self._starts[0], max(rows)[1] + 1)

    def __getitem__(self, key: int) -> Cell:
        if not (self._keys.start <= key < self._keys.stop and key % 1 == 0):
            raise KeyError(key)
        return self._cells[self._bisect(self._starts, key) - 1]

    def __iter__(self) -> Iterator[int]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)
