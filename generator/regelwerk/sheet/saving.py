"""Writes an export to disk. It replaces only an earlier one with nothing in it to lose."""

from pathlib import Path

from regelwerk.model.pack import Pack
from regelwerk.model.problems import Mistake
from regelwerk.pipeline import check_pack
from regelwerk.sheet import _
from regelwerk.sheet.cells import file_mistake
from regelwerk.sheet.exporting import export_sheet
from regelwerk.sheet.finding import Finder
from regelwerk.sheet.importing import changes_in, open_export
from regelwerk.store.disk import content_of, disk_errors_as_mistakes
from regelwerk.store.transaction import Change, apply_changes


def save_sheet(pack: Pack, language: str, path: Path) -> None:
    if path.suffix.lower() != ".xlsx":
        cause = _("Regelwerk writes spreadsheets only as .xlsx.")
        raise file_mistake(str(path), "not-xlsx", cause, _("End the file's name with .xlsx."))
    with disk_errors_as_mistakes(path.parent):
        before = content_of(path.parent, path.name)
    if before:
        _check_replaceable(pack, str(path), before)
    apply_changes(path.parent, [Change(path.name, before, export_sheet(pack, language))])


def _check_replaceable(pack: Pack, name: str, content: bytes) -> None:
    elsewhere = _("Move it away, or choose another name.")
    try:
        export = open_export(name, content)
        if export.baseline.house_rules != list(pack.declared.applied):
            pack = check_pack(pack.files, export.baseline.house_rules).pack or pack
        changes = changes_in(export, pack)
    except Mistake:
        cause = _("This file is not an earlier export of this pack, so it was left as it is.")
        raise file_mistake(name, "not-an-export", cause, elsewhere) from None
    if changes.settings or changes.texts or changes.problems:
        cause = _("This file holds changes that are not in the pack, so it was left as it is.")
        remedy = _("Import it first, or choose another name.")
        raise file_mistake(name, "changes-not-imported", cause, remedy)
    if Finder(export.workbook, export.baseline, []).has_notes:
        cause = _("Someone has added notes to this file, so it was left as it is.")
        raise file_mistake(name, "sheet-has-notes", cause, elsewhere)
