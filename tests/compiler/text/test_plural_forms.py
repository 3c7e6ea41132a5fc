"""The plural forms that a translation is asked for."""

from fractions import Fraction

import pytest
from babel import Locale

from regelwerk.compiler.text.numbers import plural_form, plural_forms


@pytest.mark.parametrize("language", ["ar", "br", "cs", "cy", "fr", "ga", "lt", "lv", "pl", "sl"])
def test_the_sample_numbers_take_every_plural_form(language):
    every = {*Locale.parse(language).plural_form.tags, "other"}
    assert plural_forms(language, 10**9, True).keys() == every


def test_a_fraction_takes_the_form_of_its_decimals():
    assert [plural_form(Fraction(3, 2), language) for language in ("fr", "de")] == ["one", "other"]
