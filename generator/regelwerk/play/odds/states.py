"""The states that a side of a contest can be in, numbered, and tables that fill on demand."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from itertools import chain
from operator import ge
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from regelwerk import limits
from regelwerk.play.odds.effort import Effort, TooMuchWork
from regelwerk.play.odds.weights import Stopped, Weigher

Numbers: TypeAlias = NDArray[np.intp]
Chances: TypeAlias = NDArray[np.float64]
Truths: TypeAlias = NDArray[np.bool_]
Mix: TypeAlias = tuple[tuple[Any, float], ...]
"""Outcomes with their chances."""


class States:
    """Both sides share them, as they share the steps. A refusal on the way is a state too."""

    def __init__(self, weigher: Weigher, is_out: Callable[[Any], bool]) -> None:
        self._weigher = weigher
        self.is_out = cache(partial(self.outcome, is_out))
        """A side that has stopped, or stops on being asked, is out."""
        self._stop: Stopped | None = None
        self._numbers: dict[Hashable, int] = {}
        self.sides: list[Any] = []
        self._are_out = ByState(self, lambda number: bool(self.is_out(self.sides[number])))

    def number(self, side: Hashable) -> int:
        number = self._numbers.setdefault(side, len(self.sides))
        if number == len(self.sides):
            self.sides.append(side)
        return number

    def are_out(self, numbers: Numbers) -> Truths:
        return self._are_out(numbers).astype(bool)

    def outcome(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Of a function that rolls nothing."""
        if Stopped in map(type, arguments):
            return self._stop
        return self._noted(self._weigher.outcome(function, *arguments))

    def chances(self, function: Callable[..., Any], rolls: bool, *arguments: Any) -> Mix:
        if not rolls or Stopped in map(type, arguments):
            return ((self.outcome(function, *arguments, None), 1.0),)
        weights = self._weigher.explore(function, arguments)
        return tuple((self._noted(end), w / weights.total) for end, w in weights.of.items())

    def _noted(self, outcome: Any) -> Any:
        if type(outcome) is Stopped:
            if self._stop not in (None, outcome):
                raise TooMuchWork  # the matrix cannot tell which of two refusals came first
            self._stop = outcome
        return outcome


class ByState:
    """A function from a state's number to a number of at least 0, for many states at once."""

    def __init__(self, states: States, find: Callable[[int], int]) -> None:
        self._sides = states.sides
        self._find = find
        self._known: Numbers = np.zeros(0, np.intp)

    def __call__(self, numbers: Numbers) -> Numbers:
        self._known = _enlarged(self._known, len(self._sides))
        found = self._known[numbers]
        if new := sorted(set(numbers[found < 0].tolist())):
            self._known[new] = list(map(self._find, new))
            return self._known[numbers]
        return found


class Moves:
    """For one step: the states that follow a state when it takes something. All are numbers."""

    def __init__(self, states: States, effort: Effort, follow: Callable[[int, int], Mix]) -> None:
        self._sides = states.sides
        self._effort = effort
        self._follow = follow
        self.takeable: list[Any] = []
        self._rows: Numbers = np.zeros((0, 0), np.intp)
        """By state and thing taken, the row in the two tables below."""
        self._used = 0
        self._twins: Numbers = np.zeros(0, np.intp)
        self._twins_known = 0, 0, 0
        self._targets: Numbers = np.zeros((0, 1), np.intp)
        self._chances: Chances = np.zeros((0, 1))

    def of(self, numbers: Numbers, taken: Numbers) -> tuple[Numbers, Chances]:
        """By state, thing taken and way. Missing ways repeat the first, at no chance."""
        if len(self._sides) * len(self.takeable) > limits.ODDS_PAIRS:
            raise TooMuchWork
        self._rows = _enlarged(self._rows, len(self._sides), len(self.takeable))
        count = self._rows.shape[1]
        cells = (numbers * count)[:, None] + taken
        rows = self._rows.take(cells)
        if new := sorted(set(cells[rows < 0].tolist())):
            self._effort.spend(2 * len(new))
            self._rows.put(new, self._added([self._follow(*divmod(cell, count)) for cell in new]))
            rows = self._rows.take(cells)
        return self._targets.take(rows, 0), self._chances.take(rows, 0)

    def twins(self, groups: ByState) -> Numbers:
        """For each state, the first of its group that is known to move as it does on anything."""
        known = self._used, len(self.takeable), len(self._sides)
        if known != self._twins_known:
            self._twins, self._twins_known = np.arange(len(self._sides)), known
            rows = _enlarged(self._rows, 0, len(self.takeable))[:, : len(self.takeable)]
            numbers = np.flatnonzero((rows >= 0).all(1))
            tables = groups(numbers), self._targets[rows[numbers]], self._chances[rows[numbers]]
            first: dict[Hashable, int] = {}
            self._twins[numbers] = [
                first.setdefault((group, targets.tobytes(), chances.tobytes()), number)
                for number, group, targets, chances in zip(numbers.tolist(), *tables, strict=True)
            ]
        return self._twins

    def _added(self, mixes: list[Mix]) -> range:
        if (wider := max(map(len, mixes)) - self._targets.shape[1]) > 0:
            self._targets = np.pad(self._targets, ((0, 0), (0, wider)), "edge")
            self._chances = np.pad(self._chances, ((0, 0), (0, wider)))
        start, width = self._used, self._targets.shape[1]
        self._used = stop = start + len(mixes)
        self._targets = _enlarged(self._targets, stop, width)
        self._chances = _enlarged(self._chances, stop, width)
        filled = (mix + ((mix[0][0], 0.0),) * (width - len(mix)) for mix in mixes)
        targets, chances = zip(*chain.from_iterable(filled), strict=True)
        self._targets.ravel()[start * width : stop * width] = targets
        self._chances.ravel()[start * width : stop * width] = chances
        return range(start, stop)


def _enlarged(table: NDArray[Any], *shape: int) -> NDArray[Any]:
    """To at least that shape, with room to spare. New cells hold -1."""
    if all(map(ge, table.shape, shape)):
        return table
    more = [(0, 0 if h >= n else n - h + h // 2) for h, n in zip(table.shape, shape, strict=True)]
    return np.pad(table, more, constant_values=-1)


def likely(chances: Chances, allowance: float) -> tuple[Numbers, float]:
    """The positions to keep, and the sum of the smallest chances that are left out."""
    order = np.argsort(chances)
    sums = np.cumsum(chances[order])
    dropped = min(int(np.searchsorted(sums, allowance)), len(order) - 1)
    return np.sort(order[dropped:]), float(sums[dropped - 1]) if dropped else 0.0
