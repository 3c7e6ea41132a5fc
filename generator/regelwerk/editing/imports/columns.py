"""Decides what a column holds: numbers, yes or no, a choice, or text."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

from openpyxl.utils import coordinate_to_tuple

from regelwerk.editing.imports import _
from regelwerk.editing.imports.layout import Column, folded
from regelwerk.editing.imports.number_columns import NumberColumn
from regelwerk.editing.imports.numerals import decimal_mark
from regelwerk.editing.imports.plain_tables import PlainTable
from regelwerk.editing.names import Names, words_of
from regelwerk.editing.spreadsheets.cells import SheetCell
from regelwerk.messages import Message
from regelwerk.model.problems import Mistake
from regelwerk.model.rolls import typed_roll
from regelwerk.model.source import Place, typed_place

_TRUTHS = {
    **dict.fromkeys(("yes", "ja", "true", "wahr", "y", "j", "x", "✓", "✔"), "yes"),
    **dict.fromkeys(("no", "nein", "false", "falsch", "n", "-"), "no"),
}
_PROSE = re.compile(
    r"text|descr|beschreib|effe[ck]t|wirkung|flavou?r|\bnotes?\b|notiz|rules?\b|regel|[ck]omment",
    re.IGNORECASE,
)
_CODE = re.compile("0[0-9]+[a-z]?")
_MOST_MEMBERS = 40
_LONGEST_MEMBER = 40


def cell_place(file: str, sheet: str, address: str = "") -> Place:
    if address:
        return SheetCell(file, sheet, *coordinate_to_tuple(address.partition(":")[0])).place
    return typed_place(f"{file}:{sheet}" if sheet else file, "")


def has_codes(column: Column) -> bool:
    """`01001` would not be the same as a number."""
    return any(map(_CODE.fullmatch, column.values))


def is_prose(column: Column) -> bool:
    return bool(_PROSE.search(column.heading))


def add_blank(column: Column, language: str, taken: Iterable[str] = ()) -> None:
    if "" not in column.names:
        names = Names("member", [*taken, *column.names.values()])
        column.names[""] = names.new("blank", column.name)
    is_choice = column.kind == "choice"  # a table prints a member's label, but no blank case
    column.labels[column.names[""]] = (
        "–"
        if is_choice and "-" not in column.names
        else (_("not given").render(language.partition("_")[0]))
    )


class ColumnReader:
    def __init__(self, file: str, table: PlainTable, language: str) -> None:
        self._file, self._table, self._language = file, table, language

    def read(self, column: Column) -> None:
        if not column.translations and not has_codes(column):
            if _truths(column) is not None:
                return self.read_truths(column)
            if (numbers := NumberColumn(column)).is_plausible:
                return self._read_numbers(column, numbers, ())
        if _is_choice(column):
            self.read_choice(column, ())
        return None

    def read_truths(self, column: Column) -> None:
        for at, value in enumerate(column.values):
            if value and folded(value) not in _TRUTHS:
                cause = _("“{text}” is neither yes nor no.", text=value)
                raise self._misfit(column, at, cause)
        blanks = [at for at, value in enumerate(column.values) if not value]
        column.remark(_("Blank, read as no"), blanks)
        ticks = [at for at, value in enumerate(column.values) if len(value) == 1]
        column.remark(_("A sign or a letter, read as yes or no"), ticks)
        column.kind = "yes/no"
        column.values = [_TRUTHS.get(folded(value), "no") for value in column.values]

    def read_numbers(self, column: Column, printed: str, taken: Iterable[str]) -> None:
        numbers = NumberColumn(column, printed)
        if misfit := numbers.misfit:
            cause = _("“{text}” does not go with the other numbers of its column.", text=misfit)
            raise self._misfit(column, column.values.index(misfit), cause)
        self._read_numbers(column, numbers, taken)

    def read_choice(self, column: Column, taken: Iterable[str]) -> None:
        column.kind = "choice"
        self._name(column, filter(None, column.values), taken)

    def _read_numbers(self, column: Column, numbers: NumberColumn, taken: Iterable[str]) -> None:
        numbers.read(lambda: self._mark, self._places(column))
        self._name(column, numbers.cases, taken)

    def _name(self, column: Column, texts: Iterable[str], taken: Iterable[str]) -> None:
        """Gives each member or special case a name, unless it has one from an earlier import."""
        names, respelt = Names("member", [*taken, *column.names.values()]), set()
        for text in dict.fromkeys(texts):
            if folded(text) not in column.names:
                is_like_a_roll = typed_roll("".join(words_of(text)))
                label = f"{column.name} {text}" if is_like_a_roll else text
                column.names[folded(text)] = names.new(label, column.name)
            if column.labels.setdefault(column.written(text), text) != text:
                respelt.add(text)
        rows = [at for at, value in enumerate(column.values) if value in respelt]
        column.remark(_("Spelt as further up in the column"), rows)
        if "" in column.values:
            add_blank(column, self._language, taken)

    @cached_property
    def _mark(self) -> str | None:
        return decimal_mark(c.text for row in self._table.rows for c in row if c.kind == "text")

    def _places(self, column: Column) -> Callable[[int], Place]:
        return lambda at: cell_place(self._file, self._table.sheet, column.cells[at].address)

    def _misfit(self, column: Column, at: int, cause: Message) -> Mistake:
        remedy = _(
            "Correct the cell, or change the type of “{name}” in the pack.", name=column.heading
        )
        return Mistake("import-misfit", self._places(column)(at), cause, remedy)


def _truths(column: Column) -> set[str] | None:
    """Beside both answers, a blank may be a third."""
    spellings = {folded(value) for value in set(column.values)}
    if not spellings - {""} <= _TRUTHS.keys() or spellings <= {"", "-"} or spellings >= {"x", "y"}:
        return None
    answers = {_TRUTHS[each] for each in spellings if each}
    return None if "" in spellings and "no" in answers else answers


def _is_choice(column: Column) -> bool:
    filled = [value for value in column.values if value]
    members = {folded(value) for value in set(filled)}
    if is_prose(column) or len(members) > _MOST_MEMBERS or 3 * len(members) > 2 * len(filled):
        return False
    if any(len(text) > _LONGEST_MEMBER or "\n" in text or _is_sentence(text) for text in filled):
        return False
    return all(_is_consistent(column.values, texts) for texts in column.translations.values())


def _is_sentence(text: str) -> bool:
    return text.count(" ") > 3 or (" " in text and text.endswith((".", "!")))


def _is_consistent(values: list[str], translations: list[str]) -> bool:
    pairs = {(folded(v), text) for v, text in zip(values, translations, strict=True) if text}
    return len(pairs) == len(dict(pairs))
