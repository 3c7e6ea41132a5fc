"""Writes an export to disk. It replaces only an earlier one that nobody has saved since."""

from pathlib import Path

from regelwerk.disk.disk import content_of, disk_errors_as_mistakes
from regelwerk.disk.transaction import Change, apply_changes
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.baseline import baseline_of
from regelwerk.editing.spreadsheets.cells import file_mistake
from regelwerk.editing.spreadsheets.export import export_sheet
from regelwerk.editing.spreadsheets.seal import is_sealed
from regelwerk.editing.spreadsheets.workbook import read_workbook
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Mistake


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
    try:
        is_ours = baseline_of(name, read_workbook(name, content)).pack == pack.declared.name
    except Mistake:
        is_ours = False
    if not is_ours:
        cause = _("This file is not an earlier export of this pack, so it was left as it is.")
        raise file_mistake(name, "not-an-export", cause, _("Move it away, or choose another name."))
    if not is_sealed(content):
        cause = _("Someone has saved this file since it was exported, so it was left as it is.")
        remedy = _("Choose another name. Or import it, if need be, and then move it away.")
        raise file_mistake(name, "changed-since-export", cause, remedy)
