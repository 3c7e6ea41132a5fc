"""The columns of a plain table, tidied, each with its translations."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from regelwerk.editing.imports import _
from regelwerk.editing.imports.languages import headings
from regelwerk.editing.imports.layout import Column, Remark
from regelwerk.editing.imports.plain_tables import PlainCell, PlainTable

_AROUND = " \t\n\u00a0\u200b\u202f\u3000\ufeff"
_ERROR = re.compile(r"#(?:VALUE!|WERT!|REF!|BEZUG!|DIV/0!|N/A|NV|NAME\?|NUM!|ZAHL!|NULL!)")


def file_columns(table: PlainTable, language: str) -> list[Column]:
    """`language` is the pack's."""
    groups: list[tuple[str, dict[str, int]]] = []
    latest: dict[str, dict[str, int]] = {}
    for at, (text, tongue) in enumerate(headings(table)):
        group = latest.get(text.casefold())
        if group is None or tongue in group or not text:
            group = latest[text.casefold()] = {}
            letters = table.header[at].address.rstrip("0123456789")
            unnamed = _("Column {letter}", letter=letters).render(language.partition("_")[0])
            groups.append((text or unnamed, group))
        group[tongue] = at
    columns: dict[str, Column] = {}
    for text, group in groups:
        heading, count = text, 1
        while heading.casefold() in columns:
            heading = f"{text} {(count := count + 1)}"
        source = next(each for each in ("", language, *group) if each in group)
        column = columns[heading.casefold()] = _column(heading, table, group.pop(source))
        if source not in ("", language):
            message = _("It has no column in the pack's language, so {code} stands in", code=source)
            column.remarks.append(Remark(message))
        for tongue, at in group.items():
            other = _column(f"{heading} ({tongue})", table, at)
            if tongue == language:
                columns[other.heading.casefold()] = other
            else:
                _add_translation(column, tongue, other)
    return list(columns.values())


def _add_translation(column: Column, language: str, translation: Column) -> None:
    pairs = enumerate(zip(column.values, translation.values, strict=True))
    alone = [at for at, (source, text) in pairs if text and not source]
    translation.remark(_("Left out, because it translates a blank cell"), alone)
    column.translations[language] = translation.values
    column.remarks += translation.remarks


def _with_error(cell: PlainCell) -> PlainCell:
    """In a CSV file, an error is mere text."""
    return cell._replace(kind="error") if _ERROR.fullmatch(cell.text) else cell


def _column(heading: str, table: PlainTable, at: int) -> Column:
    cells: Sequence[PlainCell] = [_with_error(row[at]) for row in table.rows]
    texts = [re.sub(r"\r\n?", "\n", normalize("NFC", cell.text)) for cell in cells]
    column = Column(heading, [text.strip(_AROUND).strip() for text in texts], cells=cells)
    trimmed = [row for row, text in enumerate(texts) if text != column.values[row]]
    column.remark(_("Spaces around it were removed"), trimmed)
    errors = [row for row, cell in enumerate(cells) if cell.kind == "error"]
    for row in errors:
        column.values[row] = ""
    column.remark(_("Left out, because it shows an error or a formula without a result"), errors)
    dates = [row for row, cell in enumerate(cells) if cell.kind == "date"]
    column.remark(_("A date, perhaps made of a typed 1-3 or 1/2, and kept as it is"), dates)
    return column
