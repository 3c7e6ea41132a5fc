"""A text with a placeholder where it writes a number out."""

import re
from fractions import Fraction

from regelwerk.compiler.advise.numerals import Numeral, meaning_of, numerals
from regelwerk.compiler.advise.text_words import parts_of, prose
from regelwerk.model.pack import Declarations, Text
from regelwerk.model.problems import Mistake
from regelwerk.model.types import Data

_GAP = "\0"
_SIGN = re.compile(r"(?<![\w%])[-−–+]\Z")
_PERCENT = re.compile(r"\D*\Z")
_WOULD_QUOTE = re.compile(f"'+(?=['{_GAP}}}])'?")
_MOST_REPEATS = 20


def with_placeholder(
    text: Text, language: str, number: Numeral, path: str, old: Data, declared: Declarations
) -> str | None:
    """`old` is what the number stands for. None if the text would then say something else."""
    cell = declared.cells[path]
    placeholder = f"{{{path}}}"
    if len(number.meanings) > 1:
        unit = _PERCENT.search(number.written)
        is_share = meaning_of(old) == number.meanings[0]
        placeholder = (
            f"{{{path}, number, percent}}" if is_share else placeholder + (unit[0] if unit else "")
        )
    wording = text.wording
    repeats = [n for n in numerals(wording, language) if n.written == number.written]
    if len(repeats) > _MOST_REPEATS:
        return None
    for repeat in reversed(repeats):
        head, tail = wording[: repeat.start], wording[repeat.start + len(repeat.written) :]
        if _GAP not in (_prose(text, head + _GAP + tail.replace(_GAP, ""), declared) or ""):
            continue  # part of a placeholder, as in `{bonus.7}` or `=7`
        sign = _SIGN.search(head)
        has_minus = bool(sign and sign[0] != "+")
        is_signed = _is_negative(old) or _is_negative(cell.data)
        if is_signed and has_minus != _is_negative(old):
            return None  # “subtract 2” must not become “subtract -3”
        if sign and is_signed:
            head = head[:-1]
        wording = head + _GAP + tail
    expected = _prose(text, wording, declared)
    # With its first brace, a text's apostrophes begin to quote.
    for candidate in (wording, _WOULD_QUOTE.sub(lambda marks: marks[0] * 2, wording)):
        offer = candidate.replace(_GAP, placeholder)
        rest = placeholder.partition("}")[2]
        if (
            expected
            and _GAP in expected
            and _prose(text, offer, declared) == expected.replace(_GAP, rest)
        ):
            return offer
    return None


def _prose(text: Text, wording: str, declared: Declarations) -> str | None:
    try:
        parts = parts_of(text._replace(wording=wording), declared)
    except Mistake:
        return None
    return "".join(piece for piece, _case in prose(parts))


def _is_negative(data: Data) -> bool:
    return isinstance(data, int | Fraction) and data < 0
