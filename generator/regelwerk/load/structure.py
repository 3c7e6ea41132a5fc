"""Keeps the entries of a document that fit its schema, and reports the others."""

import re
from bisect import bisect_left
from typing import NamedTuple

from regelwerk.load.schemas import (
    Schema,
    check,
    is_empty,
    schema_of,
    with_entries,
    without_empty_parts,
)
from regelwerk.load.yaml_tree import Tree
from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.problems import Problem
from regelwerk.model.source import Place

_KEY = re.compile(r"""(?<!\w)(\w++)["']? *+:|^ *+(\w++)""", re.M)


class Sifted(NamedTuple):
    document: MapNode | None
    """None if it lacks something that nothing can stand in for."""
    problems: list[Problem]
    faulty: set[str]


def sift(tree: Tree, kind: str) -> Sifted:
    sieve = _Sieve(tree)
    document = sieve.document(tree.root, schema_of(kind))
    sieve.problems.sort(key=lambda problem: problem.place.start)
    return Sifted(document, sieve.problems, sieve.faulty)


def stand_in(place: Place, kind: str) -> MapNode:
    """A document without entries, in place of one that cannot be read."""
    return _with_prose(MapNode(place, {}, {}, False), schema_of(kind))


def key_words(text: str) -> set[str]:
    """Every word that may be a name declared in this YAML."""
    return {key or first_word for key, first_word in _KEY.findall(text)}


def _with_prose(node: MapNode, schema: Schema) -> MapNode:
    """A faulty title, once reported, must not keep the rest of its file from being checked."""
    filler = ScalarNode(node.place._replace(end=node.place.start), "?", "")
    prose: dict[str, Node] = {key: filler for key, of in schema.properties.items() if of.is_prose}
    return with_entries(node, prose | node.entries)


class _Sieve:
    def __init__(self, tree: Tree) -> None:
        self.problems = list(tree.slips)
        self.slip_offsets = [slip.place.start for slip in tree.slips]
        self.faulty = {word for place in tree.lost for word in key_words(place.text)}

    def document(self, root: Node, schema: Schema) -> MapNode | None:
        start = root.place._replace(end=root.place.start)
        found = check(root, schema, root.place.source.name, start, deep=False)
        if not isinstance(root, MapNode):
            self.problems += found
            return None
        root = without_empty_parts(root, schema)
        if schema.entry:
            return self._section(root, schema.entry)
        offsets = sorted(p.place.start for p in found if p.code != "missing-key")
        entries: dict[str, Node] = {}
        for key, node in root.entries.items():
            part, at = schema.properties.get(key), root.key_places[key]
            if part and part.entry and isinstance(node, MapNode) and not _within(offsets, at, node):
                entries[key] = self._section(node, part.entry)
            elif _within(self.slip_offsets, at, node):
                found = [p for p in found if not _within([p.place.start], at, node)]
                self.faulty |= key_words(node.place.text)
            elif _within(offsets, at, node):
                self.faulty |= key_words(node.place.text) | ({key} - schema.properties.keys())
            else:
                entries[key] = node
        self.problems += found
        document = with_entries(root, entries)
        if found or len(entries) < len(root.entries):
            document = _with_prose(document, schema)
        required = schema.keywords["required"]
        return document if all(key in document.entries for key in required) else None

    def _section(self, section: MapNode, schema: Schema) -> MapNode:
        entries: dict[str, Node] = {}
        for name, node in section.entries.items():
            if schema.may_be_empty and is_empty(node):
                continue
            if isinstance(node, ListNode) and schema.entry:
                items = (self._entry(item, schema.entry, name, item.place) for item in node.items)
                entries[name] = node._replace(items=[item for item in items if item])
            elif entry := self._entry(node, schema, name, section.key_places[name]):
                entries[name] = entry
        return with_entries(section, entries)

    def _entry(self, node: Node, schema: Schema, name: str, at: Place) -> Node | None:
        if not _within(self.slip_offsets, at, node):
            found = check(node, schema, name, at)
            if not found:
                return without_empty_parts(node, schema) if isinstance(node, MapNode) else node
            self.problems += found
        self.faulty.add(name)
        if isinstance(node, MapNode):
            # An entry that is indented too far ends up inside the one above it.
            self.faulty |= node.entries.keys() - schema.properties.keys()
        return None


def _within(offsets: list[int], key: Place, node: Node) -> bool:
    """Whether one of the sorted offsets lies in this entry."""
    index = bisect_left(offsets, key.start)
    return index < len(offsets) and offsets[index] <= node.place.end
