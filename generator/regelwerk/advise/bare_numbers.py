"""Finds numbers that are written out in a text, and so would not follow a change of a value."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction

from regelwerk.advise import _
from regelwerk.advise.numerals import Meaning, Numeral, hinted_numbers, numerals
from regelwerk.advise.wording import narrowed, parts_of, prose, remarks_on
from regelwerk.messages import Message
from regelwerk.model.pack import Declarations, Pack, Text, Translation
from regelwerk.model.problems import Problem
from regelwerk.model.source import Place
from regelwerk.model.types import Die
from regelwerk.text.numbers import plural_forms
from regelwerk.text.parser import placeholders

_LITERAL = re.compile(r"literal:(.*)", re.IGNORECASE)
_SUGGESTIONS = 3
_Paths = Mapping[tuple[str, Meaning], list[str]]
"""By topic and number: the values that have it."""


def find_bare_numbers(pack: Pack) -> Iterator[Problem]:
    declared = pack.declared
    paths = _paths(declared)
    for text in declared.texts.values():
        if not text.is_implied and not _names_inputs(text):
            yield from _in_source(text, declared, paths)
    for translation in pack.translations.values():
        for key, text in translation.texts.items():
            if key in declared.texts and not _names_inputs(text):
                yield from _in_translation(text, translation, declared, paths)


def _names_inputs(text: Text) -> bool:
    """The numbers in a scenario's label are what it is given, not values."""
    return text.key.startswith("scenario.")


def _paths(declared: Declarations) -> _Paths:
    paths: dict[tuple[str, Meaning], list[str]] = {}
    # A value of its own is likelier to be meant than a cell of a table.
    for path in sorted(declared.cells, key=lambda path: "." in path):
        if (meaning := _meaning(declared.cells[path].data)) is not None:
            topic = declared.values[path.partition(".")[0]].about.topic
            paths.setdefault((topic, meaning), []).append(path)
    return paths


def _meaning(data: object) -> Meaning | None:
    if isinstance(data, Die):
        return f"d{len(data.faces)}"
    if isinstance(data, int | Fraction) and not isinstance(data, bool):
        return -data if data < 0 else data  # a dash before a number may be a hyphen
    return None


def _in_source(text: Text, declared: Declarations, paths: _Paths) -> Iterator[Problem]:
    repeating = [n for n in _written(text, declared.language, declared) if _with(n, text, paths)]
    if not repeating:
        return
    literal = _literal(_comments(text.place), declared.language)
    for numeral in repeating:
        if literal.isdisjoint(numeral.meanings):
            yield _warning(
                text,
                numeral,
                _(
                    "The text says “{number}”, like a value of its topic, "
                    "but would not follow a change of that value.",
                    number=numeral.written,
                ),
                _(
                    "Write {placeholder} instead. If it means no value, "
                    "put two spaces and “# literal: {number}” at the end of the line.",
                    placeholder=" / ".join(
                        _sketch(p, numeral, declared) for p in _with(numeral, text, paths)
                    ),
                    number=numeral.written,
                ),
            )


def _in_translation(
    text: Text, translation: Translation, declared: Declarations, paths: _Paths
) -> Iterator[Problem]:
    """A number that the source text has too is reported there, if at all."""
    written = _written(text, translation.language, declared)
    if not written:
        return
    source = declared.texts[text.key]
    parts = parts_of(source, declared)
    original = "\n".join(piece for piece, _case in prose(parts))
    known = _literal(remarks_on(translation, text.key), translation.language)
    known.update(*(numeral.meanings for numeral in numerals(original, declared.language)))
    known.update(hinted_numbers(original, declared.language))
    cells = (declared.cells.get(placeholder.path) for placeholder in placeholders(parts))
    named = {_meaning(cell.data): cell.path for cell in cells if cell}
    for numeral in written:
        # Languages differ in where they need a word such as “two”.
        is_idiom = numeral.is_word and not _with(numeral, text, paths)
        if is_idiom or not known.isdisjoint(numeral.meanings):
            continue
        number = numeral.written
        if path := next((named[m] for m in numeral.meanings if m in named), None):
            remedy = _(
                "Write {placeholder} instead. If it means no value, "
                "give the entry the comment “literal: {number}”.",
                placeholder=_sketch(path, numeral, declared),
                number=number,
            )
        else:
            remedy = _(
                "Remove it. If it is right, give the entry the comment “literal: {number}”.",
                number=number,
            )
        cause = _("The translation says “{number}”, but its source text does not.", number=number)
        yield _warning(text, numeral, cause, remedy)


def _written(text: Text, language: str, declared: Declarations) -> list[Numeral]:
    if not any(numerals(text.wording, language)):
        return []  # most texts, which then need not be parsed
    found = {
        numeral.written: numeral
        for piece, case in prose(parts_of(text, declared))
        for numeral in numerals(piece, language)
        if plural_forms(language).get(case, {case}) != {f"={numeral.meanings[0]}"}
    }  # `=2 {two}` and `one {1 card}` cannot go wrong
    return list(found.values())


def _with(numeral: Numeral, text: Text, paths: _Paths) -> list[str]:
    found = (paths.get((text.topic, meaning)) for meaning in numeral.meanings)
    return next(filter(None, found), [])[:_SUGGESTIONS]


def _sketch(path: str, numeral: Numeral, declared: Declarations) -> str:
    share, *in_percent = numeral.meanings
    is_share = in_percent and _meaning(declared.cells[path].data) == share
    return f"{{{path}, number, percent}}" if is_share else f"{{{path}}}"


def _comments(place: Place) -> str:
    """After a text, or on the first line of one that takes several."""
    lines = (place.line_text, Place(place.source, place.end - 1, place.end).line_text)
    return "\n".join(line.rpartition("#")[2] for line in lines if "#" in line)


def _literal(comments: str, language: str) -> set[Meaning]:
    listed = "\n".join(_LITERAL.findall(comments))
    return {meaning for numeral in numerals(listed, language) for meaning in numeral.meanings}


def _warning(text: Text, numeral: Numeral, cause: Message, remedy: Message) -> Problem:
    place = narrowed(text.place, numeral.written)
    return Problem("bare-number", place, cause, remedy, severity="warning")
