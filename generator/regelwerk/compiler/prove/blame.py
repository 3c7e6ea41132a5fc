"""Finds the values in the YAML that a fault depends on, since an editor most likely changed one."""

from collections.abc import Iterable, Mapping, Sequence

from regelwerk.compiler.prove.path import Doubt, Path, Reading
from regelwerk.model.effects import flow, walk_with_callees
from regelwerk.model.formulas import (
    Branch,
    Conditional,
    Local,
    Operation,
    Part,
    Require,
    Statement,
    ValueRead,
    children,
    values_in_formulas,
    walk,
)
from regelwerk.model.pack import Declarations, Rule
from regelwerk.model.paths import CellPath, path_reached
from regelwerk.model.source import Place
from regelwerk.model.subjects import RuleSubject, Subject, ValueSubject
from regelwerk.model.types import Counts, ListType, TableType, levels_of


def doubted(doubt: Doubt) -> Part:
    """The part whose value is in doubt: the divisor, say, and not the division."""
    part, inner = doubt.part, children(doubt.part)
    match doubt.risk, part:
        case "missing-row", ValueRead():
            assert isinstance(doubt.wanted, TableType)
            return part.keys[-len(levels_of(doubt.wanted))]
        case "missing-item", Operation(operator="item"):
            return part
        case "missing-item", _:
            return [p for p in inner if isinstance(getattr(p, "type", None), ListType | Counts)][-1]
        case ("division-by-zero", _) | ("number-too-large", Operation(operator="units")):
            return inner[-1]
    return part


def readings_behind(path: Path, body: Sequence[Statement]) -> list[Reading]:
    """Those that feed the part in doubt or the calls that led to it, or a condition on those."""
    assert path.doubt
    wanted: set[int] = set()
    for call in path.calls:
        wanted |= _feeding(body, call, list(call.arguments))
        body = path.groundwork.rules[call.rule].body
    wanted |= _feeding(body, path.doubt.part, [doubted(path.doubt)])
    return [r for r in path.readings if not wanted.isdisjoint(map(id, (*r.through, r.part)))]


def _feeding(body: Sequence[Statement], part: Part, feeding: list[Part]) -> set[int]:
    names = _names_in(*feeding)
    earlier = [s for s in walk(*body) if s.place.start <= part.place.start]
    for statement in reversed(earlier):
        if not names.isdisjoint(flow(statement).assigns):
            feeding.append(statement)
            names |= _names_in(statement)
    feeding += [
        statement.condition
        for statement in earlier
        if isinstance(statement, Require | Branch | Conditional)
        and _names_in(statement.condition) & names
    ]
    return {id(inner) for inner in walk(*feeding)}


def _names_in(*parts: Part) -> set[str]:
    return {part.name for part in walk(*parts) if isinstance(part, Local)}


def places_read(declared: Declarations, readings: Iterable[Reading]) -> dict[str, Place]:
    """Of the first few, by path."""
    return {path: place_of(declared, path) for path in _paths_read(declared, readings)[:5]}


def subjects_read(declared: Declarations, readings: Iterable[Reading]) -> list[ValueSubject]:
    return [ValueSubject(path) for path in _paths_read(declared, readings)]


def _paths_read(declared: Declarations, readings: Iterable[Reading]) -> list[CellPath]:
    """Those that a house rule set come first."""
    paths = [path_reached(r.part.name, declared.values[r.part.name].data, r.keys) for r in readings]
    paths.sort(key=lambda path: not (path in declared.cells and declared.cells[path].house_rule))
    return list(dict.fromkeys(paths))


def subjects_of(name: str, parts: Iterable[Part], rules: Mapping[str, Rule]) -> list[Subject]:
    """Without a witness: a rule or constraint, and all values that it or its callees name."""
    named = walk_with_callees(parts, rules)
    return [RuleSubject(name), *(ValueSubject(CellPath(v)) for v in values_in_formulas(named))]


def place_of(declared: Declarations, path: str) -> Place:
    """Of the cell, or of the most telling cell in that row or record."""
    if path in declared.cells:
        return declared.cells[path].node.place
    inside = [cell for cell in declared.cells.values() if cell.path.is_inside(path)]
    return min(inside, key=lambda cell: not cell.house_rule).node.place
