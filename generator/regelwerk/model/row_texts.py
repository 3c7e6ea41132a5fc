"""The texts that stand in a table's rows. They are no part of its data, so no formula sees them."""

from typing import NamedTuple

from regelwerk.model.paths import CellPath

LABEL = "label"
"""Where a row holds its own name for players."""


class RowText(NamedTuple):
    table: str
    row: str
    """As a path names it."""
    column: str

    @classmethod
    def of(cls, key: str) -> "RowText | None":
        """None for the key of any other text."""
        match key.split("."):
            case ["value", table, "row", row, column]:
                return cls(table, row, column)
        return None

    @property
    def key(self) -> str:
        return f"value.{self.table}.row.{self.row}.{self.column}"

    @property
    def row_path(self) -> CellPath:
        return CellPath(self.table).child(self.row)
