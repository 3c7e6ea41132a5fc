"""Labels and texts that stand in a table's rows, and so come, go and move with them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from regelwerk.compiler.declare.shapes import mapping
from regelwerk.editing.edits import SetText, TextEdit
from regelwerk.editing.rows import entry_of, key_of_row
from regelwerk.editing.slots import extents, line_end
from regelwerk.editing.splices import Splice, append, remove
from regelwerk.editing.working_values import WorkingValues
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.notation import parts_of, write_key, write_text
from regelwerk.model.pack import Declarations, Value
from regelwerk.model.paths import CellPath
from regelwerk.model.row_texts import LABEL, RowText
from regelwerk.model.source import Place, typed_place
from regelwerk.model.types import Choice, TableType


def slot_of(declared: Declarations, key: str) -> RowText | None:
    """Where in a row a text stands or would stand. The row itself need not exist."""
    if text := RowText.of(key):
        table = declared.values.get(text.table)
        return text if table and text.column in table.text_columns else None
    match key.split("."):
        case ["type", choice, "member", row, "label"] if choice in declared.types:
            table = declared.values.get(declared.types[choice].rows_of or "")
            return RowText(table.about.name, row, LABEL) if table and table.has_labels else None
    return None


def stored_slots(declared: Declarations) -> Callable[[str], bool]:
    """Tells whether a key names a label or text of a row that the pack has, written or not."""
    rows = WorkingValues(declared).rows
    return lambda key: (slot := slot_of(declared, key)) is not None and slot.row in rows(slot.table)


def key_of(declared: Declarations, slot: RowText) -> str:
    """The reverse of `slot_of`."""
    table = declared.values[slot.table]
    if slot.column in table.text_columns:
        return slot.key
    assert isinstance(table.type, TableType) and isinstance(table.type.key, Choice)
    return f"type.{table.type.key.name}.member.{slot.row}.label"


def text_at_path(declared: Declarations, path: str) -> str | None:
    """The key of the label or text that a path such as `cards.fireball.rules` names, if any."""
    match CellPath(path.lower()).steps:
        case [name, row, column] if table := declared.values.get(name):
            if column in _worded_columns(table) and row in parts_of(table.data):
                return key_of(declared, RowText(name, row, column))
    return None


def key_afterwards(declared: Declarations, values: WorkingValues, key: str) -> str | None:
    """Once its row has its new name; None if the row is gone. Raises Mistake for a bad name."""
    if (slot := slot_of(declared, key)) is None:
        return key
    if (row := values.rows(slot.table).get(slot.row)) is None:
        return None
    name = key_of_row(declared, declared.values[slot.table], typed_place("", row.key))
    return key_of(declared, slot._replace(row=write_key(name)))


def in_new_rows(
    before: Declarations,
    after: Declarations,
    values: WorkingValues,
    tables: Sequence[str],
    edits: Sequence[TextEdit],
) -> list[TextEdit]:
    """The edits under the names that rows have after these tables were rewritten.

    Before them come those that give each row its own wording, whichever lines it took over.
    """
    restoring: list[TextEdit] = []
    for table in (before.values[name] for name in tables):
        for name, row in values.rows(table.about.name).items():
            for column in _worded_columns(table):
                old = key_of(before, RowText(table.about.name, name, column))
                new = key_afterwards(before, values, old) or old
                due = (column == LABEL and row.label.strip()) or _written(before, old)
                if due != (present := _written(after, new)):
                    restoring.append(SetText(before.language, new, present, due))
    keys = (
        key_afterwards(before, values, edit.key)
        if (slot := slot_of(before, edit.key)) and slot.table in tables
        else edit.key
        for edit in edits
    )
    return restoring + [replace(e, key=key) for e, key in zip(edits, keys, strict=True) if key]


def comes_or_goes(declared: Declarations, key: str, wording: str) -> RowText | None:
    """The slot, if this wording adds an entry to a row or takes one away."""
    return None if wording and _written(declared, key) else slot_of(declared, key)


def entry_splices(declared: Declarations, wordings: Mapping[RowText, str]) -> Iterator[Splice]:
    """Adds entries to rows; an empty wording removes one. Raises KeyError for an unknown row."""
    tables: dict[str, dict[str, dict[str, str]]] = {}
    for (name, row, column), wording in wordings.items():
        tables.setdefault(name, {}).setdefault(row, {})[column] = wording
    for name, changes in tables.items():
        table = declared.values[name]
        rows = mapping(entry_of(table.about, "values").entries["rows"])
        typed = dict(zip(parts_of(table.data), rows.entries, strict=True))
        in_lines = not all(mapping(row).flow for row in rows.entries.values())
        columns = _worded_columns(table)
        for row, own in changes.items():
            node, key = mapping(rows.entries[typed[row]]), rows.key_places[typed[row]]
            added = {c: f"{c}: {write_text(own[c])}" for c in columns if own.get(c)}
            gone = [at for at, entry in enumerate(node.entries) if entry.lower() in own]
            is_bare = not any(entry.lower() in columns for entry in node.entries)
            if added and is_bare and _is_plain_line(key, node):
                yield _anew(key, node, added, in_lines)
            elif len(gone) < len(node.entries):
                yield from remove(node, gone) + append(node, list(added.values()))
            else:
                yield Splice(node.place, "{" + ", ".join(added.values()) + "}")


def _worded_columns(table: Value) -> list[str]:
    return [*[LABEL] * table.has_labels, *table.text_columns]


def _written(declared: Declarations, key: str) -> str:
    text = declared.texts.get(key)
    return text.wording if text and not text.is_implied else ""


def _is_plain_line(key: Place, row: MapNode) -> bool:
    """As a new row is written: between brackets, alone on its line."""
    rest = key.source.text[key.end : line_end(key)]
    return row.flow and rest == f": {row.place.text}"


def _anew(key: Place, row: Node, added: Mapping[str, str], in_lines: bool) -> Splice:
    """In the style of the other rows, with its label first."""
    texts = [entry for column, entry in added.items() if column != LABEL]
    label = [entry for entry in added.values() if entry not in texts]
    entries = [*label, *(entry.text for entry in extents(mapping(row))), *texts]
    if not in_lines:
        return Splice(row.place, "{" + ", ".join(entries) + "}")
    lines = "".join(f"\n{' ' * (key.column + 1)}{entry}" for entry in entries)
    return Splice(Place(key.source, key.end, row.place.end), f":{lines}")
