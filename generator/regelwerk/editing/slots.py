"""Where the items of a list, or the entries of a mapping, stand with their comments.

A comment belongs to the item that it stands directly above, or whose line it ends.
"""

import re
from typing import NamedTuple

from regelwerk.model.nodes import ListNode, MapNode
from regelwerk.model.source import Place

_LINE_END = re.compile(r"[ \t,\]}]*?([ \t]*(?:#[^\r\n]*)?)(?=[\r\n]|\Z)")
_BEFORE_DASH = re.compile(r"^[ \t]*(?=-)", re.MULTILINE)
_REST_OF_LINE = re.compile(r"[^\r\n]*")


class Slot(NamedTuple):
    above: Place
    """From its first comment line up to the body; empty if there is none."""
    body: Place
    """The item with its dash, or the entry with its key."""
    after: Place | None
    """The comment at the end of its line, or the room for one. None if the line goes on."""

    @property
    def remark(self) -> str:
        return self.after.text if self.after and "#" in self.after.text else ""


def extents(container: MapNode | ListNode) -> list[Place]:
    """Of each entry from its key to the end of its value, or of each item."""
    if isinstance(container, ListNode):
        return [item.place for item in container.items]
    return [
        container.key_places[key]._replace(end=value.place.end)
        for key, value in container.entries.items()
    ]


def slots(container: MapNode | ListNode) -> list[Slot]:
    source, start, _end = container.place
    found: list[Slot] = []
    # What stands above the first key of a file is about the file.
    is_file = isinstance(container, MapNode) and container.place.column == 1
    limit = start if container.flow or is_file else 0
    for body in extents(container):
        if not container.flow and isinstance(container, ListNode):
            dash = _BEFORE_DASH.search(source.text, limit)
            body = body._replace(start=dash.end() if found and dash else start)
        after = _after(container, body)
        found.append(Slot(Place(source, _top(body, limit), body.start), body, after))
        limit = body.end
    return found


def has_comments(present: list[Slot]) -> bool:
    return any(slot.above.text or slot.remark for slot in present)


def starts_line(place: Place) -> bool:
    text, at = place.source.text, place.start
    while at and text[at - 1] in " \t":
        at -= 1
    return not at or text[at - 1] == "\n"


def line_break(present: list[Slot]) -> str:
    """What goes before an item between brackets that gets a line of its own."""
    model = next((slot.body for slot in present if starts_line(slot.body)), present[0].body)
    return "\n" + " " * (model.column - 1)


def line_end(place: Place) -> int:
    rest = _REST_OF_LINE.match(place.source.text, place.end)
    return rest.end() if rest else place.end


def end_of_line_before(place: Place) -> int:
    text = place.source.text
    end = text.rfind("\n", 0, place.start)
    return end - (text[end - 1] == "\r")


def _top(body: Place, limit: int) -> int:
    text, top = body.source.text, body.start
    if not starts_line(body):
        return top
    while (end := text.rfind("\n", 0, top)) > limit:
        start = text.rfind("\n", 0, end) + 1
        if start < limit or not text[start:end].lstrip().startswith("#"):
            break
        top = text.index("#", start)
    return top


def _after(container: MapNode | ListNode, body: Place) -> Place | None:
    if not container.flow:
        return Place(body.source, body.end, line_end(body))
    rest = _LINE_END.match(body.source.text, body.end)
    if rest is None:
        return None
    if rest.start(1) >= container.place.end and not _is_set_in_lines(container, body):
        return None  # `[1, 2]  # …` is about the whole
    return Place(body.source, *rest.span(1))


def _is_set_in_lines(container: MapNode | ListNode, last: Place) -> bool:
    inside = last.source.text[container.place.start : last.end]
    return "\n" in inside and (starts_line(last) or "#" in inside)
