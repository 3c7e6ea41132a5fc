"""The English and German words for more, less and so many times as much."""

import re
from fractions import Fraction
from typing import Literal, NamedTuple

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.scalars import read_fraction
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.fraction_signs import FRACTION_SIGN
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place
from regelwerk.model.types import Fractional, Number

_NUMBER_WORDS = {
    word: number
    for words in (
        "one two three four five six seven eight nine ten",
        "eins zwei drei vier fünf sechs sieben acht neun zehn",
    )
    for number, word in enumerate(words.split(), 1)
}
_FACTOR_WORDS: dict[str, Number] = {
    **dict.fromkeys(("half", "halb", "hälfte", "die hälfte"), Fraction(1, 2)),
    **dict.fromkeys(("a third", "ein drittel"), Fraction(1, 3)),
    **dict.fromkeys(("a quarter", "ein viertel"), Fraction(1, 4)),
    **dict.fromkeys(("twice", "double", "doppelt", "das doppelte"), 2),
    **dict.fromkeys(("triple", "dreifach", "das dreifache"), 3),
}
_AMOUNT = rf"[0-9]*{FRACTION_SIGN}|[0-9]+(?:[.,/][0-9]+)?(?: ?%)?|{'|'.join(_NUMBER_WORDS)}"
_AS_MUCH = r" (?:as (?:much|many)|so ?viele?)"
_CHANGE = re.compile(
    rf"(?:(?P<amount>{_AMOUNT}) (?:(?P<more>more|mehr)|less|fewer|weniger)"
    rf"|(?P<times>{_AMOUNT})(?: times|[ -]?mal|(?={_AS_MUCH}))(?:{_AS_MUCH})?"
    rf"|(?P<factor>{'|'.join(_FACTOR_WORDS)})(?:{_AS_MUCH})?)"
    r"(?:,? \(?(?:(?P<up>round(?:ed)? up|aufgerundet)|(?P<down>round(?:ed)? down|abgerundet))\)?)?"
)
_ATTEMPT = re.compile(
    r"\b(?:more|less|fewer|times|much|many|half|twice|double|plus|minus|round(?:ed)?"
    r"|mehr|weniger|mal|viele?|halb|doppelt|a(?:uf|b)gerundet)\b"
    r"|^(?:[x×*/÷]|[+−-][= ]) ?[0-9]|[0-9] ?[x×]$"
)


class Change(NamedTuple):
    """The new value is the present one times `factor`, plus `added`."""

    factor: Number
    added: Number
    rounding: Literal["up", "down"] | None
    percent: Number | None = None
    """For “10% more”, 1/10."""


def is_number_word(text: str) -> bool:
    return text.lower() in _NUMBER_WORDS


def looks_like_change(text: str) -> bool:
    words = _plain(text)
    return bool(_CHANGE.fullmatch(words) or _ATTEMPT.search(words))


def read_change(text: str, place: Place) -> Change | None:
    """None if the text does not try to be one."""
    if not looks_like_change(text):
        return None
    said = _CHANGE.fullmatch(_plain(text))
    if said is None:
        raise Mistake(
            "unclear-change",
            place,
            _("It is not clear what “{text}” does to the value.", text=shortened(text)),
            _(
                "Write a number, or words such as “2 more”, “2 less”, “twice as much” "
                "or “half as much, rounded up”."
            ),
        )
    rounding: Literal["up", "down"] | None = (
        "up" if said["up"] else "down" if said["down"] else None
    )
    if said["factor"]:
        return Change(_FACTOR_WORDS[said["factor"]], 0, rounding)
    written = said["times"] or said["amount"]
    amount = _NUMBER_WORDS.get(written) or read_fraction(written, place, Fractional())
    if said["times"]:
        return Change(amount, 0, rounding)
    signed = amount if said["more"] else -amount
    return (
        Change(1 + signed, 0, rounding, signed) if "%" in written else Change(1, signed, rounding)
    )


def _plain(text: str) -> str:
    return " ".join(text.lower().split())
