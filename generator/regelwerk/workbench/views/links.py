"""Addresses that lead to a field: to its view, to the page that has it, and into it."""

from urllib.parse import urlencode

from regelwerk.model.paths import CellPath
from regelwerk.model.row_texts import RowText
from regelwerk.model.types import TableType
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.values import ROWS_A_PAGE, VALUES_A_PAGE


def cell_link(page: Page, path: str) -> str:
    """For a row that is new, gone or renamed, it leads to the table."""
    cell, values = CellPath(path), page.pack.declared.values
    if (value := values.get(name := cell.value)) is None:
        return "#view=values"
    topic = value.about.topic
    beside = [other for other, each in values.items() if each.about.topic == topic]
    choices = {"view": "values", "topic": topic, "page": beside.index(name) // VALUES_A_PAGE + 1}
    field = f"rows:{name}"
    if isinstance(value.type, TableType):
        rows = list(page.fields.values.rows(name))
        position = rows.index(cell.row) if cell.row in rows else len(rows) - 1
        choices[f"page-{name}"] = position // ROWS_A_PAGE + 1
    if page.fields.values.get(cell) is not None:
        field = page.fields.cell(cell).name
    return "#" + urlencode(choices | {"field": field})


def text_link(page: Page, language: str, key: str) -> str:
    if key not in page.pack.declared.texts and (own := RowText.of(key)):
        return cell_link(page, own.row_path)
    choices = {"view": "translating", "language": language, "search": key}
    if language == page.pack.declared.language:
        choices["sources"] = "yes"
    return "#" + urlencode(choices | {"field": f"text:{language}:{key}"})
