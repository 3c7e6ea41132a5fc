"""Makes a node say new data, touching only the parts that differ."""

from collections.abc import Iterator, Mapping

from regelwerk.edit.splices import Splice, append, remove, replace
from regelwerk.model.nodes import ListNode, MapNode, Node
from regelwerk.model.notation import write_data, write_key
from regelwerk.model.types import Data, Table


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
            for item, before, after in zip(listed.items, old_items, new_items, strict=False):
                yield from rewrite(item, before, after)
            yield from append(listed, [write_data(item) for item in new_items[len(old_items) :]])
            if len(new_items) < len(old_items):
                yield from remove(listed, range(len(new_items), len(old_items)))
        case _:
            yield replace(node, spellings.get(path) or write_data(new))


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
