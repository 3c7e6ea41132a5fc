"""Finds where the range of a cell is declared, and widens it there."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from regelwerk import limits
from regelwerk.compiler.declare.shapes import entries, mapping, scalar
from regelwerk.compiler.declare.type_syntax import read_type
from regelwerk.compiler.pipeline import declarations_of
from regelwerk.editing.edits import Edit, WidenRange
from regelwerk.editing.rows import entry_of
from regelwerk.editing.splices import Splice, spliced
from regelwerk.editing.values import read_edit, type_at
from regelwerk.model.nodes import MapNode, ScalarNode
from regelwerk.model.notation import write_type
from regelwerk.model.pack import Declarations, Pack
from regelwerk.model.paths import CellPath, Found
from regelwerk.model.problems import Mistake
from regelwerk.model.rolls import typed_roll
from regelwerk.model.source import PackFiles, typed_place
from regelwerk.model.types import (
    Data,
    Fractional,
    Number,
    RollType,
    Special,
    Type,
    Whole,
    levels_of,
    plain_type,
)

Range = Whole | Fractional | RollType


class Declared(NamedTuple):
    owner: CellPath
    node: ScalarNode
    range: Range


def declared_range(declared: Declarations, path: CellPath) -> Declared | None:
    """Through fields and named types, to where it is written out. None for a cell of no numbers."""
    kind = type_at(declared, path)
    if kind is None or not isinstance(plain := plain_type(kind), Range):
        return None
    value = declared.values[path.value]
    owner, entry = CellPath(path.value), entry_of(value.about, "values")
    fields = path.steps[1 + len(levels_of(value.type)) :]
    while True:
        if parts := entry.entries.get("columns") or entry.entries.get("fields"):
            owner = owner.child(field := fields.pop(0))
            entry = next(mapping(n) for name, _at, n in entries(parts) if name.lower() == field)
        node = scalar(entry.entries["each" if "each" in entry.entries else "type"])
        if (name := node.text.strip("() \n")) not in declared.types:
            return Declared(owner, node, plain)
        owner, entry = _type_entry(declared, name)


def _type_entry(declared: Declarations, name: str) -> tuple[CellPath, MapNode]:
    """The record of a table with columns is declared by that table."""
    about = declared.types[name].about
    for value in declared.values.values():
        if value.about.place == about.place:
            return CellPath(value.about.name), entry_of(value.about, "values")
    return CellPath(name), entry_of(about, "types")


def range_of(edit: WidenRange) -> Range:
    kind = read_type(edit.new, typed_place("", edit.new), {}, frozenset())
    assert isinstance(kind, Range)
    return kind


def widened(declared: Declarations, edits: Iterable[Edit], path: CellPath, kind: Type) -> Type:
    """The type of a cell once the edits are made."""
    ranges = {edit.owner: edit for edit in edits if isinstance(edit, WidenRange)}
    found = declared_range(declared, path) if ranges else None
    if found is None or found.owner not in ranges:
        return kind
    wide = range_of(ranges[found.owner])
    return _between(kind, wide.low, wide.high)


def widening(
    pack: Pack, edits: Iterable[Edit], path: CellPath, base: Data, typed: str
) -> WidenRange | None:
    """Just enough for what is typed. None if no range would do, or under a house rule."""
    found, kind = declared_range(pack.declared, path), type_at(pack.declared, path)
    if found is None or kind is None or pack.declared.applied:
        return None
    present = plain_type(widened(pack.declared, edits, path, kind))
    assert isinstance(present, Range) and present.low is not None and present.high is not None
    with suppress(Mistake):
        unbounded = Found(path, _between(kind, -limits.NUMBER, limits.NUMBER), base)
        new = read_edit(pack.files, pack.declared, unbounded, typed).new
        roll = typed_roll(new) if isinstance(new, str) else None
        ends = [present.low, present.high, *(roll.ends if roll else [new])]
        numbers = [end for end in ends if isinstance(end, Number)]
        if (wide := _between(present, min(numbers), max(numbers))) != present:
            edit = WidenRange(path, found.owner, write_type(found.range), write_type(wide))
            range_of(edit)  # a pack cannot write every range
            return edit
    return None


def with_ranges(
    files: PackFiles, declared: Declarations, edits: Iterable[Edit]
) -> tuple[PackFiles, Declarations]:
    """The edits must be merged."""
    splices = {
        edit.owner: Splice(found.node.place, edit.new)
        for edit in edits
        if isinstance(edit, WidenRange) and (found := declared_range(declared, edit.path))
    }
    if not splices:
        return files, declared
    wider = spliced(files, splices.values())
    again = declarations_of(wider, declared.applied, [])
    assert again, "only ranges have changed"
    return wider, again


def _between(kind: Type, low: Number | None, high: Number | None) -> Type:
    if isinstance(kind, Special):
        plain = _between(kind.plain, low, high)
        assert isinstance(plain, Range)
        return kind._replace(plain=plain)
    assert isinstance(kind, Range)
    return kind._replace(low=low, high=high)  # type: ignore[arg-type]
