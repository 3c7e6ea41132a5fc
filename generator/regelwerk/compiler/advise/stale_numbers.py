"""Finds the texts that a change makes untrue, because they write out what a value was."""

from collections.abc import Container, Iterator
from fractions import Fraction
from typing import NamedTuple

from regelwerk.compiler.advise import _
from regelwerk.compiler.advise.numerals import Numeral, meaning_of, numerals
from regelwerk.compiler.advise.offers import with_placeholder
from regelwerk.compiler.advise.old_numbers import OldNumber, OldNumbers, labels_along
from regelwerk.compiler.advise.text_words import narrowed, parts_of
from regelwerk.compiler.advise.written_numbers import (
    literal_in_source,
    literal_in_translation,
    names_inputs,
    numbers_in,
)
from regelwerk.compiler.text.filler import filler_for
from regelwerk.compiler.text.numbers import write_percent
from regelwerk.compiler.text.parser import placeholders
from regelwerk.model.pack import Pack, Text, Translation
from regelwerk.model.problems import Problem
from regelwerk.model.subjects import ValueSubject, WordsSubject, text_subjects


class StaleNumber(NamedTuple):
    problem: Problem
    key: str
    language: str
    written: str
    path: str
    wording: str | None
    """The whole text with the placeholder put in, if one fits. A translation's is valid only
    together with its source's."""


def find_stale_numbers(
    before: Pack, after: Pack, keys: Container[str] | None = None
) -> list[StaleNumber]:
    """By text: the source, then its translations. Either pack may have house rules applied."""
    declared = after.declared
    old_numbers = OldNumbers(before.declared, declared)
    found: list[StaleNumber] = []
    for key, text in declared.texts.items() if old_numbers else ():
        if (keys is not None and key not in keys) or text.is_implied or names_inputs(text):
            continue
        in_source = [
            (numeral, old)
            for numeral in _kept(text, before.declared.texts.get(key), declared.language, after)
            if literal_in_source(text, declared).isdisjoint(numeral.meanings)
            for old in old_numbers.meant_by(numeral, text)
        ]
        stale = [_stale(text, declared.language, *each, after) for each in in_source]
        found += stale
        offered = {each.path for each in stale if each.wording}
        for translation in after.translations.values():
            if key in translation.texts:
                found += _in_translation(
                    text, translation, in_source, offered, old_numbers, before, after
                )
    return found


def _in_translation(
    source: Text,
    translation: Translation,
    in_source: list[tuple[Numeral, OldNumber]],
    offered: set[str],
    old_numbers: OldNumbers,
    before: Pack,
    after: Pack,
) -> Iterator[StaleNumber]:
    language, text = translation.language, translation.texts[source.key]
    earlier = before.translations.get(language)
    written = _kept(text, earlier.texts.get(text.key) if earlier else None, language, after)
    unmatched = {old.path: (numeral, old) for numeral, old in in_source}
    for numeral in written:
        literal = literal_in_source(source, after.declared) | literal_in_translation(
            text, translation
        )
        is_idiom = numeral.is_word and not in_source
        if is_idiom or not literal.isdisjoint(numeral.meanings):
            continue
        named = {each.path.lower() for each in placeholders(parts_of(source, after.declared))}
        for old in old_numbers.meant_by(numeral, source):
            unmatched.pop(old.path, None)
            may_name = old.has_placeholder and old.path in offered | named
            yield _stale(text, language, numeral, old._replace(has_placeholder=may_name), after)
    for numeral, old in unmatched.values():  # in words or digits that `numerals` cannot read
        cause = _("This translates a text that still says “{number}”.", number=numeral.written)
        remedy = _("Correct the source text, then this translation.")
        problem = Problem("stale-number", text.place, cause, remedy, severity="warning").about(
            *text_subjects(language, text.key, after.declared.language), ValueSubject(old.path)
        )
        yield StaleNumber(problem, text.key, language, numeral.written, old.path, None)


def _kept(text: Text, earlier: Text | None, language: str, pack: Pack) -> list[Numeral]:
    """A number that the same change wrote into the text is meant as it stands."""
    written = numbers_in(text, language, pack.declared)
    if not written or earlier is None or earlier.wording == text.wording:
        return written
    known = {numeral.meanings for numeral in numerals(earlier.wording, language)}
    return [numeral for numeral in written if numeral.meanings in known]


def _stale(text: Text, language: str, numeral: Numeral, old: OldNumber, pack: Pack) -> StaleNumber:
    filler, number = filler_for(pack, language), numeral.written
    label = " › ".join(
        step if isinstance(step, str) else filler.fill(step.key)
        for step in labels_along(old.path, pack.declared)
    )
    if old.now is None:
        cause = _(
            "The text still says “{number}”, which “{label}” no longer has.",
            number=number,
            label=label,
        )
    else:
        is_share = len(numeral.meanings) > 1 and meaning_of(old.data) == numeral.meanings[0]
        if is_share and isinstance(old.now.data, int | Fraction):
            now = write_percent(old.now.data, language)
        else:
            now = filler.describe(old.now.data, old.now.type)
        cause = _(
            "The text still says “{number}”, but “{label}” is now {now}.",
            number=number,
            label=label,
            now=now,
        )
    wording = None
    if old.has_placeholder:
        wording = with_placeholder(text, language, numeral, old.path, old.data, pack.declared)
    if wording:
        remedy = _("If it means that value, let it follow from now on: {wording}", wording=wording)
    else:
        remedy = _("If it means that value, correct the text.")
    problem = Problem(
        "stale-number", narrowed(text.place, number), cause, remedy, severity="warning"
    ).about(
        WordsSubject(language, text.key, number),
        *text_subjects(language, text.key, pack.declared.language),
        ValueSubject(old.path),
    )
    return StaleNumber(problem, text.key, language, number, old.path, wording)
