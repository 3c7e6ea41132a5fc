"""Checks nodes against the JSON Schemas, which say nothing about a table's cells."""

import json
import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from jsonschema import Draft7Validator

from regelwerk.compiler.load.schema_errors import faults_of, locate
from regelwerk.compiler.load.slips import cut_by_comment
from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.problems import Problem
from regelwerk.model.source import Place
from regelwerk.resources import SCHEMAS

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

    @cached_property
    def validator(self) -> Draft7Validator:
        return Draft7Validator(self.keywords)

    @cached_property
    def outline(self) -> "Schema":
        """Without what it asks of the entries under names of the user's choice."""
        keywords = dict(self.keywords)
        if isinstance(keywords.get("additionalProperties"), dict):
            del keywords["additionalProperties"]
        keywords["properties"] = {key: of.outline.keywords for key, of in self.properties.items()}
        return Schema(keywords)


_PROSE = Schema({"x-prose": True})


@cache
def schema_of(kind: str) -> Schema:
    file = f"{kind}.schema.json"
    return Schema(_resolved(_read(file), file))


def check(node: Node, schema: Schema, name: str, at: Place) -> list[Problem]:
    """The problems of a node that stands under `name`."""
    cuts = list(_cuts(node, schema))
    faults = faults_of(schema.validator.iter_errors(_plain(node)))
    cut_at = {cut.place.start for cut in cuts}
    located = (locate(fault, node, name, at, cut_at) for fault in faults)
    return cuts + [problem for problem in located if problem]


def prose_problems(node: ScalarNode) -> list[Problem]:
    """Of wording in a table's row, which no schema describes."""
    return list(_cuts(node, _PROSE))


def is_empty(node: Node) -> bool:
    return type(node) is ScalarNode and not node.text.strip()


@cache
def _read(file: str) -> Any:
    return json.loads((SCHEMAS / file).read_bytes())


def _resolved(part: Any, file: str) -> Any:
    if isinstance(part, list):
        return [_resolved(item, file) for item in part]
    if not isinstance(part, dict):
        return part
    # An enum only helps editors: the stage that reads the word is more lenient.
    skipped = ("$ref", "definitions", "enum")
    own = {key: _resolved(value, file) for key, value in part.items() if key not in skipped}
    if "$ref" not in part:
        return own
    target, _hash, name = part["$ref"].partition("#/definitions/")
    return _resolved(_read(target or file)["definitions"][name], target or file) | own


def _plain(node: Node) -> Any:
    """As JSON. Every scalar is text, until a declared type gives it a meaning."""
    if isinstance(node, ScalarNode):
        return node.text if node.text.strip() else None
    if isinstance(node, ListNode):
        return [_plain(item) for item in node.items]
    return {key: _plain(value) for key, value in node.entries.items()}


def _cuts(node: Node, schema: Schema) -> Iterator[Problem]:
    """The prose that a comment cuts short."""
    if isinstance(node, ScalarNode):
        if schema.is_prose and not node.style:
            source, start, end = node.place
            if comment := _DOUBTFUL_COMMENT.match(source.text, end):
                yield cut_by_comment(Place(source, start, comment.end())).problem
    elif isinstance(node, ListNode):
        if schema.entry:
            for item in node.items:
                yield from _cuts(item, schema.entry)
    else:
        for key, value in node.entries.items():
            if part := schema.properties.get(key, schema.entry):
                yield from _cuts(value, part)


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
