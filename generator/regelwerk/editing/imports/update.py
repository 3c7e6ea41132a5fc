"""Brings the tables that came from a file up to date, through the one merge."""

from collections.abc import Iterator, Sequence

from regelwerk.compiler.pipeline import Checked, check_pack, declarations_of
from regelwerk.editing.edit_words import edit_label, edit_text, present_text
from regelwerk.editing.edits import AddRow, Edit, RemoveRow, SetCell
from regelwerk.editing.imports import _
from regelwerk.editing.imports.newer_table import Versions
from regelwerk.editing.imports.plan import PackNames
from regelwerk.editing.imports.room import Room
from regelwerk.editing.imports.table_edits import FiledEdit, TableEdits
from regelwerk.editing.merge import Conflict, merge
from regelwerk.editing.preview import preview
from regelwerk.editing.splices import Splice, spliced
from regelwerk.editing.texts import edit_texts
from regelwerk.messages import Message
from regelwerk.model.pack import Declarations, Pack
from regelwerk.model.problems import Mistake, Problem
from regelwerk.model.source import PackFiles
from regelwerk.wording.describer import Describer

Changes = dict[str, list[Message]]
"""By table."""


def sound_declarations(files: PackFiles) -> Declarations:
    problems: list[Problem] = []
    declared = declarations_of(files, (), problems)
    for problem in problems:
        if problem.severity == "error":
            raise Mistake.of(problem)
    assert declared
    return declared


def updated(
    files: PackFiles, tables: Sequence[Versions], file: str, names: PackNames, language: str
) -> tuple[Checked, Changes]:
    """With a conflict, there is no pack. `language` is the reader's."""
    changes: Changes = {}
    before = files
    for versions in tables:
        files, changes[versions.new.name] = _with_room(files, versions, names)
    if files != before:
        files = edit_texts(files, sound_declarations(files), [])
    pack, problems = checked = check_pack(files)
    if pack is None:
        return checked, changes
    by_table = {v.new.name: list(TableEdits(v, file, pack.declared)) for v in tables}
    filed = [each for own in by_table.values() for each in own]
    if not filed:
        return checked, changes
    places = {id(each.edit): each.place for each in filed}
    guards = merge(files, pack.declared, [each.edit for each in filed if each.is_guard])
    seen = preview(pack, [each.edit for each in filed if not each.is_guard])
    if conflicts := guards.conflicts + seen.merged.conflicts:
        return Checked(None, list(_conflicts(conflicts, filed, pack, language))), changes
    problems = [
        problem._replace(place=places[id(edit)])
        if edit and problem.severity == "error"
        else problem
        for edit, problem in seen.problems
    ]
    if seen.pack:
        applied = set(map(id, seen.merged.applied))
        words = Describer(pack, language), Describer(seen.pack, language)
        for name, own in by_table.items():
            changes[name] += _changes([e.edit for e in own if id(e.edit) in applied], *words)
    return Checked(seen.pack, problems), changes


def _with_room(
    files: PackFiles, versions: Versions, names: PackNames
) -> tuple[PackFiles, list[Message]]:
    """One column after the other, since several may share a type."""
    room, changes = Room(versions, sound_declarations(files), names), []

    def take(splices: list[Splice]) -> None:
        nonlocal files, room
        if splices:
            changes.extend(room.changes)
            files = spliced(files, splices)
            room = Room(versions, sound_declarations(files), names)

    for column, values in list(room.needs()):
        take(room.for_values(column, values))
    take(room.for_new_columns())
    kept = versions.columns.values()
    for column in versions.old.columns:
        if column not in kept:
            changes.append(_("“{name}” is not in the file, and stays.", name=column.heading))
    return files, changes


def _changes(edits: list[Edit], before: Describer, after: Describer) -> Iterator[Message]:
    new_rows = {edit.row for edit in edits if isinstance(edit, AddRow)}
    for edit in edits:
        if isinstance(edit, AddRow):
            yield _("New row: {name}", name=edit.label or edit.key)
        elif isinstance(edit, RemoveRow):
            yield _("Removed: {name}", name=edit_label(before, edit))
        elif isinstance(edit, SetCell) or new_rows.isdisjoint(
            getattr(edit, "key", "").split(".")[3:4]
        ):
            words = after if edit_text(after, edit) else before
            yield _(
                "{name} is now “{new}”", name=edit_label(words, edit), new=edit_text(after, edit)
            )


def _conflicts(
    conflicts: list[Conflict], filed: list[FiledEdit], pack: Pack, language: str
) -> Iterator[Problem]:
    words, found = Describer(pack, language), {id(each.edit): each for each in filed}
    for conflict in conflicts:
        edit, place, is_guard = found[id(conflict.edit)]
        label, now = edit_label(words, edit), present_text(words, conflict)
        if now is None:
            cause = _(
                "“{name}” was changed in the file, but the pack no longer has it.", name=label
            )
            remedy = _("Delete the row in the file, or put it back into the pack.")
        elif is_guard or isinstance(edit, RemoveRow):
            cause = _(
                "“{name}” is no longer in the file, but has become “{now}” in the pack.",
                name=label,
                now=now,
            )
            remedy = _("Put the row back into the file, or remove it from the pack.")
        else:
            cause = _(
                "“{name}” is “{here}” in the file, but has become “{now}” in the pack.",
                name=label,
                here=edit_text(words, edit),
                now=now,
            )
            remedy = _("Make the file and the pack agree, then add the file again.")
        yield Problem("import-conflict", place, cause, remedy).about(edit.subject)
