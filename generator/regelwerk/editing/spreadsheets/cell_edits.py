"""What the readers of a workbook gather."""

from collections.abc import Container
from typing import NamedTuple

from regelwerk.editing.edits import AddRow, RemoveRow, SetCell, SetKey, SetText, Translate
from regelwerk.editing.spreadsheets.cells import SheetCell
from regelwerk.model.problems import Problem


class CellEdit(NamedTuple):
    edit: SetCell | AddRow | RemoveRow | SetKey | SetText | Translate
    cell: SheetCell


class Gathered(NamedTuple):
    edits: list[CellEdit]
    problems: list[Problem]
    watched: Container[str]
    """The targets that earlier files from the same export changed."""
    as_exported: dict[str, CellEdit]
    """For each of those that this file leaves as it was exported, an edit that says so."""


def text_target(language: str, key: str) -> str:
    """The target of a value is its path."""
    return f"{language}:{key}"
