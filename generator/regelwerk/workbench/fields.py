"""The things that can be edited, each with a name that the browser and the server share.

| Name | Holds |
|---|---|
| `cell:VALUE:ROW:REST` | One cell. `ROW` is empty outside tables; `REST` is the rest of its path |
| `rows:VALUE` | A table's rows, with spaces between. The new row `OLD+1` is a copy of `OLD` |
| `key:VALUE:ROW`, `label:VALUE:ROW` | A row's key, and the label of a new row |
| `text:LANGUAGE:KEY` | A source text or a translation |
| `typo:KEY` | Whether the change of a source text leaves its translations current |
| `example:RULE:NUMBER` | A new example |
"""

from collections.abc import Mapping
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from regelwerk.model.nodes import ScalarNode
from regelwerk.model.notation import write_data, write_key
from regelwerk.model.pack import Cell, Pack, Text
from regelwerk.model.types import DieType, Fractional, Table
from regelwerk.translate.po import Entry
from regelwerk.translate.reading import catalogues
from regelwerk.translate.sources import source_texts


class Edit(NamedTuple):
    text: str
    base: str
    """The field's `base` when it was edited."""


Draft = Mapping[str, Edit]


class Field(NamedTuple):
    name: str
    stored: str
    base: str
    """Changes whenever an edit of this field would overwrite or miss someone else's change."""
    is_final: bool = True
    """False if saving `stored` itself would change something: a translation to review."""


def stored_row(row: str) -> str:
    return row.partition("+")[0]


def with_rows_added_elsewhere(edit: Edit, saved: Field) -> str:
    """An edit of a table's rows must not remove one that its author has never seen."""
    rows, known = edit.text.split(), set(edit.base.split())
    position = 0
    for row in saved.stored.split():
        if row in rows:
            position = rows.index(row) + 1
        elif row not in known:
            rows.insert(position, row)
            position += 1
    return " ".join(rows)


def cell_path(value: str, row: str, rest: str) -> str:
    return ".".join(filter(None, (value, stored_row(row), rest)))


class Fields:
    """Those of a pack as it is on disk."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack

    def get(self, name: str) -> Field | None:
        """None if the pack has no such thing, or no longer."""
        declared = self.pack.declared
        match name.split(
            ":", 2 if name.startswith("text:") else 1 if name.startswith("typo:") else -1
        ):
            case ["cell", value, row, rest] if cell := declared.cells.get(
                cell_path(value, row, rest)
            ):
                return Field(name, _as_typed(cell), write_data(cell.data))
            case ["rows", value] if rows := self.rows(value):
                return Field(name, " ".join(rows), " ".join(rows))
            case ["key" | "label" as kind, value, row] if stored_row(row) in self.rows(value):
                return Field(name, row if kind == "key" and "+" not in row else "", "")
            case ["text", language, key]:
                return self._text(name, language, key)
            case ["typo", key] if key in declared.texts:
                return Field(name, "no", "")
            case ["example", rule, _number] if rule in declared.headings:
                return Field(name, "", "")
        return None

    def rows(self, value: str) -> dict[str, None]:
        if value not in self._rows:
            found = self.pack.declared.values.get(value)
            keys = found.data.rows if found and isinstance(found.data, Table) else ()
            self._rows[value] = dict.fromkeys(map(write_key, keys))
        return self._rows[value]

    @cached_property
    def _rows(self) -> dict[str, dict[str, None]]:
        return {}

    @cached_property
    def entries(self) -> dict[str, dict[str | None, Entry]]:
        """By language and key."""
        return {
            catalogue.language: {key: written.entry for key, written in catalogue.by_key().items()}
            for catalogue in catalogues(self.pack.files, [])
        }

    @cached_property
    def sources(self) -> dict[str, Mapping[str, Text]]:
        return {each: source_texts(self.pack.declared, each) for each in self.pack.translations}

    def _text(self, name: str, language: str, key: str) -> Field | None:
        declared = self.pack.declared
        if language == declared.language and key in declared.texts:
            return Field(name, declared.texts[key].wording, _digest(declared.texts[key].wording))
        if (source := self.sources.get(language, {}).get(key)) is None:
            return None
        entry = self.entries[language].get(key)
        stored = entry.translation if entry else ""
        is_final = self.pack.translations[language].states[key] != "review"
        return Field(name, stored, _digest(f"{source.wording}\0{stored}"), is_final)


def _as_typed(cell: Cell) -> str:
    if isinstance(cell.type, Fractional | DieType) and isinstance(cell.node, ScalarNode):
        return cell.node.text
    return write_data(cell.data)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
