"""Numbers and lists by language. The expected wording is ICU's."""

from fractions import Fraction

import pytest

from regelwerk.compiler.text import numbers


@pytest.mark.parametrize(
    ("language", "four", "five"),
    [
        ("de", "1.234", "12.345"),
        ("es", "1234", "12.345"),
        ("es_MX", "1,234", "12,345"),
        ("pl", "1234", "12\xa0345"),
        ("pt_BR", "1.234", "12.345"),
        ("pt_PT", "1234", "12\xa0345"),
    ],
)
def test_digit_groups(language, four, five):
    assert [numbers.write_number(n, language) for n in (1234, 12345)] == [four, five]
    assert [numbers.write_places(n, 0, language) for n in (1234, 12345)] == [four, five]
    assert numbers.write_percent(Fraction(1234, 100), language).startswith(four)


def test_hindi_groups_in_lakhs():
    assert numbers.write_places(12345678, 1, "hi") == "12,34,567.8"


@pytest.mark.parametrize(
    ("language", "items", "listed"),
    [
        ("es", ["oro", "pan", "Iglesia"], "oro, pan e Iglesia"),
        ("es_MX", ["oro", "hilo"], "oro e hilo"),
        ("es", ["oro", "hierro"], "oro y hierro"),
        ("es", ["hilo"], "hilo"),
        ("he", ["גשם", "עץ"], "גשם ועץ"),
        ("he", ["גשם", "2 עץ"], "גשם \u05d5-2 עץ"),
        ("be_Latn", ["les", "chleb"], "les, chleb"),
    ],
)
def test_lists(language, items, listed):
    assert numbers.write_list(items, language) == listed


def test_thirds_take_the_plural_form_of_decimals():
    forms = {"fr": "one", "cs": "many", "lt": "many", "he": "one", "en": "other"}
    assert {code: numbers.plural_form(Fraction(1, 3), code) for code in forms} == forms
    assert numbers.plural_form(Fraction(7, 3), "fr") == "other"
