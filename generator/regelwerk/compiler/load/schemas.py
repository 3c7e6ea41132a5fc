"""Checks nodes against the JSON Schemas.

jsonschema is slow, so it sees only a node's shape: the keys and lists that the schema describes,
without the text in them. Most entries share their shape, and each shape is validated once.
"""

import json
import re
from functools import cache, lru_cache
from typing import Any, TypeAlias

from regelwerk.compiler.load.schema_errors import Fault, faults_of, locate
from regelwerk.compiler.load.slips import cut_by_comment
from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.problems import Problem
from regelwerk.model.source import Place
from regelwerk.resources import SCHEMAS

Shape: TypeAlias = "str | tuple[str, tuple[Any, ...]] | None"

# Only a "#" that is set well apart from the text is beyond doubt a comment.
_DOUBTFUL_COMMENT = re.compile(r"(?![ \t]{2,}#+(?:\s+[^\d\s]|\s*$))[ \t]+#[^\r\n]*", re.M)


class Schema:
    """A schema or a part of one, with its references resolved."""

    def __init__(self, keywords: dict[str, Any]) -> None:
        self.keywords = keywords
        self.properties = {key: Schema(of) for key, of in keywords.get("properties", {}).items()}
        entry = keywords.get("additionalProperties") or keywords.get("items")
        self.entry = Schema(entry) if entry else None
        """Of each entry under a name of the user's choice, or of each item of a list."""
        self.is_prose = "x-prose" in keywords
        self.may_be_empty = "null" in keywords.get("type", ())


@cache
def schema_of(kind: str) -> Schema:
    file = f"{kind}.schema.json"
    return Schema(_resolved(_read(file), file))


def check(node: Node, schema: Schema, name: str, at: Place, *, deep: bool = True) -> list[Problem]:
    """The problems of a node that stands under `name`. Unless `deep`, its sections are skipped."""
    cuts: list[Problem] = []
    faults = _faults(schema, _shape(node, schema, cuts, deep))
    if not faults:
        return cuts
    cut_at = {cut.place.start for cut in cuts}
    located = (locate(fault, node, name, at, cut_at) for fault in faults)
    return cuts + [problem for problem in located if problem]


def is_empty(node: Node) -> bool:
    return type(node) is ScalarNode and not node.text.strip()


@cache
def _read(file: str) -> Any:
    return json.loads((SCHEMAS / file).read_bytes())


def _resolved(part: Any, file: str) -> Any:
    if not isinstance(part, dict):
        return part
    # An enum only helps editors: the stage that reads the word is more lenient.
    skipped = ("$ref", "definitions", "enum")
    own = {key: _resolved(value, file) for key, value in part.items() if key not in skipped}
    if "$ref" not in part:
        return own
    target, _hash, name = part["$ref"].partition("#/definitions/")
    return _resolved(_read(target or file)["definitions"][name], target or file) | own


def _shape(node: Node, schema: Schema | None, cuts: list[Problem], deep: bool) -> Shape:
    """Also collects the prose that a comment cuts short, to spare a second walk."""
    if isinstance(node, ScalarNode):
        if schema and schema.is_prose and not node.style:
            source, start, end = node.place
            if comment := _DOUBTFUL_COMMENT.match(source.text, end):
                cuts.append(cut_by_comment(Place(source, start, comment.end())).problem)
        return None if is_empty(node) else "text"
    if isinstance(node, ListNode):
        items = node.items if schema and schema.entry else ()
        return "list", tuple(_shape(item, schema and schema.entry, cuts, deep) for item in items)
    if schema is None or not (schema.properties or (deep and schema.entry)):
        return "map", ()
    return "map", tuple(
        (key, _shape(value, schema.properties.get(key, schema.entry), cuts, deep))
        for key, value in node.entries.items()
    )


def _gist(shape: Shape, schema: Schema | None) -> Shape:
    """Without order, repeats and the user's own names, which no schema looks at."""
    if schema is None or not isinstance(shape, tuple):
        return shape
    kind, parts = shape
    if kind == "list":
        return kind, tuple(dict.fromkeys(_gist(part, schema.entry) for part in parts))
    gists = {key: _gist(part, schema.properties.get(key, schema.entry)) for key, part in parts}
    if schema.entry and not schema.properties:
        return kind, tuple((str(n), gist) for n, gist in enumerate(dict.fromkeys(gists.values())))
    return kind, tuple(sorted(gists.items()))


def _instance(shape: Shape) -> object:
    if not isinstance(shape, tuple):
        return shape
    kind, parts = shape
    if kind == "list":
        return [_instance(part) for part in parts]
    return {key: _instance(part) for key, part in parts}


@lru_cache(maxsize=4096)
def _faults(schema: Schema, shape: Shape) -> tuple[Fault, ...]:
    from jsonschema import Draft7Validator

    if (gist := _gist(shape, schema)) != shape and not _faults(schema, gist):
        return ()
    return faults_of(Draft7Validator(schema.keywords).iter_errors(_instance(shape)))


def without_empty_parts(node: MapNode, schema: Schema) -> MapNode:
    """Leaves out the lists and sections that have nothing after their colon."""
    entries = {
        key: value
        for key, value in node.entries.items()
        if not (
            is_empty(value)
            and (part := schema.properties.get(key, schema.entry))
            and part.may_be_empty
        )
    }
    return node if len(entries) == len(node.entries) else with_entries(node, entries)


def with_entries(node: MapNode, entries: dict[str, Node]) -> MapNode:
    places = {key: node.key_places.get(key, node.place) for key in entries}
    return MapNode(node.place, entries, places, node.flow)
