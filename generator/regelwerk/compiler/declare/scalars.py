"""Numbers, yes or no, and dice, as people type them."""

import re
from fractions import Fraction

from regelwerk import limits
from regelwerk.compiler.declare import _
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.dice import die_named
from regelwerk.model.fraction_signs import with_slashes
from regelwerk.model.problems import Mistake
from regelwerk.model.rolls import typed_roll
from regelwerk.model.source import Place
from regelwerk.model.types import Die, Fractional, Number, Whole

_TRUTH = {
    "yes": True, "ja": True, "true": True, "wahr": True,
    "no": False, "nein": False, "false": False, "falsch": False,
}  # fmt: skip
_NUMBER = re.compile(
    r"(?P<digits>[+-]?(?:[0-9]+|(?=[.,])))(?:[.,](?P<decimals>[0-9]+)|\s*/\s*(?P<below>[0-9]+))?"
    r"\s*(?P<percent>%)?"
)
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_DIE = re.compile(r"1?\s*[dw]\s*(?:%|([0-9]{1,20})(?:\s*\.\.\s*([0-9]{1,9}))?)", re.IGNORECASE)
_LONGEST_NUMBER = 100


def read_truth(text: str, place: Place) -> bool:
    truth = _TRUTH.get(text.lower())
    if truth is None:
        raise Mistake(
            "not-yes-or-no",
            place,
            _("“{text}” is neither yes nor no.", text=shortened(text)),
            _("Write “yes” or “no”."),
        )
    return truth


def read_whole(text: str, place: Place) -> int:
    if len(text) < 10 and text.isascii() and text.isdigit():
        return int(text)
    if _GROUPED.fullmatch(text):
        raise _ambiguous(text, place)
    number = None if "%" in text or "/" in text else _parse(text, place)
    if not isinstance(number, int):
        raise Mistake(
            "not-a-whole-number",
            place,
            _("“{text}” is not a whole number.", text=shortened(text)),
            _("Write a whole number. To allow dice as well, declare “type: roll”.")
            if (roll := typed_roll(text)) and roll.amount
            else _("Write a whole number in plain digits, such as 7 or 1000."),
        )
    return number


def read_fraction(text: str, place: Place, type: Fractional) -> Number:
    # 1.125 is a fraction beyond doubt only where 1125 would not fit.
    if _GROUPED.fullmatch(text) and _within(int(re.sub("[.,]", "", text)), type):
        raise _ambiguous(text, place)
    number = _parse(text, place)
    if number is None:
        raise Mistake(
            "not-a-number",
            place,
            _("“{text}” is not a number.", text=shortened(text)),
            _("Write a number such as 2, 1.5, 3/2 or 50%."),
        )
    return number


def check_range(number: Number, text: str, place: Place, type: Whole | Fractional) -> None:
    if not _within(number, type):
        raise Mistake(
            "out-of-range",
            place,
            _(
                "{number} lies outside the allowed range, {low} to {high}.",
                number=text,
                low=type.low,
                high=type.high,
            ),
            _("Choose a number in that range, or widen the range under “type”."),
        )
    if isinstance(type, Fractional) and type.step and number % type.step:
        below = number - number % type.step
        raise Mistake(
            "off-step",
            place,
            _("{number} is not a multiple of {step}.", number=text, step=type.step),
            _("The nearest are {below} and {above}.", below=below, above=below + type.step),
        )


def check_order(low: Number, high: Number, place: Place) -> None:
    if low > high:
        raise Mistake(
            "empty-range",
            place,
            _("The range from {low} to {high} is empty.", low=low, high=high),
            _("Write the smaller number first."),
        )


def read_die(text: str, place: Place) -> Die:
    match = _DIE.fullmatch(text)
    if not match:
        raise Mistake(
            "not-a-die",
            place,
            _("“{text}” is not a single die.", text=shortened(text)),
            _("Write a die such as d6. To allow 2d6+1 and plain numbers, declare “type: roll”.")
            if typed_roll(text)
            else _("Write a die such as d6 or W10, or list its faces: [0, 0, 1, 1, 2, 3]."),
        )
    if match[1] is None:  # d%
        return die_named(100)
    if match[2] is None:
        check_faces(int(match[1]), place)
        return die_named(int(match[1]))
    low, high = int(match[1]), int(match[2])
    check_order(low, high, place)
    check_faces(high - low + 1, place)
    return Die(tuple(range(low, high + 1)))


def is_die(text: str) -> bool:
    return _DIE.fullmatch(text) is not None


def check_faces(faces: int, place: Place) -> None:
    if not 1 <= faces <= limits.DIE_FACES:
        raise Mistake(
            "die-faces",
            place,
            _("This die has {faces} faces.", faces=faces),
            _("Give it from 1 to {limit} faces.", limit=limits.DIE_FACES),
        )


def _within(number: Number, type: Whole | Fractional) -> bool:
    return (type.low is None or type.low <= number) and (type.high is None or number <= type.high)


def _parse(text: str, place: Place) -> Number | None:
    """An int wherever the number is whole; None if the text is no number."""
    match = _NUMBER.fullmatch(with_slashes(text).replace("−", "-"))
    if not match:
        return None
    if len(text) > _LONGEST_NUMBER:
        raise _too_large(place)
    decimals = match["decimals"] or ""
    below = int(match["below"] or 10 ** len(decimals)) * (100 if match["percent"] else 1)
    if below == 0:
        return None
    number = Fraction(int(match["digits"] + decimals), below)
    if abs(number) > limits.NUMBER or number.denominator > limits.NUMBER:
        raise _too_large(place)
    return number.numerator if number.denominator == 1 else number


def _too_large(place: Place) -> Mistake:
    return Mistake(
        "number-too-large",
        place,
        _("This number has too many digits."),
        _("Neither a number nor its denominator may exceed {limit}.", limit=limits.NUMBER),
    )


def _ambiguous(text: str, place: Place) -> Mistake:
    return Mistake(
        "ambiguous-number",
        place,
        _(
            "“{text}” could mean {large} or {small}.",
            text=text,
            large=re.sub("[.,]", "", text),
            small=_parse(text, place),
        ),
        _("Write the one that you mean, without a thousands separator."),
    )
