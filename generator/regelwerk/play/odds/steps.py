"""One step of a contest, as products of matrices.

States that deal alike form a group. Between two groups the sides change independently of each
other, so the step is a sum of terms with one matrix for the rows and one for the columns.
A state takes only what it can really be dealt: the proof covers nothing else.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Any

import numpy as np

from regelwerk import limits
from regelwerk.play.odds.effort import Effort, TooMuchWork
from regelwerk.play.odds.joint import Axis, Joint, whole_axis
from regelwerk.play.odds.products import SMALL, Entries, Plan, Room, RowGroup, Term
from regelwerk.play.odds.states import Mix, Moves, Numbers, States, Truths

_NOTHING_DEALT: Mix = ((None, 1.0),)
_NO_ENTRIES = Entries(np.zeros(0, np.intp), np.zeros(0, np.intp), np.zeros(0))


def is_exchange(step: Any) -> bool:
    return hasattr(step, "deals")


class MatrixStep:
    """Of `steps`, only the first may be an exchange. Both sides have the same functions."""

    def __init__(self, states: States, steps: Sequence[Any], effort: Effort) -> None:
        self._states = states
        self._steps = steps
        self._effort = effort
        self._is_exchange = is_exchange(steps[0])
        self._groups: dict[frozenset[Any], int] = {}
        self._dealt: list[Mix] = []
        self._group_of = cache(self._find_group)
        self._moves = cache(lambda taken: Moves(states, effort, partial(self.follow, taken)))
        self._taken = cache(self._find_taken)
        self._after = cache(self._find_after)
        self._alone = [
            cache(partial(states.chances, s.becomes[0], s.becomes_rolls)) for s in steps[1:]
        ]
        self._plans: dict[tuple[Any, ...], Plan] = {}
        self.stand_in: Callable[[Any], Any] = lambda side: side
        """Gives one side for all those that will fare alike."""

    def apply(self, joint: Joint, rooms: tuple[Room, Room]) -> Joint:
        is_possible = joint.matrix > 0
        if joint.matrix.size > SMALL:
            return self._plan(joint, is_possible).apply(joint, rooms)
        # A small contest soon has the same states in every round.
        key = is_possible.shape, *(a.tobytes() for a in (*joint.rows, *joint.columns, is_possible))
        plan = self._plans.get(key) or self._plan(joint, is_possible)
        self._plans = dict([*self._plans.items()][-1:]) | {key: plan}
        return plan.apply(joint, rooms)

    def follow(self, taken: Any, side: Any) -> Mix:
        step = self._steps[0]
        arguments = (side, taken) if self._is_exchange else (side,)
        return _then(
            self._states.chances(step.becomes[0], step.becomes_rolls, *arguments), self._after
        )

    def _find_after(self, side: Any) -> Mix:
        """Through the steps after the first."""
        mix: Mix = ((side, 1.0),)
        for follow in self._alone:
            self._effort.spend(0)
            mix = _then(mix, follow)
        return _then(mix, lambda last: ((self.stand_in(last), 1.0),))

    def _drafts(
        self, row_groups: dict[int, Axis], rows: Axis, all_columns: Axis, is_possible: Truths
    ) -> Iterator[tuple[Entries, dict[int, Entries]]]:
        """For each term: how the rows move, and how the columns do beside each group of rows."""
        beside = {mine: _any(is_possible[axis.positions], 0) for mine, axis in row_groups.items()}
        group_of_row = np.repeat(list(row_groups), [len(a.states) for a in row_groups.values()])
        in_order = whole_axis(rows.states)
        for theirs, columns in self._grouped(all_columns).items():
            rows_met = _any(is_possible.take(columns.positions, 1), 1)[rows.positions]
            met = {mine: columns.only(are[columns.positions]) for mine, are in beside.items()}
            groups_met = [mine for mine, axis in met.items() if len(axis.states)]
            for rows_take, columns_take in self._terms(groups_met, theirs) if groups_met else ():
                takers = in_order.only(rows_met & np.isin(group_of_row, list(columns_take)))
                yield (
                    self._entries(takers, rows_take),
                    {mine: self._entries(met[mine], mix) for mine, mix in columns_take.items()},
                )

    def _plan(self, joint: Joint, is_possible: Truths) -> Plan:
        row_groups = self._grouped(joint.rows)
        rows, positions = map(np.concatenate, zip(*row_groups.values(), strict=True))
        drafts = list(self._drafts(row_groups, Axis(rows, positions), joint.columns, is_possible))
        new_rows = self._reached([of_rows for of_rows, _of_columns in drafts])
        reaches = [self._reached(list(of_columns.values())) for _of_rows, of_columns in drafts]
        new_columns = np.unique(np.concatenate(reaches))
        starts = np.cumsum([0, *map(len, reaches)]).tolist()
        if max(len(new_rows) * len(new_columns), len(rows) * starts[-1] // 2) > limits.ODDS_PAIRS:
            raise TooMuchWork
        is_dense = max(len(new_rows) * len(new_columns), joint.matrix.size) <= SMALL
        groups, start = [], 0
        for mine, axis in row_groups.items():
            parts = [
                _renumbered(of_columns[mine], reach, offset)
                for (_rows, of_columns), reach, offset in zip(drafts, reaches, starts, strict=False)
                if mine in of_columns
            ]
            stacked = Entries(*map(np.concatenate, zip(_NO_ENTRIES, *parts, strict=True)))
            matrix = stacked.matrix(starts[-1], joint.matrix.shape[1], is_dense=is_dense)
            groups.append(RowGroup(axis.positions, start, matrix))
            start += len(axis.states)
        terms = [
            Term(
                offset,
                np.searchsorted(new_columns, reach),
                _renumbered(of_rows, new_rows).matrix(len(new_rows), len(rows), is_dense=is_dense),
            )
            for (of_rows, _columns), reach, offset in zip(drafts, reaches, starts, strict=False)
        ]
        return Plan(groups, terms, new_rows, new_columns, is_dense)

    def _terms(self, row_groups: list[int], theirs: int) -> Iterator[tuple[Mix, dict[int, Mix]]]:
        """What the rows take from one group of columns, and that then from each group of rows."""
        if getattr(self._steps[0], "compares", None) is None:
            yield self._dealt[theirs], {mine: self._dealt[mine] for mine in row_groups}
            return
        by_taken: defaultdict[Any, dict[int, Mix]] = defaultdict(dict)
        for mine in row_groups:
            for taken, mix in self._taken(mine, theirs).items():
                by_taken[taken][mine] = tuple(mix.items())
        yield from ((((taken, 1.0),), mixes) for taken, mixes in by_taken.items())

    def _find_taken(self, mine: int, theirs: int) -> dict[Any, dict[Any, float]]:
        """Of opposed rolls: the chance of each outcome for the one side and for the other."""
        compares = partial(self._states.outcome, self._steps[0].compares[0])
        self._effort.spend(len(self._dealt[mine]) * len(self._dealt[theirs]))
        taken: dict[Any, dict[Any, float]] = defaultdict(lambda: defaultdict(float))
        for first, chance in self._dealt[mine]:
            for second, other in self._dealt[theirs]:
                taken[compares(first, second)][compares(second, first)] += chance * other
        return taken

    def _grouped(self, axis: Axis) -> dict[int, Axis]:
        groups = np.array([self._group_of(number) for number in axis.states.tolist()])
        return {group: axis.only(groups == group) for group in np.unique(groups).tolist()}

    def _find_group(self, number: int) -> int:
        dealt, step = _NOTHING_DEALT, self._steps[0]
        if self._is_exchange:
            dealt = self._states.chances(
                step.deals[0], step.deals_rolls, self._states.sides[number]
            )
        group = self._groups.setdefault(frozenset(dealt), len(self._dealt))
        if group == len(self._dealt):
            self._dealt.append(dealt)
        return group

    def _entries(self, axis: Axis, mix: Mix) -> Entries:
        self._effort.spend(len(mix))
        moves = [(*self._moves(taken).of(axis.states), chance) for taken, chance in mix]
        targets = np.hstack([targets for targets, _chances, _chance in moves])
        chances = np.hstack([chances * chance for _targets, chances, chance in moves])
        sources = np.repeat(axis.positions, targets.shape[1])
        return Entries(targets.ravel(), sources, chances.ravel())

    def _reached(self, matrices: list[Entries]) -> Numbers:
        is_reached = np.zeros(len(self._states.sides), bool)
        for entries in matrices:
            is_reached[entries.targets] = True
        return np.flatnonzero(is_reached)


def _any(matrix: Truths, axis: int) -> Truths:
    return np.asarray(matrix.any(axis))


def _renumbered(entries: Entries, reached: Numbers, offset: int = 0) -> Entries:
    """With positions among the reached states for targets."""
    positions = np.empty(reached[-1] + 1, np.intp)
    positions[reached] = np.arange(offset, offset + len(reached))
    return entries._replace(targets=positions[entries.targets])


def _then(mix: Mix, follow: Callable[[Any], Mix]) -> Mix:
    if len(mix) == 1 and mix[0][1] == 1:
        return follow(mix[0][0])
    following: defaultdict[Any, float] = defaultdict(float)
    for before, chance in mix:
        for after, other in follow(before):
            following[after] += chance * other
    return tuple(following.items())
