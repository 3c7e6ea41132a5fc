"""Where an example is written. Other edits change its words, but not its position in its list."""

from typing import NamedTuple

from regelwerk.compiler.declare.shapes import items, mapping
from regelwerk.compiler.load.file_text import decode
from regelwerk.compiler.load.layout import role_of
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.editing.edits import ChangeExample
from regelwerk.model.nodes import ListNode, MapNode
from regelwerk.model.source import PackFiles


class Spot(NamedTuple):
    file: str
    key: str
    """Its rule, as the file spells it."""
    position: int

    def listed(self, files: PackFiles) -> ListNode:
        listed = section_of(files, self.file).entries[self.key]
        assert isinstance(listed, ListNode)
        return listed

    def node(self, files: PackFiles) -> MapNode:
        return mapping(self.listed(files).items[self.position])


def section_of(files: PackFiles, name: str) -> MapNode:
    """The lists of examples, by rule."""
    document, role = mapping(parse_yaml(decode(files, name))), role_of(name)
    if role and role.kind == "examples":
        return document
    section = document.entries.get("examples")
    return section if isinstance(section, MapNode) else document._replace(entries={})


def spot_of(files: PackFiles, edit: ChangeExample) -> Spot | None:
    """None if it no longer reads as its author saw it."""
    if edit.file not in files.contents:
        return None
    spots = (
        Spot(edit.file, key, position)
        for key, listed in section_of(files, edit.file).entries.items()
        if key.lower() == edit.rule
        for position, node in enumerate(items(listed))
        if node.place.text == edit.written
    )
    return next(spots, None)
