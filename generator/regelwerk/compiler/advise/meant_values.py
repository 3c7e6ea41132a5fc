"""Which values a number that is written out in a text plausibly means.

Small numbers are everywhere, so an equal value alone says little: see docs/packs.md.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from regelwerk.compiler.advise.inflection import Vocabulary
from regelwerk.compiler.advise.numerals import Meaning, Numeral, meaning_of
from regelwerk.compiler.advise.old_numbers import COMMON, is_used, labels_along
from regelwerk.model.pack import Declarations, Text
from regelwerk.model.paths import CellPath
from regelwerk.model.types import Choice, Record, TableType

_SUGGESTIONS = 3
_CANDIDATES = 30
"""A number that more cells of a topic have does not point to any of them."""
_CROWD = 5
"""More texts than these with the same small number hardly all mean one value."""
_SAMPLE = 4
_LONG_LIST = 20

_Tally = Counter[tuple[str, ...]]


class MeantValues:
    def __init__(self, declared: Declarations, written: Mapping[str, Sequence[Numeral]]) -> None:
        """`written` has the numbers of each source text that has some."""
        self._declared = declared
        self._singles: dict[tuple[str, Meaning], list[CellPath]] = {}
        self._in_tables: dict[tuple[str, Meaning], list[CellPath]] = {}
        self._of_row: dict[tuple[str, str], list[tuple[Meaning, CellPath]]] = {}
        self._row_labelled: dict[tuple[str, str], tuple[str, str]] = {}
        self._words = cache(self._words_of)
        if written:
            self._index()
        self._crowds: Counter[tuple[str, Meaning]] = Counter()
        self._seen: _Tally = Counter()
        self._agreed: _Tally = Counter()
        for key, numerals in written.items():
            self._count(declared.texts[key], numerals)

    def meant_by(self, numeral: Numeral, text: Text) -> list[CellPath]:
        found = ([*self._meant(meaning, numeral, text)] for meaning in numeral.meanings)
        return [*dict.fromkeys(next(filter(None, found), []))][:_SUGGESTIONS]

    def _meant(self, meaning: Meaning, numeral: Numeral, text: Text) -> Iterator[CellPath]:
        row, is_rare = self._own_row(text), meaning not in COMMON or len(numeral.meanings) > 1
        for number, path in self._of_row.get(row, ()) if row else ():
            if number == meaning and (is_rare or self._is_own(path, numeral, text)):
                yield path
        is_crowd = self._crowds[text.topic, meaning] > _CROWD
        stands_out = not is_crowd and (is_rare or not row)
        for path in self._singles.get((text.topic, meaning), ())[:_CANDIDATES]:
            if stands_out or self._names(path.value, text):
                yield path
        cells = self._in_tables.get((text.topic, meaning), [])
        for path in cells if len(cells) <= _CANDIDATES else ():
            is_alone = is_rare and len(cells) <= _SUGGESTIONS and not is_crowd
            if not (row and path.value == row[0]) and (is_alone or self._is_about(path, text)):
                yield path

    def _is_own(self, path: CellPath, numeral: Numeral, text: Text) -> bool:
        """Unless the other rows show that such a number does not follow this column."""
        column = _column(path)
        phrase = (*column, _context(numeral, text))
        if self._seen[phrase] >= _SAMPLE:
            return 2 * self._agreed[phrase] > self._seen[phrase] or self._is_beside(path, phrase)
        is_chance = (
            self._seen[column] >= _LONG_LIST and 2 * self._agreed[column] <= self._seen[column]
        )
        return not is_chance or is_used(labels_along(path, self._declared)[-1], self._words(text))

    def _is_beside(self, path: CellPath, phrase: tuple[str, ...]) -> bool:
        """As in “3 damage”, for the column Damage."""
        words = Vocabulary(phrase[-1], self._declared.language)
        return is_used(labels_along(path, self._declared)[-1], words)

    def _is_about(self, path: CellPath, text: Text) -> bool:
        """It names the row, or the table and no other row; and of a record, the column."""
        declared, words = self._declared, self._words(text)
        table = declared.values[path.value].type
        assert isinstance(table, TableType)
        if isinstance(table.cell, Record) and not is_used(labels_along(path, declared)[2], words):
            return False
        if isinstance(table.key, Choice):
            rows = declared.types[table.key.name].labels
            if len(rows) > _CANDIDATES:
                return self._names(path.value, text) and is_used(rows[path.steps[1]], words)
            if named := [name for name, label in rows.items() if is_used(label, words)]:
                return path.steps[1] in named
        return self._names(path.value, text)

    def _names(self, name: str, text: Text) -> bool:
        kind, item, *_rest = text.key.split(".")
        if kind == "value" and item == name:
            return True
        if kind == "passage" and name in self._declared.passages[item].show:
            return True
        return is_used(self._declared.values[name].about.label, self._words(text))

    def _own_row(self, text: Text) -> tuple[str, str] | None:
        """That of a row's text, or the row that a passage has as its heading."""
        kind, item, *rest = text.key.split(".")
        if kind == "value" and rest[0] == "row":
            return item, rest[1]
        if kind == "passage":
            heading = self._declared.passages[item].about.label.wording
            return self._row_labelled.get((text.topic, heading.casefold()))
        return None

    def _words_of(self, text: Text) -> Vocabulary:
        heading = self._declared.texts.get(text.key.rpartition(".")[0] + ".label", text)
        return Vocabulary(f"{heading.wording} {text.wording}", self._declared.language)

    def _index(self) -> None:
        declared = self._declared
        # A value of its own is likelier to be meant than a field.
        for cell in sorted(declared.cells.values(), key=lambda cell: "." in cell.path):
            if (meaning := meaning_of(cell.data)) is None:
                continue
            name, *steps = cell.path.steps
            value = declared.values[name]
            is_table = isinstance(value.type, TableType)
            paths = self._in_tables if is_table else self._singles
            paths.setdefault((value.about.topic, meaning), []).append(cell.path)
            if is_table:
                self._of_row.setdefault((name, steps[0]), []).append((meaning, cell.path))
        for name, row in self._of_row:
            value = declared.values[name]
            if isinstance(value.type, TableType) and isinstance(value.type.key, Choice):
                label = declared.types[value.type.key.name].labels[row].wording
                self._row_labelled.setdefault((value.about.topic, label.casefold()), (name, row))

    def _count(self, text: Text, numerals: Sequence[Numeral]) -> None:
        meanings = {meaning for numeral in numerals for meaning in numeral.meanings}
        self._crowds.update((text.topic, meaning) for meaning in meanings)
        row = self._own_row(text)
        cells = self._of_row.get(row, ()) if row else ()
        contexts = [(_context(numeral, text), numeral.meanings) for numeral in numerals if cells]
        for number, path in cells:
            column = _column(path)
            self._seen[column] += 1
            self._agreed[column] += number in meanings
            for context, own in contexts:
                self._seen[*column, context] += 1
                self._agreed[*column, context] += number in own


def _column(path: CellPath) -> tuple[str, str]:
    name, _row, *inner = path.split(".", 2)
    return name, "".join(inner)


_NEXT_WORD = re.compile(r"[\W\d_]{0,8}+([^\W\d_]+)")


def _context(numeral: Numeral, text: Text) -> str:
    """The word after the number, which says what it counts."""
    word = _NEXT_WORD.match(
        text.wording, max(text.wording.find(numeral.written), 0) + len(numeral.written)
    )
    return word[1].casefold() if word else ""
