"""Reads the texts that stand beside a row's numbers as edits."""

from collections.abc import Iterator, Sequence

from regelwerk.editing.edits import SetText
from regelwerk.editing.spreadsheets.baseline import Baseline, Slot
from regelwerk.editing.spreadsheets.cell_edits import CellEdit, Gathered, text_target
from regelwerk.editing.spreadsheets.cells import SheetCell
from regelwerk.editing.spreadsheets.slips import Seen, formula_as_text, is_untouched
from regelwerk.editing.spreadsheets.text_edits import FORMULA
from regelwerk.model.row_texts import RowText


class RowTextReader:
    def __init__(self, baseline: Baseline, gathered: Gathered) -> None:
        self._language, self._gathered = baseline.source_language, gathered
        self._exported = {s.path: s.shown for line in baseline.lines.values() for s in line.texts}
        self._seen = Seen()

    def edits(
        self, row: str, slots: Sequence[Slot], cells: Sequence[SheetCell]
    ) -> Iterator[CellEdit]:
        """`row` is the one that the line stands for now, whichever it was exported as."""
        for slot, cell in zip(slots, cells, strict=True):
            new = slot.shown if is_untouched(cell, slot.shown) else cell.text()
            if FORMULA.match(new) and not FORMULA.match(slot.shown):
                raise formula_as_text(cell)
            key = RowText(slot.path.value, row, slot.path.below_row).key
            if not self._seen.is_first(key, new, cell):
                continue
            base = self._exported.get(slot.path.in_row(row), "")
            edit = CellEdit(SetText(self._language, key, base, new), cell)
            if new != base:
                yield edit
            elif (target := text_target(self._language, key)) in self._gathered.watched:
                self._gathered.as_exported[target] = edit
