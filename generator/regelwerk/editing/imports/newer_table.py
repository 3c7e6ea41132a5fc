"""Lays out a newer version of a table, by the types that the pack gives its columns by now."""

from dataclasses import dataclass, replace
from pathlib import PurePath

from regelwerk.editing.imports import _
from regelwerk.editing.imports.columns import ColumnReader, cell_place
from regelwerk.editing.imports.keys import name_rows
from regelwerk.editing.imports.layout import Column, Layout, Remark, folded
from regelwerk.editing.imports.matches import earlier_columns, earlier_rows
from regelwerk.editing.imports.plain_tables import PlainTable
from regelwerk.editing.imports.plan import PackNames
from regelwerk.editing.names import Names, words_of
from regelwerk.editing.rows import key_of_row
from regelwerk.model import types as t
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Declarations, Value
from regelwerk.model.problems import Mistake
from regelwerk.model.source import typed_place


@dataclass
class Versions:
    """A table as it was last imported, and as the file has it now."""

    old: Layout
    new: Layout
    columns: dict[Column, Column]
    """From new to old."""
    rows: dict[int, int]
    """From new to old."""
    unfiled: list[Column]
    """The pack's columns that the file lacks."""
    dropped: list[Column]
    """The file's columns that were taken out of the pack."""

    @property
    def live(self) -> list[Column]:
        return [column for column in self.new.columns if column not in self.dropped]

    def is_changed(self, column: Column, at: int) -> bool:
        if column not in self.columns or at not in self.rows:
            return True
        before, now = self.columns[column].values[self.rows[at]], column.values[at]
        return folded(before) != folded(now) if column.holds_data else before != now


def record_of(value: Value) -> t.Record | None:
    """Of a table that still has the shape of an imported one."""
    cell = value.type.cell if isinstance(value.type, t.TableType) else None
    return cell if isinstance(cell, t.Record) else None


def versions_of(
    old: Layout,
    file: str,
    table: PlainTable,
    columns: list[Column],
    declared: Declarations,
    names: PackNames,
) -> Versions:
    value, earlier = declared.values[old.name], earlier_columns(old, columns)
    record = record_of(value)
    assert isinstance(value.type, t.TableType) and record
    headings = {before.heading: column.heading for column, before in earlier.items()}
    if lacking := [heading for heading in old.key if heading not in headings]:
        cause = _("The column “{name}”, which told the rows apart, is gone.", name=lacking[0])
        remedy = _("Put it back, or rename the sheet to add it as a new table.")
        raise Mistake("import-without-key", cell_place(file, table.sheet), cause, remedy)
    new = Layout(
        PurePath(file).name, table.sheet, old.name, columns, [headings[k] for k in old.key], []
    )
    new.label = value.about.label.wording
    old.by = new.by = value.type.key.name if isinstance(value.type.key, t.Choice) else ""
    reader, dropped = ColumnReader(file, table, declared.language), []
    taken = ["label", *record.fields, *value.text_columns, *(c.name for c in old.columns)]
    fields = Names("field", taken)
    for column in columns:
        if (before := earlier.get(column)) is None:
            column.name = fields.new(column.heading, "value")
            reader.read(column)
            names.name_type(column, old.name)
            continue
        column.name, column.names = before.name, dict(before.names)
        if before.kind in ("label", "key"):
            column.kind = before.kind
        elif column.name in record.fields:
            _read_as(record.fields[column.name], column, reader, declared)
        elif column.name not in value.text_columns:
            dropped.append(column)
            column.remarks = [Remark(_("Left out, because it was taken out of the pack"))]
        before.kind, before.type_name = column.kind, column.type_name
    if key := new.column_of("key"):
        _name_by_numbers(new, key, file, declared)
        # Where `13+` ends may have been changed in the pack.
        names_now = dict(zip(key.values, new.rows, strict=True))
        typed = zip(earlier[key].values, old.rows, strict=True)
        old.rows = [names_now.get(text, row) for text, row in typed]
    versions = Versions(old, new, earlier, earlier_rows(old, new, earlier), [], dropped)
    _keep_what_errors_hide(versions)
    if not key:
        known = {at: old.rows[before] for at, before in versions.rows.items()}
        name_rows(new, " ".join(words_of(new.by)), known, old.rows)
    filed = {column.name for column in columns}
    for name in [name for name in record.fields if name not in filed]:
        column = Column(declared.types[record.name].labels[name].wording, [""], name=name)
        column.cells = [table.header[0]]
        _read_as(record.fields[name], column, reader, declared)
        versions.unfiled.append(column)
    return versions


def to_remember(versions: Versions) -> Layout:
    """With the columns that the file lacks this time, since they may come back."""
    new, rows, kept = versions.new, range(len(versions.new.rows)), versions.columns.values()
    lacking = [
        replace(
            column,
            values=[column.values[versions.rows[at]] if at in versions.rows else "" for at in rows],
            translations={},
        )
        for column in versions.old.columns
        if column not in kept
    ]
    return replace(new, columns=[*new.columns, *lacking])


def _read_as(kind: t.Type, column: Column, reader: ColumnReader, declared: Declarations) -> None:
    if isinstance(kind, t.YesNo):
        return reader.read_truths(column)
    labels = declared.types[kind.name].labels if isinstance(kind, t.Choice | t.Special) else {}
    known = {
        folded(label.wording): name
        for name, label in labels.items()
        if name != column.names.get("")
    }
    column.names = known | {text: name for text, name in column.names.items() if name in labels}
    if isinstance(kind, t.Choice):
        column.type_name = kind.name
        return reader.read_choice(column, labels)
    if isinstance(kind, t.Special) and kind.blank:
        column.names[""] = kind.blank
    plain = kind.plain if isinstance(kind, t.Special) else kind
    printed = plain.printed if isinstance(plain, t.Whole | t.Fractional) else None
    return reader.read_numbers(
        column, declared.texts[printed.key].wording if printed else "", labels
    )


def _name_by_numbers(layout: Layout, key: Column, file: str, declared: Declarations) -> None:
    for cell, text in zip(key.cells, key.values, strict=True):
        place = cell_place(file, layout.sheet, cell.address)
        try:
            covered = key_of_row(declared, declared.values[layout.name], typed_place("", text))
        except Mistake as mistake:
            raise Mistake.of(mistake.problem._replace(place=place)) from None
        layout.rows.append(write_key(covered))


def _keep_what_errors_hide(versions: Versions) -> None:
    for column, before in versions.columns.items():
        for at, earlier in versions.rows.items():
            if column.cells[at].kind == "error":
                column.values[at] = before.values[earlier]
