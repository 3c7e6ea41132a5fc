"""The values and rows that a search finds, in either language and with the unsaved edits."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from regelwerk.editing.edits import AddRow, SetText, Translate
from regelwerk.editing.row_texts import key_of
from regelwerk.model.formulas import values_in_formulas, walk
from regelwerk.model.notation import parts_of
from regelwerk.model.pack import Value
from regelwerk.model.row_texts import LABEL, RowText
from regelwerk.model.types import Choice, Counts, Record, levels_of
from regelwerk.workbench.views.page import Page


class ValueSearch:
    def __init__(self, page: Page) -> None:
        self._page, self._search, self._declared = page, page.search, page.pack.declared

    def values(self) -> list[Value]:
        """First those whose label says most of it, last those found through what uses them."""
        ranked, missing = [], self._search.missing
        for value in self._declared.values.values():
            about = value.about
            label = self._wordings(about.label.key)
            own = [*label, about.name, self._page.words.section(about.source), *self._parts(value)]
            if not missing(*own) or self._rows_with(value, self._own_rows(value), label):
                ranked.append((0, missing(*label), value))
            elif not missing(*own, *self._surroundings[about.name]):
                ranked.append((missing(*own), missing(*label), value))
        return [each[2] for each in sorted(ranked, key=lambda each: each[:2])]

    def rows(self, value: Value, rows: list[str]) -> list[str]:
        """A search for some of a catalogue's rows shows only those, and the new ones."""
        if not (self._search and (value.text_columns or value.has_labels)):
            return rows
        stored, label = parts_of(value.data), self._wordings(value.about.label.key)
        found = self._rows_with(value, rows, []) or self._rows_with(value, rows, label)
        return [row for row in rows if not found or row in found or row not in stored]

    def _own_rows(self, value: Value) -> Iterable[str]:
        return self._page.fields.values.rows(value.about.name) if value.text_columns else ()

    def _rows_with(self, value: Value, rows: Iterable[str], heading: list[str]) -> set[str]:
        def wordings(row: str) -> list[str]:
            name, key = value.about.name, levels_of(value.type)[0].key
            keys = [RowText(name, row, column).key for column in value.text_columns]
            if value.has_labels:
                keys.append(key_of(self._declared, RowText(name, row, LABEL)))
            elif isinstance(key, Choice) and row in self._declared.types[key.name].labels:
                keys.append(self._declared.types[key.name].labels[row].key)
            return [row, *self._wordings(*keys), *self._unsaved.get((name, row), ())]

        return {row for row in rows if self._search.matches(*heading, *wordings(row))}

    def _parts(self, value: Value) -> Iterator[str]:
        """The labels of its rows, columns and fields."""
        texts, levels = list(value.text_columns.values()), levels_of(value.type)
        for kind in [value.type, *(part for level in levels for part in (level.key, level.cell))]:
            if isinstance(kind, Choice | Counts | Record):
                owner = kind.choice if isinstance(kind, Counts) else kind
                texts += self._declared.types[owner.name].labels.values()
        yield from self._wordings(*(text.key for text in texts))
        yield from self._unsaved.get((value.about.name, ""), ())

    @cached_property
    def _surroundings(self) -> dict[str, list[str]]:
        """By value: its topic and reason, and the rules and passages that use it."""
        declared, keys = self._declared, defaultdict[str, list[str]](list)
        for name, value in declared.values.items():
            texts = declared.topics[value.about.topic].title, value.about.reason
            keys[name] += [text.key for text in texts if text]
        for rule in self._page.pack.rules.values():
            for name in values_in_formulas(walk(*rule.body)):
                keys[name] += [rule.heading.about.label.key] if rule.heading else []
        for passage in declared.passages.values():
            for name in {*passage.show, *re.findall(r"\{\s*(\w+)", passage.text.wording)}:
                keys[name] += [passage.about.label.key, passage.text.key]
        return {name: self._wordings(*keys[name]) for name in declared.values}

    @cached_property
    def _unsaved(self) -> dict[object, list[str]]:
        """By a text's key, or by table and row. The row "" stands for all that are new."""
        typed = defaultdict[object, list[str]](list)
        for edit in self._page.draft.edits:
            if isinstance(edit, SetText | Translate):
                typed[edit.key].append(edit.new)
            elif isinstance(edit, AddRow):
                for row in (edit.row, ""):
                    typed[edit.table, row] += [edit.key, edit.label]
        return typed

    def _wordings(self, *keys: str) -> list[str]:
        filled, languages = self._page.pack.wording, {self._declared.language, self._page.language}
        stored = [filled.get(code, {}).get(key, "") for key in keys for code in languages]
        return stored + [text for key in keys for text in self._unsaved.get(key, ())]
