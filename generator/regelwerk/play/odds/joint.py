"""The chance of each pair of sides in a contest, as a matrix."""

from typing import Any, NamedTuple

import numpy as np

from regelwerk.play.odds.states import Chances, Numbers


class Axis(NamedTuple):
    """The states of one side that are still followed, and where the matrix has them."""

    states: Numbers
    positions: Numbers

    def only(self, wanted: Any) -> "Axis":
        return Axis(self.states[wanted], self.positions[wanted])


def whole_axis(states: Numbers) -> Axis:
    return Axis(states, np.arange(len(states)))


class Joint(NamedTuple):
    """Dropping a state leaves the matrix as it is, since copying it costs as much as a step."""

    rows: Axis
    columns: Axis
    matrix: Chances
    is_turned: bool = False
    """Whether the rows are the second side's. Each step turns it."""

    @property
    def size(self) -> int:
        return len(self.rows.states) * len(self.columns.states)

    def total(self) -> float:
        counted = np.zeros(self.matrix.shape[1])
        counted[self.columns.positions] = 1
        return float(np.einsum("ij,j->i", self.matrix, counted)[self.rows.positions].sum())

    def first_by_second(self) -> tuple[Numbers, Numbers, Chances]:
        chances = self.matrix[np.ix_(self.rows.positions, self.columns.positions)]
        if self.is_turned:
            return self.columns.states, self.rows.states, chances.T
        return self.rows.states, self.columns.states, chances

    def pruned(self, allowance: float) -> tuple["Joint", float]:
        """Without its least likely states; and at least as much as they held."""
        rows, of_rows = likely(self.matrix.sum(axis=1)[self.rows.positions], allowance / 2)
        columns, of_columns = likely(self.matrix.sum(axis=0)[self.columns.positions], allowance / 2)
        pruned = self._replace(rows=self.rows.only(rows), columns=self.columns.only(columns))
        return pruned, of_rows + of_columns

    def distance(self, other: "Joint") -> float:
        """The sum of all differences; 2, the most there is, if their states differ."""
        *states, chances = self.first_by_second()
        *other_states, other_chances = other.first_by_second()
        if all(map(np.array_equal, states, other_states)):
            return float(np.abs(chances - other_chances).sum())
        return 2.0


def likely(chances: Chances, allowance: float) -> tuple[Numbers, float]:
    """The positions to keep, and the sum of the smallest chances that are left out."""
    order = np.argsort(chances)
    sums = np.cumsum(chances[order])
    dropped = min(int(np.searchsorted(sums, allowance)), len(order) - 1)
    return np.sort(order[dropped:]), float(sums[dropped - 1]) if dropped else 0.0
