"""What someone put into a workbook that an import does not read. None of it goes unmentioned."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from regelwerk.compiler.load.slips import shortened
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.baseline import ASIDES, HEADS, Baseline
from regelwerk.editing.spreadsheets.cells import SheetCell, fitted, folded
from regelwerk.model.problems import Mistake

_CELLS_LISTED = 12


class Unread:
    def __init__(self, baseline: Baseline) -> None:
        self._baseline = baseline
        self._cells = defaultdict[str, list[SheetCell]](list)
        self._columns: dict[SheetCell, bool] = {}

    def add(self, cells: Iterable[SheetCell]) -> None:
        for cell in cells:
            self._cells[cell.sheet].append(cell)

    def add_beside(self, cell: SheetCell, header: SheetCell | None, is_texts: bool) -> None:
        """A cell in a column that the export did not have."""
        if header:
            self._columns[header] = is_texts
        else:
            self.add([cell])

    def add_changed_asides(self, key: str, cells: Mapping[str, SheetCell]) -> None:
        if (asides := self._baseline.asides) is None:
            return
        for role in ASIDES + HEADS if key in self._baseline.captions else ASIDES:
            if (cell := cells.get(role)) and cell.content is not None:
                # A row with a key of its own making may be a copy of any other.
                rows = [asides[key]] if key in asides else asides.values()
                shown = (folded(fitted(row.get(role, ""))) for row in rows)
                if folded(str(cell.content)) not in shown:
                    self.add([cell])

    def mistakes(self) -> Iterator[Mistake]:
        for header, is_texts in self._columns.items():
            name = shortened(str(header.content))
            cause = _("The column “{header}” was not read.", header=name)
            remedy = _("That is fine for notes. Values count only in the yellow cells.")
            if is_texts:
                remedy = _(
                    "That is fine for notes. If it is a translation, add its language to the "
                    "pack, head the column in the style of “French (fr)”, and import again."
                )
            yield header.mistake("unread-column", cause, remedy)
        for cells in self._cells.values():
            cause = _("What was typed here was not read: {cells}.", cells=addresses(cells))
            remedy = _("That is fine for notes. Values and texts count only in the coloured cells.")
            yield cells[0].mistake("unread-cells", cause, remedy)


def addresses(cells: Sequence[SheetCell]) -> list[str]:
    """With their sheet, where it is not that of the first."""
    listed = [
        cell.address if cell.sheet == cells[0].sheet else f"{cell.sheet}!{cell.address}"
        for cell in cells[:_CELLS_LISTED]
    ]
    return listed + [f"… ({len(cells)})"] * (len(cells) > len(listed))
