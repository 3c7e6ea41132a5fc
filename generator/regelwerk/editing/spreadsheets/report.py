"""A preview's conflicts and problems, each at the cell that its edit came from."""

from collections.abc import Sequence

from regelwerk.editing.edit_words import edit_label, edit_text, present_text
from regelwerk.editing.edits import RemoveRow, SetText, Translate
from regelwerk.editing.merge import Conflict
from regelwerk.editing.preview import Preview
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.cell_edits import CellEdit
from regelwerk.messages import Message
from regelwerk.model.problems import Note, Problem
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
    cause = _both_versions(conflict, cell.text(), words)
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


def _both_versions(conflict: Conflict, typed: str, words: Describer) -> Message:
    edit, now = conflict.edit, present_text(words, conflict)
    if now is None:
        return _("This is “{here}” here, but the pack no longer has it.", here=typed)
    label, here = edit_label(words, edit), edit_text(words, edit)
    if isinstance(edit, SetText | Translate):
        return _(
            "This text is “{here}” here, but has become “{now}” in the pack.", here=here, now=now
        )
    if isinstance(edit, RemoveRow):
        return _(
            "“{label}” is removed or gets other numbers here, but has become “{now}” in the pack.",
            label=label,
            now=now,
        )
    return _(
        "“{label}” is “{here}” here, but has become “{now}” in the pack.",
        label=label,
        here=here,
        now=now,
    )
