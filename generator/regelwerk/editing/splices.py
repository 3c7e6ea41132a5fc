"""Splices that add, remove and replace parts of a YAML file in its own style."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from regelwerk.compiler.load.splices import Splice as Splice
from regelwerk.compiler.load.splices import spliced as spliced
from regelwerk.editing.slots import (
    Slot,
    end_of_line_before,
    has_comments,
    line_break,
    line_end,
    slots,
    starts_line,
)
from regelwerk.editing.slots import extents as extents
from regelwerk.model.nodes import ListNode, MapNode, Node
from regelwerk.model.source import PackFiles, Place


def with_file(files: PackFiles, name: str, text: str) -> PackFiles:
    return files._replace(contents={**files.contents, name: text.encode()})


def append(container: MapNode | ListNode, written: Sequence[str]) -> list[Splice]:
    """Adds items, or entries written as `key: value`, in the container's own style."""
    if not written:
        return []
    place, present = container.place, extents(container)
    if container.flow and has_comments(commented := slots(container)):
        return _append_in_lines(container, commented, written)
    if container.flow:
        end = present[-1].end if present else place.end - 1
        return [Splice(_at(place, end), (", " if present else "") + ", ".join(written))]
    indent = " " * (place.column - 1) + ("- " if isinstance(container, ListNode) else "")
    lines = "".join("\n" + indent + w.replace("\n", "\n" + " " * len(indent)) for w in written)
    if not present:  # an empty file, comments aside
        return [Splice(_at(place, len(place.source.text)), lines + "\n")]
    return [Splice(_at(place, line_end(present[-1])), lines)]


def _append_in_lines(
    container: MapNode | ListNode, present: list[Slot], written: Sequence[str]
) -> list[Splice]:
    """Between brackets. The comment that ends the last line stays with its item."""
    last, new_line = present[-1], line_break(present)
    # A last item of several lines may be changed too, and with it that comment.
    if last.after is None or "\n" in last.body.text:
        return [Splice(_at(last.body, last.body.end), ", " + ", ".join(written))]
    closing = Place(last.body.source, last.body.end, last.after.start)
    is_closed = closing.end >= container.place.end
    lines = new_line + f",{new_line}".join(written)
    if not is_closed:
        below = _at(closing, _with_line_end(last.after).end)
        return [Splice(closing, ","), Splice(below, f"{lines[1:]}{closing.text}\n")]
    if closing.text.count("]") + closing.text.count("}") > 1:
        moved = Splice(_at(closing, closing.start), f",{last.remark}{lines}")
        return [moved, Splice(last.after, "")]
    return [Splice(closing, ","), Splice(_at(closing, last.after.end), lines + closing.text)]


def remove(container: MapNode | ListNode, positions: Iterable[int]) -> list[Splice]:
    """Each goes with its comments. At least one entry or item must stay."""
    present, gone = slots(container), set(positions)
    splices = []
    for goes, group in groupby(range(len(present)), gone.__contains__):
        if goes:
            run = list(group)
            if container.flow:
                splices += _cut_in_brackets(container.place, present, run[0], run[-1] + 1)
            else:
                splices += _cut_lines(present, run[0], run[-1] + 1)
    return splices


def _cut_lines(present: list[Slot], first: int, stop: int) -> list[Splice]:
    top = present[first].above
    if not first and not starts_line(top):  # after the dash of a list
        return [Splice(top._replace(end=present[stop].above.start), "")]
    cuts = []
    for slot in present[first:stop]:
        if first:
            start, end = end_of_line_before(slot.above), line_end(slot.body)
        else:
            start = slot.above.start - slot.above.column + 1
            end = _with_line_end(slot.body).end
        cuts.append(Splice(Place(top.source, start, end), ""))
    return cuts


def _cut_in_brackets(whole: Place, present: list[Slot], first: int, stop: int) -> list[Splice]:
    top, last = present[first], present[stop - 1]
    if stop < len(present) and (not first or starts_line(top.body)):
        following = present[stop].above
        lead = line_break(present) if following.text and not starts_line(top.body) else ""
        return [Splice(top.above._replace(end=following.start), lead)]
    kept = present[first - 1]
    remark = next((slot.remark for slot in present[first - 1 : stop] if slot.after), "")
    between = Place(kept.body.source, kept.body.end, last.body.end)
    if last.after and last.after.end < whole.end:  # so that an appended comma comes before it
        return [Splice(between, ""), Splice(_with_line_end(last.after), remark + "\n")]
    if last.after:
        return [Splice(between, ""), Splice(last.after, remark)]
    return [Splice(between, remark and remark + line_break(present))]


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
    return [Splice(_at(key, line_end(key)), lines.replace("\n", "\n" + " " * (key.column - 1)))]


def replace(node: Node, text: str) -> Splice:
    """The text is flow YAML, which must stand further right than the key above a block list."""
    if not node.place.text and node.place.source.text.endswith(":", 0, node.place.start):
        return Splice(node.place, f" {text}")
    is_block_list = isinstance(node, ListNode) and not node.flow
    return Splice(node.place, f"  {text}" if is_block_list else text)


def _with_line_end(place: Place) -> Place:
    return place._replace(end=place.source.text.index("\n", place.end) + 1)


def _at(place: Place, offset: int) -> Place:
    return Place(place.source, offset, offset)
