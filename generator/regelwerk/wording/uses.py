"""Which rules and passages use a value."""

from collections import defaultdict
from typing import NamedTuple

from regelwerk.compiler.advise.uses import values_in_passage
from regelwerk.model.formulas import values_in_formulas, walk
from regelwerk.model.pack import Pack, Passage, Rule


class Uses(NamedTuple):
    rules: list[Rule]
    """Those that read it themselves or in a helper, which has no label to go by."""
    passages: list[Passage]


def uses_by_value(pack: Pack) -> dict[str, Uses]:
    """Gives empty lists for a value that nothing uses."""
    uses: dict[str, Uses] = defaultdict(lambda: Uses([], []))
    for rule in pack.rules.values():
        for name in _values_read(pack, rule) if rule.heading else ():
            uses[name].rules.append(rule)
    for passage in pack.declared.passages.values():
        for name in set(values_in_passage(pack.declared, passage)):
            uses[name].passages.append(passage)
    return uses


def _values_read(pack: Pack, rule: Rule) -> set[str]:
    reached = [rule.name]
    for name in reached:
        calls = pack.rules[name].calls
        reached += [call for call in calls if not pack.rules[call].heading and call not in reached]
    return {value for name in reached for value in values_in_formulas(walk(*pack.rules[name].body))}
