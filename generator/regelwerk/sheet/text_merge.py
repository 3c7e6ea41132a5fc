"""Merges the sheet of texts with the pack's texts as they are now."""

from collections.abc import Sequence

from regelwerk.edit.texts import TextEdit
from regelwerk.load.slips import shortened
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Attempt, suggestion
from regelwerk.sheet import _
from regelwerk.sheet.baseline import Baseline, TextLine
from regelwerk.sheet.cells import SheetCell, folded, tidy
from regelwerk.sheet.finding import FoundRow
from regelwerk.sheet.merging import (
    Changes,
    Seen,
    conflict,
    is_untouched,
    not_editable,
    unknown_key,
)
from regelwerk.sheet.text_sheet import all_texts


class TextMerge:
    def __init__(self, pack: Pack, baseline: Baseline, changes: Changes) -> None:
        self._baseline, self._changes = baseline, changes
        self._current = all_texts(pack)
        self._seen = Seen()

    def merge(self, rows: Sequence[FoundRow]) -> None:
        for row in rows:
            with Attempt(self._changes.problems):
                self._read(row)

    def _read(self, row: FoundRow) -> None:
        exported = self._baseline.texts.get(row.key)
        if exported is None:
            raise unknown_key(row.cells["key"], self._baseline.texts)
        typed = TextLine({}, {})
        for role, cell in row.cells.items():
            kind, _space, language = role.partition(" ")
            if kind == "text":
                typed.wordings[language] = self._wording(cell, exported.wordings.get(language))
        for language, state in exported.states.items():
            typed.states[language] = self._state(row.cells.get(f"state {language}"), state)
        if not self._seen.is_first(row.key, typed, row.cells["key"]):
            return
        source = self._baseline.source_language
        is_outdated = source not in exported.states and self._merge_source(row, exported, typed)
        for language in exported.states:
            with Attempt(self._changes.problems):
                self._merge_translation(row, language, typed, is_outdated)

    def _wording(self, cell: SheetCell, exported: str | None) -> str:
        if is_untouched(cell, exported or ""):
            return tidy(exported or "")
        if exported is None:
            raise not_editable(cell, "")
        if not cell.text():
            remedy = _("Type the text, or undo the change.")
            raise cell.mistake("missing-value", _("The cell is empty."), remedy)
        return cell.text()

    def _state(self, cell: SheetCell | None, exported: str) -> str:
        if cell is None or not cell.text():
            return exported
        for state, shown in self._baseline.states.items():
            if cell.words in (state, folded(shown)):
                return state
        cause = _("“{text}” is not one of the choices.", text=shortened(cell.text()))
        remedy = suggestion(cell.text(), dict.fromkeys(self._baseline.states.values(), ""))
        raise cell.mistake("unknown-state", cause, remedy)

    def _merge_source(self, row: FoundRow, exported: TextLine, typed: TextLine) -> bool:
        """Gives whether the pack will have another source than the one in the sheet."""
        language = self._baseline.source_language
        cell, new = row.cells[f"text {language}"], typed.wordings[language]
        now = self._now(row.key, language)
        if new in (tidy(exported.wordings[language]), now):
            return new != now
        if now != tidy(exported.wordings[language]):
            raise conflict(cell, now)
        if self._current[row.key][0].is_implied:
            cause = _("This text is not written in the pack; it follows from a name or a label.")
            remedy = _("Undo the change. A “label” or an “amount” in the YAML gives it a wording.")
            raise cell.mistake("text-not-written", cause, remedy)
        self._add(TextEdit(row.key, language, new), cell)
        return False

    def _merge_translation(
        self, row: FoundRow, language: str, typed: TextLine, is_outdated: bool
    ) -> None:
        exported, cell = self._baseline.texts[row.key], row.cells[f"text {language}"]
        old, new = tidy(exported.wordings[language]), typed.wordings[language]
        now, state = self._now(row.key, language), typed.states[language]
        is_marked = state != exported.states[language]
        doubted = is_marked and state != "done"
        if new != old:
            if now == new:
                return
            if now != old:
                raise conflict(cell, now)
            self._add(TextEdit(row.key, language, new, needs_review=is_outdated or doubted), cell)
        elif is_marked and new and now == old and not is_outdated:
            # A mark is about the wording that its author saw.
            is_done = self._current[row.key][1].states[language] == "done"
            if doubted == is_done:
                self._add(TextEdit(row.key, language, new, needs_review=doubted), cell)

    def _now(self, key: str, language: str) -> str | None:
        wording = self._current[key][1].wordings.get(language) if key in self._current else None
        return None if wording is None else tidy(wording)

    def _add(self, edit: TextEdit, cell: SheetCell) -> None:
        self._changes.texts.append(edit)
        self._changes.origins[edit.language, edit.key] = cell
