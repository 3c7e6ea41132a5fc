"""The formulas that differ, and the rules that a difference can reach."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from regelwerk.model.formulas import shape, values_in_formulas, walk
from regelwerk.model.pack import Constraint, Pack, Rule
from regelwerk.model.paths import CellPath
from regelwerk.model.source import Place
from regelwerk.model.types import Counts, ListType, Record, Type, fields_of
from regelwerk.play.comparison.changes import Change, as_written, differing
from regelwerk.wording.describer import Describer

_NEXT_DECLARATION = re.compile(r"\n(?:rule|helper|constraint)\b|\Z")


class AffectedRule(NamedTuple):
    name: str
    label: str
    through: tuple[str, ...]
    """The affected rules and helpers that it calls, if nothing of its own has changed."""


def formula_changes(old: Describer, new: Describer) -> Iterator[Change]:
    """Another comment, layout or spelling of the same formula is no change."""
    before, after = _formulas(old.pack), _formulas(new.pack)
    meanings = ({key: _meaning(each) for key, each in side.items()} for side in (before, after))
    for key in differing(*meanings):
        was, now = (_source(side[key].place) if key in side else None for side in (before, after))
        if was != now:
            words, formula = (new, after[key]) if now else (old, before[key])
            if isinstance(formula, Rule):
                label = words.rule_label(formula)
            else:
                label = words.wording(words.pack.declared.constraints[formula.name])
            yield Change(formula.name, label, as_written(was), as_written(now))


def affected_rules(old: Pack, new: Describer, changed_paths: Iterable[str]) -> list[AffectedRule]:
    """The public rules of both packs that may now give something else. No other one can."""
    rules = new.pack.rules
    own = set(_touched(old, new.pack, {CellPath(path).value for path in changed_paths}))
    callers = defaultdict(list)
    for rule in rules.values():
        for callee in rule.calls:
            callers[callee].append(rule.name)
    reached, pending = set(own), list(own)
    while pending:
        further = set(callers[pending.pop()]) - reached
        reached |= further
        pending += further
    return [
        AffectedRule(
            name,
            new.rule_label(rule),
            () if name in own else tuple(callee for callee in rule.calls if callee in reached),
        )
        for name, rule in rules.items()
        if name in reached and rule.heading and name in old.rules and old.rules[name].heading
    ]


def _touched(old: Pack, new: Pack, values: set[str]) -> Iterator[str]:
    """The rules with another formula or type, a changed value, or other limits on their inputs."""
    before, after = (
        {(c.name, c.record.name): _meaning(c) for c in pack.constraints if c.record}
        for pack in (old, new)
    )
    constrained = {record for _name, record in differing(before, after)}
    for name, rule in new.rules.items():
        if (
            name not in old.rules
            or _meaning(old.rules[name]) != _meaning(rule)
            or not values.isdisjoint(values_in_formulas(walk(*rule.body)))
            or (constrained and any(_holds(kind, constrained) for kind in rule.parameters.values()))
        ):
            yield name


def _holds(kind: Type, records: set[str]) -> bool:
    if isinstance(kind, Record | Counts):
        return kind.name in records or any(_holds(of, records) for of in fields_of(kind).values())
    return isinstance(kind, ListType) and _holds(kind.item, records)


def _formulas(pack: Pack) -> dict[tuple[type, str], Rule | Constraint]:
    formulas: list[Rule | Constraint] = [*pack.rules.values(), *pack.constraints]
    return {(type(formula), formula.name): formula for formula in formulas}


def _meaning(formula: Rule | Constraint) -> object:
    if isinstance(formula, Constraint):
        return formula.record, shape(formula.condition)
    signature = bool(formula.heading), list(formula.parameters.items()), formula.result
    return signature, list(map(shape, formula.body))


def _source(place: Place) -> str:
    """The declaration that starts on this line, without comments and empty lines."""
    text = place.source.text
    end = _NEXT_DECLARATION.search(text, place.start)
    assert end
    lines = text[text.rfind("\n", 0, place.start) + 1 : end.start()].splitlines()
    return "\n".join(filter(None, (line.partition("#")[0].rstrip() for line in lines)))
