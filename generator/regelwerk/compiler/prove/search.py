"""Settles a rule's doubts: halves the inputs until every part is safe, or finds one that fails."""

from collections import ChainMap, Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from itertools import islice
from random import Random
from typing import NamedTuple, cast

from regelwerk import limits
from regelwerk.compiler.prove.inputs import Box, Chooser, Inputs, Span
from regelwerk.compiler.prove.knowledge import Budget, OutOfSteps
from regelwerk.compiler.prove.path import Doubts, Groundwork, Path
from regelwerk.compiler.prove.statements import walk_rule
from regelwerk.model.pack import Rule, Value
from regelwerk.model.types import Number

STEPS_FOR_A_RULE = 2_000
"""Each rule adds these to the steps left over, so that a long pack never runs out by length."""
_STEPS_TO_JUDGE_PACE = 25_000
_FIRST_TRIES = 8
_LAST_TRIES = 100
_FEW_OPTIONS = 8
_INPUTS_SIMPLIFIED = 40


class Verdict(NamedTuple):
    failing: Path | None
    """An exact walk that ends in a doubt."""
    open: Doubts
    """Those that were not shown to be groundless."""


class Search:
    """All rules of a pack draw on one store of steps, each on at most half of what is left."""

    def __init__(self) -> None:
        self._store = 2 * limits.PROOF_WORK

    def verdict(self, groundwork: Groundwork, rule: Rule, doubts: Doubts) -> Verdict:
        self._store += STEPS_FOR_A_RULE
        verdict = Verdict(None, doubts)
        with self._limited(groundwork, limits.PROOF_WORK) as limited:
            verdict = _halved(limited, rule, doubts)
        if verdict.open and not verdict.failing:  # halving may not have left its first corner
            with self._limited(groundwork, _STEPS_TO_JUDGE_PACE) as limited:
                if failing := _tried(limited, rule, {}, islice(_choosers(), _LAST_TRIES)):
                    return Verdict(failing, doubts)
        return verdict

    def plainest(self, failing: Path, rule: Rule) -> Path:
        """The same failure with simpler inputs, as far as the steps last."""
        with self._limited(failing.groundwork, limits.PROOF_WORK) as limited:
            for key in list(failing.inputs.chosen)[:_INPUTS_SIMPLIFIED]:
                simpler = _exact_walk(limited, rule, failing.inputs.chosen | {key: 0})
                if simpler.doubt and failing.doubt and simpler.doubt.part is failing.doubt.part:
                    failing = simpler
            _put_likeliest_value_first(limited, failing, rule)
        return failing

    @contextmanager
    def _limited(self, groundwork: Groundwork, most: int) -> Iterator[Groundwork]:
        budget = Budget(allowed := min(most, self._store // 2))
        try:
            with suppress(OutOfSteps, RecursionError):
                yield groundwork._replace(budget=budget)
        finally:
            self._store = max(0, self._store - allowed + budget.steps)


def _halved(groundwork: Groundwork, rule: Rule, doubts: Doubts) -> Verdict:
    """Whenever its pace would not get it to the end, it gives up the doubt that holds it up."""
    budget, watched, choosers = groundwork.budget, set(doubts), _choosers()
    boxes: list[tuple[Box, float]] = [({}, 1.0)]  # each with its share of all inputs
    met: Counter[Hashable] = Counter()
    steps_before, settled = budget.steps, 0.0
    while boxes and watched:
        if met and (spent := steps_before - budget.steps) > _STEPS_TO_JUDGE_PACE:
            if spent * sum(share for _box, share in boxes) > settled * budget.steps:
                watched.discard(met.most_common(1)[0][0])
            met, steps_before, settled = Counter(), budget.steps, 0.0
            continue
        box, share = boxes.pop()
        whole = Path(groundwork, Inputs(box), is_thorough=True, watched=watched)
        walk_rule(whole, rule)
        if whole.doubt is None:
            settled += share
            continue
        met[whole.doubt.key] += 1
        if failing := _tried(groundwork, rule, box, islice(choosers, 1 if box else _FIRST_TRIES)):
            return Verdict(failing, doubts)
        spans = whole.inputs.spans
        if suspects := [key for key in spans if key in whole.doubt.causes] or list(spans):
            key = max(suspects, key=lambda key: _urgency(spans[key]))
            boxes += [(half, share / 2) for half in _halves(box, key, spans[key])]
        else:  # nothing is left to halve
            watched.discard(whole.doubt.key)
            boxes.append((box, share))
    return Verdict(None, {key: doubt for key, doubt in doubts.items() if key not in watched})


def _tried(
    groundwork: Groundwork, rule: Rule, box: Box, choosers: Iterator[Chooser]
) -> Path | None:
    for chooser in choosers:
        path = Path(groundwork, Inputs(box, chooser), is_thorough=True)
        walk_rule(path, rule)
        if path.doubt:
            return path
    return None


def _exact_walk(groundwork: Groundwork, rule: Rule, chosen: dict[Hashable, Number]) -> Path:
    path = Path(groundwork, Inputs({}, lambda key, span: chosen.get(key, 0)), is_thorough=True)
    walk_rule(path, rule)
    return path


def _put_likeliest_value_first(groundwork: Groundwork, failing: Path, rule: Rule) -> None:
    """A number that would let this input pass if it were one off was probably just changed."""

    def passes_with(value: Value) -> bool:
        values = ChainMap(
            {value.about.name: value}, cast(dict[str, Value], groundwork.declared.values)
        )
        changed = groundwork._replace(declared=groundwork.declared._replace(values=values))
        return _exact_walk(changed, rule, failing.inputs.chosen).doubt is None

    likely = set()
    with suppress(OutOfSteps):
        for name in dict.fromkeys(reading.part.name for reading in failing.readings):
            value = groundwork.declared.values[name]
            if type(value.data) is int and any(
                passes_with(value._replace(data=value.data + change)) for change in (-1, 1)
            ):
                likely.add(name)
    failing.readings.sort(key=lambda reading: reading.part.name not in likely)


def _choosers() -> Iterator[Chooser]:
    yield lambda key, span: 0
    yield lambda key, span: span.high
    yield lambda key, span: span.low
    random = Random(0)
    while True:
        for _turn in range(_FIRST_TRIES):
            yield lambda key, span: random.choice((span.low, span.high, _middle(span)))
        for _turn in range(_FIRST_TRIES):
            yield lambda key, span: span.low + random.randint(0, int(span.high - span.low))


def _middle(span: Span) -> Number:
    return (span.low + span.high) // 2 if span.is_whole else Fraction(span.low + span.high, 2)


def _urgency(span: Span) -> tuple[bool, Number]:
    """Choices first, as they decide which formula applies; then the widest range."""
    width = span.high - span.low
    has_few_options = span.is_whole and width < _FEW_OPTIONS
    return has_few_options, -width if has_few_options else width


def _halves(box: Box, key: Hashable, span: Span) -> list[Box]:
    floor, ceiling = box.get(key, (None, None))
    middle = _middle(span)
    above = middle + 1 if span.is_whole else middle
    return [{**box, key: (above, ceiling)}, {**box, key: (floor, middle)}]
