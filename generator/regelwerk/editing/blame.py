"""Finds the edit behind a problem: the latest that touches its most telling subject."""

from collections.abc import Iterable
from contextlib import suppress

from regelwerk.editing.edits import (
    AcceptWarning,
    AddRow,
    Edit,
    KeepScenario,
    MemberEdit,
    RemoveRow,
    SetCell,
    SetKey,
    TextEdit,
    WidenRange,
)
from regelwerk.editing.merge import Merged
from regelwerk.editing.row_texts import key_afterwards
from regelwerk.editing.rows import choice_of_rows, key_of_row
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Declarations
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake, Problem
from regelwerk.model.source import typed_place
from regelwerk.model.subjects import KeySubject, NameSubject, Subject, TextSubject, ValueSubject
from regelwerk.model.types import Key, overlap


def blame(
    problems: Iterable[Problem], merged: Merged, declared: Declarations
) -> list[tuple[Edit | None, Problem]]:
    """`declared` is of the pack before the edits, which had no error."""
    traces = _Traces(merged, declared)
    only = merged.applied[0] if len(merged.applied) == 1 else None
    # Rules may share a range that was widened, and then fail without reading any edited value.
    only = next((edit for edit in merged.applied[::-1] if isinstance(edit, WidenRange)), only)

    def behind(problem: Problem) -> Edit | None:
        found = filter(None, map(traces.edit_at, problem.subjects))
        return next(found, only if problem.severity == "error" else None)

    return [(behind(problem), problem) for problem in problems]


class _Traces:
    """What each edit has touched, under the names that things have afterwards."""

    def __init__(self, merged: Merged, declared: Declarations) -> None:
        self._values, self._declared = merged.values, declared
        self._at: dict[Subject, Edit] = {}
        self._inside: dict[str, Edit] = {}
        self._keys: dict[str, list[tuple[Key, Edit]]] = {}
        for edit in merged.applied:
            if isinstance(edit, AddRow | RemoveRow | SetKey):
                self._add_row(edit)
            elif isinstance(edit, SetCell):
                self._add_path(edit.path, edit)
            elif not isinstance(edit, AcceptWarning):
                self._at[edit.subject] = edit
                if isinstance(edit, TextEdit):
                    self._add_text(edit)
                elif isinstance(edit, MemberEdit):
                    self._at[NameSubject(edit.member)] = edit
                elif isinstance(edit, KeepScenario):
                    self._at[TextSubject(declared.language, f"scenario.{edit.name}.label")] = edit

    def edit_at(self, subject: Subject) -> Edit | None:
        match subject:
            case ValueSubject(path):
                around = (self._at.get(ValueSubject(whole)) for whole in path.wholes)
                return self._inside.get(path) or next(filter(None, around), None)
            case KeySubject(table, row) if table in self._keys:
                wanted, keys = self._key(table, row), reversed(self._keys[table])
                return next((edit for key, edit in keys if overlap(key, wanted)), None)
        return self._at.get(subject)

    def _add_path(self, path: CellPath, edit: Edit) -> None:
        if (row := self._values.rows(path.value).get(path.row)) and row.key != path.row:
            path = path.in_row(write_key(self._key(path.value, row.key)))
        self._at[ValueSubject(path)] = edit
        self._inside.update(dict.fromkeys(path.wholes, edit))

    def _add_text(self, edit: TextEdit) -> None:
        with suppress(Mistake):
            if key := key_afterwards(self._declared, self._values, edit.key):
                self._at[TextSubject(edit.language, key)] = edit

    def _add_row(self, edit: AddRow | RemoveRow | SetKey) -> None:
        table, row = edit.table, self._values.rows(edit.table).get(edit.row)
        self._add_path(CellPath(table).child(edit.row), edit)
        named = choice_of_rows(self._declared, self._declared.values[table])
        for typed in (edit.row, row.key) if row else (edit.row,):
            key = self._key(table, typed)
            self._keys.setdefault(table, []).append((key, edit))
            if named:
                label = f"type.{named.about.name}.member.{key}.label"
                self._at[NameSubject(str(key))] = edit
                self._at[TextSubject(self._declared.language, label)] = edit

    def _key(self, table: str, typed: str) -> Key:
        """One that cannot be read stands for itself."""
        with suppress(Mistake):
            return key_of_row(self._declared, self._declared.values[table], typed_place("", typed))
        return typed
