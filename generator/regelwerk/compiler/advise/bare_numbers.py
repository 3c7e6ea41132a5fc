"""Finds numbers that are written out in a text, and so would not follow a change of a value."""

from collections.abc import Iterator, Mapping

from regelwerk.compiler.advise import _
from regelwerk.compiler.advise.numerals import (
    Meaning,
    Numeral,
    hinted_numbers,
    meaning_of,
    numerals,
)
from regelwerk.compiler.advise.text_words import narrowed, parts_of, prose
from regelwerk.compiler.advise.written_numbers import (
    literal_in_source,
    literal_in_translation,
    names_inputs,
    numbers_in,
)
from regelwerk.compiler.text.parser import placeholders
from regelwerk.messages import Message
from regelwerk.model.pack import Declarations, Pack, Text, Translation
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Problem
from regelwerk.model.subjects import ValueSubject, WordsSubject, text_subjects

_SUGGESTIONS = 3
_Paths = Mapping[tuple[str, Meaning], list[CellPath]]
"""By topic and number: the values that have it."""


def find_bare_numbers(pack: Pack) -> Iterator[Problem]:
    declared = pack.declared
    paths = _paths(declared)
    for text in declared.texts.values():
        if not text.is_implied and not names_inputs(text):
            yield from _in_source(text, declared, paths)
    for translation in pack.translations.values():
        for key, text in translation.texts.items():
            if key in declared.texts and not names_inputs(text):
                yield from _in_translation(text, translation, declared, paths)


def _paths(declared: Declarations) -> _Paths:
    paths: dict[tuple[str, Meaning], list[CellPath]] = {}
    # A value of its own is likelier to be meant than a cell of a table.
    for cell in sorted(declared.cells.values(), key=lambda cell: bool(cell.path.parent)):
        if (meaning := meaning_of(cell.data)) is not None:
            topic = declared.values[cell.path.value].about.topic
            paths.setdefault((topic, meaning), []).append(cell.path)
    return paths


def _in_source(text: Text, declared: Declarations, paths: _Paths) -> Iterator[Problem]:
    repeating = [n for n in numbers_in(text, declared.language, declared) if _with(n, text, paths)]
    if not repeating:
        return
    literal = literal_in_source(text, declared)
    for numeral in repeating:
        if literal.isdisjoint(numeral.meanings):
            meant = _with(numeral, text, paths)
            cause = _(
                "The text says “{number}”, like a value of its topic, "
                "but would not follow a change of that value.",
                number=numeral.written,
            )
            yield _warning(text, declared.language, numeral, cause, meant, declared)


def _in_translation(
    text: Text, translation: Translation, declared: Declarations, paths: _Paths
) -> Iterator[Problem]:
    """A number that the source text has too is reported there, if at all."""
    written = numbers_in(text, translation.language, declared)
    if not written:
        return
    source = declared.texts[text.key]
    parts = parts_of(source, declared)
    original = "\n".join(piece for piece, _case in prose(parts))
    known = literal_in_translation(text, translation)
    known.update(*(numeral.meanings for numeral in numerals(original, declared.language)))
    known.update(hinted_numbers(original, declared.language))
    cells = (declared.cells.get(placeholder.path) for placeholder in placeholders(parts))
    named = {meaning_of(cell.data): cell.path for cell in cells if cell}
    for numeral in written:
        # Languages differ in where they need a word such as “two”.
        is_idiom = numeral.is_word and not _with(numeral, text, paths)
        if is_idiom or not known.isdisjoint(numeral.meanings):
            continue
        meant = [named[meaning] for meaning in numeral.meanings if meaning in named][:1]
        cause = _(
            "The translation says “{number}”, but its source text does not.", number=numeral.written
        )
        yield _warning(text, translation.language, numeral, cause, meant, declared)


def _with(numeral: Numeral, text: Text, paths: _Paths) -> list[CellPath]:
    found = (paths.get((text.topic, meaning)) for meaning in numeral.meanings)
    return next(filter(None, found), [])[:_SUGGESTIONS]


def _sketch(path: str, numeral: Numeral, declared: Declarations) -> str:
    share, *in_percent = numeral.meanings
    is_share = in_percent and meaning_of(declared.cells[path].data) == share
    return f"{{{path}, number, percent}}" if is_share else f"{{{path}}}"


def _warning(
    text: Text,
    language: str,
    numeral: Numeral,
    cause: Message,
    meant: list[CellPath],
    declared: Declarations,
) -> Problem:
    number = numeral.written
    sketches = " / ".join(_sketch(path, numeral, declared) for path in meant)
    remedy = _("Write {placeholder} instead.", placeholder=sketches) if meant else _("Remove it.")
    if language == declared.language:
        waiver = _(
            "If it means no value, put two spaces and “# literal: {number}” at the end of its "
            "line in the YAML file.",
            number=number,
        )
    else:
        waiver = _("If it is right, give the entry the comment “literal: {number}”.", number=number)
    place = narrowed(text.place, number)
    return Problem("bare-number", place, cause, remedy, severity="warning", waiver=waiver).about(
        WordsSubject(language, text.key, number),
        *text_subjects(language, text.key, declared.language),
        *map(ValueSubject, meant),
    )
