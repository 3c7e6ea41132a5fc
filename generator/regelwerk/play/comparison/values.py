"""The cells that differ."""

from collections.abc import Iterator

from regelwerk.model.notation import json_data, write_data
from regelwerk.model.paths import CellPath
from regelwerk.model.types import Counts, Record, TableType, Whole, YesNo, fields_of
from regelwerk.play.comparison.changes import Change, Shown, differing
from regelwerk.wording.describer import Describer


def value_changes(old: Describer, new: Describer) -> Iterator[Change]:
    for path in differing(_written(old), _written(new)):
        before, after = _shown(old, path), _shown(new, path)
        if before and after and before.text == after.text:  # two members with one label
            before = before._replace(text=write_data(old.pack.declared.cells[path].data))
            after = after._replace(text=write_data(new.pack.declared.cells[path].data))
        yield Change(path, cell_label(new if after else old, path), before, after)


def cell_label(words: Describer, path: str) -> str:
    """The value's label, then those of the rows and fields on the way."""
    name, *steps = CellPath(path).steps
    value = words.pack.declared.values[name]
    labels, kind = [words.wording(value.about.label)], value.type
    for step in steps:
        if isinstance(kind, TableType):
            heading = value.key_labels.get(kind.key_name)
            row = _row_label(words, kind, step)
            labels.append(f"{words.wording(heading)} {row}" if heading else row)
            kind = kind.cell
        elif isinstance(kind, Record | Counts):
            labels.append(words.field_labels(kind)[step])
            kind = fields_of(kind)[step]
    return " › ".join(labels)


def _row_label(words: Describer, table: TableType, step: str) -> str:
    if isinstance(table.key, Whole):
        return step
    return words.phrase(step == "yes" if isinstance(table.key, YesNo) else step, table.key)


def _written(words: Describer) -> dict[str, str]:
    return {path: write_data(cell.data) for path, cell in words.pack.declared.cells.items()}


def _shown(words: Describer, path: str) -> Shown | None:
    cell = words.pack.declared.cells.get(path)
    return cell and Shown(json_data(cell.data), words.phrase(cell.data, cell.type))
