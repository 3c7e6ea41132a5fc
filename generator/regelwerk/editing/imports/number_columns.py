"""Reads a column as numbers or rolls, with what it prints around them and its special cases."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import gcd

from regelwerk.compiler.declare.rolls import read_roll
from regelwerk.editing.imports import _
from regelwerk.editing.imports.layout import Column, folded
from regelwerk.editing.imports.numerals import (
    Numeral,
    decimal_mark,
    numeral,
    plain_of,
    spelt,
    storable,
)
from regelwerk.messages import Message
from regelwerk.model.problems import Mistake
from regelwerk.model.rolls import typed_roll
from regelwerk.model.source import Place, typed_place

_MOST_CASES = 12
_LONGEST_CASE = 24
_USUAL_CASES = {"x", "-", "*", "?", "n/a", "∞"}


class NumberColumn:
    """A column's cells sorted into numbers, rolls and the rest."""

    def __init__(self, column: Column, printed: str | None = None) -> None:
        """`printed` is given for a column that a pack has already."""
        self._column = column
        self._counts = Counter(filter(None, column.values))
        pairs = zip(column.values, column.cells, strict=True)
        stored = {value for value, cell in pairs if cell.kind == "number"}
        found = {text: numeral(text, "." if text in stored else ".,") for text in self._counts}
        numerals = _without_pairs({text: each for text, each in found.items() if each})
        self._rolls = {text: roll for text in self._counts if (roll := _roll(text))}
        self._printed = self._usual_form(numerals) if printed is None else printed
        fitting = ("", "+{n}", self._printed, self._printed.removeprefix("+"))
        forms = {form.replace(" ", "") for form in fitting}
        self._numbers = {t: n for t, n in numerals.items() if n.form.replace(" ", "") in forms}
        self._cases = [t for t in self._counts if t not in self._numbers and t not in self._rolls]
        self._stored = stored

    def _usual_form(self, numerals: Mapping[str, Numeral]) -> str:
        forms, first = Counter[str](), dict[str, str]()
        for text, each in numerals.items():
            is_negative = min(each.readings.values()) <= 0  # it could show no plus
            if each.form or not is_negative:
                form = first.setdefault(each.form.replace(" ", ""), each.form)
                forms[form] += self._counts[text]
        usual = next((form for form, _count in forms.most_common() if form), "")
        return usual if 2 * forms[usual] > forms.total() and not self._rolls else ""

    @property
    def is_plausible(self) -> bool:
        numbers, cases = [*self._numbers, *self._rolls], {folded(text) for text in self._cases}
        if not numbers or len(cases) > _MOST_CASES or self.misfit:
            return False
        if any(len(text) > _LONGEST_CASE or "\n" in text for text in self._cases):
            return False
        are_most = 2 * sum(self._counts[text] for text in numbers) > self._counts.total()
        return are_most or len(numbers) >= len(cases - _USUAL_CASES)

    @property
    def misfit(self) -> str | None:
        """A cell that can be neither one of its numbers nor a special case."""
        for text in self._cases:
            if typed_roll(text) or ((found := numeral(text)) and not found.form):
                return text
        numbers = self._numbers.items() if self._rolls else ()
        return next((t for t, n in numbers if min(n.readings.values()).denominator > 1), None)

    def read(self, mark_of_table: Callable[[], str | None], place: Callable[[int], Place]) -> None:
        """Leaves the special cases as they are."""
        column, spellings = self._column, dict(self._rolls)
        doubtful = {text for text, each in self._numbers.items() if each.is_ambiguous}
        mark = self._mark(doubtful, mark_of_table, place) if doubtful else ""
        rounded = set()
        for text, each in self._numbers.items():
            exact = each.readings[mark] if text in doubtful else min(each.readings.values())
            number = storable(exact)
            spellings[text] = spelt(number, is_percent=each.is_percent, has_slash=bool(each.slash))
            if number != exact:
                rounded.add(text)
        self._remark(_("Rounded to the nearest simple fraction"), rounded)
        self._remark(_("Read with “{mark}” as the decimal mark", mark=mark), doubtful)
        forms = {text: each.form for text, each in self._numbers.items()}
        if self._printed.startswith("+"):
            forms = {t: form for t, form in forms.items() if spellings[t][0] != "-"}
        self._remark(
            _("Now printed like the others, as “{form}”", form=self._printed or "{n}"),
            {text for text, form in forms.items() if form != self._printed},
        )
        if self._stored:
            typed = {t for t, n in self._numbers.items() if not n.form and not n.slash}
            rows = [at for at, cell in enumerate(column.cells) if cell.kind == "text"]
            message = _("Stored as text, read as a number")
            column.remark(message, [at for at in rows if column.values[at] in typed])
        column.kind, column.printed = "number", self._printed
        column.values = [spellings.get(value, value) for value in column.values]
        column.plain = plain_of(spellings.values())

    @property
    def cases(self) -> list[str]:
        return self._cases

    def _remark(self, message: Message, texts: set[str]) -> None:
        if texts:
            values = self._column.values
            self._column.remark(message, [at for at, text in enumerate(values) if text in texts])

    def _mark(
        self, doubtful: set[str], of_table: Callable[[], str | None], place: Callable[[int], Place]
    ) -> str:
        if mark := decimal_mark(self._numbers.keys() - self._stored) or of_table():
            return mark
        at, text = next(each for each in enumerate(self._column.values) if each[1] in doubtful)
        small, large = sorted(self._numbers[text].readings.values(), key=abs)
        raise Mistake(
            "ambiguous-number",
            place(at),
            _("“{text}” could mean {large} or {small}.", text=text, large=large, small=small),
            _(
                "Write the numbers of this column without a thousands separator, "
                "or give a decimal fraction a fourth place, as in 1.1250."
            ),
        )


def _roll(text: str) -> str | None:
    if (parts := typed_roll(text)) and parts.amount:
        with suppress(Mistake):
            read_roll(text, typed_place("", text), None)
            return "".join(text.replace("−", "-").replace("–", "-").split())
    return None


def _without_pairs(numerals: dict[str, Numeral]) -> dict[str, Numeral]:
    """`2/2` and `3/1` are pairs, such as attack and defence, and so is a `1/2` among them."""
    slashes = [each.slash for each in numerals.values() if each.slash]
    others = {text: each for text, each in numerals.items() if not each.slash}
    are_fractions = all(
        gcd(above, below) == 1 and below > 1 and (others or above < below)
        for above, below in slashes
    )
    return numerals if are_fractions else others
