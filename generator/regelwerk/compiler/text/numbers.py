"""Numbers, lists and plural forms as a language writes them."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache, lru_cache

from babel import Locale
from babel.core import parse_locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from regelwerk.compiler.text.conventions import grouped_from, last_joint, list_locale
from regelwerk.compiler.text.direction import LEFT_TO_RIGHT_MARK, is_right_to_left
from regelwerk.model.types import Number

_DECIMAL_PLACES = 12
_ITEM = "\0"
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
# Where the CLDR's rules have something new to say.
_LARGE = (*range(100, 104), 1_000_000)
_FRACTIONS = (Fraction(1, 10), Fraction(1, 2), Fraction(3, 2))


@lru_cache(maxsize=4096)
def write_number(number: Number, language: str) -> str:
    """A fraction without an exact decimal form stays a fraction, such as 1/3."""
    decimal = _decimal(number)
    if decimal is None:
        return _with_sign_at_left(str(number), language)
    with _all_digits(number):
        written = format_decimal(
            decimal,
            locale=locale_of(language),
            decimal_quantization=False,
            group_separator=_is_grouped(number, language),
        )
    return _with_sign_at_left(written, language)


@lru_cache(maxsize=1024)
def write_percent(share: Number, language: str) -> str:
    if (decimal := _decimal(share)) is not None:
        written = format_percent(
            decimal,
            locale=locale_of(language),
            decimal_quantization=False,
            group_separator=_is_grouped(100 * share, language),
        )
        return _with_sign_at_left(written, language)
    whole, rest = divmod(abs(Fraction(share)) * 100, 1)
    exact = ("-" if share < 0 else "") + (f"{whole} {rest}" if whole else str(rest))
    return _with_sign_at_left(as_percent(exact, language), language)


def write_places(units: int, places: int, language: str) -> str:
    """With just so many decimal places: 150 units of two places are 1.50."""
    pattern = locale_of(language).decimal_formats[None].pattern.partition(".")[0]
    if not _is_grouped(Fraction(units, 10**places), language):
        pattern = "0"
    pattern += "." + "0" * places if places else ""
    with _all_digits(units):
        written = format_decimal(Decimal(units).scaleb(-places), pattern, locale_of(language))
    return _with_sign_at_left(written, language)


def as_percent(figures: str, language: str) -> str:
    """Gives the language's percent sign to what is no plain number, such as a range."""
    return write_percent(1, language).replace("100", figures)


def _is_grouped(number: Number, language: str) -> bool:
    return not -grouped_from(language) < number < grouped_from(language)


def _with_sign_at_left(written: str, language: str) -> str:
    """As the CLDR's minus sign does, which Babel leaves out. It also tells a sign from a hyphen."""
    is_due = written.startswith("-") and is_right_to_left(language)
    return LEFT_TO_RIGHT_MARK + written if is_due else written


def write_list(items: Sequence[str], language: str) -> str:
    return "".join(map("".join, zip(joints_of(items, language), [*items, ""], strict=True)))


def joints_of(items: Sequence[str], language: str) -> list[str]:
    """What stands before, between and after them."""
    joints = usual_joints(len(items), language)
    if len(items) > 1 and (other := last_joint(language)) and re.match(other[0], items[-1]):
        joints[-2] = other[1]
    return joints


def usual_joints(length: int, language: str) -> list[str]:
    return format_list([_ITEM] * length, locale=list_locale(language)).split(_ITEM)


@lru_cache(maxsize=1024)
def plural_form(number: Number, language: str) -> str:
    """A fraction such as 1/3 counts as its first decimal places, as in ICU."""
    decimal = _decimal(number)
    if decimal is None:
        near = round(Fraction(number), 3)
        decimal = _decimal(near if near.denominator > 1 else abs(int(number)) + Fraction(1, 2))
        assert decimal is not None
    with _all_digits(number):
        return locale_of(language).plural_form(decimal)


def ordinal_form(number: Number, language: str) -> str:
    return locale_of(language).ordinal_form(int(number)) if number.denominator == 1 else "other"


@lru_cache(maxsize=1024)
def ordinal_forms(language: str, highest: int) -> dict[str, set[str]]:
    """Like `plural_forms`. Above 1000, no language has a new one."""
    forms: dict[str, set[str]] = {}
    for number in range(1, min(max(highest, 24), 1000) + 1):
        forms.setdefault(ordinal_form(number, language), set()).add(f"={number}")
    return forms


@lru_cache(maxsize=1024)
def plural_forms(
    language: str, highest: Number = 0, with_fractions: bool = False
) -> dict[str, set[str]]:
    """The forms that numbers take, each with those numbers written as `=1`.

    Small whole numbers always count, larger ones up to `highest`.
    """
    forms: dict[str, set[str]] = {}
    large = [number for number in _LARGE if number <= highest]
    for number in (*range(25), *large, *(_FRACTIONS if with_fractions else ())):
        forms.setdefault(plural_form(number, language), set()).add(f"={number}")
    return forms


def needed_forms(language: str) -> list[str]:
    return [form for form in PLURAL_FORMS if form in plural_forms(language) or form == "other"]


def _decimal(number: Number) -> Decimal | None:
    if 10**_DECIMAL_PLACES % number.denominator:
        return None
    with _all_digits(number):
        return Decimal(number.numerator) / number.denominator


def _all_digits(number: Number) -> AbstractContextManager[object]:
    """Babel calculates in the present decimal context, whose usual 28 digits may be too few."""
    return localcontext(prec=number.numerator.bit_length() + 2 * _DECIMAL_PLACES)


@cache
def locale_of(language: str) -> Locale:
    return Locale.parse(language)


def language_name(language: str, reader: str) -> str:
    words, (spoken, region, script, *_variant) = locale_of(reader), parse_locale(language)
    details = [words.scripts.get(script, script), words.territories.get(region, region)]
    name: str = words.languages.get(spoken, spoken)
    if any(details):
        name += f" ({', '.join(filter(None, details))})"
    return name[:1].upper() + name[1:]
