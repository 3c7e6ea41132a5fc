"""What a part of a formula does besides giving a result: it may roll, refuse, assign or loop."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, assert_never

from regelwerk.model import formulas as f
from regelwerk.model.pack import Pack, Rule
from regelwerk.model.types import Type


class Flow(NamedTuple):
    """Of one part, leaving aside the parts within it."""

    assigns: tuple[str, ...] = ()
    """The locals that the statements after it find new or changed."""
    repeats: Sequence[f.Part] = ()
    """The children that it may evaluate more than once."""
    is_open_ended: bool = False
    """It plays rounds until something happens, and refuses after too many."""


def flow(part: f.Part) -> Flow:
    match part:
        case f.Let():
            return Flow((part.name,))
        case f.Repeat():
            return Flow((part.target.name,), (part.value,))
        case f.Contest():
            sides = part.first.name, part.second.name
            return Flow((*sides, part.round), (*part.steps, part.is_out), is_open_ended=True)
        case f.RepeatUntil():
            lets = (line.name for line in part.lines if isinstance(line, f.Let))
            assigns = *changed_by(part), *lets, part.round
            return Flow(assigns, (*part.lines, part.condition), is_open_ended=True)
        case f.Change() | f.When():
            return Flow(tuple(changed_by(part)))
        case f.Each():
            return Flow(repeats=f.children(part)[len(part.sources) :])
        case f.RequireEach():
            return Flow(repeats=f.children(part)[1:])
        case f.RequireAll():
            return Flow()
        case f.StepsForEach():
            return Flow(repeats=part.steps)
        case f.Step():  # once for each side
            return Flow(
                repeats=[child for child in f.children(part) if child is not part.condition]
            )
        case f.Require() | f.Give() | f.Branch() | f.Conditional() | f.Within() | f.Fit():
            return Flow()
        case f.Constant() | f.Local() | f.ValueRead() | f.Field() | f.Operation() | f.Build():
            return Flow()
        case f.Guard() | f.Call() | f.Roll() | f.RollOf() | f.Draw():
            return Flow()
    assert_never(part)


def changed_by(part: f.RepeatUntil | f.Line) -> dict[str, Type]:
    """The locals from before it that its lines change."""
    inside = list(f.walk(part))
    own = {line.name for line in inside if isinstance(line, f.Let)}
    targets = (line.target for line in inside if isinstance(line, f.Change))
    return {target.name: target.type for target in targets if target.name not in own}


def is_roll(part: f.Part, rules: Mapping[str, Rule]) -> bool:
    """Itself, or in the rule that it calls."""
    return isinstance(part, f.Roll | f.RollOf | f.Draw) or (
        isinstance(part, f.Call) and rules[part.rule].rolls
    )


def first_roll(part: f.Part, rules: Mapping[str, Rule]) -> f.Part | None:
    return next((inner for inner in f.walk(part) if is_roll(inner, rules)), None)


def rolls(part: f.Part, rules: Mapping[str, Rule]) -> bool:
    """Anywhere within it."""
    return first_roll(part, rules) is not None


def refusals(part: f.Part, rules: Mapping[str, Rule]) -> tuple[str, ...]:
    """Its own reasons, or those of the rule that it calls."""
    if isinstance(part, f.Require):
        return (part.reason,)
    if isinstance(part, f.Guard):
        return (part.bound.name,)
    return rules[part.rule].refusals if isinstance(part, f.Call) else ()


def refuses(part: f.Part, rules: Mapping[str, Rule]) -> bool:
    """Anywhere within it."""
    return any(refusals(inner, rules) for inner in f.walk(part))


def guards_in(pack: Pack) -> list[f.Guard]:
    """One for each open bound."""
    formulas: list[f.Part] = [part for rule in pack.rules.values() for part in rule.body]
    formulas += [constraint.condition for constraint in pack.constraints]
    return [part for part in f.walk(*formulas) if isinstance(part, f.Guard)]


def with_callees(rules: Mapping[str, Rule], names: Iterable[str]) -> dict[str, Rule]:
    """These rules and all that they reach, the nearest first."""
    reached: dict[str, Rule] = {}
    pending = list(names)
    for name in pending:
        if name not in reached:
            reached[name] = rules[name]
            pending += rules[name].calls
    return reached


def walk_with_callees(parts: Iterable[f.Part], rules: Mapping[str, Rule]) -> list[f.Part]:
    own = list(f.walk(*parts))
    called = (part.rule for part in own if isinstance(part, f.Call) and part.rule in rules)
    bodies = (rule.body for rule in with_callees(rules, called).values())
    return own + [part for body in bodies for part in f.walk(*body)]
