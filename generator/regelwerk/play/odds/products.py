"""One step of a contest on its matrix, as products from both sides.

Between two groups the sides change independently of each other, so a step is a sum of terms with
one matrix for the rows and one for the columns. First each strip's rows move. What that gives is
cut into tiles, each of one new strip and one former group of rows, and turned. Then each tile's
columns move, by what that group has dealt.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, reduce
from itertools import groupby, pairwise
from math import prod
from operator import iadd
from typing import Any, NamedTuple

import numpy as np

from regelwerk import limits
from regelwerk.play.odds.effort import Effort, TooMuchWork
from regelwerk.play.odds.joint import NONE, Grouping, Joint, Strips, in_strips
from regelwerk.play.odds.states import Chances, Numbers, Truths
from regelwerk.play.odds.steps import Step, Taken

SMALL = 60_000
"""Up to this many pairs, a contest is cheap enough to be followed for more digits."""
_DENSE_ALWAYS = 3_000_000
"""Up to this many multiplications in a step, dense products beat sparse ones."""
_DENSE_BEYOND = 1_000_000_000
"""All larger steps together may take as many, since importing SciPy takes as long."""
_CELLS_FOR_WORKERS = 2_000_000
_CELLS_A_BATCH = 3_000_000
_WORKERS = min(os.cpu_count() or 1, 4)


class _Entries(NamedTuple):
    """Of a matrix that leads from sources, in ascending order, to targets."""

    targets: Numbers
    sources: Numbers
    chances: Chances

    def matrix(self, height: int, width: int, *, is_dense: bool) -> Any:
        if is_dense:
            cells = self.targets * width + self.sources
            return np.bincount(cells, self.chances, height * width).reshape(height, width)
        from scipy.sparse import csc_array

        starts = np.searchsorted(self.sources, np.arange(width + 1))
        return csc_array((self.chances, self.targets, starts), shape=(height, width))

    def within(self, start: int, stop: int) -> "_Entries":
        """Those with such targets, which are then counted from `start`."""
        kept = np.flatnonzero((self.targets >= start) & (self.targets < stop))
        return _Entries(self.targets[kept] - start, self.sources[kept], self.chances[kept])

    def longest_sum(self) -> int:
        return int(np.bincount(self.targets).max(initial=0))


class _Batch(NamedTuple):
    """Some of the new strips. One worker makes them, from tiles that stay in the cache."""

    of_rows: list[tuple[list[int], Any]]
    """For each term: its old strips, and the matrix that moves their rows into the tiles."""
    of_columns: list[tuple[int, Any]]
    """For each tile: its new strip, and the matrix that moves its columns."""


class _Plan(NamedTuple):
    batches: list[_Batch]
    by_group: Any
    """Adds up the new rows of each group."""
    rows: Numbers
    row_groups: Numbers
    columns: Strips
    roundings: int


class _Room:
    """Memory that is used again and again, because fresh pages cost as much as the products."""

    def __init__(self) -> None:
        self._memory: Chances = np.empty(0)

    def of(self, *shape: int) -> Chances:
        if prod(shape) > len(self._memory):
            self._memory = np.empty(2 * prod(shape))
        return self._memory[: prod(shape)].reshape(shape)


class Products:
    def __init__(self, effort: Effort) -> None:
        self._effort = effort
        self._for_tiles = [_Room() for _worker in range(_WORKERS)]
        self._for_results = [_Room(), _Room()]
        self._dense_left = _DENSE_BEYOND
        self._plans: dict[Step, dict[Any, _Plan]] = {}

    def after(self, joint: Joint, step: Step, coming: Step | Grouping) -> Joint:
        """The result is turned, as sparse products act on rows only. It lasts for one more step.

        At the end of a round, only the grouping of the states is `coming`.
        """
        plan = self._plan(joint, step, coming)
        old, (count, width) = joint.chances, plan.columns.states.shape
        new = self._for_results[joint.is_turned].of(count, len(plan.rows), width)
        row_sums = np.empty(new.shape[:2])
        column_sums = np.empty((count, plan.by_group.shape[0], width))
        batches = iter(plan.batches)

        def work(room: _Room) -> None:
            for of_rows, of_columns in batches:
                movers = [(strip, matrix) for strips, matrix in of_rows for strip in strips]
                tiles = room.of(len(of_columns), len(movers), old.shape[2], width)
                for place, (strip, matrix) in enumerate(movers):
                    moved = (matrix @ old[strip]).reshape(len(tiles), width, -1)
                    tiles[:, place] = moved.transpose(0, 2, 1)
                numbered = zip(of_columns, tiles.reshape(len(tiles), -1, width), strict=True)
                for strip, own in groupby(numbered, lambda pair: pair[0][0]):
                    new[strip] = made = reduce(iadd, (matrix @ tile for (_, matrix), tile in own))
                    row_sums[strip], column_sums[strip] = (
                        np.einsum("rc->r", made),
                        plan.by_group @ made,
                    )

        if len(plan.batches) == 1:
            work(self._for_tiles[0])
        else:
            list(_workers().map(work, self._for_tiles))
        self._effort.spend(0)
        return Joint(
            plan.rows, plan.row_groups, plan.columns, new, row_sums, column_sums,
            not joint.is_turned, plan.roundings,
        )  # fmt: skip

    def forget_steps(self) -> None:
        self._plans.clear()

    def _goes_dense(self, multiplications: int) -> bool:
        if multiplications <= _DENSE_ALWAYS:
            return True
        self._dense_left -= multiplications
        return self._dense_left >= 0

    def _plan(self, joint: Joint, step: Step, coming: Step | Grouping) -> _Plan:
        if joint.chances.size > SMALL:
            return _planned(joint, step, coming, self._effort, self._goes_dense)
        # A small contest soon has the same states in every round.
        facts = joint.rows, joint.columns.states, joint.row_sums > 0, joint.column_sums > 0
        key = coming, joint.chances.shape, *(fact.tobytes() for fact in facts)
        known = self._plans.get(step, {})
        plan = known.get(key) or _planned(joint, step, coming, self._effort, self._goes_dense)
        self._plans[step] = dict([*known.items()][-1:]) | {key: plan}
        return plan


def _terms(
    joint: Joint, step: Step, effort: Effort
) -> Iterator[tuple[Numbers, _Entries, dict[int, _Entries]]]:
    """For each term: its strips, how the rows move, and how the columns do beside each group."""

    def entries(states: Numbers, are_met: Truths, taken: Taken) -> _Entries:
        effort.spend(len(taken.things))
        positions = np.flatnonzero(are_met)
        targets, chances = step.moves.of(states[positions], taken.things)
        chances *= taken.chances[:, None]
        sources = np.repeat(positions, prod(targets.shape[1:]))
        return _Entries(targets.ravel(), sources, chances.ravel())

    row_groups = np.unique(joint.row_groups).tolist()
    for theirs in sorted(set(joint.columns.groups.tolist()) - {NONE}):
        strips = np.flatnonzero(joint.columns.groups == theirs)
        columns = joint.columns.states[strips].ravel()
        rows_met = joint.row_sums[strips].any(0) & (joint.rows != NONE)
        beside = joint.column_sums[strips].transpose(1, 0, 2).reshape(len(row_groups), -1) > 0
        met = dict(zip(row_groups, beside & (columns != NONE), strict=True))
        groups = [
            mine for mine in np.unique(joint.row_groups[rows_met]).tolist() if met[mine].any()
        ]
        for rows_take, columns_take in step.terms(groups, theirs) if groups else ():
            yield (
                strips,
                entries(
                    joint.rows, rows_met & np.isin(joint.row_groups, [*columns_take]), rows_take
                ),
                {mine: entries(columns, met[mine], taken) for mine, taken in columns_take.items()},
            )


def _merge_twins(moves: list[_Entries], coming: Step) -> None:
    present = np.flatnonzero(np.bincount(np.concatenate([entries.targets for entries in moves])))
    if (twins := coming.twins(present)) is not None:
        for entries in moves:
            entries.targets[:] = twins[entries.targets]


def _planned(
    joint: Joint,
    step: Step,
    coming: Step | Grouping,
    effort: Effort,
    goes_dense: Callable[[int], bool],
) -> _Plan:
    terms = list(_terms(joint, step, effort))
    grouping = coming.groups if isinstance(coming, Step) else coming
    if isinstance(coming, Step):
        _merge_twins([e for _s, rows, columns in terms for e in (rows, *columns.values())], coming)
    height, old_width = joint.chances.shape[1:]
    groups, group_of_row = np.unique(joint.row_groups, return_inverse=True)
    of_group: defaultdict[int, list[_Entries]] = defaultdict(list)
    places = 0
    for strips, _of_rows, of_columns in terms:
        for mine, entries in of_columns.items():
            of_group[mine].append(entries._replace(sources=entries.sources + places))
        places += len(strips) * old_width
    stacked = {g: _Entries(*map(np.concatenate, zip(*e, strict=True))) for g, e in of_group.items()}
    rows = np.flatnonzero(np.bincount(np.concatenate([e.targets for e in stacked.values()])))
    row_of_state = np.zeros(rows[-1] + 1, np.intp)
    row_of_state[rows] = np.arange(len(rows))

    comes_from = np.zeros((len(groups), max(term[1].targets.max() for term in terms) + 1), bool)
    for _strips, of_rows, _of_columns in terms:
        comes_from[group_of_row[of_rows.sources], of_rows.targets] = True
    reached = np.flatnonzero(comes_from.any(0))
    if len(rows) * len(reached) > limits.ODDS_PAIRS:
        raise TooMuchWork
    # States that come from the same groups share strips, which then have few tiles.
    columns = in_strips(reached, grouping(reached), list(comes_from[:, reached]))
    width = columns.states.shape[1]
    is_tile = (comes_from[:, columns.states] & (columns.states != NONE)).any(2).T
    tile_at, tile_rows = is_tile.cumsum().reshape(is_tile.shape) - 1, int(is_tile.sum()) * width
    if tile_rows * places > 3 * limits.ODDS_PAIRS:
        raise TooMuchWork

    is_dense = goes_dense(tile_rows * places * (height + len(rows)))
    strip_of_state, within = np.divmod(columns.positions(), width)
    tile_row = tile_at[strip_of_state].T * width + within
    row_movers = [
        (s.tolist(), e._replace(targets=tile_row[group_of_row[e.sources], e.targets]))
        for s, e, _of_columns in terms
    ]
    column_movers = {
        mine: e._replace(targets=row_of_state[e.targets]).matrix(
            len(rows), places, is_dense=is_dense
        )
        for mine, e in stacked.items()
    }
    tiles = [(strip, column_movers[groups[at]]) for strip, at in np.argwhere(is_tile).tolist()]
    batches = [
        _Batch(
            [
                (
                    strips,
                    e.within(a * width, b * width).matrix(
                        (b - a) * width, height, is_dense=is_dense
                    ),
                )
                for strips, e in row_movers
            ],
            tiles[a:b],
        )
        for a, b in _batch_bounds(is_tile.sum(1), places * width)
    ]
    row_groups = grouping(rows)
    kinds, kind_of_row = np.unique(row_groups, return_inverse=True)
    summed = _Entries(kind_of_row, np.arange(len(rows)), np.ones(len(rows)))
    by_group = summed.matrix(len(kinds), len(rows), is_dense=is_dense)
    roundings = max(term[1].longest_sum() for term in terms) + len(rows) + len(reached)
    roundings += sum(entries.longest_sum() for entries in stacked.values())
    return _Plan(batches, by_group, rows, row_groups, columns, roundings)


def _batch_bounds(tiles_of_strips: Numbers, cells_a_tile: int) -> Iterator[tuple[int, int]]:
    """The tiles of whole strips, in about equal shares for the workers."""
    starts = np.append(0, tiles_of_strips.cumsum())
    cells = int(starts[-1]) * cells_a_tile
    count = 1 if cells < _CELLS_FOR_WORKERS else _WORKERS * -(-cells // (_WORKERS * _CELLS_A_BATCH))
    bounds = starts[np.searchsorted(starts, np.linspace(0, starts[-1], count + 1))]
    return pairwise(np.unique(bounds).tolist())


@cache
def _workers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(_WORKERS)
