"""Puts the items of a list, or the entries of a mapping, in a new order, each with its comments."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from regelwerk.editing.slots import (
    Slot,
    end_of_line_before,
    line_break,
    line_end,
    slots,
    starts_line,
)
from regelwerk.editing.splices import Splice, append
from regelwerk.model.nodes import ListNode, MapNode
from regelwerk.model.source import Place


class Kept(NamedTuple):
    position: int
    splices: Sequence[Splice]
    """What changes within it."""


def arrange(container: MapNode | ListNode, items: Sequence[Kept | str]) -> list[Splice]:
    """A text is a new item or entry. One that is not kept takes its comments along."""
    present = slots(container)
    staying, added = items[: len(present)], items[len(present) :]
    kept = [item for item in staying if isinstance(item, Kept)]
    if [item.position for item in kept] == list(range(len(present))) and not (present and added):
        inner = [splice for item in kept for splice in item.splices]
        return inner + append(container, [item for item in added if isinstance(item, str)])
    return list((_in_brackets if container.flow else _in_lines)(container, present, items))


def _in_lines(
    container: MapNode | ListNode, present: list[Slot], items: Sequence[Kept | str]
) -> Iterator[Splice]:
    """Empty lines stay where they are. A comment that stands apart is never dropped."""
    source, indent = container.place.source, " " * (container.place.column - 1)
    gaps = [""] + [
        _text(Place(source, line_end(earlier.body), end_of_line_before(slot.above)))
        for earlier, slot in pairwise(present)
    ]
    positions = {item.position for item in items if isinstance(item, Kept)}
    headings, waiting = {}, ""
    for position, gap in enumerate(gaps):
        waiting += gap if "#" in gap else ""
        if position in positions:
            headings[position], waiting = waiting, ""
    written = ""
    for position, item in enumerate(items):
        gap = gaps[position] if position < len(gaps) and "#" not in gaps[position] else ""
        if isinstance(item, str):
            written += f"{gap}\n{indent}{'- ' * isinstance(container, ListNode)}{item}"
        else:
            slot = present[item.position]
            lines = _text(slot.above._replace(end=line_end(slot.body)), item.splices)
            written += f"{headings[item.position] or gap}\n{' ' * (slot.above.column - 1)}{lines}"
    written = (written or f"\n{indent}  []") + waiting  # further right than the key above it
    first = present[0].above
    if starts_line(first):
        start, written = first.start - first.column + 1, written.removeprefix("\n")
    else:
        start, written = first.start, written.lstrip()
    yield Splice(Place(source, start, line_end(present[-1].body)), written)


def _in_brackets(
    container: MapNode | ListNode, present: list[Slot], items: Sequence[Kept | str]
) -> Iterator[Splice]:
    """Lines break where they did, and wherever a comment needs it."""
    first, last, new_line = present[0], present[-1], line_break(present)
    breaks = [starts_line(slot.body) for slot in present]
    has_a_line_each = any(breaks) and all(breaks[1:])
    heirs = _heirs(present, {item.position for item in items if isinstance(item, Kept)})
    written, remark = "", ""
    for position, item in enumerate(items):
        needs_line = breaks[position] if position < len(breaks) else has_a_line_each
        above, body, own_remark = "", item, ""
        if isinstance(item, Kept):
            slot = present[item.position]
            inside = [splice for splice in item.splices if splice.place != slot.after]
            above, body = _text(slot.above), _text(slot.body, inside)
            after = heirs.get(item.position)
            own_remark = _text(after, item.splices) if after else ""
            own_remark = own_remark if "#" in own_remark else ""
            needs_line |= bool(above or (own_remark and (breaks[item.position] or has_a_line_each)))
        if position:
            written += "," + remark + (new_line if needs_line or remark else " ")
        elif above and not breaks[0]:
            written += new_line
        written, remark = f"{written}{above}{body}", own_remark
    whole = first.above._replace(end=last.body.end)
    if not items:
        yield Splice(container.place, "[]")
        if last.after and last.after.start >= container.place.end:
            yield Splice(last.after, "")
    elif last.after:
        yield from (Splice(whole, written), Splice(last.after, remark))
    else:
        yield Splice(whole, written + (remark and remark + new_line))


def _heirs(present: list[Slot], kept: set[int]) -> dict[int, Place]:
    """The comment on a line of several items stays with the last of them that is kept."""
    heirs, heir = {}, None
    for position, slot in enumerate(present):
        heir = position if position in kept else None if starts_line(slot.body) else heir
        if slot.after and heir is not None:
            heirs[heir] = slot.after
    return heirs


def _text(place: Place, splices: Sequence[Splice] = ()) -> str:
    """With those of the splices that lie within it."""
    text, pieces, done = place.source.text, [], place.start
    for inner, new in sorted(splices, key=lambda splice: splice.place[1:]):
        if place.start <= inner.start and inner.end <= place.end:
            pieces += [text[done : inner.start], new]
            done = inner.end
    return "".join([*pieces, text[done : place.end]]).replace("\r\n", "\n")
