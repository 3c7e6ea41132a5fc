"""The values of a topic, or those found by a search, each as inputs or as a grid."""

import re
from secrets import token_hex
from typing import Any, NamedTuple

from regelwerk.editing.row_texts import key_of
from regelwerk.editing.rows import choice_of_rows, has_free_rows
from regelwerk.model.notation import parts_of, write_data
from regelwerk.model.pack import Value
from regelwerk.model.row_texts import LABEL, RowText
from regelwerk.model.types import (
    Choice,
    Table,
    TableType,
    Type,
    YesNo,
)
from regelwerk.wording.cells import EditorLabels, as_declared
from regelwerk.wording.cells import Part as Labelled
from regelwerk.wording.layout import Layout, is_narrow
from regelwerk.wording.uses import uses_by_value
from regelwerk.workbench.fields import Input
from regelwerk.workbench.views.controls import Control, control_of, drafted_type, hint_of
from regelwerk.workbench.views.page import Page, Part
from regelwerk.workbench.views.row_selection import Selection
from regelwerk.workbench.views.text_previews import preview
from regelwerk.workbench.views.value_search import ValueSearch

VALUES_A_PAGE = 40
ROWS_A_PAGE = 50


class Line(NamedTuple):
    heads: tuple[str, ...]
    """The keys after the first."""
    controls: list[Control]


class Worded(NamedTuple):
    input: Input
    heading: str
    preview: str


class Row(NamedTuple):
    head: str
    lines: list[Line]
    key: Input | None
    label: Input | None
    is_practice: bool
    removal: Input | None
    texts: list[Worded]


class Grid(NamedTuple):
    key_heads: list[str]
    column_heads: list[str]
    hints: list[object]
    rows: Part[Row]
    addition: Input | None
    text_heads: list[str]
    selection: Selection
    rows_found: int
    rows_in_all: int


class Card(NamedTuple):
    value: Value
    controls: list[Control]
    grid: Grid | None


def view(page: Page) -> dict[str, Any]:
    declared, words = page.pack.declared, page.words
    filled = {value.about.topic for value in declared.values.values()}
    topics = {name: topic for name, topic in declared.topics.items() if name in filled}
    topic = None if page.choices.get("search", "").strip() else page.choice("topic", list(topics))
    of_topic = [value for value in declared.values.values() if value.about.topic == topic]
    values = of_topic if topic else ValueSearch(page).values()
    shown = page.part(values, VALUES_A_PAGE)
    cards = [_card(page, value, words.wording(value.about.label)) for value in shown.items]
    return {
        "topics": topics,
        "topic": topic,
        "part": shown,
        "cards": cards,
        "uses": uses_by_value(page.pack),
    }


def _card(page: Page, value: Value, label: str) -> Card:
    layout = Layout(value, EditorLabels(page.words), _fits_a_line, across=as_declared)
    if isinstance(value.type, TableType):
        return Card(value, [], _grid(page, layout, value.type, label))
    return Card(value, _controls(page, layout, next(layout.lines()), label), None)


def _fits_a_line(kind: Type) -> bool:
    """A grid scrolls sideways, so no record is too wide."""
    return not isinstance(kind, TableType) or is_narrow(kind)


def _controls(page: Page, layout: Layout, line: Labelled, label: str) -> list[Control]:
    return [
        control_of(
            page,
            page.fields.cell(path),
            drafted_type(page, path, kind),
            [label, *line.labels, *labels],
        )
        for path, labels, kind, _data in layout.cells(line)
    ]


def _grid(page: Page, layout: Layout, table: TableType, label: str) -> Grid:
    declared, value, name = page.pack.declared, layout.value, layout.value.about.name
    assert isinstance(value.data, Table)
    columns = layout.cells(next(layout.lines()))
    stored, rows = parts_of(value.data), page.fields.values.rows(name)
    keys = dict(zip(stored, value.data.rows, strict=True))
    is_free, is_named = has_free_rows(declared, value), bool(choice_of_rows(declared, value))

    headings = {column: page.words.wording(text) for column, text in value.text_columns.items()}

    def worded(row: str, column: str) -> Worded:
        key = RowText(name, row, column).key
        shown = preview(page, declared.language, key)
        return Worded(page.fields.text(declared.language, key), headings[column], shown)

    def label_of(row: str) -> Input | None:
        if row in stored and value.has_labels:
            return page.fields.text(declared.language, key_of(declared, RowText(name, row, LABEL)))
        return None

    def row_of(row: str) -> Row:
        is_new = row not in stored
        head = (rows[row].label or rows[row].key) if is_new else layout.labels.key(keys[row], table)
        lines = [
            Line(line.labels[1:], _controls(page, layout, line, label))
            for line in layout.lines_of(row, head, rows[row].data)
        ]
        removal = Input(f"remove:{name}:{row}", "", "" if is_new else write_data(stored[row]))
        return Row(
            head,
            lines,
            page.fields.key(name, row) if is_free and (is_new or not is_named) else None,
            label_of(row),
            row in value.practice_rows,
            removal if is_free and len(rows) > 1 else None,
            [worded(row, column) for column in headings],
        )

    selection = Selection(page, layout, columns)
    found = selection.of(ValueSearch(page).rows(value, list(rows)))
    part = page.part(found, ROWS_A_PAGE, selection.page_choice)
    typed = (
        drafted_type(page, column.path, column.type)
        for column in columns
        if not isinstance(column.type, YesNo | Choice)
    )
    return Grid(
        layout.key_heads(),
        [" · ".join(column.labels) or label for column in columns],
        list({repr(kind): hint_of(page, kind) for kind in typed}.values()),
        Part([row_of(row) for row in part.items], part.number, part.pages, part.choice),
        _addition(name, [row.key for row in rows.values()], is_named) if is_free else None,
        list(headings.values()),
        selection,
        len(found),
        len(rows),
    )


def _addition(table: str, keys: list[str], is_named: bool) -> Input:
    """In a table of numbers, a new row takes the next one."""
    numbers = [int(n) for key in keys for n in re.findall(r"(?<!\d)-?\d{1,18}", key)]
    following = "" if is_named else str(max(numbers, default=0) + 1)
    return Input(f"add:{table}:+{token_hex(3)}", following)
