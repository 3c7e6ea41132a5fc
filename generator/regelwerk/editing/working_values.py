"""A pack's values with some edits laid over them. Rows may overlap or lack a key meanwhile."""

from collections.abc import Sequence
from typing import NamedTuple

from regelwerk.editing.rows import has_free_rows
from regelwerk.model.notation import parts_of, typed_key, with_parts, write_key
from regelwerk.model.pack import Declarations
from regelwerk.model.paths import CellPath
from regelwerk.model.types import Data, Table


class Row(NamedTuple):
    key: str
    """As typed."""
    data: Data
    label: str = ""


class WorkingValues:
    def __init__(self, declared: Declarations) -> None:
        self._declared = declared
        self._whole: dict[str, Data] = {}
        self._rows: dict[str, dict[str, Row]] = {}

    def rows(self, table: str) -> dict[str, Row]:
        """By the name that edits use for each. Empty for anything but a table."""
        if table not in self._rows:
            data = self._value(table)
            rows = data.rows if isinstance(data, Table) else {}
            self._rows[table] = {
                write_key(key): Row(typed_key(key), cell) for key, cell in rows.items()
            }
        return self._rows[table]

    def can_grow(self, table: str) -> bool:
        value = self._declared.values.get(table)
        return value is not None and has_free_rows(self._declared, value)

    def get(self, path: CellPath) -> "Data | None":
        name, steps = path.value, path.steps[1:]
        data = self._value(name)
        if steps and isinstance(data, Table) and name in self._rows:
            row = self.rows(name).get(steps.pop(0))
            data = row and row.data
        for step in steps:
            data = parts_of(data).get(step)
        return data

    def put(self, path: CellPath, new: Data) -> None:
        name, steps = path.value, path.steps[1:]
        data = self._value(name)
        if steps and isinstance(data, Table):
            row = self.rows(name)[steps[0]]
            self.rows(name)[steps[0]] = row._replace(data=_with(row.data, steps[1:], new))
        else:
            self._whole[name] = _with(data, steps, new)
            self._rows.pop(name, None)

    def _value(self, name: str) -> "Data | None":
        value = self._declared.values.get(name)
        return self._whole.get(name, value and value.data)


def _with(data: "Data | None", steps: Sequence[str], new: Data) -> Data:
    if not steps:
        return new
    parts = parts_of(data)
    return with_parts(data, {**parts, steps[0]: _with(parts[steps[0]], steps[1:], new)})
