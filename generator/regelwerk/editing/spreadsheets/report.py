"""A preview's conflicts and problems, each at the cell that its edit came from."""

from collections.abc import Sequence

from regelwerk.editing.edits import RemoveRow, SetCell, SetText, Translate
from regelwerk.editing.merge import Conflict
from regelwerk.editing.preview import Preview
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.cell_edits import CellEdit
from regelwerk.editing.spreadsheets.notation import show
from regelwerk.editing.values import find
from regelwerk.messages import Message
from regelwerk.model.problems import Note, Problem
from regelwerk.model.types import Data, DieType, Fractional
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer


def conflicts_at_cells(
    preview: Preview, edits: Sequence[CellEdit], words: Describer
) -> list[Problem]:
    """`words` are those of the pack without the edits."""
    found = {id(each.edit): each for each in edits}
    return [_conflict(c, found[id(c.edit)], words) for c in preview.merged.conflicts]


def problems_at_cells(preview: Preview, edits: Sequence[CellEdit]) -> list[Problem]:
    cells = {id(edit): cell for edit, cell in edits}
    problems = []
    for edit, problem in preview.problems:
        if cell := cells.get(id(edit)):
            # What is not in a file yet was typed into this very cell.
            is_stored = problem.place.source.name.endswith((".yaml", ".rules", ".po"))
            notes = [Note(problem.place, _("In the pack, it would show here."))] * is_stored
            moved = cell.adopt(problem, *notes, *problem.notes).problem
            problem = problem._replace(place=moved.place, cause=moved.cause, notes=moved.notes)
        problems.append(problem)
    return problems


def _conflict(conflict: Conflict, found: CellEdit, words: Describer) -> Problem:
    edit, cell = found
    if conflict.present is None:
        cause = _("This is “{here}” here, but the pack no longer has it.", here=cell.text())
    else:
        cause = _both_versions(found, conflict.present, words)
    remedy = _(
        "To keep the pack's version, undo your change or delete this row. "
        "To replace it, make your change in a new export."
    )
    if edit.base == edit.new and not isinstance(edit, Translate):  # that may be about its state
        cause = _("{cause} An earlier import of this file changed it.", cause=cause)
    if edit.base == edit.new:
        remedy = _(
            "To keep the pack's version, type it here or delete this row. "
            "To replace it, make your change in a new export."
        )
    return cell.mistake("sheet-conflict", cause, remedy).problem


def _both_versions(found: CellEdit, present: Data, words: Describer) -> Message:
    edit = found.edit
    if isinstance(edit, SetText | Translate):
        return _(
            "This text is “{here}” here, but has become “{now}” in the pack.",
            here=edit.new,
            now=present,
        )
    path = edit.subject.path
    label, kind = cell_label(words, path), find(words.pack.declared, path).type
    here, now = found.cell.text(), words.phrase(present, kind)
    if isinstance(kind, Fractional | DieType) and isinstance(edit, SetCell):  # `15%` stays so
        now = show(words.pack.declared.cells[path], {}, words.language)
    elif not isinstance(edit, RemoveRow):
        here = words.phrase(edit.new, kind)
    if isinstance(edit, RemoveRow):
        return _(
            "“{label}” gets other numbers here, but has become “{now}” in the pack.",
            label=label,
            now=now,
        )
    return _(
        "“{label}” is “{here}” here, but has become “{now}” in the pack.",
        label=label,
        here=here,
        now=now,
    )
