"""Gathers the sections of the document that a pack cites, for its translators."""

from collections.abc import Iterator

from regelwerk.compiler.declare.shapes import entries, items, scalar
from regelwerk.compiler.load.documents import Documents
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.pack import Text
from regelwerk.model.sections import section_key

_TRANSLATED_SINCE = 2  # a finished translation of an older pack stays finished


def cited_sections(documents: Documents) -> dict[str, Text]:
    """By key, each at its first mention. One without words, such as `3.2`, is left out."""
    sections: dict[str, Text] = {}
    for topic, node in _citations(documents) if documents.format >= _TRANSLATED_SINCE else ():
        words = " ".join(scalar(node).text.split())
        if any(map(str.isalpha, words)):
            key = section_key(words)
            sections.setdefault(key, Text(key, words, topic, node.place, is_implied=True))
    return sections


def _citations(documents: Documents) -> Iterator[tuple[str, Node]]:
    for topic, document in documents.topics.items():
        parts = (document.entries.get(part) for part in ("types", "values", "rules", "text"))
        own = [_entry(item, "source") for part in parts for _name, _place, item in entries(part)]
        for node in filter(None, (each or document.entries.get("source") for each in own)):
            yield topic, node
    of_house_rules = (each.entries.get("examples") for each in documents.house_rules.values())
    for by_rule in (*documents.examples.values(), *of_house_rules):
        for _rule, _place, listed in entries(by_rule):
            for node in filter(None, (_entry(example, "quoted") for example in items(listed))):
                yield "", node


def _entry(node: Node, key: str) -> Node | None:
    return node.entries.get(key) if isinstance(node, MapNode) else None
