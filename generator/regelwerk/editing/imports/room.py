"""Makes room in a pack for a newer table: new columns, wider ranges, more members and cases."""

from collections.abc import Iterator
from dataclasses import replace

from regelwerk.compiler.declare.shapes import mapping, scalar
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.editing.imports import _
from regelwerk.editing.imports.columns import add_blank
from regelwerk.editing.imports.layout import Column, Plain
from regelwerk.editing.imports.newer_table import Versions, record_of
from regelwerk.editing.imports.numerals import plain_of, widened
from regelwerk.editing.imports.plan import PackNames
from regelwerk.editing.imports.topic_text import (
    column_entry,
    label_entries,
    labels_entry,
    type_entry,
)
from regelwerk.editing.rows import entry_of
from regelwerk.editing.splices import Splice, add_to_section, append
from regelwerk.messages import Message
from regelwerk.model import types as t
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.notation import parts_of, write_type
from regelwerk.model.pack import Declarations


class Room:
    """Only the cells that the file changes count, so a type that was narrowed by hand stays so."""

    def __init__(self, versions: Versions, declared: Declarations, names: PackNames) -> None:
        self._versions, self._declared, self._names = versions, declared, names
        self._value = declared.values[versions.new.name]
        self._entry = entry_of(self._value.about, "values")
        self._types: list[str] = []
        self.changes: list[Message] = []

    def _fields(self) -> MapNode:
        record = record_of(self._value)
        assert record
        if "columns" in self._entry.entries:
            return mapping(self._entry.entries["columns"])
        return mapping(entry_of(self._declared.types[record.name].about, "types").entries["fields"])

    def for_new_columns(self) -> list[Splice]:
        versions = self._versions
        new = [column for column in versions.live if column not in versions.columns]
        if not new:
            return []
        self.changes += [_("New column: {name}", name=column.heading) for column in new]
        splices = list(self._filled([column for column in new if column.holds_data]))
        self._types = [type_entry(column) for column in new if column.type_name]
        return splices + append(self._fields(), [*map(column_entry, new)]) + self._new_types()

    def _filled(self, columns: list[Column]) -> Iterator[Splice]:
        """A row that only the pack has gets blanks. One that is about to go gets anything."""
        versions, rows = self._versions, parts_of(self._value.data)
        positions = dict.fromkeys(versions.old.rows, 0)
        positions |= {row: at for at, row in enumerate(versions.new.rows)}
        if rows.keys() - positions.keys():
            for column in columns:
                if column.kind != "yes/no":
                    add_blank(column, self._declared.language)
                    self._names.name_type(column, versions.new.name)
        nodes = mapping(self._entry.entries["rows"]).entries.values()
        for row, node in zip(rows, nodes, strict=True):
            blanks = ["no" if column.kind == "yes/no" else "" for column in columns]
            values = [c.values[positions[row]] for c in columns] if row in positions else blanks
            pairs = zip(columns, values, strict=True)
            yield from append(mapping(node), [f"{c.name}: {c.written(v)}" for c, v in pairs if v])

    def needs(self) -> Iterator[tuple[Column, set[str]]]:
        """What each of the pack's columns is to take."""
        versions, record = self._versions, record_of(self._value)
        assert record
        for column in versions.live:
            if column in versions.columns and column.kind in ("number", "choice"):
                values = enumerate(column.values)
                yield column, {value for at, value in values if versions.is_changed(column, at)}
        if len(versions.rows) < len(versions.new.rows):
            lacking = (c for c in versions.unfiled if c.name not in record.defaults)
            yield from ((column, {""}) for column in lacking if column.kind != "yes/no")

    def for_values(self, column: Column, values: set[str]) -> list[Splice]:
        record = record_of(self._value)
        assert record
        kind, written = record.fields[column.name], {column.written(value) for value in values}
        present = (
            self._declared.types[kind.name].labels if isinstance(kind, t.Choice | t.Special) else {}
        )
        labels = {n: label for n, label in column.labels.items() if n in written - present.keys()}
        if labels:
            added = list(labels.values())
            self.changes.append(_("New in “{name}”: {added}", name=column.heading, added=added))
        node, named = self._declaration(column)
        if isinstance(kind, t.Choice):
            return _with_labels(named, "choice", labels) if named else []
        plain = kind.plain if isinstance(kind, t.Special) else kind
        if not isinstance(plain, Plain):
            return []
        needed = plain_of(written - set(column.names.values()))
        wider = write_type(widened(plain, needed)) if needed and not _holds(plain, needed) else ""
        if wider:
            self.changes.append(_("“{name}” now allows {type}", name=column.heading, type=wider))
        if labels and named is None:
            names = {text: name for text, name in column.names.items() if name in labels}
            own = replace(column, labels=labels, names=names)
            self._names.name_type(own, self._value.about.name)
            self._types = [type_entry(own, wider or scalar(node).text)]
            return [Splice(node.place, own.type_name), *self._new_types()]
        splices = [Splice(node.place, wider)] if wider else []
        if named:
            is_due = "" in values and "blank" not in named.entries
            blank = [f"blank: {column.names['']}"] if is_due else []
            splices += _with_labels(named, "special", labels) + append(named, blank)
        return splices

    def _declaration(self, column: Column) -> tuple[Node, MapNode | None]:
        """Where its range is written, and the named type that this lies in."""
        field = next(n for key, n in self._fields().entries.items() if key.lower() == column.name)
        node, named = mapping(field).entries["type"], None
        while (name := scalar(node).text.strip()) in self._declared.types:
            entry = entry_of(self._declared.types[name].about, "types")
            named = named if named and "special" in named.entries else entry
            if "type" not in entry.entries:
                break
            node = entry.entries["type"]
        return node, named

    def _new_types(self) -> list[Splice]:
        document = mapping(parse_yaml(self._value.about.place.source))
        if self._types and "types" not in document.entries and not document.flow:
            values = document.key_places["values"]
            lines = "".join("\n  " + entry.replace("\n", "\n  ") for entry in self._types)
            return [Splice(values._replace(end=values.start), f"types:{lines}\n\n")]
        return add_to_section(document, "types", self._types)


def _with_labels(named: MapNode, key: str, labels: dict[str, str]) -> list[Splice]:
    if isinstance(listed := named.entries.get(key), MapNode):
        return append(listed, label_entries(labels))
    if labels and named.flow:
        return append(named, [f"{key}: {{{', '.join(label_entries(labels))}}}"])
    return append(named, [labels_entry(key, labels)] if labels else [])


def _holds(present: Plain, needed: Plain) -> bool:
    if not isinstance(needed, t.Whole) and type(needed) is not type(present):
        return False
    low, high = needed.low or 0, needed.high or 0
    return (present.low or 0) <= low and high <= (present.high or 0)
