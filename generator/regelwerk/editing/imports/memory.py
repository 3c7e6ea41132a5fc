"""What a table held when it was last imported, kept with the pack in `imports/TABLE.json`."""

import json
from collections.abc import Iterator
from typing import get_args

from regelwerk.compiler.load.file_text import file_place
from regelwerk.compiler.load.layout import role_of
from regelwerk.editing.imports import _
from regelwerk.editing.imports.layout import Column, Kind, Layout
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles

_FORMAT = 1


def memory_name(layout: Layout) -> str:
    return f"imports/{layout.name}.json"


def memory_text(layout: Layout) -> str:
    """A line for each column and row, so that it compares well."""
    head = {"format": _FORMAT, "file": layout.file, "sheet": layout.sheet, "key": layout.key}
    columns = [
        {"heading": c.heading, "name": c.name, "kind": c.kind}
        | {"names": c.names, "languages": list(c.translations)}
        for c in layout.columns
    ]
    cells = [each for c in layout.columns for each in (c.values, *c.translations.values())]
    rows = zip(layout.rows, *cells, strict=True)
    line = json.JSONEncoder(ensure_ascii=False).encode
    parts = [
        line(head)[1:-1],
        '"columns": [\n' + ",\n".join(map(line, columns)) + "\n]",
        '"rows": [\n' + ",\n".join(map(line, rows)) + "\n]",
    ]
    return "{" + ",\n".join(parts) + "}\n"


def remembered(files: PackFiles) -> Iterator[Layout]:
    for name, content in files.contents.items():
        if (role := role_of(name)) and role.kind == "import":
            try:
                yield _layout(role.stem, content)
            except (ValueError, TypeError, LookupError, RecursionError, StopIteration):
                raise Mistake(
                    "unreadable-import",
                    file_place(files.root, name),
                    _("This record of the last import is damaged, or of a newer Regelwerk."),
                    _("Restore it from an earlier copy. Without it, the table is added anew."),
                ) from None


def _layout(name: str, content: bytes) -> Layout:
    stored = json.loads(content)
    cells = (list(map(str, each)) for each in zip(*stored["rows"], strict=True))
    rows, columns = next(cells), []
    for each in stored["columns"]:
        column = Column(str(each["heading"]), next(cells), {}, each["kind"], str(each["name"]))
        column.translations = {str(language): next(cells) for language in each["languages"]}
        column.names = {text: str(member) for text, member in dict(each["names"]).items()}
        columns.append(column)
    layout = Layout(str(stored["file"]), str(stored["sheet"]), name, columns, stored["key"], rows)
    has_kinds = all(column.kind in get_args(Kind) for column in columns)
    if stored["format"] != _FORMAT or not has_kinds or not layout.identities():
        raise ValueError
    return layout
