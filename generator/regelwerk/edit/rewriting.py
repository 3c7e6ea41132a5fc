"""Makes a node say new data, touching only the parts that differ."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping

from regelwerk.edit.splices import Splice, append, remove, replace, with_rest_of_line
from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.notation import write_data, write_key
from regelwerk.model.types import Data, Die, Table


def rewrite(
    node: Node, old: Data, new: Data, path: str = "", spellings: Mapping[str, str] | None = None
) -> Iterator[Splice]:
    """`spellings` says by path how a number or die was typed, such as `50%`."""
    if old == new:
        return
    spellings = spellings or {}
    match node, old, new:
        case MapNode() as mapping, Table(old_rows), Table(new_rows):
            yield from _rows(mapping, old_rows, new_rows, path, spellings)
        case MapNode() as mapping, Mapping() as old_fields, Mapping() as new_fields:
            written = {key.strip().lower(): child for key, child in mapping.entries.items()}
            added = []
            for name, field in new_fields.items():
                inner = f"{path}.{name}"
                if name in written:
                    yield from rewrite(written[name], old_fields[name], field, inner, spellings)
                elif field != old_fields[name]:
                    added.append(f"{name}: {spellings.get(inner) or write_data(field)}")
            yield from append(mapping, added)
        case ListNode() as listed, list() as old_items, list() as new_items if new_items:
            yield from _items(listed, old_items, new_items)
        case ListNode(flow=False) as listed, Die(), Die(faces):
            typed: list[Data] = [item.place.text for item in listed.items]
            yield from _items(listed, typed, [str(face) for face in faces])
        case _:
            yield replace(node, spellings.get(path) or write_data(new))


def _items(node: ListNode, old: list[Data], new: list[Data]) -> Iterator[Splice]:
    """An item that has a line of its own takes the comment on that line along."""
    has_lines = not node.flow and all(isinstance(item, ScalarNode) for item in node.items)
    lines: defaultdict[str, deque[int]] = defaultdict(deque)
    for position, item in enumerate(old if has_lines else ()):
        lines[write_data(item)].append(position)
    origins = [own.popleft() if (own := lines[write_data(item)]) else None for item in new]
    moved = set(origins)
    written = [
        write_data(item) if origin is None else with_rest_of_line(node.items[origin].place).text
        for item, origin in zip(new, origins, strict=True)
    ]
    for position, (child, origin) in enumerate(zip(node.items, origins, strict=False)):
        if origin is None and position not in moved:
            yield from rewrite(child, old[position], new[position])
        elif origin != position:
            yield Splice(with_rest_of_line(child.place), written[position])
    yield from append(node, written[len(old) :])
    if len(new) < len(old):
        yield from remove(node, range(len(new), len(old)))


Rows = Mapping[range | str | bool, Data]


def _rows(
    node: MapNode, old: Rows, new: Rows, path: str, spellings: Mapping[str, str]
) -> Iterator[Splice]:
    """A row with a new key takes the place of one that goes, so that ranges stay in order."""
    added = [key for key in new if key not in old]
    if any(isinstance(key, range) for key in added):
        added, staying = list(new), set()
    else:
        staying = old.keys() & new.keys()
    successors = iter(added)
    gone = []
    for position, ((typed, child), (key, cell)) in enumerate(
        zip(node.entries.items(), old.items(), strict=True)
    ):
        successor = key if key in staying else next(successors, None)
        if successor is None:
            gone.append(position)
            continue
        if successor != key:
            yield Splice(node.key_places[typed], write_key(successor))
        yield from rewrite(child, cell, new[successor], f"{path}.{write_key(successor)}", spellings)
    yield from append(node, [f"{write_key(key)}: {write_data(new[key])}" for key in successors])
    if gone:
        yield from remove(node, gone)
