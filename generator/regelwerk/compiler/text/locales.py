"""Babel's locales. Its data for a language takes longer to load than a game's text to fill in."""

from typing import Any

from babel import Locale
from babel.numbers import parse_pattern
from babel.plural import PluralRule


class _Spoken(Locale):
    """States the little that most packs need of German or English; Babel loads the rest."""

    plural_form = PluralRule({"one": "i in 1 and v in 0"})
    # Plain attributes in place of Babel's properties.
    number_symbols: Any = None
    decimal_formats: Any = None
    percent_formats: Any = None
    list_patterns: Any = None

    def __init__(self, language: str, marks: str, percent: str, pair: str, end: str) -> None:
        super().__init__(language)
        self.number_symbols = {"latn": {"group": marks[0], "decimal": marks[1]}}
        self.decimal_formats = {None: parse_pattern("#,##0.###")}
        self.percent_formats = {None: parse_pattern(percent)}
        joints = {"2": pair, "start": "{0}, {1}", "middle": "{0}, {1}", "end": end}
        self.list_patterns = {"standard": joints}


_SPOKEN = {
    "de": (".,", "#,##0\xa0%", "{0} und {1}", "{0} und {1}"),
    "en": (",.", "#,##0%", "{0} and {1}", "{0}, and {1}"),
}


def load_locale(language: str) -> Locale:
    return _Spoken(language, *_SPOKEN[language]) if language in _SPOKEN else Locale.parse(language)
