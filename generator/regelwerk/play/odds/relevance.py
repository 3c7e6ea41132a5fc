"""Which fields of a contest's sides can still matter for what is asked."""

from collections.abc import Iterable, Mapping, Sequence

from regelwerk.model import formulas as f
from regelwerk.model.effects import flow, rolls, walk_with_callees
from regelwerk.model.formulas import unwrapped
from regelwerk.model.pack import Rule
from regelwerk.python.growth import can_outgrow
from regelwerk.python.names import python_name

_Reads = dict[tuple[str, str], set[str] | None]


def side_fields(rule: Rule, of: Sequence[str], rules: Mapping[str, Rule]) -> list[list[str] | None]:
    """For each side; None means all of it."""
    at = [n for n, statement in enumerate(rule.body) if isinstance(statement, f.Contest)]
    if len(at) != 1 or sum(isinstance(part, f.Contest) for part in f.walk(*rule.body)) > 1:
        return [None, None]
    contest, *rest, give = rule.body[at[0] :]
    assert isinstance(contest, f.Contest) and isinstance(give, f.Give)
    asked = unwrapped(give.value)
    for name in () if rolls(asked, rules) or _can_stop(asked, rules) else of:
        if not (isinstance(asked, f.Build) and name in asked.names):
            break
        asked = unwrapped(asked.values[asked.names.index(name)])
    found = (
        _read_of(side.name, [*rest, asked], rules, {}) for side in (contest.first, contest.second)
    )
    return [None if fields is None else sorted(map(python_name, fields)) for fields in found]


def _can_stop(result: f.Expression, rules: Mapping[str, Rule]) -> bool:
    """If it can, the fields that are not asked for still decide whether there is a result."""
    parts = walk_with_callees([result], rules)
    return any(flow(p).is_open_ended or can_outgrow(p) or isinstance(p, f.Guard) for p in parts)


def _read_of(
    local: str, parts: Iterable[f.Part], rules: Mapping[str, Rule], of_inputs: _Reads
) -> set[str] | None:
    fields: set[str] = set()
    pending = list(parts)
    while pending:
        match part := pending.pop():
            case f.Field(record=f.Local(name=name)) if name == local:
                fields.add(part.name)
            case f.Local(name=name) if name == local:
                return None
            case f.Call():
                callee = rules[part.rule]
                for parameter, argument in zip(callee.parameters, part.arguments, strict=True):
                    if not (isinstance(argument, f.Local) and argument.name == local):
                        pending.append(argument)
                        continue
                    if (key := (callee.name, parameter)) not in of_inputs:
                        of_inputs[key] = _read_of(parameter, callee.body, rules, of_inputs)
                    if (inner := of_inputs[key]) is None:
                        return None
                    fields |= inner
            case _:
                pending += f.children(part)
    return fields
