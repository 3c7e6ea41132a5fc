"""The text of a row names that row's values by their columns alone."""

from collections.abc import Mapping

from regelwerk.compiler.text.parser import Part, Placeholder
from regelwerk.model.pack import Declarations, Text, Value
from regelwerk.model.problems import closest
from regelwerk.model.row_texts import RowText
from regelwerk.model.types import Record, TableType


def own_path(key: str, path: str, values: Mapping[str, Value]) -> str:
    """The whole path that a placeholder of this text means. A column hides a value of its name."""
    text = RowText.of(key)
    return _in_row(text, path, values) if text else path


def _in_row(text: RowText, path: str, values: Mapping[str, Value]) -> str:
    table, name = values[text.table], path.partition(".")[0].lower()
    columns = _record(table).fields
    is_own = name in columns or (
        name not in values and (name in table.text_columns or closest(name, columns))
    )
    return f"{text.table}.{text.row}.{path}" if is_own else path


def with_own_paths(key: str, parts: list[Part], values: Mapping[str, Value]) -> list[Part]:
    text = RowText.of(key)
    return [_bound(text, part, values) for part in parts] if text else parts


def _bound(text: RowText, part: Part, values: Mapping[str, Value]) -> Part:
    if not isinstance(part, Placeholder):
        return part
    path, form, cases, place = part
    if cases:
        cases = {case: [_bound(text, p, values) for p in inner] for case, inner in cases.items()}
    return Placeholder(_in_row(text, path, values), form, cases, place)


def column_label(key: str, path: str, declared: Declarations) -> Text | None:
    """If that placeholder of this text names a column of its row."""
    if (text := RowText.of(key)) is None:
        return None
    record = _record(declared.values[text.table])
    return declared.types[record.name].labels.get(path.partition(".")[0].lower())


def _record(table: Value) -> Record:
    assert isinstance(table.type, TableType) and isinstance(table.type.cell, Record)
    return table.type.cell
