"""Lays out a table that a pack does not have yet."""

import re
from pathlib import PurePath

from regelwerk import limits
from regelwerk.compiler.declare.scalars import is_die
from regelwerk.editing.imports import _
from regelwerk.editing.imports.columns import ColumnReader, cell_place
from regelwerk.editing.imports.keys import (
    is_generic,
    key_columns,
    label_column,
    name_rows,
    number_key,
)
from regelwerk.editing.imports.layout import Column, Layout
from regelwerk.editing.imports.plain_tables import PlainTable
from regelwerk.editing.names import Names, camel_case
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Mistake

_UNNAMED_SHEET = re.compile(r"(?:sheet|tabelle|table|blatt|feuille?|hoja|лист) ?\d*", re.IGNORECASE)


class PackNames:
    """What the names of new tables and types must differ from."""

    def __init__(self, pack: Pack | None) -> None:
        self.values, self.types = Names("value", ["pack"]), Names("type")
        if pack:
            declared = pack.declared
            files = (PurePath(name).stem.lower() for name in pack.files.contents if "/" not in name)
            self.values.taken.update(files, declared.values, declared.passages, pack.rules)
            self.types.taken.update(declared.types)

    def table(self, label: str) -> str:
        while f"{camel_case(name := self.values.new(label, 'table'))}Row" in self.types.taken:
            pass
        self.types.taken.add(f"{camel_case(name)}Row")
        return name

    def name_type(self, column: Column, table: str) -> None:
        if (column.labels or column.printed) and not column.type_name:
            column.type_name = self.types.new(column.name, table)


def new_layout(
    file: str, table: PlainTable, columns: list[Column], names: PackNames, language: str
) -> Layout:
    is_unnamed = _UNNAMED_SHEET.fullmatch(table.sheet.strip())
    short = (table.title.strip() or PurePath(file).stem) if is_unnamed else table.sheet.strip()
    label = table.title.strip() or short[:1].upper() + short[1:].replace("_", " ")
    layout = Layout(PurePath(file).name, table.sheet, names.table(short), columns, [], [], label)
    fields = Names("field", ["label"])
    for column in columns:
        column.name = fields.new(column.heading, "value")
    labels = label_column(columns)
    if len(columns) > 1 and (keyed := number_key(first := columns[0], labels is not None)):
        first.kind, layout.key, (layout.by, layout.rows) = "key", [first.heading], keyed
        if is_die(first.heading):
            first.name = fields.new("throw", "value")
    elif labels and len(columns) > 1:  # a table needs one column beside its labels
        labels.kind = "label"
    reader = ColumnReader(file, table, language)
    for column in columns:
        if column.kind == "text" and column is not labels:
            reader.read(column)
    if not layout.by:
        _name_rows(file, layout, labels, names)
    for column in columns:
        names.name_type(column, layout.name)
    return layout


def _name_rows(file: str, layout: Layout, labels: Column | None, names: PackNames) -> None:
    if len(layout.columns[0].values) > limits.LIST_LENGTH:
        raise Mistake(
            "too-many-rows",
            cell_place(file, layout.sheet),
            _("This table has more than {limit} rows.", limit=limits.LIST_LENGTH),
            _("Split it into several sheets or files."),
        )
    noun = re.sub("ies$", "y", layout.name)
    noun = re.sub("(?<=[^sui_])s$", "", noun)
    if labels and not is_generic(labels.heading):
        noun = labels.name
    layout.by = names.types.new(noun, "name")
    layout.key = [column.heading for column in key_columns(layout.columns, labels)]
    name_rows(layout, noun, {}, ())
