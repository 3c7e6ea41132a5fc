"""What can be wrong with a row, whether of values or of texts."""

from collections.abc import Iterable

from regelwerk.compiler.load.slips import shortened
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.cells import SheetCell, fitted, tidy
from regelwerk.model.problems import Mistake, Note, closest

_UNDO = _("Undo the change. Names and labels are changed on the sheet of texts.")


class Seen(dict[object, tuple[object, SheetCell]]):
    def is_first(self, subject: object, meaning: object, cell: SheetCell) -> bool:
        """A row may be there twice, as long as both say the same."""
        earlier, other = self.setdefault(subject, (meaning, cell))
        if earlier != meaning:
            raise cell.mistake(
                "row-twice",
                _("This row is there twice, with different content."),
                _("Delete one of the two."),
                Note(other.place, _("This is the other one.")),
            )
        return other is cell


def is_untouched(cell: SheetCell, exported: str) -> bool:
    """Raises Mistake for a change to what the cell could only show the start of."""
    shown = fitted(exported)
    # LibreOffice loses the first of two escapes that share an underscore.
    if cell.text() in (tidy(shown), tidy(shown).replace("_x005F_x", "_x")):
        return True
    if shown != exported:
        cause = _("This is too long for a cell, which shows only its start.")
        raise cell.mistake("too-long-for-cell", cause, _("Undo the change, and use the workbench."))
    return False


def not_editable(cell: SheetCell, exported: str) -> Mistake:
    if not exported:
        cause = _("Nothing belongs in this cell, so it cannot be imported.")
        remedy = _("Empty it. For notes, add a column of your own.")
        return cell.mistake("stray-cell", cause, remedy)
    cause = _(
        "Going by the row's key, this cell should read “{text}”. It was changed, "
        "or only some of the columns were sorted.",
        text=shortened(exported),
    )
    return cell.mistake("not-editable", cause, _UNDO)


def unknown_key(cell: SheetCell, known: Iterable[str]) -> Mistake:
    if not (typed := cell.text()):
        return cell.mistake(
            "row-without-key",
            _("This row has no key, so it is not clear what it belongs to."),
            _(
                "Restore its key. For a new row, fill in or copy a row with + in its key; "
                "only tables that have one can grow. For notes, add a column of your own."
            ),
        )
    cause = _("The export had no row with the key “{key}”.", key=shortened(typed))
    if match := closest(typed, list(known)):
        return cell.mistake("unknown-key", cause, _("Did you mean “{key}”?", key=match))
    return cell.mistake("unknown-key", cause, _("Restore its key, or delete the row."))


def formula_as_text(cell: SheetCell) -> Mistake:
    cause = _(
        "“{text}” was not calculated, because this cell holds text.", text=shortened(cell.text())
    )
    remedy = _("Type the result itself. Formulas work only in cells for whole numbers.")
    return cell.mistake("formula-as-text", cause, remedy)
