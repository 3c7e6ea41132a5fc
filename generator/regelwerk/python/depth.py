"""How deep a pack's code goes on Python's stack."""

from collections.abc import Mapping
from graphlib import TopologicalSorter

from regelwerk.model import formulas as f
from regelwerk.model.pack import Rule

_LEVELS: dict[type, int] = {f.Call: 1, f.Each: 1, f.Repeat: 1, f.RepeatUntil: 2, f.Contest: 4}


def deepest_level(rules: Mapping[str, Rule]) -> int:
    """Of calls and loops inside one another, through all rules."""
    of_rule: dict[str, int] = {}

    def levels(part: f.Part) -> int:
        called = of_rule[part.rule] if isinstance(part, f.Call) else 0
        return _LEVELS.get(type(part), 0) + max([called, *map(levels, f.children(part))])

    for name in TopologicalSorter({n: rule.calls for n, rule in rules.items()}).static_order():
        of_rule[name] = max(map(levels, rules[name].body))
    return max(of_rule.values(), default=0)
