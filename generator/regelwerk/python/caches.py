"""Which rules keep their results."""

from collections.abc import Mapping

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.effects import flow, with_callees
from regelwerk.model.pack import Rule

_FEW_INPUTS = 1_024
_LATEST_IN_CONTEST = 32_768


def cache_sizes(rules: Mapping[str, Rule]) -> dict[str, int]:
    """Of dice-free rules that contests call over and over, or that make a record from few inputs.

    Those that are quicker than a cache are left out.
    """
    sizes = {name: _FEW_INPUTS for name, rule in rules.items() if _has_few_records(rule)}
    sizes |= dict.fromkeys(_called_in_contests(rules), _LATEST_IN_CONTEST)
    return {
        name: size
        for name, size in sizes.items()
        if not rules[name].rolls and any(map(_is_costly, f.walk(*rules[name].body)))
    }


def _called_in_contests(rules: Mapping[str, Rule]) -> Mapping[str, Rule]:
    parts = (part for rule in rules.values() if rule.calls for part in f.walk(*rule.body))
    contests = [part for part in parts if flow(part).is_open_ended]
    return with_callees(
        rules, (part.rule for part in f.walk(*contests) if isinstance(part, f.Call))
    )


def _has_few_records(rule: Rule) -> bool:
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
    return isinstance(rule.result, t.Record | t.Counts) and inputs <= _FEW_INPUTS


def _is_costly(part: f.Part) -> bool:
    if isinstance(part, f.Operation):
        return part.operator in ("pick", "units")
    return isinstance(part, f.Build | f.Call) or bool(flow(part).repeats)
