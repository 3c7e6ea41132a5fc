"""The weights of a formula's result, stage by stage.

Results that depend on one another are kept together, as the weights of their combinations, and the
others apart. A result is forgotten once no later stage reads it, which merges combinations.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import lcm, prod
from operator import itemgetter
from typing import Any, Literal, NamedTuple, Protocol

from regelwerk.play.odds.bottleneck import Spot
from regelwerk.play.odds.effort import Effort, TooMuchWork
from regelwerk.play.odds.piles import Pile
from regelwerk.play.odds.question import is_stop
from regelwerk.play.odds.sums import extreme
from regelwerk.play.odds.weights import BITS_A_STEP, Stopped, Tally, Weights

Kind = Literal["plain", "max", "min", "fork", "forks"]
"""It rolls nothing, perhaps only choosing one of two numbers; it is one call of the dice; or it
uses them in any other way."""
ROLLING: tuple[Kind, ...] = ("fork", "forks")
_Row = tuple[Any, ...]
_Sums = dict[_Row, dict[Any, int]]
_ROWS_BETWEEN_PAUSES = 8
_PRODUCTS_A_STEP = 3


class Stage(NamedTuple):
    """Stages are known by their positions. Generated code holds them as plain tuples."""

    kind: Kind
    reads: tuple[int, ...]
    last_reader: int
    """For the formula's result, the number of stages."""
    may_be_pile: bool
    spot: Spot


Plan = Sequence[tuple[Kind, tuple[int, ...], int, bool, Spot]]
Functions = Sequence[Callable[..., Any]]


class Explores(Protocol):
    effort: Effort
    refusal: Any

    def explore(
        self, function: Callable[..., Any], arguments: Sequence[Any], side_fields: Any = None
    ) -> Weights: ...
    def of_fork(self, function: Callable[..., Any], arguments: Sequence[Any]) -> Weights: ...


class _Joint(NamedTuple):
    stages: tuple[int, ...]
    weights: Weights
    """Of their results. What has stopped is missing."""


class _FaceDown(Exception):
    """A stage has given a pile, which lasts only for one run."""


def run_stages(
    plan: Plan, functions: Functions, span: Iterable[int], results: dict[int, Any], dice: object
) -> None:
    """One after the other, with dice that fork."""
    for at in span:
        given = [results[read] for read in plan[at][1]]
        results[at] = functions[at](*given, *[dice] * (plan[at][0] in ROLLING))


def result_of(plan: Plan) -> int:
    return next(at for at in reversed(range(len(plan))) if plan[at][2] == len(plan))


def end_of_piles(plan: Plan, holders: Iterable[int], *, from_start: bool = False) -> int:
    """The first stage after all that may hold or read a pile, given those that start with one."""
    holding = set(holders)
    at, end = 0 if from_start else min(holding), 1 + max(holding, default=-1)
    while at < end:
        kind, reads, last_reader, may_be_pile, _spot = plan[at]
        if may_be_pile and (at in holding or kind in ROLLING or not holding.isdisjoint(reads)):
            holding.add(at)
            end = min(max(end, last_reader + 1), len(plan))
        at += 1
    return end


