"""The text of a row names that row's values by their columns alone."""

from collections.abc import Mapping

from regelwerk.compiler.text.parser import Part, Placeholder
from regelwerk.model.pack import Declarations, Text, Value
from regelwerk.model.problems import closest
from regelwerk.model.row_texts import RowText
from regelwerk.model.types import Record, TableType


def own_path(key: str, path: str, values: Mapping[str, Value]) -> str:
    """The whole path that a placeholder of this text means. A column hides a value of its name."""
    if (text := RowText.of(key)) is None:
        return path
    table, name = values[text.table], path.partition(".")[0].lower()
    columns = _record(table).fields
    is_own = name in columns or (
        name not in values and (name in table.text_columns or closest(name, columns))
    )
    return f"{text.row_path}.{path}" if is_own else path


def with_own_paths(key: str, parts: list[Part], values: Mapping[str, Value]) -> list[Part]:
    if RowText.of(key) is None:
        return parts
    return [
        part._replace(
            path=own_path(key, part.path, values),
            branches={c: with_own_paths(key, inner, values) for c, inner in part.branches.items()},
        )
        if isinstance(part, Placeholder)
        else part
        for part in parts
    ]


def column_label(key: str, path: str, declared: Declarations) -> Text | None:
    """If that placeholder of this text names a column of its row."""
    if (text := RowText.of(key)) is None:
        return None
    record = _record(declared.values[text.table])
    return declared.types[record.name].labels.get(path.partition(".")[0].lower())


def _record(table: Value) -> Record:
    assert isinstance(table.type, TableType) and isinstance(table.type.cell, Record)
    return table.type.cell
