"""What the formulas of a contest's step show about it, so that like sides are worked out once."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.effects import rolls, walk_with_callees
from regelwerk.model.pack import Rule
from regelwerk.play.odds.stages import Functions, Plan, result_of, run_stages
from regelwerk.python import lowered as py

_HANDS_ON = f.Local | f.Call | f.Conditional | f.Fit | f.Let | f.Give | f.Repeat | f.Change


class StepFacts(NamedTuple):
    deals_one_roll: bool = False
    """What is dealt is a roll as it falls, so sides that ask for the same roll deal alike."""
    deals_reads: Sequence[int] | None = None
    """The positions of the side's fields; None if it may be any of them."""
    becomes_touches: Sequence[int] | None = None
    """Those that are read or set. The others come through as they are."""


def with_facts(step: Any, *facts: Any) -> Any:
    step.facts = StepFacts(*facts)
    return step


def facts_of(step: Any) -> StepFacts:
    return getattr(step, "facts", StepFacts())


def steps_with_facts(body: py.Body, contest: f.Contest, rules: Mapping[str, Rule]) -> py.Body:
    """The contest's code, in which the dice note the facts on each step."""
    side = contest.first.type

    def fields(part: f.Expression) -> py.Expression:
        touched = _touched(part, side, rules) if isinstance(side, t.Record) else None
        return "None" if touched is None else py.Items(tuple(map(str, touched)))

    def noted(node: py.Node) -> py.Node:
        match node:
            case py.Site(f.Step(deals=deals) as step):
                is_one_roll = str(deals is not None and _is_one_roll(deals, rules))
                reads = "None" if deals is None or _is_of(deals.type, side) else fields(deals)
                facts = is_one_roll, reads, fields(step.becomes)
                return node._replace(code=py.call("dice.with_facts", node.code, *facts))
        return node

    return py.rewritten(body, noted) if rolls(contest, rules) else body


class RollAsked:
    """Stands in for the dice, and gives what it is asked to roll in place of a result."""

    def call(self, function: Any, *arguments: Any) -> Any:
        return function(*arguments, self)

    call_in_place = call

    def staged(self, plan: Plan, functions: Functions) -> Any:
        results: dict[int, Any] = {}
        run_stages(plan, functions, range(len(plan)), results, self)
        return results[result_of(plan)]

    def __getattr__(self, reading: str) -> Any:
        return lambda *pool, **thresholds: (RollAsked, reading, pool, *thresholds.items())


def _is_one_roll(part: f.Part, rules: Mapping[str, Rule]) -> bool:
    """Whether nothing is done with a roll but to give it."""
    given: Sequence[f.Part] = ()
    match part:
        case f.Roll():
            is_converted = part.reading == "symbols" and not isinstance(part.type, t.Counts)
            return not is_converted and not any(rolls(child, rules) for child in f.children(part))
        case f.Call() if rules[part.rule].rolls:
            before, given = part.arguments, rules[part.rule].body
        case f.Conditional():
            before, given = (part.condition,), (part.then, part.otherwise)
        case f.Branch():
            before, given = (part.condition,), part.body
        case f.Give() | f.Fit():
            before, given = (), f.children(part)
        case _:
            return not rolls(part, rules)
    return not any(rolls(each, rules) for each in before) and all(
        _is_one_roll(each, rules) for each in given
    )


def _touched(formula: f.Expression, side: t.Record, rules: Mapping[str, Rule]) -> list[int] | None:
    """None unless each record of that type is the side, handed on or with some fields changed."""

    def is_side(part: f.Part) -> bool:
        return _is_of(getattr(part, "type", None), side)

    if any(isinstance(p, f.Local) and is_side(p) and p.name != "side" for p in f.walk(formula)):
        return None
    names: set[str] = set()
    for part in walk_with_callees([formula], rules):
        kind, with_children = getattr(part, "type", None), (part, *f.children(part))
        is_listed = isinstance(kind, t.ListType) and _is_of(kind.item, side)
        if isinstance(part, f.Field) and is_side(part.record):
            names.add(part.name)
        elif isinstance(part, f.Build) and is_side(part) and part.base:
            names.update(part.names)
        elif is_listed or (not isinstance(part, _HANDS_ON) and any(map(is_side, with_children))):
            return None
    return [position for position, name in enumerate(t.fields_of(side)) if name in names]


def _is_of(kind: object, side: t.Type) -> bool:
    return isinstance(kind, t.Record) and isinstance(side, t.Record) and kind.name == side.name
