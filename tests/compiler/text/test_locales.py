"""What is stated of German and English is what Babel knows."""

from decimal import Decimal
from fractions import Fraction

import pytest
from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from regelwerk.compiler.text.locales import load_locale
from regelwerk.compiler.text.numbers import plural_form, plural_forms
from regelwerk.messages import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_numbers_lists_and_plurals_read_as_with_babels_data(language):
    ours, babels = load_locale(language), Locale.parse(language)
    assert ours.plural_form.abstract == babels.plural_form.abstract
    for number in map(Decimal, ["0", "1", "-1", "0.5", "0.12345", "1000", "-1234567.25"]):
        for write in (format_decimal, format_percent):
            written = {
                write(number, locale=of, decimal_quantization=False) for of in (ours, babels)
            }
            assert len(written) == 1
    for length in range(6):
        items = list("abcde"[:length])
        assert format_list(items, locale=ours) == format_list(items, locale=babels)


@pytest.mark.parametrize("language", ["ar", "br", "cs", "cy", "fr", "ga", "lt", "lv", "pl", "sl"])
def test_the_sample_numbers_take_every_plural_form(language):
    every = {*Locale.parse(language).plural_form.tags, "other"}
    assert plural_forms(language, 10**9, True).keys() == every


def test_a_fraction_takes_the_form_of_its_decimals():
    assert [plural_form(Fraction(3, 2), language) for language in ("fr", "de")] == ["one", "other"]
