"""Access to nodes whose shape the schemas have already checked."""

from collections.abc import Iterator

from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.source import Place


def scalar(node: Node) -> ScalarNode:
    assert isinstance(node, ScalarNode)
    return node


def mapping(node: Node) -> MapNode:
    assert isinstance(node, MapNode)
    return node


def text_at(node: MapNode, key: str) -> str:
    """Empty if the key is left out."""
    return scalar(node.entries[key]).text.strip() if key in node.entries else ""


def entries(node: Node | None) -> Iterator[tuple[str, Place, Node]]:
    """Each key, its place and its node. A section that is left out or empty has none."""
    if isinstance(node, MapNode):
        for key, child in node.entries.items():
            yield key, node.key_places[key], child


def items(node: Node | None) -> list[Node]:
    return node.items if isinstance(node, ListNode) else []
