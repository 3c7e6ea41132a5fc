"""Finds numbers that are written out in a text, and so would not follow a change of a value."""

from collections.abc import Iterable, Iterator

from regelwerk.compiler.advise import _
from regelwerk.compiler.advise.meant_values import MeantValues
from regelwerk.compiler.advise.numerals import (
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


def find_bare_numbers(pack: Pack) -> Iterator[Problem]:
    return bare_numbers(pack.declared, pack.translations.values())


def bare_numbers(declared: Declarations, translations: Iterable[Translation]) -> Iterator[Problem]:
    written = {
        key: found
        for key, text in declared.texts.items()
        if not text.is_implied and not names_inputs(text)
        if (found := numbers_in(text, declared.language, declared))
    }
    values = MeantValues(declared, written)
    for key, found in written.items():
        yield from _in_source(declared.texts[key], found, declared, values)
    for translation in translations:
        for key, text in translation.texts.items():
            if key in declared.texts and not names_inputs(text):
                yield from _in_translation(text, translation, declared, values)


def _in_source(
    text: Text, written: list[Numeral], declared: Declarations, values: MeantValues
) -> Iterator[Problem]:
    for numeral in written:
        meant = values.meant_by(numeral, text)
        if meant and literal_in_source(text, declared).isdisjoint(numeral.meanings):
            cause = _(
                "The text says “{number}”, like a value of its topic, "
                "but would not follow a change of that value.",
                number=numeral.written,
            )
            yield _warning(text, declared.language, numeral, cause, meant, declared)


def _in_translation(
    text: Text, translation: Translation, declared: Declarations, values: MeantValues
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
        if not known.isdisjoint(numeral.meanings):
            continue
        meant = [named[meaning] for meaning in numeral.meanings if meaning in named][:1]
        # Languages differ in where they need a word such as “two”.
        if numeral.is_word and not meant and not values.meant_by(numeral, source):
            continue
        cause = _(
            "The translation says “{number}”, but its source text does not.", number=numeral.written
        )
        yield _warning(text, translation.language, numeral, cause, meant, declared)


def _sketch(path: CellPath, numeral: Numeral, text: Text, declared: Declarations) -> str:
    share, *in_percent = numeral.meanings
    is_share = in_percent and meaning_of(declared.cells[path].data) == share
    name = path.below_row if text.key.startswith(f"value.{path.value}.row.{path.row}.") else path
    return f"{{{name}, number, percent}}" if is_share else f"{{{name}}}"


def _warning(
    text: Text,
    language: str,
    numeral: Numeral,
    cause: Message,
    meant: list[CellPath],
    declared: Declarations,
) -> Problem:
    number = numeral.written
    sketches = " / ".join(_sketch(path, numeral, text, declared) for path in meant)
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
