"""Judges each PO file of a pack. A translation of an earlier wording is never taken as current."""

from collections.abc import Iterator
from typing import NamedTuple

from regelwerk import limits
from regelwerk.compiler.declare.languages import read_language
from regelwerk.compiler.load.file_text import decode, file_place
from regelwerk.compiler.load.layout import role_of
from regelwerk.compiler.text.filler import translating_filler
from regelwerk.compiler.translations import _
from regelwerk.compiler.translations.placeholders import compare_phrase, compare_text
from regelwerk.compiler.translations.po import Entry, Written, read_po
from regelwerk.compiler.translations.sources import source_texts
from regelwerk.model.pack import Declarations, State, Text, Translation
from regelwerk.model.problems import Attempt, Mistake, Problem
from regelwerk.model.source import PackFiles, Source
from regelwerk.model.subjects import text_subjects

_OF_ITS_OWN = ("missing-case", "unknown-case", "unsuited-placeholder")


class Catalogue(NamedTuple):
    language: str
    source: Source
    entries: tuple[Written, ...]

    def by_key(self) -> dict[str | None, Written]:
        """Without the obsolete ones."""
        return {w.entry.key: w for w in self.entries if not w.entry.is_obsolete}


def catalogues(files: PackFiles, problems: list[Problem]) -> Iterator[Catalogue]:
    seen = set()
    for name in sorted(files.contents):
        if (role := role_of(name)) is None or role.kind != "catalogue":
            continue
        with Attempt(problems):
            place = file_place(files.root, name)
            language = read_language(role.stem, place)
            if language in seen:
                cause = _("There is a second file for the language {language}.", language=language)
                raise Mistake("language-twice", place, cause, _("Keep only one of them."))
            seen.add(language)
            source = decode(files, name)
            if max(map(source.text.count, "\r\n")) > limits.CATALOGUE_LINES:
                cause = _("This file has more than {limit} lines.", limit=limits.CATALOGUE_LINES)
                remedy = _("A translation is one file. Split the pack into several packs.")
                raise Mistake("file-too-large", place, cause, remedy)
            entries, mistakes = read_po(source)
            problems += mistakes
            yield Catalogue(language, source, entries)


def state_of(entry: Entry | None, source: Text) -> State:
    if entry is None or not entry.translation.strip():
        return "missing"
    return "review" if "fuzzy" in entry.flags or entry.source != source.wording else "done"


def read_translations(
    files: PackFiles, declared: Declarations, problems: list[Problem]
) -> dict[str, Translation]:
    return {
        catalogue.language: _translation(catalogue, declared, problems)
        for catalogue in catalogues(files, problems)
    }


def _translation(
    catalogue: Catalogue, declared: Declarations, problems: list[Problem]
) -> Translation:
    language = catalogue.language
    by_key = catalogue.by_key()
    texts, states, remarks = {}, {}, {}
    for key, source in source_texts(declared, language).items():
        written = by_key.get(key)
        states[key] = state_of(written and written.entry, source)
        if written is None or states[key] != "done":
            continue
        entry = written.entry
        text = Text(key, entry.translation.strip(), source.topic, written.translation_place)
        with Attempt(problems, *text_subjects(language, key, declared.language)):
            if key in declared.texts:
                compare_text(source, text, language, declared)
            else:
                compare_phrase(source, text)
            texts[key] = text
        if entry.comments or entry.flags:
            remarks[key] = entry.comments + entry.flags
    return Translation(language, texts, states, remarks)


def fill_translation(
    declared: Declarations, translation: Translation, problems: list[Problem]
) -> dict[str, str]:
    found: list[Problem] = []
    filled = translating_filler(declared, translation.language, translation).fill_all(found)
    # It names the same values as its source, where a wrong name has been reported.
    problems += [problem for problem in found if problem.code in _OF_ITS_OWN]
    return filled
