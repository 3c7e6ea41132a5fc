"""What evaluating a formula does besides giving its result, and what that allows."""

from collections.abc import Mapping

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.effects import first_roll
from regelwerk.model.pack import Rule

_FEW_INPUTS = 1_024


def rolls(part: f.Part, rules: Mapping[str, Rule]) -> bool:
    return first_roll(part, rules) is not None


def is_skippable(part: f.Part, rules: Mapping[str, Rule]) -> bool:
    """Whether it neither rolls nor refuses."""
    return not rolls(part, rules) and not any(
        isinstance(inner, f.Call) and rules[inner.rule].refusals for inner in f.walk(part)
    )


def locals_read(*parts: f.Part) -> dict[str, f.Local]:
    return {part.name: part for part in f.walk(*parts) if isinstance(part, f.Local)}


def reads_item(each: f.Each) -> bool:
    return not locals_read(each.body).keys().isdisjoint(each.names)


def worth_caching(rules: Mapping[str, Rule]) -> set[str]:
    """Dice-free rules that contests call over and over, or that make a record from few inputs.

    Those that are quicker than a cache are left out.
    """
    pending = [
        part.rule
        for rule in rules.values()
        if rule.calls
        for contest in _contests(rule.body)
        for part in f.walk(contest)
        if isinstance(part, f.Call)
    ]
    reached: set[str] = set()
    while pending:
        name = pending.pop()
        if name not in reached:
            reached.add(name)
            pending += rules[name].calls
    reached |= {name for name, rule in rules.items() if has_few_records(rule)}
    return {
        name
        for name in reached
        if not rules[name].rolls and any(map(_is_costly, f.walk(*rules[name].body)))
    }


def has_few_records(rule: Rule) -> bool:
    """Whether it gives a record, and takes so few different inputs that all results may be kept."""
    if not isinstance(rule.result, t.Record | t.Counts):
        return False
    inputs = 1
    for kind in rule.parameters.values():
        match kind:
            case t.Whole(low=int(low), high=int(high)):
                inputs *= high - low + 1
            case t.Choice():
                inputs *= len(kind.members)
            case t.YesNo():
                inputs *= 2
            case _:
                return False
    return inputs <= _FEW_INPUTS


def _contests(body: tuple[f.Statement, ...]) -> list[f.Contest]:
    found = []
    for statement in body:
        if isinstance(statement, f.Contest):
            found.append(statement)
        elif isinstance(statement, f.Branch):
            found += _contests(statement.body)
    return found


def _is_costly(part: f.Part) -> bool:
    if isinstance(part, f.Operation):
        return part.operator in ("pick", "units")
    return isinstance(part, f.Build | f.Call | f.Each | f.Repeat | f.Contest)
