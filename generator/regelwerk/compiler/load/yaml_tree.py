"""Builds the located tree of a YAML file from the parser's events."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from unicodedata import normalize

import yaml

from regelwerk import limits
from regelwerk.compiler.load import _
from regelwerk.compiler.load.slips import (
    missing_space,
    needs_quotes,
    nested_too_deeply,
    quoted,
    shortened,
)
from regelwerk.compiler.load.yaml_characters import parsable_text
from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.problems import Mistake, Note, Problem
from regelwerk.model.source import Place, Source

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # a source build may lack libyaml
_ENDS = frozenset((yaml.MappingEndEvent, yaml.SequenceEndEvent))
_COLON = re.compile(r"\s*:")
_DECIMAL_COMMA = re.compile(r"\d,\d")
_PLACEHOLDER = re.compile(r"\{[\w.-]+\}|\{[\w.-]+, *number(?:, *\w+)?\}")
_GLUED = re.compile(r"[\w.-]+:(?!//)\S")
_GLUED_KEY = re.compile(r"[\w.-]+:[{\[\"'\s]")
# Narrower than _GLUED, because German text may start with "Spieler:innen".
_GLUED_LINE = re.compile(r"[a-z\d][\w.-]*:(?!//)[^ ]|\w+:\s?\d")


@dataclass(frozen=True, eq=False)
class Tree:
    root: Node
    slips: tuple[Problem, ...] = ()
    """Mistakes that spoil only the entry that they are in."""
    lost: tuple[Place, ...] = ()
    """What a repeated key holds; it is not in the tree."""


def parse_yaml(source: Source) -> Node:
    """The file's tree, which is shared and must not be changed. Raises the first mistake."""
    tree = read_tree(source)
    for slip in tree.slips:
        raise Mistake.of(slip)
    return tree.root


def read_tree(source: Source) -> Tree:
    """Like `parse_yaml`, but raises only where the rest of the file cannot be read."""
    return _reader_of(source.name)(source.path, source.text)


@lru_cache(maxsize=limits.PACK_FILES)
def _reader_of(name: str) -> Callable[[str, str], Tree]:
    """Each file keeps its own last versions, so that a pack of many files is not read anew."""

    @lru_cache(maxsize=3)
    def read(path: str, text: str) -> Tree:
        return _Builder(Source(name, path, text)).build()

    return read


