"""The cells that differ."""

from collections.abc import Iterator

from regelwerk.model.notation import json_data, write_data
from regelwerk.model.paths import CellPath
from regelwerk.play.comparison.changes import Change, Shown, differing
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer


def value_changes(old: Describer, new: Describer) -> Iterator[Change]:
    for path in differing(_written(old), _written(new)):
        before, after = _shown(old, path), _shown(new, path)
        if before and after and before.text == after.text:  # two members with one label
            before = before._replace(text=write_data(old.pack.declared.cells[path].data))
            after = after._replace(text=write_data(new.pack.declared.cells[path].data))
        yield Change(path, cell_label(new if after else old, CellPath(path)), before, after)


def _written(words: Describer) -> dict[str, str]:
    return {path: write_data(cell.data) for path, cell in words.pack.declared.cells.items()}


def _shown(words: Describer, path: str) -> Shown | None:
    cell = words.pack.declared.cells.get(path)
    return cell and Shown(json_data(cell.data), words.phrase(cell.data, cell.type))
