"""The places in a pack's YAML that depend on the members of a choice."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regelwerk.compiler.declare.shapes import entries, items
from regelwerk.editing.rows import entry_of
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.notation import parts_of
from regelwerk.model.pack import Declarations, NamedType, Value
from regelwerk.model.paths import CellPath
from regelwerk.model.types import (
    Choice,
    Counts,
    Data,
    DieType,
    ListType,
    Record,
    TableType,
    Type,
    part_type,
)


class Site(NamedTuple):
    """Data as it is written."""

    house_rule: str
    path: CellPath
    type: Type
    data: Data
    node: Node


def whole_choices(declared: Declarations) -> dict[str, NamedType]:
    """Without their parts and other names."""
    return {name: t for name, t in declared.types.items() if is_choice(t.type, name)}


def is_choice(kind: Type | None, choice: str) -> bool:
    """A part of it counts too."""
    return isinstance(kind, Choice) and kind.name == choice


def named_by(kind: Type | None, choice: str) -> Choice | None:
    """The members that name the rows of this table, or the numbers of these counts."""
    key = kind.key if isinstance(kind, TableType) else None
    key = kind.choice if isinstance(kind, Counts) else key
    return key if isinstance(key, Choice) and key.name == choice else None


def mentions(kind: Type, choice: str) -> bool:
    match kind:
        case TableType():
            return mentions(kind.key, choice) or mentions(kind.cell, choice)
        case Record():
            return any(mentions(field, choice) for field in kind.fields.values())
        case ListType(item=inner) | Counts(choice=inner) | DieType(symbols=inner) if inner:
            return mentions(inner, choice)
    return is_choice(kind, choice)


def parts_of_choice(declared: Declarations, choice: str) -> dict[str, MapNode]:
    """The declaration of each, by its name."""
    others = (
        t for name, t in declared.types.items() if name != choice and is_choice(t.type, choice)
    )
    written = {named.about.name: entry_of(named.about, "types") for named in others}
    return {name: node for name, node in written.items() if "part_of" in node.entries}


def own_table(declared: Declarations, choice: str) -> Value | None:
    """The catalogue whose rows hold the labels, if there is one."""
    table = declared.values.get(declared.types[choice].rows_of or "")
    return table if table and table.has_labels else None


def leads_through(declared: Declarations, path: CellPath, choice: str, member: str) -> bool:
    value = declared.values.get(path.value)
    kind = value and value.type
    for step in path.steps[1:]:
        if step == member and named_by(kind, choice):
            return True
        kind = kind and part_type(kind, step)
    return False


def sites(declared: Declarations, choice: str) -> Iterator[Site]:
    """In the values and house rules, each before what it holds."""
    for value in declared.values.values():
        if mentions(value.type, choice):
            written = entry_of(value.about, "values").entries
            node = written["rows" if "by" in written else "value"]
            yield from inside(Site("", *value.whole, node), choice)
    for name, rule in declared.house_rules.items():
        for path, node in rule.changes.items():
            _name, kind, data = rule.values[path.value].whole
            for step in path.steps[1:]:
                kind, data = part_type(kind, step) or kind, parts_of(data)[step]
            yield from inside(Site(name, path, kind, data, node), choice)


def inside(site: Site, choice: str) -> Iterator[Site]:
    """Itself and its written parts, as far as their types have to do with the choice."""
    house_rule, path, kind, data, node = site
    if not mentions(kind, choice):
        return
    yield site
    if isinstance(kind, ListType) and isinstance(data, list):
        for item, child in zip(data, items(node), strict=False):
            yield from inside(Site(house_rule, path, kind.item, item, child), choice)
    parts = parts_of(data)
    for step, child in _children(kind, parts, node).items():
        if inner := part_type(kind, step):
            yield from inside(Site(house_rule, path.child(step), inner, parts[step], child), choice)


def _children(kind: Type, parts: Mapping[str, Data], node: Node) -> dict[str, Node]:
    """A row of numbers can be spelt in many ways, so it is known by its position."""
    written = {typed.strip().lower(): child for typed, _place, child in entries(node)}
    is_by_position = isinstance(kind, TableType) and not isinstance(kind.key, Choice)
    if is_by_position and len(written) == len(parts):
        return dict(zip(parts, written.values(), strict=True))
    return {step: child for step, child in written.items() if step in parts}