class _Builder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.next_event: Any = _LOADER(parsable_text(source)).get_event
        self.slips: list[Problem] = []
        self.lost: list[Place] = []
        self.open_brackets: list[int] = []
        self.last_start = 0
        self.parts = 0

    def build(self) -> Tree:
        try:
            root = self._document()
        except yaml.MarkedYAMLError as error:
            from regelwerk.compiler.load.yaml_errors import explain

            raise explain(error, self.source, self.last_start, self.open_brackets) from None
        slips = sorted(self.slips, key=lambda slip: slip.place.start)
        return Tree(root, tuple(slips), tuple(self.lost))

    def _document(self) -> Node:
        root: Node | None = None
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            node = self._node(self.next_event(), 0)
            if node.place.start == node.place.end:
                continue
            if root is not None:
                raise Mistake(
                    "second-document",
                    self._place(event),
                    _("A second document starts here, but a file can hold only one."),
                    _("Delete the line with “---” or “...”, or move the rest to its own file."),
                )
            root = node
        return root or MapNode(Place(self.source, 0, 0), {}, {}, False)

    def _place(self, event: Any) -> Place:
        return Place(self.source, event.start_mark.index, event.end_mark.index)

    def _node(self, event: Any, depth: int) -> Node:
        self.last_start = start = event.start_mark.index
        place = Place(self.source, start, event.end_mark.index)
        self.parts += 1
        if self.parts > limits.FILE_PARTS:
            raise _too_many_parts(place)
        if event.anchor is not None or event.tag is not None:
            raise _unsupported(place._replace(end=place.start + 1))
        if type(event) is yaml.ScalarEvent:
            if not event.style and event.value.isascii():
                return ScalarNode(place, event.value, "")
            return _scalar(place, event.value, event.style or "")
        if depth >= limits.YAML_NESTING:
            raise nested_too_deeply(place)
        flow = bool(event.flow_style)
        if flow:
            self.open_brackets.append(place.start)
        items = []
        while type(inner := self.next_event()) not in _ENDS:
            items.append(self._node(inner, depth + 1))
        if flow:
            self.open_brackets.pop()
        end = inner.end_mark.index if flow else items[-1].place.end
        place = Place(self.source, start, end)
        if type(event) is yaml.SequenceStartEvent:
            return ListNode(place, items, flow)
        return self._mapping(place, items, flow)

    def _mapping(self, place: Place, items: list[Node], flow: bool) -> MapNode:
        entries: dict[str, Node] = {}
        key_places: dict[str, Place] = {}
        mapping = MapNode(place, entries, key_places, flow)
        if flow and _PLACEHOLDER.fullmatch(self.source.text, place.start, place.end):
            self.slips.append(needs_quotes(place, "{").problem)
            return mapping
        pairs = [(_key(key), value) for key, value in zip(items[::2], items[1::2], strict=True)]
        for key, value in self._rejoined(pairs) if flow else pairs:
            name = key.text
            if len(self.slips) > limits.PROBLEMS:
                break  # the check stops there anyway
            if ":" in name and not key.style and _GLUED_KEY.match(name):
                self.slips.append(missing_space(key.place._replace(end=value.place.end)).problem)
                self.lost.append(key.place)
            elif name in entries:
                self.slips.append(_repeated(key, key_places[name]))
                self.lost.append(value.place)
            else:
                entries[name] = value
                key_places[name] = key.place
                if not flow and self._is_glued_line(key, value):
                    self.slips.append(missing_space(value.place).problem)
        return mapping

    def _is_glued_line(self, key: ScalarNode, value: Node) -> bool:
        """`name:2` on a line of its own is valid YAML: the text of the key above it."""
        return (
            type(value) is ScalarNode
            and not value.style
            and ":" in value.text
            and "\n" in self.source.text[key.place.end : value.place.start]
            and _GLUED_LINE.match(value.text) is not None
        )

    def _rejoined(self, pairs: list[tuple[ScalarNode, Node]]) -> list[tuple[ScalarNode, Node]]:
        """Between braces, YAML takes whatever follows a comma for a key, even without a colon."""
        text = self.source.text
        for key, value in pairs:
            if text[key.place.end] != ":" or value.place.start == value.place.end:
                break
        else:
            return pairs
        entries: list[tuple[ScalarNode, Node, list[ScalarNode]]] = []
        strays = []
        for key, value in self._with_listed_keys(pairs):
            if colon := _COLON.match(text, key.place.end):
                if value.place.start == value.place.end:
                    value = ScalarNode(Place(self.source, colon.end(), colon.end()), "", "")
                entries.append((key, value, []))
            elif entries and not _GLUED.match(key.text) and not _GLUED_KEY.match(key.text):
                entries[-1][2].append(key)
            else:
                strays.append(key)
        joined = [(key, self._join(value, tail) if tail else value) for key, value, tail in entries]
        for stray in strays:
            if ":" in stray.text:
                self.slips.append(missing_space(stray.place).problem)
            else:
                self.slips.append(_without_value(stray))
                break
        return joined

    def _with_listed_keys(
        self, pairs: list[tuple[ScalarNode, Node]]
    ) -> list[tuple[ScalarNode, Node]]:
        """`{1-10: a, 11,12: b}` has the key `11,12`."""
        text, joined = self.source.text, pairs[:1]
        for key, value in pairs[1:]:
            first = joined[-1][0].place
            is_glued = first.end + 1 == key.place.start and _DECIMAL_COMMA.match(
                text, first.end - 1
            )
            if is_glued and not _DECIMAL_COMMA.match(text, max(first.start - 2, 0)):
                place = joined.pop()[0].place._replace(end=key.place.end)
                key = ScalarNode(place, place.text, "")
            joined.append((key, value))
        return joined

    def _join(self, value: Node, tail: list[ScalarNode]) -> Node:
        if type(value) is not ScalarNode or value.style or not value.text:
            self.slips.append(_without_value(tail[0]))
            return value
        place = value.place._replace(end=tail[-1].place.end)
        if all(_DECIMAL_COMMA.match(self.source.text, part.place.start - 2) for part in tail):
            return ScalarNode(place, ",".join(part.text for part in (value, *tail)), "")
        is_number = value.text.isdecimal() and tail[0].text[:1].isalpha()
        self.slips.append(_without_value(tail[0]) if is_number else _cut_by_comma(place))
        return value


def _scalar(place: Place, text: str, style: str) -> ScalarNode:
    if style in ("|", ">"):
        # Spaces and line ends that nobody sees must not change the text.
        lines = [line.rstrip() for line in place.text.rstrip().split("\n")]
        place = place._replace(end=place.start + len(place.text.rstrip()))
        if not any(sign.isdigit() for sign in lines[0][:3]):
            text = yaml.load("\n".join(lines), _LOADER)
        text = text.rstrip()
    return ScalarNode(place, text if text.isascii() else normalize("NFC", text), style)


def _key(node: Node) -> ScalarNode:
    if type(node) is not ScalarNode:
        raise needs_quotes(node.place, node.place.text[:1])
    if node.text == "<<" and not node.style:
        raise _unsupported(node.place)
    return node


def _unsupported(place: Place) -> Mistake:
    return Mistake(
        "unsupported-yaml",
        place,
        _("“{sign}” is a YAML shorthand that packs do not use.", sign=place.text),
        _("Write the value out in full. If this is text, put it in quotes."),
    )


def _too_many_parts(place: Place) -> Mistake:
    return Mistake(
        "file-too-large",
        place,
        _("This file holds more than {limit} names and values.", limit=limits.FILE_PARTS),
        _("Split it into several files."),
    )


def _repeated(key: ScalarNode, first: Place) -> Problem:
    return Problem(
        "duplicate-key",
        key.place,
        _("“{key}” stands here for the second time.", key=shortened(key.text)),
        _("Keep one of the two, or rename one."),
        (Note(first, _("It first stands here.")),),
    )


def _without_value(key: ScalarNode) -> Problem:
    return Problem(
        "missing-value",
        key.place,
        _("“{key}” has no colon and no value.", key=shortened(key.text)),
        _("Between curly brackets, write “name: value”. A list needs square brackets."),
    )


def _cut_by_comma(place: Place) -> Problem:
    return Problem(
        "text-cut-short",
        place,
        _("Between curly brackets a comma ends the text, so its rest would be lost."),
        _("Put the whole text in quotes: {text}", text=quoted(place.text)),
    )
