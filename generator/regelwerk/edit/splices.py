"""Splices that add, remove and replace parts of a YAML file in its own style."""

import re
from collections.abc import Iterable, Sequence

from regelwerk.load.splices import Splice as Splice
from regelwerk.load.splices import spliced as spliced
from regelwerk.model.nodes import ListNode, MapNode, Node
from regelwerk.model.source import PackFiles, Place

_TO_LINE_END = re.compile(r"[^\r\n]*")
_TO_NEXT_LINE = re.compile(r"[^\r\n]*\s*")


def with_file(files: PackFiles, name: str, text: str) -> PackFiles:
    return files._replace(contents={**files.contents, name: text.encode()})


def extents(container: MapNode | ListNode) -> list[Place]:
    """Of each entry from its key to the end of its value, or of each item."""
    if isinstance(container, ListNode):
        return [item.place for item in container.items]
    return [
        container.key_places[key]._replace(end=value.place.end)
        for key, value in container.entries.items()
    ]


def append(container: MapNode | ListNode, written: Sequence[str]) -> list[Splice]:
    """Adds items, or entries written as `key: value`, in the container's own style."""
    if not written:
        return []
    place, present = container.place, extents(container)
    if container.flow:
        end = present[-1].end if present else place.end - 1
        return [Splice(_at(place, end), (", " if present else "") + ", ".join(written))]
    indent = " " * (place.column - 1) + ("- " if isinstance(container, ListNode) else "")
    lines = "".join("\n" + indent + w.replace("\n", "\n" + " " * len(indent)) for w in written)
    if not present:  # an empty file, comments aside
        return [Splice(_at(place, len(place.source.text)), lines + "\n")]
    return [Splice(_at(place, _line_end(present[-1])), lines)]


def remove(container: MapNode | ListNode, positions: Iterable[int]) -> list[Splice]:
    """At least one entry or item must stay."""
    present, gone = extents(container), set(positions)
    first_kept = min(set(range(len(present))) - gone)
    splices = []
    for position in sorted(gone):
        place = present[position]
        if position < first_kept and (container.flow or isinstance(container, MapNode)):
            start, end = place.start, present[position + 1].start
            if not container.flow:  # comments above the next entry are about that one
                end = _past(_TO_NEXT_LINE, place)
        elif container.flow:
            start, end = present[position - 1].end, place.end
        else:
            text = place.source.text
            start = text.rfind("\n", 0, place.start)
            start, end = start - (text[start - 1] == "\r"), _line_end(place)
        splices.append(Splice(Place(place.source, start, end), ""))
    return splices


def add_to_section(document: MapNode, section: str, written: Sequence[str]) -> list[Splice]:
    """Adds entries under a key of the document, which may be missing or have nothing under it."""
    node = document.entries.get(section)
    if isinstance(node, MapNode | ListNode):
        return append(node, written)
    lines = "".join("\n  " + entry.replace("\n", "\n  ") for entry in written)
    if not written:
        return []
    if document.flow:
        return append(document, [f"{section}: {{{', '.join(written)}}}"])
    if node is None:
        return append(document, [f"{section}:{lines}"])
    key = document.key_places[section]
    return [Splice(_at(key, _line_end(key)), lines.replace("\n", "\n" + " " * (key.column - 1)))]


def replace(node: Node, text: str) -> Splice:
    """The text is flow YAML, which must stand further right than the key above a block list."""
    is_block_list = isinstance(node, ListNode) and not node.flow
    return Splice(node.place, f"  {text}" if is_block_list else text)


def with_rest_of_line(place: Place) -> Place:
    return place._replace(end=_line_end(place))


def _at(place: Place, offset: int) -> Place:
    return Place(place.source, offset, offset)


def _line_end(place: Place) -> int:
    return _past(_TO_LINE_END, place)


def _past(pattern: re.Pattern[str], place: Place) -> int:
    following = pattern.match(place.source.text, place.end)
    return following.end() if following else place.end
