"""Reads the sheet of texts as edits."""

import re
from collections.abc import Sequence
from functools import cache

from regelwerk.compiler.load.slips import shortened
from regelwerk.compiler.translations.sources import source_texts
from regelwerk.editing.edits import SetText, Translate
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.baseline import Baseline, TextLine
from regelwerk.editing.spreadsheets.cell_edits import CellEdit, Gathered, text_target
from regelwerk.editing.spreadsheets.cells import SheetCell, folded
from regelwerk.editing.spreadsheets.rows import FoundRow
from regelwerk.editing.spreadsheets.slips import (
    Seen,
    formula_as_text,
    is_untouched,
    not_editable,
    unknown_key,
)
from regelwerk.model.pack import Declarations
from regelwerk.model.problems import Attempt, suggestion

# A reference, a function or a quoted text: "= 3 points" and "=1+1" can be what a card says.
FORMULA = re.compile(r'=(\s*"|.*?(\b[A-Z]{1,3}\$?[0-9]+\b|\w\()|[a-z]{1,3}[0-9]+\b)', re.DOTALL)


class TextReader:
    def __init__(self, declared: Declarations, baseline: Baseline, gathered: Gathered) -> None:
        self._declared, self._baseline, self._gathered = declared, baseline, gathered
        self._sources = cache(lambda language: source_texts(declared, language))
        self._seen = Seen()

    def read(self, rows: Sequence[FoundRow]) -> None:
        for row in rows:
            with Attempt(self._gathered.problems):
                self._read(row)

    def _read(self, row: FoundRow) -> None:
        exported, typed = self._exported(row), TextLine({}, {})
        for language, cell in _by_language(row).items():
            typed.wordings[language] = _wording(cell, exported, language)
        for language, state in exported.states.items():
            typed.states[language] = self._state(row.cells.get(f"state {language}"), state)
        if not self._seen.is_first(row.key, typed, row.cells["key"]):
            return
        if self._baseline.source_language not in exported.states:
            self._read_source(row, exported, typed)
        for language in exported.states:
            self._read_translation(row, language, exported, typed)

    def _exported(self, row: FoundRow) -> TextLine:
        """A language that is newer than the export had no translations then."""
        line = self._baseline.texts.get(row.key)
        if line is None:
            raise unknown_key(row.cells["key"], self._baseline.texts)
        new = [code for code in _by_language(row) if f"text {code}" not in self._baseline.headers]
        return TextLine(
            line.wordings | dict.fromkeys(new, ""), line.states | dict.fromkeys(new, "missing")
        )

    def _state(self, cell: SheetCell | None, exported: str) -> str:
        if cell is None or not cell.text():
            return exported
        for state, shown in self._baseline.states.items():
            if cell.words in (state, folded(shown)):
                return state
        cause = _("“{text}” is not one of the choices.", text=shortened(cell.text()))
        remedy = suggestion(cell.text(), dict.fromkeys(self._baseline.states.values(), ""))
        raise cell.mistake("unknown-state", cause, remedy)

    def _read_source(self, row: FoundRow, exported: TextLine, typed: TextLine) -> None:
        language = self._baseline.source_language
        cell, text = row.cells[f"text {language}"], self._declared.texts.get(row.key)
        edit = SetText(language, row.key, exported.wordings[language], typed.wordings[language])
        if edit.new != edit.base and (text.is_implied if text else self._is_phrase(row.key)):
            cause = _("This text is not written in the pack; it follows from a name or a label.")
            remedy = _("Undo the change. A “label” or an “amount” in the YAML gives it a wording.")
            raise cell.mistake("text-not-written", cause, remedy)
        self._add(edit, cell, is_change=edit.new != edit.base)

    def _is_phrase(self, key: str) -> bool:
        """Whether it is Regelwerk's own wording."""
        return any(key in self._sources(language) for language in self._baseline.texts[key].states)

    def _read_translation(
        self, row: FoundRow, language: str, exported: TextLine, typed: TextLine
    ) -> None:
        base, new = exported.wordings[language], typed.wordings[language]
        is_marked = typed.states[language] != exported.states[language]
        is_change = new != base or (is_marked and bool(new))
        source = (typed if is_change else exported).wordings[self._baseline.source_language]
        if row.key not in self._declared.texts and row.key in self._sources(language):
            source = self._sources(language)[row.key].wording  # the sheet may show a translation
        is_doubted = typed.states[language] != "done" and (is_marked or not is_change)
        edit = Translate(language, row.key, base, new, source, is_doubted)
        self._add(edit, row.cells[f"text {language}"], is_change=is_change)

    def _add(self, edit: SetText | Translate, cell: SheetCell, *, is_change: bool) -> None:
        if is_change:
            self._gathered.edits.append(CellEdit(edit, cell))
        elif (target := text_target(edit.language, edit.key)) in self._gathered.watched:
            self._gathered.as_exported[target] = CellEdit(edit, cell)


def _by_language(row: FoundRow) -> dict[str, SheetCell]:
    cells = row.cells.items()
    return {role.removeprefix("text "): cell for role, cell in cells if role.startswith("text ")}


def _wording(cell: SheetCell, line: TextLine, language: str) -> str:
    exported = line.wordings.get(language)
    if is_untouched(cell, exported or ""):
        return exported or ""
    if exported is None:
        raise not_editable(cell, "")
    if not cell.text():
        remedy = _("Type the text, or undo the change.")
        raise cell.mistake("missing-value", _("The cell is empty."), remedy)
    if FORMULA.match(cell.text()) and not any(map(FORMULA.match, line.wordings.values())):
        raise formula_as_text(cell)
    return cell.text()
