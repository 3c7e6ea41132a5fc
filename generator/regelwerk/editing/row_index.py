"""Which rows of the long catalogues have to do with some edits."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice

from regelwerk.compiler.advise.inflection import WORD, inflections
from regelwerk.compiler.advise.numerals import meaning_of, numerals
from regelwerk.editing.edits import AcceptWarning, SetCell, SetText, TextEdit
from regelwerk.editing.excerpts import Excerpts, names_in
from regelwerk.model.notation import parts_of, write_data
from regelwerk.model.pack import Pack
from regelwerk.model.paths import CellPath

LocalEdit = SetCell | TextEdit | AcceptWarning
"""It leaves every type, and so every row's place, as it is."""

_WARNED = 25
"""Of the rows that can at most get a warning from one edit, so many are looked at."""
_NAME_IN_TEXT = re.compile(r"[.#:](\w+)|[,}]\s*(\w+)\s*\{")
"""A step of a path, the target of a link, or a case of a placeholder."""


class RowIndex:
    def __init__(self, pack: Pack, excerpts: Excerpts) -> None:
        declared = self._declared = pack.declared
        self._excerpts, self._language = excerpts, declared.language.partition("_")[0]
        self._rows: dict[str, list[CellPath]] = {}
        self._by_name: dict[str, list[CellPath]] = {}
        self._names: dict[CellPath, set[str]] = {}
        """What each row names, in its cells and texts."""
        self._by_label: dict[str, list[tuple[list[str], CellPath]]] = {}
        """By each form of the label's first word."""
        self._by_word: dict[str, dict[CellPath, None]] = {}
        self._by_number: dict[Hashable, dict[CellPath, None]] = {}
        for table in excerpts.tables:
            for name, data in parts_of(declared.values[table].data).items():
                self._rows.setdefault(table, []).append(row := CellPath.of(table, name))
                self._by_name.setdefault(name, []).append(row)
                self._names[row] = names_in(write_data(data))
        self._names = {row: names & self._by_name.keys() for row, names in self._names.items()}
        self._add_texts(pack)
        self._always = {rows[-1] for rows in self._rows.values()}
        for text in excerpts.outside_of_rows():
            self._always.update(self._named_in(text))

    def _add_texts(self, pack: Pack) -> None:
        for key, text in self._declared.texts.items():
            if (row := self._excerpts.row_of(key)) is None:
                continue
            words = WORD.findall(text.wording.lower())
            for word in words:
                self._by_word.setdefault(word, {})[row] = None
            for form in self._forms(words[0]) if words and key.startswith("type.") else ():
                self._by_label.setdefault(form, []).append((words, row))
            for numeral in numerals(text.wording, self._declared.language):
                for meaning in numeral.meanings:
                    self._by_number.setdefault(meaning, {})[row] = None
            translated = (
                each.texts[key] for each in pack.translations.values() if key in each.texts
            )
            for wording in (each.wording.lower() for each in (text, *translated)):
                found = (step or case for step, case in _NAME_IN_TEXT.findall(wording))
                self._names[row].update(name for name in found if name in self._by_name)

    def rows_for(self, edits: Sequence[LocalEdit]) -> frozenset[CellPath]:
        """With all that these rows name in turn."""
        kept: set[CellPath] = set()
        self._keep(kept, [*self._always, *(row for edit in edits for row in self._near(edit))])
        # One that nothing names stands for all such, so a list of cases that lacks them is seen to.
        others = (islice((row for row in own if row not in kept), 1) for own in self._rows.values())
        self._keep(kept, [row for other in others for row in other])
        return frozenset(kept)

    def _keep(self, kept: set[CellPath], due: list[CellPath]) -> None:
        while due:
            if (row := due.pop()) in self._names and row not in kept:
                kept.add(row)
                due += (other for name in self._names[row] for other in self._by_name[name])

    def _near(self, edit: LocalEdit) -> Iterator[CellPath]:
        if isinstance(edit, SetCell):
            yield CellPath.of(edit.path.value, edit.path.row)
            for data in (edit.base, edit.new):
                yield from self._named_in(write_data(data))
                writers = self._by_number.get(meaning_of(data), ())
                # A row's text speaks of no other row of its table.
                yield from islice((r for r in writers if r.value != edit.path.value), _WARNED)
            return
        if row := self._excerpts.row_of(edit.key):
            yield row
        source = self._declared.texts.get(edit.key)
        for wording in (
            source.wording if source else "",
            edit.new if type(edit) is SetText else "",
        ):
            yield from self._named_in(wording)
            if edit.key.startswith("type."):  # a term of the glossary
                yield from islice(self._using(wording), _WARNED)
        if isinstance(edit, TextEdit):
            yield from self._named_in(edit.new)

    def _named_in(self, text: str) -> Iterator[CellPath]:
        """By their names or their labels."""
        for name in names_in(text):
            yield from self._by_name.get(name, ())
        words = set(WORD.findall(text.lower()))
        for first in words:
            labelled = (
                row
                for label, row in self._by_label.get(first, ())
                if not any(words.isdisjoint(self._forms(word)) for word in label[1:])
            )
            yield from islice(labelled, _WARNED)

    def _using(self, term: str) -> Iterable[CellPath]:
        """The rows whose texts have all its words."""
        uses = [
            [self._by_word.get(form, {}) for form in self._forms(word)]
            for word in WORD.findall(term.lower())
        ]
        rarest = min(uses, key=lambda forms: sum(map(len, forms)), default=[])
        rows = (row for form in rarest for row in form)
        return (row for row in rows if all(any(row in form for form in forms) for forms in uses))

    def _forms(self, word: str) -> list[str]:
        return [word, *inflections(word, self._language)]
