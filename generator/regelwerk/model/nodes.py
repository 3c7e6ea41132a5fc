"""A YAML document with positions. Scalars stay text until a declared type gives them meaning."""

from typing import NamedTuple

from regelwerk.model.source import Place


class ScalarNode(NamedTuple):
    place: Place
    """Includes quotes, so that replacing these characters replaces the scalar."""
    text: str
    style: str
    """Empty for a plain scalar, else one of `"`, `'`, `|` and `>`."""


class ListNode(NamedTuple):
    place: Place
    items: "list[Node]"
    flow: bool


class MapNode(NamedTuple):
    place: Place
    entries: "dict[str, Node]"
    key_places: dict[str, Place]
    flow: bool


Node = ScalarNode | ListNode | MapNode
