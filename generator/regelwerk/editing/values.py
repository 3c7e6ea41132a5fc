"""Sets values, in the pack itself or in a house rule."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from regelwerk.compiler.declare.paths import Found, resolve_path
from regelwerk.compiler.declare.relative import read_new_value, words_of
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.compiler.pipeline import declarations_of
from regelwerk.editing import _
from regelwerk.editing.edits import SetCell
from regelwerk.editing.node_changes import rewrite
from regelwerk.editing.rows import entry_of, follow_rows, has_free_rows
from regelwerk.editing.splices import Splice, spliced
from regelwerk.model.nodes import Node, ScalarNode
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Declarations, Value
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles, Place, typed_place
from regelwerk.model.types import Data, DieType, Fractional, Table, Type, part_type


class Setting(NamedTuple):
    """A new content for the part of a value that `path` names."""

    path: str
    old: Data
    new: Data
    spelling: str | None = None
    row_labels: tuple[tuple[str, str], ...] = ()
    """For a table with new rows that are the members of a choice."""
    words: str | None = None


def find(declared: Declarations, path: str, *, to_read: bool = False) -> Found:
    place = typed_place("PATH", path)
    values, types = declared.values, declared.types
    return resolve_path(path, place, values, types, declared.faulty, inside_rows=to_read)


def type_at(declared: Declarations, path: str) -> Type | None:
    """Whatever the rows on the way are called, so also in a new one."""
    name, *steps = path.split(".")
    kind = declared.values[name].type if name in declared.values else None
    for step in steps:
        kind = kind and part_type(kind, step)
    return kind


def read_edit(files: PackFiles, declared: Declarations, found: Found, text: str) -> SetCell:
    """The text is flow YAML, or words such as “2 more”. Raises Mistake if it does not fit."""
    path, kind, base = found
    source = typed_place(path, text).source
    if not text.strip():
        raise Mistake(
            "missing-value",
            Place(source, 0, 0),
            _("The new value for “{path}” is empty.", path=path),
            _("Type a value. For none of something, type 0."),
        )
    node, start = parse_yaml(source), base
    if words_of(node, kind):
        game = declarations_of(files, (), []) if declared.applied else None
        start = find(game, path).data if game else base
    new, words = read_new_value(path, text, kind, start, declared)
    spelling = None
    if isinstance(node, ScalarNode) and isinstance(kind, Fractional | DieType) and not words:
        spelling = "".join(node.text.split()).replace(",", ".")
    return SetCell(path, base, new, spelling, words)


def find_to_set(declared: Declarations, path: str) -> Found:
    try:
        return find(declared, path)
    except Mistake as mistake:
        problem, (name, *steps) = mistake.problem, path.lower().split(".")
        is_row = len(steps) == 1 and problem.code in ("unknown-member", "row-out-of-range")
        if not (is_row and has_free_rows(declared, declared.values[name.strip()])):
            raise
        remedy = _(
            "{remedy} A new row is added in the workbench or in the file.", remedy=problem.remedy
        )
        raise Mistake.of(problem._replace(remedy=remedy)) from None


def set_values(files: PackFiles, declared: Declarations, settings: list[Setting]) -> PackFiles:
    """`declared` must be of these files without a house rule."""
    spellings = spellings_of(settings)
    labels = {setting.path: dict(setting.row_labels) for setting in settings}
    splices: list[Splice] = []
    for name, new in changed_values(declared, settings).items():
        value = declared.values[name]
        splices += rewrite(_written(value), value.data, new, name, spellings)
        splices += follow_rows(declared, value, new, labels.get(name, {}))
    return spliced(files, splices)


def spellings_of(settings: list[Setting]) -> dict[str, str]:
    return {setting.path: setting.spelling for setting in settings if setting.spelling}


def changed_values(declared: Declarations, settings: list[Setting]) -> dict[str, Data]:
    """The whole new data of each value that a setting lies in."""
    by_value: dict[str, list[Setting]] = {}
    for setting in settings:
        by_value.setdefault(setting.path.partition(".")[0], []).append(setting)
    return {
        name: with_settings(name, declared.values[name].data, own) for name, own in by_value.items()
    }


def with_settings(path: str, data: Data, settings: list[Setting]) -> Data:
    """The data at a path, after settings at or below that path."""
    new = {setting.path: setting.new for setting in settings}
    around = {path[:end] for path in new for end, sign in enumerate(path) if sign == "."}

    def changed(path: str, data: Data) -> Data:
        data = new.get(path, data)
        if path not in around:
            return data
        if isinstance(data, Table):
            return Table({k: changed(f"{path}.{write_key(k)}", d) for k, d in data.rows.items()})
        assert isinstance(data, Mapping)
        return {name: changed(f"{path}.{name}", field) for name, field in data.items()}

    return changed(path, data)


def differences(path: str, old: Data, new: Data) -> Iterator[Setting]:
    """The cells that differ; a table with other rows counts as one."""
    if isinstance(old, Table) and isinstance(new, Table) and old.rows.keys() == new.rows.keys():
        for key, cell in old.rows.items():
            yield from differences(f"{path}.{write_key(key)}", cell, new.rows[key])
    elif isinstance(old, Mapping) and isinstance(new, Mapping) and old.keys() == new.keys():
        for name, field in old.items():
            yield from differences(f"{path}.{name}", field, new[name])
    elif old != new:
        yield Setting(path, old, new)


def wholes(path: str) -> Iterator[str]:
    """The path's value, each longer beginning of it, and the path itself."""
    return accumulate(path.split("."), "{}.{}".format)


def _written(value: Value) -> Node:
    entries = entry_of(value.about, "values").entries
    return entries["rows" if "by" in entries else "value"]
