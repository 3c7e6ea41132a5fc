"""A pack's terms, and whether its translations keep to them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from regelwerk.compiler.advise import _
from regelwerk.compiler.advise.inflection import WORD, Vocabulary, inflections
from regelwerk.compiler.advise.text_words import parts_of, prose, remarks_on
from regelwerk.compiler.text.filler import label_of_amount
from regelwerk.compiler.text.parser import Placeholder
from regelwerk.model.pack import Declarations, Pack, Text, Translation
from regelwerk.model.problems import Problem
from regelwerk.model.subjects import TextSubject, WordsSubject, text_subjects
from regelwerk.model.types import Choice, Counts

_ACCEPTED = re.compile(r"glossary:\s*ok\b|ignore-check-glossary", re.IGNORECASE)
_MOST_WORDS = 6  # a longer label is a sentence
_MOST_MEANINGS = 8  # a word with more, as in “Card 1” to “Card 99”, tells nothing apart
_Words = tuple[str, ...]


class Term(NamedTuple):
    """One meaning of a word: the label of a member, a choice or counts."""

    key: str
    source: str
    translation: str | None
    """None unless it is current."""
    forms: tuple[str, ...]
    """Of the translation: its label, then its amount in each plural form."""
    source_forms: tuple[str, ...]
    is_at_odds: bool
    """Its amount has another word than its label, unlike in the source: one is half renamed."""

    @property
    def accepted_forms(self) -> tuple[str, ...]:
        return self.forms[:1] if self.is_at_odds else self.forms


class Use(NamedTuple):
    written: str
    meanings: tuple[Term, ...]


class Glossary:
    def __init__(self, pack: Pack, language: str) -> None:
        self._declared = declared = pack.declared
        self._source_language = declared.language.partition("_")[0]
        self.terms: list[Term] = []
        self._meanings: dict[_Words, dict[Term, None]] = {}
        translation = pack.translations.get(language)
        translated = translation.texts if translation else {}
        for label, amount in _term_texts(declared):
            keys = [label.key, amount.key] if amount and not amount.is_implied else [label.key]
            forms = [form for k in keys if k in translated for form in self._forms(translated[k])]
            own = pack.wording[language][label.key] if label.key in translated else None
            source = pack.wording[declared.language][label.key]
            originals = [form for key in keys for form in self._forms(declared.texts[key])]
            is_at_odds = (
                translation is not None
                and not _agree(forms, language)
                and _agree(originals, declared.language)
                and not _ACCEPTED.search(remarks_on(translation, keys[-1]))
            )
            term = Term(label.key, source, own, tuple(forms), tuple(originals), is_at_odds)
            self.terms.append(term)
            for form in originals:
                if 0 < len(words := tuple(WORD.findall(form.lower()))) <= _MOST_WORDS:
                    self._meanings.setdefault(words, {})[term] = None
        self._meanings = {w: m for w, m in self._meanings.items() if len(m) <= _MOST_MEANINGS}
        self._beginnings = {words[:n] for words in self._meanings for n in range(1, len(words) + 1)}
        known = [word for words in self._meanings for word in words]
        self._base_of = {
            f: word for word in known for f in inflections(word, self._source_language)
        }
        self._base_of.update((word, word) for word in known)
        self._openers = {
            spelling
            for form, base in self._base_of.items()
            if (base,) in self._beginnings
            for spelling in (form, form.capitalize(), form.upper())
        }

    def uses_in(self, text: Text) -> list[Use]:
        """The terms in a source text, each once. Of two that overlap, the longer counts."""
        uses: dict[Term, Use] = {}
        for piece, _case in prose(parts_of(text, self._declared)):
            words, end = WORD.findall(piece), 0
            if self._openers.isdisjoint(words):
                continue
            for start in [at for at, word in enumerate(words) if word in self._openers]:
                if start >= end and (term := self._longest(words[start : start + _MOST_WORDS])):
                    end = start + len(term)
                    meanings = self._meanings[term]
                    if (first := next(iter(meanings))) not in uses:
                        uses[first] = Use(" ".join(words[start:end]), tuple(meanings))
        return list(uses.values())

    def _longest(self, words: list[str]) -> _Words:
        longest: _Words = ()
        bases: _Words = ()
        for word in words:
            bases += (self._base_of.get(word.lower(), ""),)
            if bases not in self._beginnings:
                break
            # A German word in lower case is not the noun that it looks like.
            is_noun = self._source_language != "de" or len(bases) > 1 or not word.islower()
            if bases in self._meanings and is_noun:
                longest = bases
        return longest

    def _forms(self, text: Text) -> list[str]:
        """Its words, once for each case of its plurals."""
        parts = parts_of(text, self._declared)
        cases = [case for p in parts if isinstance(p, Placeholder) for case in p.branches]
        pieces = list(prose(parts))
        return [
            "".join(piece for piece, inside in pieces if inside in ("", case)).strip()
            for case in dict.fromkeys(cases or [""])
            if not case.startswith("=")
        ]


def _agree(forms: list[str], language: str) -> bool:
    """Whether the first, a label, is among the others, if there are any."""
    return not forms[1:] or Vocabulary("\n".join(forms[1:]), language.partition("_")[0]).has(
        forms[0]
    )


def _term_texts(declared: Declarations) -> Iterator[tuple[Text, Text | None]]:
    for name, named in declared.types.items():
        if isinstance(named.type, Choice | Counts):
            yield named.about.label, None
        if isinstance(named.type, Choice) and named.type.name == name:
            for member, label in named.labels.items():
                yield label, declared.texts.get(f"type.{name}.member.{member}.amount")


def find_stray_terms(pack: Pack) -> Iterator[Problem]:
    for language, translation in pack.translations.items():
        if language != pack.declared.language and translation.texts:
            yield from _stray_terms(Glossary(pack, language), translation, pack.declared)


def _stray_terms(
    glossary: Glossary, translation: Translation, declared: Declarations
) -> Iterator[Problem]:
    for key, text in translation.texts.items():
        if key not in declared.texts or not (uses := glossary.uses_in(declared.texts[key])):
            continue
        if _ACCEPTED.search(remarks_on(translation, key)):
            continue
        words = "\n".join(piece for piece, _case in prose(parts_of(text, declared)))
        vocabulary = Vocabulary(words, translation.language.partition("_")[0])
        for written, all_meanings in uses:
            own = tuple(term for term in all_meanings if term.key == label_of_amount(key))
            meanings = own or all_meanings
            # A meaning that has no translation yet may be the one that is meant.
            if not any(
                term.translation is None or any(map(vocabulary.has, term.accepted_forms))
                for term in meanings
            ):
                yield _stray(text, written, meanings, translation.language, declared.language)


def _stray(
    text: Text, written: str, meanings: tuple[Term, ...], language: str, source: str
) -> Problem:
    return Problem(
        "glossary",
        text.place,
        _(
            "The source text says “{term}”, but this translation lacks “{translation}”.",
            term=written,
            translation=" / ".join(dict.fromkeys(term.translation or "" for term in meanings)),
        ),
        _("Use that term."),
        severity="warning",
        waiver=_("If the translation is right, give the entry the comment “glossary: ok”."),
    ).about(
        WordsSubject(language, text.key, written),
        *text_subjects(language, text.key, source),
        *(TextSubject(each, term.key) for term in meanings for each in (language, source)),
    )
