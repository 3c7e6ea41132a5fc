"""Which rows of a long table are shown, and in which order."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize
from zlib import crc32

from regelwerk.model.notation import parts_of
from regelwerk.model.row_texts import LABEL, RowText
from regelwerk.model.types import Choice, Data, Fractional, Table, TableType, Whole, YesNo
from regelwerk.wording.cells import Part
from regelwerk.wording.layout import Layout
from regelwerk.workbench.views.page import Page

_FEW_ROWS = 12
_MOST_OPTIONS = 50
_NUMBER = r"(-?\d{1,18}(?:[.,]\d{1,18}|/[1-9]\d{0,17})?)"
_BOUND = re.compile(rf"([<>]?)(=?){_NUMBER}")
_RANGE = re.compile(rf"{_NUMBER}(?:\.\.|[-–]){_NUMBER}?")
_ACCENTS = re.compile("[\u0300-\u036f]")

_Shown = int | Fraction | str


class Column(NamedTuple):
    name: str
    shown: Callable[[str], _Shown]
    """What a row has there: a number, or else words."""
    options: Sequence[str] = ()
    has_numbers: bool = False


class Selection:
    """New rows always show, and come last."""

    def __init__(self, page: Page, layout: Layout, cells: Sequence[Part]) -> None:
        self._page, self._layout, self._table = page, layout, layout.value.about.name
        self._stored, self._rows = parts_of(layout.value.data), page.fields.values.rows(self._table)
        is_offered = len(self._rows) > _FEW_ROWS and len(layout.key_heads()) == 1
        self.columns = list(self._columns(cells)) if is_offered else []
        self.sort_choice = f"page-{self._table}-sort"
        self.sort = page.choices.get(self.sort_choice, "")
        """A column's name, after “-” for falling order."""

    def filter_choice(self, column: Column) -> str:
        return f"page-{self._table}-where-{column.name}"

    def wanted(self, column: Column) -> str:
        return self._page.choices.get(self.filter_choice(column), "")

    @property
    def page_choice(self) -> str:
        """Each selection starts on its first page."""
        chosen = "\n".join([self.sort, *map(self.wanted, self.columns)])
        return f"page-{self._table}" + (f"-{crc32(chosen.encode()):x}" if chosen.strip() else "")

    def of(self, rows: Sequence[str]) -> list[str]:
        found = [row for row in rows if row in self._stored]
        for column in self.columns:
            if wanted := self.wanted(column).strip():
                passes = _test(column, wanted)
                found = [row for row in found if passes(column.shown(row))]
        for column in (each for each in self.columns if each.name == self.sort.removeprefix("-")):
            ranks = {row: _rank(column.shown(row)) for row in found}
            found.sort(key=ranks.__getitem__, reverse=self.sort.startswith("-"))
        return found + [row for row in rows if row not in self._stored]

    def _columns(self, cells: Sequence[Part]) -> Iterator[Column]:
        value, words, texts = self._layout.value, self._page.words, self._page.pack.declared.texts
        table = value.type
        assert isinstance(table, TableType) and isinstance(value.data, Table)
        keys = dict(zip(self._stored, value.data.rows, strict=True))

        def head(row: str) -> _Shown:
            start: int | None = getattr(keys[row], "start", None)
            return self._layout.labels.key(keys[row], table) if start is None else start

        def text_column(name: str) -> Column:
            def shown(row: str) -> str:
                text = texts.get(RowText(self._table, row, name).key)
                return words.wording(text) if text else ""

            return Column(name, shown)

        yield Column(LABEL, head, has_numbers=isinstance(table.key, Whole))
        yield from map(self._cell_column, cells)
        yield from map(text_column, value.text_columns)

    def _cell_column(self, cell: Part) -> Column:
        kind, steps, phrase = cell.type, cell.path.steps[2:], self._page.words.phrase
        members: Sequence[Data] = kind.members if isinstance(kind, Choice) else ()
        members = (True, False) if isinstance(kind, YesNo) else members
        labels = {each: phrase(each, kind) for each in members if len(members) <= _MOST_OPTIONS}

        def shown(row: str) -> _Shown:
            data = self._rows[row].data
            for step in steps:
                data = parts_of(data)[step]
            if labels:
                return labels[data]
            return data if isinstance(data, int | Fraction) else phrase(data, kind)

        name = ".".join(["cell", *steps])
        return Column(name, shown, [*labels.values()], isinstance(kind, Whole | Fractional))


def _test(column: Column, wanted: str) -> Callable[[_Shown], bool]:
    """`3`, `2..5` and `>3` are about numbers. Anything else is words, which must all occur."""
    if column.options:
        return lambda shown: shown == wanted
    words, within = _folded(wanted).split(), _number_test("".join(wanted.split()))
    return lambda shown: (
        all(word in _folded(shown) for word in words) if isinstance(shown, str) else within(shown)
    )


def _number_test(wanted: str) -> Callable[[int | Fraction], bool]:
    if found := _RANGE.fullmatch(wanted):
        low, high = _number(found[1]), _number(found[2]) if found[2] else None
        return lambda number: low <= number and (high is None or number <= high)
    if found := _BOUND.fullmatch(wanted):
        side, bound, or_equal = found[1], _number(found[3]), bool(found[2] or not found[1])
        return lambda n: or_equal if n == bound else side == ("<" if n < bound else ">")
    return lambda _number: False


def _number(typed: str) -> Fraction:
    return Fraction(typed.replace(",", "."))


def _rank(shown: _Shown) -> tuple[bool, _Shown]:
    """Numbers come before words, in which “Card 9” comes before “Card 10”."""
    if isinstance(shown, str):
        return True, re.sub(r"\d+", lambda digits: digits[0].zfill(12), _folded(shown))
    return False, shown


def _folded(text: str) -> str:
    return _ACCENTS.sub("", normalize("NFD", text.casefold()))
