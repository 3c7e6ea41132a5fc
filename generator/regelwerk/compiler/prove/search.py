"""Settles a doubt: halves the inputs until every part is safe, or finds an input that fails."""

from collections import ChainMap
from collections.abc import Hashable, Iterator
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import cast

from regelwerk.compiler.prove.inputs import Box, Chooser, Inputs, Span
from regelwerk.compiler.prove.knowledge import OutOfSteps
from regelwerk.compiler.prove.path import Groundwork, Path
from regelwerk.compiler.prove.statements import walk_rule
from regelwerk.model.pack import Rule, Value
from regelwerk.model.types import Number

_FIRST_TRIES = 8
_FEW_OPTIONS = 8
_INPUTS_SIMPLIFIED = 40


def failing_walk(groundwork: Groundwork, rule: Rule) -> Path | None:
    """An exact walk that ends in a doubt, or None if there is none. May run out of steps."""

    def walked(box: Box, chooser: Chooser | None = None) -> Path:
        path = Path(groundwork, Inputs(box, chooser), is_thorough=True)
        walk_rule(path, rule)
        return path

    def simplified(path: Path) -> Path:
        for key in list(path.inputs.chosen)[:_INPUTS_SIMPLIFIED]:
            chosen = path.inputs.chosen | {key: 0}
            try:
                simpler = walked({}, lambda key, span, chosen=chosen: chosen.get(key, 0))  # type: ignore[misc]
            except OutOfSteps:
                break
            if simpler.doubt and path.doubt and simpler.doubt.part is path.doubt.part:
                path = simpler
        return path

    choosers = _choosers()
    boxes: list[Box] = [{}]
    while boxes:
        box = boxes.pop()
        whole = walked(box)
        if whole.doubt is None:
            continue
        for _try in range(1 if box else _FIRST_TRIES):
            if (single := walked(box, next(choosers))).doubt:
                return _likeliest_value_first(simplified(single), rule)
        spans = whole.inputs.spans
        if suspects := [key for key in spans if key in whole.doubt.causes] or list(spans):
            key = max(suspects, key=lambda key: _urgency(spans[key]))
            boxes += _halves(box, key, spans[key])
    return None


def _likeliest_value_first(failing: Path, rule: Rule) -> Path:
    """A number that would let this input pass if it were one off was probably just changed."""
    groundwork, chosen = failing.groundwork, failing.inputs.chosen

    def passes_with(value: Value) -> bool:
        values = ChainMap(
            {value.about.name: value}, cast(dict[str, Value], groundwork.declared.values)
        )
        changed = groundwork._replace(declared=groundwork.declared._replace(values=values))
        path = Path(changed, Inputs({}, lambda key, span: chosen.get(key, 0)), is_thorough=True)
        walk_rule(path, rule)
        return path.doubt is None

    likely = set()
    with suppress(OutOfSteps):
        for name in dict.fromkeys(reading.part.name for reading in failing.readings):
            value = groundwork.declared.values[name]
            if type(value.data) is int and any(
                passes_with(value._replace(data=value.data + change)) for change in (-1, 1)
            ):
                likely.add(name)
    failing.readings.sort(key=lambda reading: reading.part.name not in likely)
    return failing


def _choosers() -> Iterator[Chooser]:
    yield lambda key, span: 0
    yield lambda key, span: span.high
    yield lambda key, span: span.low
    random = Random(0)
    while True:
        yield lambda key, span: random.choice((span.low, span.high, _middle(span)))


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
