"""The rows of a workbook, found by their keys, with the columns found by their headers."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.baseline import Baseline, is_piece
from regelwerk.editing.spreadsheets.cells import SheetCell, folded
from regelwerk.editing.spreadsheets.unread import Unread
from regelwerk.editing.spreadsheets.workbook import Row, Workbook
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Attempt, Mistake, Problem


class FoundRow(NamedTuple):
    key: str
    """As exported, if it is a known one; else folded."""
    cells: Mapping[str, SheetCell]
    """By the role of their column, the empty ones too."""

    def filled(self, *prefixes: str) -> list[SheetCell]:
        cells = self.cells.items()
        return [c for role, c in cells if role.startswith(prefixes) and c.content is not None]


class Finder:
    def __init__(
        self,
        workbook: Workbook,
        baseline: Baseline,
        new_languages: Mapping[str, str],
        problems: list[Problem],
    ) -> None:
        """`new_languages` are those that the pack has gained since, by their folded headers."""
        self._baseline, self._new_languages = baseline, new_languages
        self._roles = {folded(header): role for role, header in baseline.headers.items()}
        keys = (*baseline.lines, *baseline.captions, *baseline.texts)
        self._keys = {folded(key): key for key in keys}
        self.values: list[FoundRow] = []
        self.texts: list[FoundRow] = []
        self.unread = Unread(baseline)
        for sheet in workbook.sheets:
            with Attempt(problems):
                self._read(sheet)

    def _read(self, sheet: list[Row]) -> None:
        header = next(filter(self._is_header, sheet), None)
        if header is None:
            self._pass_over([cell for row in sheet for cell in row.values()])
            return
        exported, first = self._columns(header), next(iter(header.values()))
        is_texts = any(role.startswith("text") for role in exported)
        columns = dict(exported)
        for at, cell in header.items():
            if is_texts and (language := self._new_languages.get(cell.words)):
                columns.setdefault(f"text {language}", at)
        rows, known = [], set(columns.values())
        for row in sheet:
            if self._is_header(row) and self._columns(row) == exported:
                continue
            blank = next(iter(row.values()))._replace(content=None)
            cells = {role: row.get(at) or blank._replace(column=at) for role, at in columns.items()}
            typed = cells["key"].words
            found = FoundRow(self._keys.get(typed, typed), cells)
            # Above the header stands a title, unless the header was sorted along.
            if blank.row < first.row and typed not in self._keys and len(row) < 3:
                continue
            for at in row.keys() - known:
                self.unread.add_beside(row[at], header.get(at), is_texts)
            if found.filled("key", "row", "value", "text"):
                rows.append(found)
                self.unread.add_changed_asides(found.key, cells)
            else:
                self.unread.add(found.filled(""))
        for role in sorted({role for row in rows for role in self._needs(row.key)} - set(columns)):
            raise self._missing_column(first, role)
        (self.texts if is_texts else self.values).extend(rows)

    def _is_header(self, row: Row) -> bool:
        roles = {self._roles[cell.words] for cell in row.values() if cell.words in self._roles}
        is_telling = any(role.startswith(("key", "value", "text")) for role in roles)
        has_key = any(cell.words in self._keys for cell in row.values() if "." in cell.words)
        return len(roles) > 2 and is_telling and not has_key

    def _columns(self, header: Row) -> dict[str, int]:
        columns: dict[str, int] = {}
        for column, cell in header.items():
            if (role := self._roles.get(cell.words)) and columns.setdefault(role, column) != column:
                cause = _("A second column has the header “{header}”.", header=cell.text())
                raise cell.mistake("column-twice", cause, _("Give your own column another header."))
        if "key" not in columns:
            raise self._missing_column(next(iter(header.values())), "key")
        return columns

    def _needs(self, key: str) -> Iterator[str]:
        if line := self._baseline.lines.get(CellPath(key)):
            yield from (f"value {number}" for number in range(len(line.slots)))
            yield from ["row"] * bool(line.heads[1])
        elif text := self._baseline.texts.get(key):
            yield from (f"text {language}" for language in text.wordings)

    def _missing_column(self, cell: SheetCell, role: str) -> Mistake:
        header = self._baseline.headers[role]
        return cell.mistake(
            "missing-column",
            _("The header row has no column “{header}”.", header=header),
            _("Restore the column and its header. You can hide a column that you do not need."),
        )

    def _pass_over(self, cells: list[SheetCell]) -> None:
        """The guide, the hidden sheet and a person's own sheets hold no rows."""
        if any(is_piece(cell.content) for cell in cells):
            return
        prose = set(map(folded, self._baseline.prose))
        others = [cell for cell in cells if cell.words not in prose]
        self.unread.add(others)
        names = {folded(line.heads[0]) for line in self._baseline.lines.values()}
        named = {cell.row for cell in others if cell.words in names}
        for cell in others:
            key = self._keys.get(cell.words)
            if key in self._baseline.texts or (key and cell.row in named and cell.content == key):
                raise cell.mistake(
                    "missing-header",
                    _("This sheet has exported rows, but no header row."),
                    _("Restore the header row, or copy it from a new export."),
                )
