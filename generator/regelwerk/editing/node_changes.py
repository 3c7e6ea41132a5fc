"""Makes a node say new data, touching only the parts that differ."""

from collections.abc import Iterator, Mapping

from regelwerk.editing.arrangement import Kept, arrange
from regelwerk.editing.origins import Rows, item_origins, row_origins
from regelwerk.editing.slots import has_comments, slots
from regelwerk.editing.splices import Splice, append, replace
from regelwerk.model.nodes import ListNode, MapNode, Node
from regelwerk.model.notation import (
    key_in_file,
    parts_of,
    typed_key,
    with_parts,
    write_data,
    write_key,
)
from regelwerk.model.paths import CellPath
from regelwerk.model.types import Data, Die, SymbolDie, Table

_UNNAMED = CellPath()


def rewrite(
    node: Node,
    old: Data,
    new: Data,
    path: CellPath = _UNNAMED,
    spellings: Mapping[str, str] | None = None,
) -> Iterator[Splice]:
    """`spellings` says by path how a number or die was typed, such as `50%`."""
    if old == new and _keys(old) == _keys(new):
        return
    spellings = spellings or {}
    match node, old, new:
        case MapNode() as mapping, Table(old_rows), Table(new_rows):
            yield from _rows(mapping, old_rows, new_rows, path, spellings)
        case MapNode() as mapping, Mapping() as old_fields, Mapping() as new_fields:
            written = {key.strip().lower(): child for key, child in mapping.entries.items()}
            added = []
            for name, field in new_fields.items():
                inner = path.child(name)
                if name in written:
                    yield from rewrite(written[name], old_fields[name], field, inner, spellings)
                elif field != old_fields[name]:
                    added.append(f"{name}: {as_typed(field, inner, spellings)}")
            yield from append(mapping, added)
        case ListNode() as listed, list() as old_items, list() as new_items:
            yield from _items(listed, old_items, new_items)
        case ListNode() as listed, SymbolDie(before), SymbolDie(after):
            yield from _items(listed, list(before), list(after))
        case ListNode() as listed, Die(), Die(faces) if not listed.flow or has_comments(
            slots(listed)
        ):
            typed: list[Data] = [item.place.text for item in listed.items]
            yield from _items(listed, typed, [str(face) for face in faces])
        case _:
            yield replace(node, as_typed(new, path, spellings))


def as_typed(data: Data, path: CellPath, spellings: Mapping[str, str]) -> str:
    """Flow YAML in which each cell has its spelling."""
    if not (spellings and (parts := parts_of(data))):
        return spellings.get(path) or write_data(data)
    written = {step: as_typed(part, path.child(step), spellings) for step, part in parts.items()}
    return write_data(with_parts(data, written))


def _keys(data: Data) -> set[str]:
    return set(map(typed_key, data.rows)) if isinstance(data, Table) else set()


def _items(node: ListNode, old: list[Data], new: list[Data]) -> list[Splice]:
    origins = item_origins([*map(write_data, old)], [*map(write_data, new)])
    items = [
        write_data(item) if at is None else Kept(at, [*rewrite(node.items[at], old[at], item)])
        for item, at in zip(new, origins, strict=True)
    ]
    return arrange(node, items)


def _rows(
    node: MapNode, old: Rows, new: Rows, path: CellPath, spellings: Mapping[str, str]
) -> list[Splice]:
    written = list(zip(node.entries.items(), old.items(), strict=True))
    rows: list[Kept | str] = []
    keys = {key: key_in_file(key) for key in new}
    for key, at in row_origins(old, new).items():
        name, spelt = write_key(key), keys[key]
        if at is None:
            rows.append(f"{spelt}: {as_typed(new[key], path.child(name), spellings)}")
            continue
        (typed, child), (old_key, cell) = written[at]
        renaming = [Splice(node.key_places[typed], spelt)] if spelt != key_in_file(old_key) else []
        inner = rewrite(child, cell, new[key], path.child(name), spellings)
        rows.append(Kept(at, [*renaming, *inner]))
    return arrange(node, rows)
