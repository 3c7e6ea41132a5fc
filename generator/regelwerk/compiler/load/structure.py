"""Keeps the entries of a document that fit its schema, and reports the others."""

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from regelwerk import limits
from regelwerk.compiler.load import _
from regelwerk.compiler.load.schemas import (
    Schema,
    check,
    is_empty,
    schema_of,
    with_entries,
    without_empty_parts,
)
from regelwerk.compiler.load.slips import shortened
from regelwerk.compiler.load.yaml_tree import Tree
from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.problems import Problem
from regelwerk.model.source import Place

_KEY = re.compile(r"""(?<!\w)(\w++)["']? *+:|^ *+(\w++)""", re.M)
_FIRST_KEY_TYPE = re.compile(r"\bby:[\s{]*+\w++: *+(\w++)")  # a table with columns may declare it


class Sifted(NamedTuple):
    document: MapNode | None
    """None if it lacks something that nothing can stand in for."""
    problems: list[Problem]
    faulty: set[str]


def sift(tree: Tree, kind: str) -> Sifted:
    """The result is shared and must not be changed."""
    return _sifter_of(tree.root.place.source.name)(tree, kind)


@lru_cache(maxsize=limits.PACK_FILES)
def _sifter_of(name: str) -> Callable[[Tree, str], Sifted]:
    """Each file keeps its own last versions, so that an edit has only its own file validated."""
    return lru_cache(maxsize=3)(_sift)


def _sift(tree: Tree, kind: str) -> Sifted:
    sieve = _Sieve(tree)
    document = sieve.document(tree.root, schema_of(kind))
    problems = [problem for problem in sieve.problems if id(problem) not in sieve.explained]
    problems.sort(key=lambda problem: problem.place.start)
    return Sifted(document, problems, sieve.faulty)


def stand_in(place: Place, kind: str) -> MapNode:
    """A document without entries, in place of one that cannot be read."""
    return _with_prose(MapNode(place, {}, {}, False), schema_of(kind))


def key_words(text: str) -> set[str]:
    """Every word that may be a name declared in this YAML."""
    keys = {key or first_word for key, first_word in _KEY.findall(text)}
    return keys.union(_FIRST_KEY_TYPE.findall(text))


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
        self.slips = tree.slips
        self.explained: set[int] = set()
        """The ids of problems that a more telling one replaces."""

    def document(self, root: Node, schema: Schema) -> MapNode | None:
        start = root.place._replace(end=root.place.start)
        found = check(root, schema.outline, root.place.source.name, start)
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
                entries[key] = self._section(self._without_strays(node, key, schema), part.entry)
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

    def _without_strays(self, section: MapNode, key: str, document: Schema) -> MapNode:
        """A lost heading, or a block pasted under the wrong one, is one mistake."""
        schemas = {
            heading: part.entry
            for heading, part in document.properties.items()
            if part.entry and part.entry.properties
        }
        if key not in schemas:
            return section
        maps = {name: node for name, node in section.entries.items() if isinstance(node, MapNode)}

        def fits(name: str, heading: str) -> bool:
            return not check(maps[name], schemas[heading], name, section.key_places[name])

        foreign = (n for n in maps if maps[n].entries.keys() - schemas[key].properties.keys())
        home = next((other for name in foreign for other in schemas if fits(name, other)), None)
        if home is None:
            return section
        strays = [name for name in maps if fits(name, home) and not fits(name, key)]
        self.problems.append(_wrong_section(section.key_places[strays[0]], key, home))
        self.faulty.update(strays)
        kept = section.entries.keys() - strays
        return with_entries(section, {n: of for n, of in section.entries.items() if n in kept})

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
        elif isinstance(node, MapNode) and "label" in schema.properties:
            self._explain_run_on(node, schema, name)
        self.faulty.add(name)
        if isinstance(node, MapNode):
            # An entry that is indented too far ends up inside the one above it.
            self.faulty |= node.entries.keys() - schema.properties.keys()
        return None

    def _explain_run_on(self, node: MapNode, schema: Schema, name: str) -> None:
        """An entry whose name is lost or indented too far repeats the keys of the one above."""
        first, last = (bisect_left(self.slip_offsets, end) for end in node.place[1:])
        own = {place.start for place in node.key_places.values()}
        repeats = [
            slip
            for slip in self.slips[first:last]
            if slip.code == "duplicate-key" and slip.notes[0].place.start in own
        ]
        names = [
            node.key_places[key]
            for key, value in node.entries.items()
            if key not in schema.properties and is_empty(value)
        ]
        if len(repeats) > 1 or (repeats and names):
            self.explained.update(map(id, repeats))
            self.problems.append(_run_on(names[0] if names else repeats[0].place, name))


def _wrong_section(place: Place, heading: str, home: str) -> Problem:
    return Problem(
        "wrong-section",
        place,
        _(
            "This stands under “{heading}:”, but is written like an entry of “{home}:”.",
            heading=heading,
            home=home,
        ),
        _("Move it under “{home}:”. If that line is missing, add it above this one.", home=home),
    )


def _run_on(place: Place, name: str) -> Problem:
    name = shortened(name)
    return Problem(
        "entries-run-together",
        place,
        _("A new entry seems to start here, but it is still inside “{name}”.", name=name),
        _("Start it with its own name, indented as far as “{name}”.", name=name),
    )


def _within(offsets: list[int], key: Place, node: Node) -> bool:
    """Whether one of the sorted offsets lies in this entry."""
    index = bisect_left(offsets, key.start)
    return index < len(offsets) and offsets[index] <= node.place.end
