"""Sides that play by different rules. Each carries its seat, so both can share the steps again."""

from collections.abc import Callable
from typing import Any, NamedTuple

from regelwerk.play.odds.step_facts import facts_of, with_facts
from regelwerk.play.odds.weights import Stopped, Tally, Weights
from regelwerk.python.runtime._contest import AloneStep, ExchangeStep, of_both


class Seated(NamedTuple):
    seat: int
    """0 for the first side."""
    value: Any
    """The side, or what it has dealt."""


def seated_test(is_out: Any) -> Callable[[Seated], bool]:
    tests: tuple[Callable[[Any], bool], ...] = of_both(is_out)
    return lambda side: tests[side.seat](side.value)


def seated_step(step: Any) -> Any:
    facts = facts_of(step)._replace(deals_reads=None, becomes_touches=None)
    return with_facts(_seated_step(step), *facts)


def _seated_step(step: Any) -> Any:
    becomes = _seated(step.becomes)
    if not hasattr(step, "deals"):
        return AloneStep(becomes, becomes_rolls=step.becomes_rolls)
    comparisons = of_both(step.compares)

    def compares(mine: Seated, theirs: Seated) -> Seated:
        return Seated(mine.seat, comparisons[mine.seat](mine.value, theirs.value))

    return ExchangeStep(
        _seated(step.deals),
        lambda side, taken, dice: becomes(side, taken.value, dice),
        compares if step.compares else None,
        deals_rolls=step.deals_rolls,
        becomes_rolls=step.becomes_rolls,
    )


def _seated(function: Any) -> Callable[..., Seated]:
    functions = of_both(function)
    return lambda side, *more: Seated(side.seat, functions[side.seat](side.value, *more))


def seated_fields(fields: Any) -> list[str] | None:
    return None if fields is None else ["seat", *(f"value.{name}" for name in fields)]


def unseated(ends: Weights) -> Weights:
    tally = Tally()
    for end, weight in ends.of.items():
        plain = end if type(end) is Stopped else (end[0].value, end[1].value, *end[2:])
        tally.by_total[ends.total][plain] += weight
    return tally.weights()
