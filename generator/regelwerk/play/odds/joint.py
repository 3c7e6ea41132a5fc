"""The chance of each pair of sides in a contest, as a matrix that is stored in narrow strips.

The columns of a strip deal alike in the coming step, so one product moves all its rows, straight
from where it lies and within the processor's cache.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from regelwerk import limits
from regelwerk.play.odds.effort import TooMuchWork
from regelwerk.play.odds.pairs import Pairs
from regelwerk.play.odds.states import Chances, Numbers, States, likely

Grouping: TypeAlias = Callable[[Numbers], Numbers]
"""The group of each state in the coming step."""
NONE = -1
"""The state in an unused row or column, and the group of a state that takes no further step."""
_WIDEST = 32


class Strips(NamedTuple):
    """States laid out as the columns of strips."""

    states: Numbers
    """By strip and column."""
    groups: Numbers
    """By strip, ascending."""

    def positions(self) -> Numbers:
        """By state."""
        flat = self.states.ravel()
        positions, used = np.zeros(flat.max() + 1, np.intp), np.flatnonzero(flat != NONE)
        positions[flat[used]] = used
        return positions


def in_strips(states: Numbers, groups: Numbers, order: Sequence[Any] = ()) -> Strips:
    """Within a group, they are sorted by the keys in `order`."""
    distinct, counts = np.unique(groups, return_counts=True)
    width = min(_WIDEST, int(counts.max()), max(1, len(states) // (2 * len(distinct) - 1)))
    strips = -(-counts // width)
    gaps = strips * width - counts
    laid = np.full(strips.sum() * width, NONE)
    positions = np.arange(len(states)) + np.repeat(gaps.cumsum() - gaps, counts)
    laid[positions] = states[np.lexsort([*order, groups])]
    return Strips(laid.reshape(-1, width), np.repeat(distinct, strips))


class Block(NamedTuple):
    firsts: Numbers
    seconds: Numbers
    chances: Chances
    """By first and second side."""


class Joint(NamedTuple):
    """Dropping a state leaves the chances as they are, since copying costs as much as a step."""

    rows: Numbers
    row_groups: Numbers
    columns: Strips
    chances: Chances
    """By strip, row and column."""
    row_sums: Chances
    """By strip and row."""
    column_sums: Chances
    """By strip, place of the rows' group among `np.unique(row_groups)`, and column."""
    is_turned: bool = False
    """Whether the rows are the second side's. Each step turns it."""
    roundings: int = 0
    """At most so many were added to a chance in making this."""

    @property
    def size(self) -> int:
        return len(_used(self.rows)) * len(_used(self.columns.states))

    def total(self) -> float:
        by_row = np.einsum("src,sc->r", self.chances, (self.columns.states != NONE) * 1.0)
        return float(by_row[self.rows != NONE].sum())

    def block(self) -> Block:
        """In the order of the states."""
        rows, columns = self.rows, self.columns.states.ravel()
        at_rows, at_columns = (_used(s)[np.argsort(s[s != NONE])] for s in (rows, columns))
        strips, within = np.divmod(at_columns, self.chances.shape[2])
        chances = self.chances[strips, at_rows[:, None], within]
        if self.is_turned:
            return Block(columns[at_columns], rows[at_rows], chances.T)
        return Block(rows[at_rows], columns[at_columns], chances)

    def pruned(self, allowance: float) -> tuple["Joint", float]:
        """Without its least likely states; and at least as much as they held."""
        rows, of_rows = _likely(self.rows, self.row_sums.sum(0), allowance / 2)
        columns, of_columns = _likely(self.columns.states, self.column_sums.sum(1), allowance / 2)
        return self._with(rows, columns), of_rows + of_columns

    def parted(self, states: States) -> tuple["Joint", list[Block]]:
        """What plays on, and the pairs in which a side is out."""
        rows, columns = self.rows, self.columns.states
        out_rows, out_columns = (np.zeros(axis.shape, bool) for axis in (rows, columns))
        for are_out, axis in ((out_rows, rows), (out_columns, columns)):
            are_out[axis != NONE] = states.are_out(axis[axis != NONE])
        in_rows = np.where(out_rows, NONE, rows)
        return self._with(in_rows, np.where(out_columns, NONE, columns)), [
            self._with(np.where(out_rows, rows, NONE), columns).block(),
            self._with(in_rows, np.where(out_columns, columns, NONE)).block(),
        ]

    def _with(self, rows: Numbers, columns: Numbers) -> "Joint":
        return self._replace(rows=rows, columns=self.columns._replace(states=columns))


def listed(block: Block) -> Pairs:
    firsts, seconds, chances = block
    return Pairs(np.repeat(firsts, len(seconds)), np.tile(seconds, len(firsts)), chances.ravel())


def joint_of(pairs: Pairs, grouping: Grouping) -> Joint:
    rows, at_rows = np.unique(pairs.firsts, return_inverse=True)
    seconds = np.unique(pairs.seconds)
    if len(rows) * len(seconds) > limits.ODDS_PAIRS:
        raise TooMuchWork
    columns, row_groups = in_strips(seconds, grouping(seconds)), grouping(rows)
    count, width = columns.states.shape
    strips, within = np.divmod(columns.positions()[pairs.seconds], width)
    chances = np.zeros((count, len(rows), width))
    chances[strips, at_rows, within] = pairs.chances
    by_group = [chances[:, row_groups == group].sum(1) for group in np.unique(row_groups)]
    return Joint(rows, row_groups, columns, chances, chances.sum(2), np.stack(by_group, 1))


def _used(states: Numbers) -> Numbers:
    return np.flatnonzero(states != NONE)


def _likely(states: Numbers, chances: Chances, allowance: float) -> tuple[Numbers, float]:
    used = _used(states)
    kept, dropped = likely(chances.take(used), allowance)
    left = np.full(states.shape, NONE)
    left.put(used[kept], states.take(used[kept]))
    return left, dropped
