"""The column in which a row is marked for removal. A row that is merely gone stays in the pack."""

from regelwerk.compiler.load.slips import shortened
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.cells import SheetCell, folded
from regelwerk.messages import LANGUAGES
from regelwerk.model.problems import Mistake

MARK = _("remove")


def check_mark(cell: SheetCell) -> None:
    """Only the word counts, so that a stray key or a note removes nothing."""
    if folded(cell.text()) not in (MARK.render(language) for language in LANGUAGES):
        cause = _("“{text}” does not say whether to remove the row.", text=shortened(cell.text()))
        remedy = _("Type “{mark}” to remove it, or empty the cell to keep it.", mark=MARK)
        raise cell.mistake("unclear-removal", cause, remedy)


def not_removable(cell: SheetCell) -> Mistake:
    cause = _("Only an exported row of a table that can grow can be removed.")
    return cell.mistake("not-removable", cause, _("Empty this cell."))
