"""Numbers, lists and plural forms as a language writes them."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache, lru_cache

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from regelwerk.compiler.text.direction import LEFT_TO_RIGHT_MARK, is_right_to_left
from regelwerk.model.types import Number

_DECIMAL_PLACES = 12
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
        written = format_decimal(decimal, locale=locale_of(language), decimal_quantization=False)
    return _with_sign_at_left(written, language)


@lru_cache(maxsize=1024)
def write_percent(share: Number, language: str) -> str:
    if (decimal := _decimal(share)) is not None:
        written = format_percent(decimal, locale=locale_of(language), decimal_quantization=False)
        return _with_sign_at_left(written, language)
    whole, rest = divmod(abs(Fraction(share)) * 100, 1)
    exact = ("-" if share < 0 else "") + (f"{whole} {rest}" if whole else str(rest))
    return _with_sign_at_left(as_percent(exact, language), language)


def write_places(units: int, places: int, language: str) -> str:
    """With just so many decimal places: 150 units of two places are 1.50."""
    pattern = "#,##0" + ("." + "0" * places if places else "")
    with _all_digits(units):
        written = format_decimal(Decimal(units).scaleb(-places), pattern, locale_of(language))
    return _with_sign_at_left(written, language)


def as_percent(figures: str, language: str) -> str:
    """Gives the language's percent sign to what is no plain number, such as a range."""
    return write_percent(1, language).replace("100", figures)


def _with_sign_at_left(written: str, language: str) -> str:
    """As the CLDR's minus sign does, which Babel leaves out. It also tells a sign from a hyphen."""
    is_due = written.startswith("-") and is_right_to_left(language)
    return LEFT_TO_RIGHT_MARK + written if is_due else written


def write_list(items: Sequence[str], language: str) -> str:
    return format_list(items, locale=locale_of(language))


@lru_cache(maxsize=1024)
def plural_form(number: Number, language: str) -> str:
    decimal = _decimal(number)
    return "other" if decimal is None else locale_of(language).plural_form(decimal)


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
    name = locale_of(language).get_display_name(reader) or language
    return name[:1].upper() + name[1:]
