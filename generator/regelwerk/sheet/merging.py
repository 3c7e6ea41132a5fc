"""What an import has gathered, and the problems that values and texts have in common."""

from collections.abc import Iterable
from typing import NamedTuple

from regelwerk.edit.texts import TextEdit
from regelwerk.edit.values import Setting
from regelwerk.load.slips import shortened
from regelwerk.model.problems import Mistake, Note, Problem, closest
from regelwerk.sheet import _
from regelwerk.sheet.cells import SheetCell, fitted, tidy

_UNDO = _("Undo the change. Names and labels are changed on the sheet of texts.")


class Changes(NamedTuple):
    settings: list[Setting]
    texts: list[TextEdit]
    origins: dict[str | tuple[str, str], SheetCell]
    """By path, or by language and key: the cell that a change comes from."""
    problems: list[Problem]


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


def conflict(cell: SheetCell, now: str | None) -> Mistake:
    if now is None:
        cause = _("This was changed here, but the pack no longer has it.")
    else:
        cause = _("This was changed here and also in the pack, where it now is “{now}”.", now=now)
    remedy = _(
        "To keep the pack's version, undo your change or delete this row. "
        "To replace it, make your change in a new export."
    )
    return cell.mistake("sheet-conflict", cause, remedy)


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
