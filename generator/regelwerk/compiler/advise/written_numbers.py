"""The numbers that a text writes out, and those that its comments say mean no value."""

import re

from regelwerk.compiler.advise.numerals import Meaning, Numeral, numerals
from regelwerk.compiler.advise.text_words import parts_of, prose, remarks_on
from regelwerk.compiler.text.numbers import plural_forms
from regelwerk.model.pack import Declarations, Text, Translation
from regelwerk.model.source import Place

_LITERAL = re.compile(r"literal:([^#\n]*)", re.IGNORECASE)


def names_inputs(text: Text) -> bool:
    """The numbers in a scenario's label are what it is given, not values."""
    return text.key.startswith("scenario.")


def numbers_in(text: Text, language: str, declared: Declarations) -> list[Numeral]:
    if not any(numerals(text.wording, language)):
        return []  # most texts, which then need not be parsed
    found = {
        numeral.written: numeral
        for piece, case in prose(parts_of(text, declared))
        for numeral in numerals(piece, language)
        if plural_forms(language).get(case, {case}) != {f"={numeral.meanings[0]}"}
    }  # `=2 {two}` and `one {1 card}` cannot go wrong
    return list(found.values())


def literal_in_source(text: Text, declared: Declarations) -> set[Meaning]:
    return _literal(_comments(text.place), declared.language)


def literal_in_translation(text: Text, translation: Translation) -> set[Meaning]:
    return _literal(remarks_on(translation, text.key), translation.language)


def _comments(place: Place) -> str:
    """After a text, or after the “>” or “|” that opens it."""
    text = place.source.text
    start = place.start if text.startswith((">", "|"), place.start) else place.end
    end = text.find("\n", start)
    return text[start : None if end < 0 else end].partition("#")[2]


def _literal(comments: str, language: str) -> set[Meaning]:
    listed = "\n".join(_LITERAL.findall(comments))
    return {meaning for numeral in numerals(listed, language) for meaning in numeral.meanings}
