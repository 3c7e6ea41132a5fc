"""Writes an imported table as the YAML of a topic."""

import re
from collections.abc import Iterator, Mapping

from regelwerk.editing.imports import _
from regelwerk.editing.imports.layout import Column, Layout, wording
from regelwerk.editing.imports.numerals import roomy
from regelwerk.editing.names import Names
from regelwerk.model.notation import write_text, write_type

_WIDTH = 100
_WIDEST_ROW = 160
_PLAIN_KEY = re.compile(r"-?[0-9][0-9+–-]*|[a-z]\w*")


def topic_text(layout: Layout, language: str) -> str:
    label, name = scalar(wording(layout.label)), layout.name
    source = layout.file if layout.file.startswith(f"{layout.sheet}.") else layout.sheet
    lines = [f"title: {label}", f"source: {scalar(' '.join(source.split()))}"]
    if types := [type_entry(column) for column in layout.columns if column.type_name]:
        lines += ["", "types:", *(_indented(entry, 2) for entry in types)]
    key = layout.column_of("key") or layout.column_of("label")
    key_name = key.name if key and key.kind == "key" else Names("field").new(layout.by, "name")
    lines += ["", "values:", f"  {name}:", f"    label: {label}"]
    lines.append(f"    by: {{{key_name}: {layout.by}}}")
    if key:
        lines.append(f"    key_labels: {{{key_name}: {scalar(key.label)}}}")
    columns = [column for column in layout.columns if column is not key]
    lines += ["    columns:", *(f"      {column_entry(column)}" for column in columns)]
    lines += ["    rows:", *_rows(layout)]
    if layout.column_of("text"):
        return "\n".join([*lines, ""])
    # Until a formula reads it, a table of mere numbers would be reported as unused.
    sentence = _("The table lists all entries.").render(language.partition("_")[0])
    lines += ["", "text:", f"  {name}:", f"    label: {label}", f"    text: {sentence}"]
    return "\n".join([*lines, f"    show: [{name}]", ""])


def column_entry(column: Column) -> str:
    default = f", default: {column.names['']}" if "" in column.names else ""
    label, kind = scalar(column.label), column.type_name or plain_type(column)
    return f"{column.name}: {{label: {label}, type: {kind}{default}}}"


def plain_type(column: Column) -> str:
    return write_type(roomy(column.plain)) if column.plain else column.kind


def type_entry(column: Column, plain: str = "") -> str:
    lines = [f"{column.type_name}:", f"label: {scalar(column.label)}"]
    if column.kind == "choice":
        return "\n  ".join([*lines, *labels_entry("choice", column.labels).split("\n")])
    lines.append(f"type: {plain or plain_type(column)}")
    if column.printed:
        lines.append(f"printed: {scalar(column.printed)}")
    if column.labels:
        lines += labels_entry("special", column.labels).split("\n")
    if "" in column.names:
        lines.append(f"blank: {column.names['']}")
    return "\n  ".join(lines)


def label_entries(labels: Mapping[str, str]) -> list[str]:
    return [f"{name}: {scalar(wording(label))}" for name, label in labels.items()]


def labels_entry(key: str, labels: Mapping[str, str]) -> str:
    entries = label_entries(labels)
    in_a_line = f"{key}: {{{', '.join(entries)}}}"
    return in_a_line if len(in_a_line) + 4 <= _WIDTH else "\n  ".join([f"{key}:", *entries])


def scalar(text: str) -> str:
    if '"' in text and "'" not in text and text.isprintable():
        return f"'{text}'"
    looks_like_data = text.lower() == "null" or re.fullmatch("0[0-9]+", text)
    return f'"{text}"' if looks_like_data else write_text(text)


def _rows(layout: Layout) -> Iterator[str]:
    """A row takes one line, unless the table's rows are too long for that."""
    columns = sorted(layout.columns, key=lambda column: column.kind != "label")
    cells = [_entries(column) for column in columns if column.kind != "key"]
    rows = [list(filter(None, row)) for row in zip(*cells, strict=True)]
    typed = numbers.values if (numbers := layout.column_of("key")) else layout.rows
    keys = [row if _PLAIN_KEY.fullmatch(row) else scalar(row) for row in typed]
    lines = [f"      {key}: {{{', '.join(row)}}}" for key, row in zip(keys, rows, strict=True)]
    has_prose = any(c.kind == "text" and max(map(len, c.values)) > 40 for c in columns)
    fits = sorted(map(len, lines))[len(lines) * 9 // 10] <= (_WIDTH if has_prose else _WIDEST_ROW)
    for key, row, line in zip(keys, rows, lines, strict=True):
        if not row or (fits and "\n" not in line):
            yield line
        else:
            yield f"      {key}:"
            yield from (_indented(entry, 8) for entry in row)


def _entries(column: Column) -> list[str]:
    """Empty where the row leaves the column out."""
    name = "label" if column.kind == "label" else column.name
    written = {"": ""}
    for value in set(column.values) - {""}:
        text = column.written(value) if column.holds_data else _text(wording(value, column))
        written[value] = f"{name}: {text}"
    return [written[value] for value in column.values]


def _text(text: str) -> str:
    lines = text.split("\n")
    if len(lines) > 1 and all(line.isprintable() and line == line.strip() for line in lines):
        return "|-\n" + _indented(text, 2)
    return scalar(text)


def _indented(text: str, width: int) -> str:
    return "\n".join(line and " " * width + line for line in text.split("\n"))
