"""The values of a topic, or those found by a search, each as inputs or as a grid."""

import re
from collections.abc import Iterator
from secrets import token_hex
from typing import Any, NamedTuple

from regelwerk.editing.hints import typing_hint
from regelwerk.editing.rows import choice_of_rows, has_free_rows
from regelwerk.model.notation import parts_of, write_data, write_key
from regelwerk.model.pack import Value
from regelwerk.model.paths import CellPath
from regelwerk.model.types import (
    Choice,
    Counts,
    Data,
    Record,
    Table,
    TableType,
    Type,
    YesNo,
    fields_of,
)
from regelwerk.workbench.fields import Input
from regelwerk.workbench.views.controls import Control, control_of
from regelwerk.workbench.views.page import Page, Part

_VALUES_A_PAGE = 40
_ROWS_A_PAGE = 50
_KEYS_AS_COLUMNS = 8


class Line(NamedTuple):
    heads: list[str]
    """The keys after the first."""
    controls: list[Control]


class Row(NamedTuple):
    head: str
    lines: list[Line]
    key: Input | None
    label: Input | None
    is_practice: bool
    removal: Input | None


class Grid(NamedTuple):
    key_heads: list[str]
    column_heads: list[str]
    hints: list[object]
    rows: Part[Row]
    addition: Input | None


class Card(NamedTuple):
    value: Value
    controls: list[Control]
    grid: Grid | None


def view(page: Page) -> dict[str, Any]:
    declared, words = page.pack.declared, page.words
    filled = {value.about.topic for value in declared.values.values()}
    topics = {name: topic for name, topic in declared.topics.items() if name in filled}
    topic = None if page.choices.get("search", "").strip() else page.choice("topic", list(topics))
    values = [
        value
        for value in declared.values.values()
        if (value.about.topic == topic if topic else _is_found(page, value))
    ]
    shown = page.part(values, _VALUES_A_PAGE)
    cards = [_card(page, value, words.wording(value.about.label)) for value in shown.items]
    return {"topics": topics, "topic": topic, "part": shown, "cards": cards}


def _is_found(page: Page, value: Value) -> bool:
    """Also by the labels of its rows and fields, in either language."""
    about, declared = value.about, page.pack.declared
    labels, kind = [about.label], value.type
    while True:
        for named in (kind.key, kind.cell) if isinstance(kind, TableType) else (kind,):
            if isinstance(named, Choice | Counts | Record):
                owner = named.choice if isinstance(named, Counts) else named
                labels += declared.types[owner.name].labels.values()
        if not (isinstance(kind, TableType) and isinstance(kind := kind.cell, TableType)):
            break
    wordings = (each for text in labels for each in (text.wording, page.words.wording(text)))
    return page.matches(about.name, about.source, *wordings)


def _card(page: Page, value: Value, label: str) -> Card:
    if isinstance(value.type, TableType):
        return Card(value, [], _grid(page, value, value.type, label))
    name = value.about.name
    controls = [
        control_of(page, page.fields.cell(CellPath.of(name, *path)), kind, [label, *labels])
        for path, labels, kind in _cells(page, value.type)
    ]
    return Card(value, controls, None)


def _cells(page: Page, kind: Type) -> Iterator[tuple[list[str], list[str], Type]]:
    """The cells side by side in one line, each with its path and its labels."""
    if isinstance(kind, Record | Counts):
        labels = page.words.field_labels(kind)
        parts = [(name, labels[name], field) for name, field in fields_of(kind).items()]
    elif isinstance(kind, TableType):
        keys: list[Any] = list(kind.key.members) if isinstance(kind.key, Choice) else [True, False]
        parts = [(write_key(key), page.words.phrase(key, kind.key), kind.cell) for key in keys]
    else:
        yield [], [], kind
        return
    for name, label, part in parts:
        for path, inner, cell in _cells(page, part):
            yield [name, *path], [label, *inner], cell


def _is_one_line(kind: Type) -> bool:
    if not isinstance(kind, TableType):
        return True
    has_few_keys = isinstance(kind.key, YesNo) or (
        isinstance(kind.key, Choice) and len(kind.key.members) <= _KEYS_AS_COLUMNS
    )
    return has_few_keys and not isinstance(kind.cell, TableType | Record | Counts)


def _lines(page: Page, kind: Type, data: Data) -> Iterator[tuple[list[str], list[str]]]:
    """The path to each line of a row, and the labels along it."""
    if _is_one_line(kind):
        yield [], []
        return
    assert isinstance(kind, TableType) and isinstance(data, Table)
    for key, cell in data.rows.items():
        for path, labels in _lines(page, kind.cell, cell):
            yield [write_key(key), *path], [_key_label(page, key, kind), *labels]


def _key_label(page: Page, key: range | str | bool, table: TableType) -> str:
    return write_key(key) if isinstance(key, range) else page.words.phrase(key, table.key)


def _grid(page: Page, value: Value, table: TableType, label: str) -> Grid:
    assert isinstance(value.data, Table)
    declared, name = page.pack.declared, value.about.name
    levels, cell = [table], table.cell
    while isinstance(cell, TableType) and not _is_one_line(cell):
        levels, cell = [*levels, cell], cell.cell
    columns = list(_cells(page, cell))
    stored, rows = parts_of(value.data), page.fields.values.rows(name)
    keys = dict(zip(stored, value.data.rows, strict=True))
    is_free, is_named = has_free_rows(declared, value), bool(choice_of_rows(declared, value))

    def row_of(row: str) -> Row:
        is_new = row not in stored
        head = rows[row].key if is_new else _key_label(page, keys[row], table)
        lines = [
            Line(
                heads,
                [
                    control_of(
                        page,
                        page.fields.cell(CellPath.of(name, row, *way, *path)),
                        kind,
                        [label, head, *heads, *labels],
                    )
                    for path, labels, kind in columns
                ],
            )
            for way, heads in _lines(page, table.cell, rows[row].data)
        ]
        removal = Input(f"remove:{name}:{row}", "", "" if is_new else write_data(stored[row]))
        return Row(
            head,
            lines,
            page.fields.key(name, row) if is_free and (is_new or not is_named) else None,
            page.fields.label(name, row) if is_named and is_new else None,
            row in value.practice_rows,
            removal if is_free and len(rows) > 1 else None,
        )

    part = page.part(list(rows), _ROWS_A_PAGE, f"page-{name}")
    return Grid(
        [page.words.key_heading(value, level) for level in levels],
        [" · ".join(labels) or label for _path, labels, _kind in columns],
        list({repr(hint): hint for *_way, kind in columns if (hint := typing_hint(kind))}.values()),
        Part([row_of(row) for row in part.items], part.number, part.pages, part.choice),
        _addition(name, [row.key for row in rows.values()], is_named) if is_free else None,
    )


def _addition(table: str, keys: list[str], is_named: bool) -> Input:
    """In a table of numbers, a new row takes the next one."""
    numbers = [int(n) for key in keys for n in re.findall(r"(?<!\d)-?\d{1,18}", key)]
    following = "" if is_named else str(max(numbers, default=0) + 1)
    return Input(f"add:{table}:+{token_hex(3)}", following)
