"""The weights of a contest's ends, too small by at most the error bound in all.

Whatever is dropped on the way, as negligible or as possible rounding error, is missing from the
sum of the weights. That is what makes the bound a guarantee.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import log
from operator import attrgetter
from typing import Any

import numpy as np

from regelwerk.play.odds.effort import Effort
from regelwerk.play.odds.joint import Joint, likely, whole_axis
from regelwerk.play.odds.products import SMALL, Room
from regelwerk.play.odds.question import UNFINISHED
from regelwerk.play.odds.rounds import Rounds, StepsIn
from regelwerk.play.odds.states import Chances, Numbers, States
from regelwerk.play.odds.steps import MatrixStep, is_exchange
from regelwerk.play.odds.weights import Stopped, Weights
from regelwerk.python.runtime._dice import CONTEST_ROUNDS

_TOTAL = 2**80
# How the tolerance is shared out. A small contest plays on for more digits, as they cost little.
_FOR_STATES, _FOR_ENDS, _FOR_LATE_ROUNDS, _FOR_LATE_ROUNDS_IF_SMALL = 0.75, 0.1, 0.05, 1e-5


def contest_weights(
    states: States,
    start: tuple[Any, Any],
    steps_in: StepsIn,
    rounds: Rounds,
    fields: Sequence[Sequence[str] | None],
    effort: Effort,
    tolerance: float,
) -> Weights:
    """Ends that agree in the `fields` of each side are merged into one of them."""
    ends = _Ends(states, fields)
    matrix_steps: list[MatrixStep] = []
    last = CONTEST_ROUNDS if rounds.most is None else rounds.most
    results: list[tuple[Any, float]] = []
    rows, columns = (whole_axis(np.array([states.number(side)])) for side in start)
    joint = Joint(rows, columns, np.ones((1, 1)))
    droppable, goal = tolerance * _FOR_STATES, tolerance * _FOR_LATE_ROUNDS_IF_SMALL
    undecided, unfinished, terms = 1.0, 0.0, 0
    rooms, before = (Room(), Room()), None
    for played in range(1, last + 1):
        rounds_left, undecided_before, pair_steps = last - played, undecided, 0
        if played == 1 or rounds.vary:
            if isinstance(steps := steps_in(played), Stopped):
                results.append((steps, undecided))
                break
            matrix_steps = _matrix_steps(states, steps, ends, effort, may_merge=not rounds.vary)
        for step in matrix_steps:
            pair_steps += joint.size
            joint = step.apply(joint, rooms)
            terms += 4 * sum(joint.matrix.shape) + 1000
            if joint.size > SMALL:
                joint, dropped = joint.pruned(droppable * min(0.08, 0.002 + joint.size / 2e8))
                droppable, goal = droppable - dropped, tolerance * _FOR_LATE_ROUNDS
        joint = ends.take_from(joint)
        if played == rounds.most:
            ends.add(joint)
        if rounds.are_counted:
            in_round = ends.handed_over(tolerance * _FOR_ENDS / last)
            results += [(rounds.end(end, played), chance) for end, chance in in_round]
        undecided = joint.total()
        if undecided < goal or played == rounds.most:
            break
        effort.spend_pairs(pair_steps, pair_steps * _rounds_foreseen(played, last, undecided))
        effort.pause(log(undecided) / log(goal))
        if not rounds_left:
            unfinished = undecided
        # No later round changes more than this one did, so no more than that can still end.
        elif before and (can_end := before.distance(joint) * rounds_left) < goal:
            unfinished = undecided - can_end
            break
        goes_on_alike = rounds.most is None and not rounds.vary
        may_be_stuck = goes_on_alike and (undecided_before - undecided) * rounds_left < goal
        before = joint._replace(matrix=joint.matrix.copy()) if may_be_stuck else None
    # Every chance is a sum of products of positive numbers, so relative errors only add up.
    scale = _TOTAL * (1 - (2 * terms) * 2.0**-53)
    weights: Counter[Any] = Counter()
    results += [*ends.handed_over(tolerance * _FOR_ENDS), (Stopped(UNFINISHED), unfinished)]
    for end, chance in results:
        weights[end] += int(chance * scale)
    return Weights(+weights, _TOTAL)


def _rounds_foreseen(played: int, last: int, undecided: float) -> int:
    """A contest that has hardly begun to end will go on for several times as long, and grow."""
    return min(last - played, 5 * played) if undecided > 0.999 else 0


def _matrix_steps(
    states: States, steps: Sequence[Any], ends: "_Ends", effort: Effort, *, may_merge: bool
) -> list[MatrixStep]:
    runs: list[list[Any]] = []
    for step in steps:
        if is_exchange(step) or not runs:
            runs.append([])
        runs[-1].append(step)
    matrix_steps = [MatrixStep(states, run, effort) for run in runs]
    if may_merge and len(runs) > 1 and not is_exchange(steps[0]):
        # Sides are alike at the end of a round if they end alike and start the next one alike.
        opening, stand_ins = matrix_steps[0], dict[Any, Any]()

        def stand_in(side: Any) -> Any:
            fate = None if states.is_out(side) else frozenset(opening.follow(None, side))
            return stand_ins.setdefault((fate, *(key(side) for key in ends.keys)), side)

        matrix_steps[-1].stand_in = stand_in
    return matrix_steps


class _Ends:
    """The chances of the pairs in which a side is out."""

    def __init__(self, states: States, fields: Sequence[Sequence[str] | None]) -> None:
        self._states = states
        self.keys = [_key_of(states, names) for names in fields]
        self._stand_ins: list[dict[Any, int]] = [{}, {}]
        self._pairs: Numbers = np.zeros(0, np.intp)
        self._chances: Chances = np.zeros(0)

    def take_from(self, joint: Joint) -> Joint:
        """Gives the pairs that play on."""
        rows, columns = joint.rows, joint.columns
        out_rows, out_columns = (self._states.are_out(axis.states) for axis in (rows, columns))
        playing = joint._replace(rows=rows.only(~out_rows), columns=columns.only(~out_columns))
        self.add(joint._replace(rows=rows.only(out_rows)))
        self.add(playing._replace(columns=columns.only(out_columns)))
        return playing

    def handed_over(self, allowance: float) -> list[tuple[Any, float]]:
        """Those since the last time."""
        if not len(self._pairs):
            return []
        kept, _dropped = likely(self._chances, allowance if len(self._pairs) > SMALL // 10 else 0)
        sides, pairs = self._states.sides, self._pairs[kept].tolist()
        ends = [self._end(sides[pair >> 32], sides[pair & 0xFFFFFFFF]) for pair in pairs]
        chances = self._chances[kept].tolist()
        self._pairs, self._chances = self._pairs[:0], self._chances[:0]
        return list(zip(ends, chances, strict=True))

    def _end(self, first: Any, second: Any) -> Any:
        is_out = self._states.is_out
        seen = first, second, is_out(first) or is_out(second)
        return next((each for each in seen if type(each) is Stopped), (first, second))

    def add(self, ended: Joint) -> None:
        if not ended.size:
            return
        firsts, seconds, chances = ended.first_by_second()
        stand_ins: list[Numbers] = []
        for axis, numbers in enumerate((firsts, seconds)):
            key, known, sides = self.keys[axis], self._stand_ins[axis], self._states.sides
            merged = np.array([known.setdefault(key(sides[n]), n) for n in numbers.tolist()])
            order = np.argsort(merged)
            distinct, starts = np.unique(merged[order], return_index=True)
            chances = np.add.reduceat(chances.take(order, axis), starts, axis)
            stand_ins.append(distinct)
        pairs: Numbers = np.add.outer(stand_ins[0] * 2**32, stand_ins[1]).ravel()
        self._pairs, positions = np.unique(np.append(self._pairs, pairs), return_inverse=True)
        self._chances = np.bincount(positions, np.append(self._chances, chances)).astype(float)


def _key_of(states: States, fields: Sequence[str] | None) -> Callable[[Any], Any]:
    """Sides that are out stay apart, as the rest of the rule may rely on one of them being so."""
    if fields is None:
        return lambda side: side
    read = attrgetter(*fields) if fields else lambda side: None
    return lambda side: side if type(side) is Stopped else (states.is_out(side), read(side))