class Stages:
    def __init__(
        self,
        explorer: Explores,
        plan: Plan,
        functions: Functions,
        certain: dict[int, Any],
        side_fields: Any,
    ) -> None:
        """`side_fields` is given for the outermost rule."""
        self._side_fields = side_fields
        self._explorer = explorer
        self._effort = explorer.effort
        self._plan = plan
        self._functions = functions
        self._certain = certain
        """The results that can be only one thing."""
        self._joints: list[_Joint] = []
        self._stopped: Tally | None = None

    def weights(self, at: int) -> Weights:
        """From that stage on."""
        plan, effort = self._plan, self._effort
        while at < len(plan):
            steps_before = effort.steps_left
            try:
                if self._side_fields:
                    effort.done = max(effort.done, at / len(plan))
                at = self._advance(at)
            except TooMuchWork as excess:
                excess.passes(plan[at][4], effort, steps_before)
                raise
            if self._stopped and not all(joint.weights.of for joint in self._joints):
                return self._stopped.weights()
        result = result_of(plan)
        stages, rows, _size, total = self._joined(self._joints, (result,))
        position = stages.index(result)
        weights = Weights({row[position]: weight for row, weight in rows()}, total)
        if self._stopped is None:
            return weights
        self._stopped.by_total[total].update(weights.of)
        return self._stopped.weights()

    def _advance(self, at: int) -> int:
        kind, reads, _last_reader, may_be_pile, _spot = self._plan[at]
        function, explorer = self._functions[at], self._explorer
        if kind in ROLLING:
            function = partial(_face_up, function) if may_be_pile else function
            explore = partial(explorer.explore, side_fields=self._side_fields)
            try:
                weigh = partial(explorer.of_fork if kind == "fork" else explore, function)
                self._play(weigh, reads, at + 1, rolls=True)
            except _FaceDown:
                return self._with_piles(at)
        elif kind == "plain" or not self._took_extreme(at, is_highest=kind == "max"):
            self._play(function, reads, at + 1)
        return at + 1

    def _took_extreme(self, at: int, *, is_highest: bool) -> bool:
        """Of two numbers that depend on nothing else, no pairs need be formed."""
        last_read = [(read,) for read in self._plan[at][1] if self._plan[read][2] == at]
        alone = [joint for joint in self._joints if joint.stages in last_read]
        if len(alone) != 2:
            return False
        first, second = (joint.weights for joint in alone)
        ways = extreme(self._effort, first.of, second.of, is_highest=is_highest)
        self._joints = [joint for joint in self._joints if joint.stages not in last_read]
        self._joints.append(_Joint((at,), Weights(ways, first.total * second.total)))
        return True

    def _with_piles(self, start: int) -> int:
        """All stages until the last that reads the pile count as one."""
        plan, span = self._plan, range(start, end_of_piles(self._plan, [start]))
        reads = tuple({read: None for at in span for read in plan[at][1] if read < start})
        kept = tuple(at for at in span if plan[at][2] >= span.stop)

        def together(*given_and_dice: Any) -> _Row:
            results = dict(zip(reads, given_and_dice, strict=False))
            run_stages(plan, self._functions, span, results, given_and_dice[-1])
            return tuple([results[at] for at in kept])

        weigh = partial(self._explorer.explore, together)
        self._play(weigh, reads, span.stop, rolls=True, gives=kept)
        return span.stop

    def _play(
        self,
        function: Callable[..., Any],
        reads: tuple[int, ...],
        following: int,
        *,
        rolls: bool = False,
        gives: tuple[int, ...] | None = None,
    ) -> None:
        """`gives` names the results of a function that has several."""
        plan, is_apart = self._plan, set(reads).isdisjoint
        others = [joint for joint in self._joints if is_apart(joint.stages)]
        kept: list[int] = []
        if rolls and len(others) == len(self._joints):
            shares, total = function([self._certain[at] for at in reads])
            self._effort.spend(1 + len(shares) // _PRODUCTS_A_STEP)
            sums: _Sums = {(): dict(shares)}
        else:
            read = [joint for joint in self._joints if not is_apart(joint.stages)]
            stages, rows, size, total = self._joined(read, reads)
            kept = [at for at in stages if plan[at][2] >= following and at not in self._certain]
            given, keep = _picker(stages, reads), _picker(stages, kept)
            products = size * (2 + total.bit_length() // BITS_A_STEP)
            self._effort.spend(1 + products // _PRODUCTS_A_STEP)
            if rolls:
                sums, factor = self._rolled(function, rows, given, keep)
                total *= factor
            else:
                sums = self._calculated(function, rows(), given, keep)
        if gives is None and plan[following - 1][2] < following:
            gives, sums = (), self._forgotten(sums)
        weights: dict[_Row, int] = {}
        for row, outcomes in sums.items():
            if Stopped in map(type, outcomes):
                self._set_stops_aside(outcomes, total, others)
            for outcome, weight in outcomes.items():
                weights[(*row, outcome) if gives is None else row + outcome] = weight
        stages = (*kept, following - 1) if gives is None else (*kept, *gives)
        if len(weights) == 1 and total in weights.values():
            self._certain.update(zip(stages, *weights, strict=True))
        else:
            others.append(_Joint(stages, Weights(weights, total)))
        self._joints = others

    def _joined(
        self, joints: Sequence[_Joint], reads: tuple[int, ...]
    ) -> tuple[tuple[int, ...], Callable[[], Iterable[tuple[_Row, int]]], int, int]:
        """The stages, each combination of their results, how many there are, and their total."""
        certain = self._certain
        stages = tuple([at for at in reads if at in certain])
        if len(joints) == 1 and not stages:
            ((stages, (weights, total)),) = joints
            return stages, weights.items, len(weights), total
        start, size, total = tuple([certain[at] for at in stages]), 1, 1
        for joint in joints:
            stages += joint.stages
            size *= len(joint.weights.of)
            total *= joint.weights.total
        return stages, partial(_combinations, start, joints), size, total

    def _calculated(
        self, function: Callable[..., Any], rows: Iterable[tuple[_Row, int]], given: Any, keep: Any
    ) -> _Sums:
        sums: _Sums = defaultdict(partial(defaultdict, int))
        refusal, spend = self._explorer.refusal, self._effort.spend
        for done, (row, weight) in enumerate(rows):
            try:
                outcome = function(*given(row))
            except refusal as refused:
                if not is_stop(refused.reason):
                    raise
                outcome = Stopped(refused.reason)
            sums[keep(row)][outcome] += weight
            if not done % _ROWS_BETWEEN_PAUSES:
                spend(0)
        return sums

    def _rolled(
        self, weigh: Callable[..., Weights], rows: Callable[[], Any], given: Any, keep: Any
    ) -> tuple[_Sums, int]:
        """Also the factor by which the total grows."""
        effort, uses = self._effort, defaultdict[_Row, int](int)
        for row, _weight in rows():
            uses[given(row)] += 1
        found = {}
        for arguments, count in effort.paced(uses.items()):
            weights = found[arguments] = weigh(arguments)
            size = 1 + weights.total.bit_length() // BITS_A_STEP
            effort.spend(1 + count * len(weights.of) * size // _PRODUCTS_A_STEP)
        common = lcm(*[weights.total for weights in found.values()])
        sums: _Sums = defaultdict(partial(defaultdict, int))
        for row, weight in rows():
            shares, total = found[given(row)]
            target, scaled = sums[keep(row)], weight * (common // total)
            for outcome, share in shares.items():
                target[outcome] += scaled * share
        return sums, common

    def _forgotten(self, sums: _Sums) -> _Sums:
        """For a stage that matters only because it can stop the rule."""
        merged: _Sums = defaultdict(partial(defaultdict, int))
        for row, outcomes in sums.items():
            for outcome, weight in outcomes.items():
                merged[row][outcome if type(outcome) is Stopped else ()] += weight
        return merged

    def _set_stops_aside(self, outcomes: dict[Any, int], total: int, others: list[_Joint]) -> None:
        self._stopped = self._stopped or Tally()
        playing = prod(sum(joint.weights.of.values()) for joint in others)
        target = self._stopped.by_total[total * prod(joint.weights.total for joint in others)]
        for stop in [outcome for outcome in outcomes if type(outcome) is Stopped]:
            target[stop] += outcomes.pop(stop) * playing


def _face_up(function: Callable[..., Any], *arguments: Any) -> Any:
    if type(result := function(*arguments)) is Pile:
        raise _FaceDown
    return result


def _combinations(start: _Row, joints: Sequence[_Joint]) -> Iterable[tuple[_Row, int]]:
    if not joints:
        return ((start, 1),)
    last = joints[-1].weights.of.items()
    before = _combinations(start, joints[:-1])
    return ((row + more, weight * share) for row, weight in before for more, share in last)


def _picker(stages: tuple[int, ...], wanted: Sequence[int]) -> Callable[[_Row], _Row]:
    """From the results of some stages, those of the wanted ones."""
    if len(wanted) > 1:
        return itemgetter(*map(stages.index, wanted))
    first = stages.index(wanted[0]) if wanted else 0
    return itemgetter(slice(first, first + len(wanted)))
