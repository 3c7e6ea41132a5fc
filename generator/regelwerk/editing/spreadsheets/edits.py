"""Reads a workbook as edits. Their `base` is what was exported; merging them is `edit/`'s job."""

from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from regelwerk import limits
from regelwerk.compiler.text.numbers import language_name
from regelwerk.editing.edits import Edit, SetText
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.baseline import Baseline, baseline_of
from regelwerk.editing.spreadsheets.cell_edits import CellEdit, Gathered, text_target
from regelwerk.editing.spreadsheets.cells import file_mistake, folded
from regelwerk.editing.spreadsheets.history import History, Version, changed_back, version_of
from regelwerk.editing.spreadsheets.rows import Finder
from regelwerk.editing.spreadsheets.text_edits import TextReader
from regelwerk.editing.spreadsheets.value_edits import ValueReader
from regelwerk.editing.spreadsheets.workbook import read_workbook
from regelwerk.messages import LANGUAGES
from regelwerk.model.pack import Declarations, Pack
from regelwerk.model.problems import LimitedProblems, Mistake, Problem, TooManyProblems


class Import(NamedTuple):
    edits: list[CellEdit]
    errors: list[Problem]
    """With any, there are no edits."""
    warnings: list[Problem]
    history: History
    version: Version

    def remember(self) -> list[Problem]:
        """Call it once the edits are taken. It gives a warning if it fails."""
        try:
            self.history.remember(self.version)
        except Mistake as mistake:
            cause = _(
                "This import could not be noted, so a cell that is changed back in the same file "
                "will count as untouched. {cause}",
                cause=mistake.problem.cause,
            )
            remedy = _("After an import, make further changes in a new export.")
            return [
                Problem("import-not-noted", mistake.problem.place, cause, remedy, (), "warning")
            ]
        return []


def sheet_edits(pack: Pack, name: str, content: bytes) -> tuple[list[Edit], list[Problem]]:
    """For a draft, which may be saved at any time, so the file counts as imported at once.

    After an error there are no edits. Each warning is about something that was not taken.
    """
    try:
        found = read_import(pack, name, content, name)
    except Mistake as mistake:
        return [], [mistake.problem]
    if found.errors:
        return [], found.errors
    return [each.edit for each in found.edits], found.warnings + found.remember()


def read_import(pack: Pack, name: str, content: bytes, full_name: str) -> Import:
    """Raises Mistake if the file is no export of this pack."""
    workbook = read_workbook(name, content)
    baseline = baseline_of(name, workbook)
    _check_belonging(name, baseline, pack.declared)
    history, errors = History(pack.files.root, baseline), LimitedProblems()
    watched = {target for version in history.versions for target in version.changes}
    gathered = Gathered([], errors, watched, {})
    try:
        found = Finder(workbook, baseline, _new_languages(pack, baseline), errors)
        ValueReader(pack.declared, baseline, gathered).read(found.values)
        TextReader(pack.declared, baseline, gathered).read(found.texts)
    except TooManyProblems:
        return Import([], [*errors, errors.and_more()], [], history, version_of(full_name, []))
    version = version_of(full_name, gathered.edits)
    if errors:
        return Import([], list(errors), [], history, version)
    for edit, _cell in gathered.edits:
        if isinstance(edit, SetText):  # a row's text stands on two sheets, and one may be untouched
            gathered.as_exported.pop(text_target(edit.language, edit.key), None)
    restated, remarks = changed_back(name, version, gathered.as_exported, history.versions)
    remarks += found.unread.mistakes()
    if workbook.has_attachments:
        cause = _("The comments, pictures and charts in this file were not read.")
        remedy = _("That is fine for notes. Values and texts count only in the coloured cells.")
        remarks.append(file_mistake(name, "unread-comments", cause, remedy))
    warnings = [each.problem._replace(severity="warning") for each in remarks[: limits.PROBLEMS]]
    origin = PurePath(name).name
    edits = [CellEdit(replace(e, origin=origin), cell) for e, cell in gathered.edits + restated]
    return Import(edits, [], warnings, history, version)


def _new_languages(pack: Pack, baseline: Baseline) -> dict[str, str]:
    return {
        folded(f"{language_name(language, reader)} ({language})"): language
        for language in pack.translations
        if f"text {language}" not in baseline.headers
        for reader in (*LANGUAGES, language)
    }


def _check_belonging(name: str, baseline: Baseline, declared: Declarations) -> None:
    if (baseline.pack, baseline.source_language) != (declared.name, declared.language):
        cause = _(
            "This workbook was exported from the pack “{other}”, not from “{name}”.",
            other=f"{baseline.pack} ({baseline.source_language})",
            name=f"{declared.name} ({declared.language})",
        )
        remedy = _("Choose the other pack, or another file.")
        raise file_mistake(name, "other-pack", cause, remedy)
    if baseline.house_rules and not set(baseline.house_rules) & set(declared.applied):
        cause = _("This workbook shows the house rule: {names}.", names=baseline.house_rules)
        remedy = _("Import it into that house rule: --with {name}", name=baseline.house_rules[0])
        raise file_mistake(name, "other-house-rule", cause, remedy)
