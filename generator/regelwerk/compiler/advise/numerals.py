"""Finds the numbers in prose: 7, 1,5, 1/2, 50 %, W10 and, in German and English, words."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from regelwerk.model.dice import die_number
from regelwerk.model.rolls import typed_roll
from regelwerk.model.types import Die, Number

Meaning = Number | str
"""A die is `d` and the number of its faces, a roll its plainest spelling."""

_WORDS = {
    "de": "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf zwanzig dreißig fünfzig",
    "en": "two three four five six seven eight nine ten eleven twelve twenty thirty fifty",
}
_NUMBER_OF = {
    language: dict(zip(words.split(), (*range(2, 13), 20, 30, 50), strict=True))
    for language, words in _WORDS.items()
}
_NOUNS = ("Acht", "Elf")
_PAIRS = re.compile(r"beid|doppel|paar|both|twice|double|pair")
_DIGIT = re.compile(r"[0-9]")
_IN_DIGITS = re.compile(
    r"(?<![\w/#])(?<![0-9][.,])(?:(?P<dice>[0-9]{0,3})[WwDd](?P<faces>[0-9]{1,4})"
    r"|(?P<digits>[0-9]{1,15}+(?:[.,][0-9]{1,15}+){0,4}+)(?:/(?P<below>[1-9][0-9]{0,14}))?"
    r"(?P<percent>\s?%|\s(?:Prozent|per ?cent))?)(?![A-Za-z0-9])"
)
_BONUS = re.compile(r" ?[+−-] ?[0-9]{1,9}(?![A-Za-z0-9])")


class Numeral(NamedTuple):
    written: str
    meanings: tuple[Meaning, ...]
    """`50 %` may repeat a share or a whole number."""
    start: int
    is_word: bool = False


def meaning_of(data: object) -> Meaning | None:
    if isinstance(data, Die):
        return f"d{die_number(data)}"
    if isinstance(data, str) and (roll := typed_roll(data)):
        return data if roll.amount else abs(roll.bonus)
    if isinstance(data, int | Fraction) and not isinstance(data, bool):
        return -data if data < 0 else data  # a dash before a number may be a hyphen
    return None


def numerals(prose: str, language: str) -> Iterator[Numeral]:
    for match in _IN_DIGITS.finditer(prose) if _DIGIT.search(prose) else ():
        if match["faces"]:
            bonus = _BONUS.match(prose, match.end())
            whole = match[0] + (bonus[0] if bonus else "")
            if (roll := typed_roll(whole)) and (roll.amount > 1 or roll.bonus):
                yield Numeral(whole, (roll.written(),), match.start())
            if match["dice"]:
                yield Numeral(match["dice"], (int(match["dice"]),), match.start())
            die = match[0].removeprefix(match["dice"])
            yield Numeral(die, (f"d{int(match['faces'])}",), match.end("dice"))
        elif (number := _read(match["digits"], language)) is not None:
            number /= int(match["below"] or 1)
            meanings = (number / 100, number) if match["percent"] else (number,)
            yield Numeral(match[0], meanings, match.start())
    language = language.partition("_")[0]
    if language in _WORDS:
        for match in _word_pattern(language).finditer(prose):
            word, start = match[0], match.start()
            if not prose[start - 1 : start].isalpha() and word not in _NOUNS:
                yield Numeral(word, (_NUMBER_OF[language][word.lower()],), start, is_word=True)


def hinted_numbers(prose: str, language: str) -> Iterator[int]:
    """Those in words such as “dreimal” or “both”, for which a translator may write a number."""
    prose = prose.lower()
    words = _NUMBER_OF.get(language.partition("_")[0], {})
    yield from (number for word, number in words.items() if word in prose)
    if _PAIRS.search(prose):
        yield 2


def _read(digits: str, language: str) -> Fraction | None:
    """None for what is no number, such as the section 1.2.3."""
    thousands = "," if language.startswith("en") else "."
    digits = re.sub(rf"(?<!^0)[{thousands}](?=[0-9]{{3}}\b)", "", digits).replace(",", ".")
    return Fraction(digits) if digits.count(".") < 2 else None


@cache
def _word_pattern(language: str) -> re.Pattern[str]:
    """Without a leading `\\b`, the search can skip ahead, which is several times faster."""
    words = _NUMBER_OF[language]
    return re.compile(rf"(?:{'|'.join([*words, *map(str.capitalize, words)])})\b")
