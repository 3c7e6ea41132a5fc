"""The weights of a contest's ends, too small by at most the error bound in all.

Whatever is dropped on the way, as negligible or as possible rounding error, is missing from the
sum of the weights. That is what makes the bound a guarantee.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import log
from typing import Any

import numpy as np

from regelwerk.play.odds import products
from regelwerk.play.odds.effort import Effort
from regelwerk.play.odds.ends import Ends
from regelwerk.play.odds.joint import NONE, Grouping, Joint, joint_of, listed
from regelwerk.play.odds.pairs import COST_OF_A_WAY, Pairs
from regelwerk.play.odds.question import UNFINISHED
from regelwerk.play.odds.rounds import Rounds, StepsIn
from regelwerk.play.odds.states import Numbers, States
from regelwerk.play.odds.steps import Step, is_exchange
from regelwerk.play.odds.weights import Stopped, Weights
from regelwerk.python.runtime._dice import CONTEST_ROUNDS

_TOTAL = 2**80
# How the tolerance is shared out. A small contest plays on for more digits, as they cost little.
_FOR_STATES, _FOR_ENDS, _FOR_LATE_ROUNDS, _FOR_LATE_ROUNDS_IF_SMALL = 0.75, 0.1, 0.05, 1e-5
_TO_DROP_IF_SMALL = 1e-6
_FEW_LISTED = 100
_ROUNDINGS_IN_A_MOVE = 1000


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
    ends, board = Ends(states, fields), _Board(states, start, effort, tolerance)
    last = CONTEST_ROUNDS if rounds.most is None else rounds.most
    results: list[tuple[Any, float]] = []
    undecided, unfinished, before = 1.0, 0.0, None
    for played in range(1, last + 1):
        rounds_left, undecided_before = last - played, undecided
        if played == 1 or rounds.vary:
            if isinstance(steps := steps_in(played), Stopped):
                results.append((steps, undecided))
                break
            board.take_up(_joined(states, steps, ends, effort, may_merge=not rounds.vary))
        pair_steps = board.play_round(comes_again=rounds_left > 0 and not rounds.vary)
        playing = board.playing = ends.take_from(board.playing)
        if played == rounds.most:
            ends.add(playing)
        if rounds.are_counted:
            in_round = ends.handed_over(tolerance * _FOR_ENDS / last)
            results += [(rounds.end(end, played), chance) for end, chance in in_round]
        undecided = playing.total()
        goal = tolerance * (_FOR_LATE_ROUNDS if board.was_large else _FOR_LATE_ROUNDS_IF_SMALL)
        if undecided < goal or played == rounds.most:
            break
        effort.spend_pairs(pair_steps, pair_steps * _rounds_foreseen(played, last, undecided))
        effort.pause(log(undecided) / log(goal))
        if not rounds_left:
            unfinished = undecided
        # No later round changes more than this one did, so no more than that can still end.
        elif before and (can_end := before.distance(board.pairs()) * rounds_left) < goal:
            unfinished = undecided - can_end
            break
        goes_on_alike = rounds.most is None and not rounds.vary
        may_be_stuck = goes_on_alike and (undecided_before - undecided) * rounds_left < goal
        before = board.pairs() if may_be_stuck and board.is_worth_comparing() else None
    results += [*ends.handed_over(tolerance * _FOR_ENDS), (Stopped(UNFINISHED), unfinished)]
    # Every chance is a sum of products of positive numbers, so relative errors only add up.
    scale = _TOTAL * (1 - 2 * (board.roundings + ends.roundings) * 2.0**-53)
    weights: Counter[Any] = Counter()
    for end, chance in results:
        weights[end] += int(chance * scale)
    return Weights(+weights, _TOTAL)


class _Board:
    """The pairs that are still playing: in a list, until a matrix moves them more quickly."""

    def __init__(
        self, states: States, start: tuple[Any, Any], effort: Effort, tolerance: float
    ) -> None:
        firsts, seconds = (np.array([states.number(side)]) for side in start)
        self.playing: Pairs | Joint = Pairs(firsts, seconds, np.ones(1))
        self.was_large = False
        self.roundings = 0
        self._states = states
        self._states_known = 0
        self._steps: list[Step] = []
        self._products = products.Products(effort)
        self._droppable = tolerance * _FOR_STATES

    def take_up(self, steps: list[Step]) -> None:
        self._steps = steps
        self._products.forget_steps()
        if steps and isinstance(self.playing, Joint):
            self.playing = joint_of(self.pairs(), steps[0].groups)

    def play_round(self, *, comes_again: bool) -> int:
        """Gives the work, in cells of a matrix."""
        at_the_end = self._next_round_groups if comes_again else _no_groups
        following: list[Step | Grouping] = [*self._steps[1:], at_the_end]
        work = 0
        for step, coming in zip(self._steps, following, strict=False):
            work += self.playing.size * (COST_OF_A_WAY if isinstance(self.playing, Pairs) else 1)
            self.playing = self._after(step, coming)
            self.roundings += self.playing.roundings + _ROUNDINGS_IN_A_MOVE
            self._prune()
        return work

    def pairs(self) -> Pairs:
        return self.playing if isinstance(self.playing, Pairs) else listed(self.playing.block())

    def is_worth_comparing(self) -> bool:
        """With the next round. A contest that is stuck has long stopped meeting new states."""
        known, self._states_known = self._states_known, len(self._states.sides)
        return known == self._states_known

    def _after(self, step: Step, coming: Step | Grouping) -> Pairs | Joint:
        playing = self.playing
        if isinstance(playing, Pairs):
            if moved := playing.after(step):
                return moved
            playing = joint_of(playing, step.groups)
        return self._products.after(playing, step, coming)

    def _prune(self) -> None:
        size, is_listed = self.playing.size, isinstance(self.playing, Pairs)
        if size <= (_FEW_LISTED if is_listed else products.SMALL // 10):
            return
        share = _TO_DROP_IF_SMALL
        if size > products.SMALL and not is_listed:
            share, self.was_large = min(0.08, 0.002 + size / 2e8), True
        self.playing, dropped = self.playing.pruned(self._droppable * share)
        self._droppable -= dropped

    def _next_round_groups(self, numbers: Numbers) -> Numbers:
        groups, play_on = _no_groups(numbers), ~self._states.are_out(numbers)
        groups[play_on] = self._steps[0].groups(numbers[play_on])
        return groups


def _no_groups(numbers: Numbers) -> Numbers:
    return np.full(len(numbers), NONE)


def _rounds_foreseen(played: int, last: int, undecided: float) -> int:
    """A contest that has hardly begun to end will go on for several times as long, and grow."""
    return min(last - played, 5 * played) if undecided > 0.999 else 0


def _joined(
    states: States, steps: Sequence[Any], ends: Ends, effort: Effort, *, may_merge: bool
) -> list[Step]:
    """What the sides do alone is joined to the step before it."""
    runs: list[list[Any]] = []
    for step in steps:
        if is_exchange(step) or not runs:
            runs.append([])
        runs[-1].append(step)
    joined = [Step(states, run, effort) for run in runs]
    if may_merge and len(runs) > 1 and not is_exchange(steps[0]):
        # Sides are alike at the end of a round if they end alike and start the next one alike.
        opening, stand_ins = joined[0], dict[Any, int]()

        @cache
        def stand_in(number: int) -> int:
            side = states.sides[number]
            fate = None if states.is_out(side) else frozenset(opening.follow(number))
            return stand_ins.setdefault((fate, *(key(side) for key in ends.keys)), number)

        joined[-1].stand_in = stand_in
    return joined
