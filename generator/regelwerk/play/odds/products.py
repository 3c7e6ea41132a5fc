"""Multiplies the matrix of a contest from both sides, in strips that fit the processor's cache."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from regelwerk.play.odds.joint import Joint, whole_axis
from regelwerk.play.odds.states import Chances, Numbers

SMALL = 60_000
"""Up to this many pairs, dense products beat sparse ones and the import of SciPy."""
_STRIP = 32
_WORKERS = 4


class Entries(NamedTuple):
    """Of a matrix that leads from sources to targets."""

    targets: Numbers
    sources: Numbers
    chances: Chances

    def matrix(self, height: int, width: int, *, is_dense: bool) -> Any:
        if is_dense:
            cells = self.targets * width + self.sources
            return np.bincount(cells, self.chances, height * width).reshape(height, width)
        from scipy.sparse import csr_array

        return csr_array((self.chances, (self.targets, self.sources)), shape=(height, width))


class RowGroup(NamedTuple):
    positions: Numbers
    start: int
    """Where its rows go in the matrix between the two products."""
    of_columns: Any


class Term(NamedTuple):
    start: int
    """Where its columns are in the matrix between the two products."""
    reached: Numbers
    """Which of the new column states these are."""
    of_rows: Any


class Room:
    """Memory that is used again and again, because fresh pages cost as much as the products."""

    def __init__(self) -> None:
        self._memory: Chances = np.empty(0)

    def matrix(self, height: int, width: int) -> Chances:
        if height * width > len(self._memory):
            self._memory = np.empty(2 * height * width)
        return self._memory[: height * width].reshape(height, width)


class Plan(NamedTuple):
    groups: list[RowGroup]
    terms: list[Term]
    row_states: Numbers
    column_states: Numbers
    is_dense: bool

    def apply(self, joint: Joint, rooms: tuple[Room, Room]) -> Joint:
        """The result takes the place of `joint`, turned, as a sparse product acts on rows only."""
        between = rooms[0].matrix(len(joint.rows.states), self.groups[0].of_columns.shape[0])
        result = rooms[1].matrix(len(self.column_states), len(self.row_states))

        def move_columns(group: RowGroup, strip: slice) -> None:
            rows = np.ascontiguousarray(joint.matrix[group.positions[strip]].T)
            between[group.start :][strip] = (group.of_columns @ rows).T

        def move_rows(term: Term, strip: slice) -> None:
            columns = np.ascontiguousarray(between[:, term.start :][:, strip])
            result[term.reached[strip]] += (term.of_rows @ columns).T

        for group in self.groups:
            self._in_strips(partial(move_columns, group), len(group.positions))
        result.fill(0)
        for term in self.terms:
            self._in_strips(partial(move_rows, term), len(term.reached))
        rows, columns = whole_axis(self.column_states), whole_axis(self.row_states)
        return Joint(rows, columns, result, not joint.is_turned)

    def _in_strips(self, work: Callable[[slice], None], length: int) -> None:
        if self.is_dense:
            work(slice(0, length))
        else:
            strips = [slice(at, min(at + _STRIP, length)) for at in range(0, length, _STRIP)]
            list(_workers().map(work, strips))


@cache
def _workers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(min(os.cpu_count() or 1, _WORKERS))
