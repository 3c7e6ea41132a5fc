"""Keeps numbers in order within text that runs from right to left.

Left to Unicode's bidirectional algorithm, -2 shows there as “2-”, 1–4 as “4–1” and 3+ as “+3”.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from unicodedata import bidirectional

from regelwerk.compiler.declare.languages import script_of

LEFT_TO_RIGHT_MARK = "\u200e"
_RIGHT_TO_LEFT = ("Adlm", "Arab", "Aran", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa")
_ISOLATE, _END = "\u2066", "\u2069"
_MARKS = "[\u200e\u061c]?"
_NUMBER = r"\d++(?:[.,٫٬]\d++)*+"
_TERM = rf"(?:\d*+[DdWw]\d++|{_NUMBER}(?: \d++/\d++)?(?:{_MARKS}\xa0?[%٪]{_MARKS})?)"
_SIGN = rf"(?:{_MARKS}[+−±×]|(?:[\u200e\u061c]|(?<![^\s(\[:,،]))[-–])"  # in “ב-2” it is a hyphen
_EXPRESSION = re.compile(
    rf"{_SIGN}?(?<![A-Za-z\d]){_TERM}(?:[-–−+×/:]{_SIGN}?{_TERM}|[-–]-{_TERM})*+\+?(?![A-Za-z])"
)
_PLAIN_NUMBER = re.compile(_NUMBER)


@cache
def is_right_to_left(language: str) -> bool:
    return script_of(language) in _RIGHT_TO_LEFT


def with_isolated_numbers(pieces: Sequence[str]) -> list[str]:
    """Pieces of one line, with invisible marks around what reads from left to right.

    That is each signed number, range, fraction, share and sum of dice, even across pieces,
    or the whole line if it is in a script such as Latin.
    """
    line = "".join(pieces)
    kinds = {bidirectional(letter) for letter in line if letter.isalpha()}
    if kinds == {"L"}:
        spans = [] if line[0].isalpha() and line[-1].isalpha() else [(0, len(line))]
    else:
        found = (e for e in _EXPRESSION.finditer(line) if not _PLAIN_NUMBER.fullmatch(e[0]))
        spans = [each.span() for each in found if not _follows_latin(line, each.start())]
    letters = list(line)
    for start, end in spans:
        letters[start] = _ISOLATE + letters[start]
        letters[end - 1] += _END
    ends = accumulate(map(len, pieces))
    return [
        "".join(letters[end - len(piece) : end]) for piece, end in zip(pieces, ends, strict=True)
    ]


def _follows_latin(line: str, start: int) -> bool:
    """There it is in order already, and an isolate would be cut off from its word."""
    words = line[max(start - 30, 0) : start]
    return re.search(r"[A-Za-zÀ-ɏ]{2}[\s:(]*\Z", words) is not None
