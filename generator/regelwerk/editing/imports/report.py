"""What an import made of each table and column, and what it left out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from regelwerk.compiler.text.numbers import language_name
from regelwerk.editing.imports import _
from regelwerk.editing.imports.layout import Column, Layout, Remark
from regelwerk.editing.imports.plain_tables import LeftOut
from regelwerk.messages import Message, render
from regelwerk.model import types as t
from regelwerk.model.pack import Declarations

_SHOWN = 8


class ColumnReport(NamedTuple):
    heading: str
    name: str
    kind: str
    made: Message
    languages: list[str]
    """Of its translations."""
    remarks: list[Remark]


class TableReport(NamedTuple):
    sheet: str
    name: str
    is_new: bool
    rows: int
    key: list[str]
    columns: list[ColumnReport]
    changes: list[Message]


class Report(NamedTuple):
    language: str
    """The pack's."""
    tables: list[TableReport]
    left_out: list[LeftOut]


def table_report(
    layout: Layout, declared: Declarations, changes: list[Message] | None = None
) -> TableReport:
    """`declared` is of the pack afterwards. A new table has no `changes`."""
    value, columns = declared.values[layout.name], []
    assert isinstance(value.type, t.TableType) and isinstance(value.type.cell, t.Record)
    for column in layout.columns:
        if kind := value.type.cell.fields.get(column.name):
            code, made = _of_type(kind, declared)
        elif column.kind == "label":
            code, made = "label", _("the rows' names")
        elif column.kind == "key":
            code, made = "key", _("the numbers that each row covers")
        elif column.name in value.text_columns:
            code, made = "text", _("text")
        else:
            code, made = "left out", _("left out")
        name, languages = _name(column), list(column.translations)
        columns.append(ColumnReport(column.heading, name, code, made, languages, column.remarks))
    is_new, rows = changes is None, len(layout.rows)
    return TableReport(layout.sheet, layout.name, is_new, rows, layout.key, columns, changes or [])


def _name(column: Column) -> str:
    return "label" if column.kind == "label" else column.name


def _of_type(kind: t.Type, declared: Declarations) -> tuple[str, Message]:
    if isinstance(kind, t.Choice | t.Special):
        labels = {name: text.wording for name, text in declared.types[kind.name].labels.items()}
        if isinstance(kind, t.Choice):
            return "choice", _("a choice of {members}", members=_some(list(labels.values())))
        code, made = _of_type(kind.plain, declared)
        cases = [_("a blank") if name == kind.blank else label for name, label in labels.items()]
        return code, _("{numbers}, or {cases}", numbers=made, cases=_some(cases))
    if isinstance(kind, t.RollType):
        return "roll", _("rolls that give {low} to {high}", low=kind.low, high=kind.high)
    if isinstance(kind, t.Whole):
        code, made = "whole", _("whole numbers from {low} to {high}", low=kind.low, high=kind.high)
    elif isinstance(kind, t.Fractional):
        code, made = "fraction", _("fractions from {low} to {high}", low=kind.low, high=kind.high)
    else:
        return "yes/no", _("yes or no")
    if kind.printed:
        made = _(
            "{numbers}, printed as “{form}”",
            numbers=made,
            form=declared.texts[kind.printed.key].wording,
        )
    return code, made


def _some(items: Sequence[object]) -> list[object]:
    if len(items) <= _SHOWN + 1:
        return list(items)
    return [*items[:_SHOWN], _("and {count} more", count=len(items) - _SHOWN)]


def report_lines(report: Report, language: str) -> Iterator[str]:
    for table in report.tables:
        head = _(
            "“{sheet}” is the table {name}. Rows: {rows}, told apart by {key}.",
            sheet=table.sheet,
            name=table.name,
            rows=table.rows,
            key=table.key,
        )
        yield head.render(language)
        for column in table.columns:
            made = column.made
            if column.languages:
                names = [language_name(code, language) for code in column.languages]
                made = _("{made}; translated: {languages}", made=made, languages=names)
            yield f"  {column.heading} ({column.name}): {made.render(language)}"
            for message, cells in column.remarks:
                where = f": {render(_some(cells), language)}" if cells else ""
                yield f"    {message.render(language)}{where}"
        if table.changes:
            yield "  " + _("Changes:").render(language)
            shown = table.changes if len(table.changes) <= 50 else _some(table.changes)
            yield from (f"    {render(change, language)}" for change in shown)
        yield ""
    if report.left_out:
        yield _("Left out:").render(language)
        for sheet, where, why in report.left_out:
            yield f"  {' '.join(filter(None, (sheet, where)))}: {why.render(language)}"
        yield ""


def report_as_json(report: Report, language: str) -> dict[str, object]:
    def of_column(column: ColumnReport) -> dict[str, object]:
        remarks = [{"message": m.render(language), "cells": list(c)} for m, c in column.remarks]
        return column._asdict() | {"made": column.made.render(language), "remarks": remarks}

    tables = [
        table._asdict()
        | {"columns": [of_column(column) for column in table.columns]}
        | {"changes": [change.render(language) for change in table.changes]}
        for table in report.tables
    ]
    left_out = [each._asdict() | {"why": each.why.render(language)} for each in report.left_out]
    return {"language": report.language, "tables": tables, "left_out": left_out}
