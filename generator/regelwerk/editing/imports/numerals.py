"""Numbers as tables print them: `1,5`, `1 000`, `1½`, `50%`, `+2`, `3+`, `12"`."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from math import ceil
from typing import NamedTuple
from unicodedata import normalize

from regelwerk import limits
from regelwerk.editing.imports.layout import Plain
from regelwerk.model.rolls import typed_roll
from regelwerk.model.types import Fractional, Number, RollType, Whole

_NUMERAL = re.compile(
    r"(?P<before>[$€£¥×] ?)?(?P<sign>[+-]?) ?"
    r"(?:(?:(?P<whole>[0-9]+) )?(?P<above>[0-9]+)/(?P<below>[1-9][0-9]*)"
    r"|(?P<digits>[0-9]{1,3}(?:[ '’][0-9]{3})+(?:[.,][0-9]+)?|[0-9.,]*[0-9]))"
    r"(?P<after> ?[^\d\s,/{}][^\d\s{}]{0,9})?"
)
_WITH_MARK = {
    mark: re.compile(rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:[{other}][0-9]{{3}})+)(?:[{mark}][0-9]+)?")
    for mark, other in (".,", ",.")
}
_EXPONENT = re.compile(r"-?[0-9](?:[.,][0-9]+[eE][+-]?|[eE][+-])[0-9]{1,2}")
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_ALIKE = str.maketrans("０１２３４５６７８９．，％＋－−–⁄”″“", '0123456789.,%+---/"""')
_LONGEST = 40


class Numeral(NamedTuple):
    readings: dict[str, Fraction]
    """By the decimal mark with which it can be read."""
    form: str
    """What is printed around it, as in `{n}+`. Empty if nothing is."""
    is_percent: bool
    slash: tuple[int, int] | None

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.readings.values())) > 1


def numeral(text: str, marks: str = ".,") -> Numeral | None:
    spelt_out = _VULGAR.sub(lambda sign: " " + normalize("NFKC", sign[0]), text)
    tidy = " ".join(spelt_out.translate(_ALIKE).split())
    if _EXPONENT.fullmatch(tidy):
        tidy, marks = f"{Decimal(tidy.replace(',', '.')):f}", "."
    if len(tidy) > _LONGEST or not (match := _NUMERAL.fullmatch(tidy)):
        return None
    slash, after = None, match["after"] or ""
    if match["below"]:
        slash = int(match["above"]), int(match["below"])
        readings = dict.fromkeys(marks, int(match["whole"] or 0) + Fraction(*slash))
    else:
        digits = re.sub("[ '’]", "", match["digits"])
        readings = {
            mark: Fraction(re.sub(f"[^0-9{mark}]", "", digits).replace(",", "."))
            for mark in marks
            if _WITH_MARK[mark].fullmatch(digits)
        }
    if not readings or max(readings.values()) > limits.NUMBER:
        return None
    is_percent = after.strip() == "%"
    factor = Fraction(-1 if match["sign"] == "-" else 1, 100 if is_percent else 1)
    form = (match["before"] or "") + "+" * (match["sign"] == "+") + "{n}" + after
    return Numeral(
        {mark: number * factor for mark, number in readings.items()},
        "" if is_percent or form == "{n}" else form,
        is_percent,
        slash,
    )


def decimal_mark(texts: Iterable[str]) -> str | None:
    """The one that these show beyond doubt."""
    found = (
        numeral(text) for text in texts if re.search("[.,]", text) and not _EXPONENT.match(text)
    )
    marks = {mark for each in found if each and len(each.readings) == 1 for mark in each.readings}
    return marks.pop() if len(marks) == 1 else None


def storable(number: Fraction) -> Fraction:
    """A spreadsheet's 0.3333333333333333 is 1/3."""
    return number if number.denominator <= limits.NUMBER else number.limit_denominator(10**6)


def spelt(number: Fraction, *, is_percent: bool = False, has_slash: bool = False) -> str:
    shown = number * 100 if is_percent else number
    places = next((n for n in range(11) if (shown * 10**n).denominator == 1), None)
    if places is None or has_slash:
        return str(number)
    places += places == 3 and abs(shown) >= 1  # 1.125 could be taken for 1125
    whole, rest = divmod(int(abs(shown) * 10**places), 10**places)
    decimals = f".{rest:0{places}}" if places else ""
    return "-" * (number < 0) + f"{whole}{decimals}" + "%" * is_percent


def plain_of(spellings: Iterable[str]) -> Plain | None:
    """The narrowest type of these numbers and rolls, which are spelt as in a pack."""
    ends: list[Number] = []
    rolls = shares = False
    for text in spellings:
        if (roll := typed_roll(text)) is not None:
            ends += roll.ends
            rolls |= bool(roll.amount)
        else:
            ends.append(Fraction(text.rstrip("%")) / (100 if "%" in text else 1))
            shares = True
    if not ends:
        return None
    if shares:
        return Fractional(min(ends), max(ends))
    return (RollType if rolls else Whole)(int(min(ends)), int(max(ends)))


def roomy(plain: Plain) -> Plain:
    """With round ends that leave room for changes."""
    assert plain.low is not None and plain.high is not None
    if isinstance(plain, Fractional) and plain.low >= 0 and plain.high <= 1:
        return Fractional(0, 1)
    low = -round_above(-plain.low) if plain.low < 0 else 0
    return type(plain)(low, round_above(plain.high))


def round_above(number: Number) -> int:
    return min(int("9" * len(str(max(ceil(number), 0) + 1))), limits.NUMBER)


def widened(present: Plain, needed: Plain) -> Plain:
    """Holds both. Only an end that is too near moves."""
    wide = roomy(needed)
    ends = [(each.low or 0, each.high or 0) for each in (present, needed, wide)]
    (low, high), (lowest, highest), (round_low, round_high) = ends
    low, high = round_low if lowest < low else low, round_high if highest > high else high
    if isinstance(present, Fractional) or isinstance(needed, Fractional):
        return Fractional(low, high)
    rolls = isinstance(present, RollType) or isinstance(needed, RollType)
    return (RollType if rolls else Whole)(int(low), int(high))
