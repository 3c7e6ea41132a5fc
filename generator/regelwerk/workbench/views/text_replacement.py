"""Replaces what is searched for, form by form, and shows each text before anything changes."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from regelwerk.compiler.advise.inflection import occurrences
from regelwerk.compiler.advise.text_words import prose_spans
from regelwerk.model.pack import Text
from regelwerk.workbench.fields import Input
from regelwerk.workbench.views.text_order import place_in_words
from regelwerk.workbench.views.text_search import search_of
from regelwerk.workbench.views.translation_job import Job

_MOST_FORMS = 20
_TEXTS_AT_ONCE = 100


class Form(NamedTuple):
    """One way in which the texts write it. No rule tells how the new word inflects."""

    choice: str
    language: str
    written: str
    uses: int
    new: str


class Change(NamedTuple):
    choice: str
    language: str
    place: object
    runs: list[tuple[str, str]]
    """The text in pieces, each with what replaces it, if anything does."""
    input: Input
    is_wanted: bool


class Replacement(NamedTuple):
    forms: list[Form]
    changes: list[Change]
    has_more: bool

    @property
    def inputs(self) -> list[Input]:
        return [change.input for change in self.changes if change.is_wanted]


class _Found(NamedTuple):
    language: str
    text: Text
    field: Input
    spans: list[tuple[int, int]]


def replacement(job: Job) -> Replacement:
    found, choices = list(_found(job)), job.page.choices
    uses = Counter(
        (each.language, each.field.text[start:end].lower())
        for each in found
        for start, end in each.spans
    )
    forms = []
    for language, written in sorted(form for form, _count in uses.most_common(_MOST_FORMS)):
        name = f"new:{language}:{written}"
        forms.append(Form(name, language, written, uses[language, written], choices.get(name, "")))
    new = {(form.language, form.written): form.new.strip() for form in forms}
    changes = filter(None, (_change(job, each, new) for each in found))
    return Replacement(forms, list(islice(changes, _TEXTS_AT_ONCE)), any(changes))


def _found(job: Job) -> Iterator[_Found]:
    """Source texts come first, so that a translation is taken as one of their new wording."""
    page, search = job.page, search_of(job)
    declared = page.pack.declared
    texts = [text for text in job.sources.values() if search.finds(text)]
    sides = {job.language: texts} if job.language else {}
    if not job.language or page.choices.get("sources") == "yes":
        written = [text for text in texts if text.key in declared.texts and not text.is_implied]
        sides = {declared.language: written} | sides
    for language, own in sides.items():
        phrases = search.phrases(language)
        for text in own:
            field = page.fields.text(language, text.key)
            spans = [
                (start + first, start + last)
                for start, end in prose_spans(text._replace(wording=field.text), declared)
                for first, last in occurrences(phrases, field.text[start:end], language)
            ]
            if spans:
                yield _Found(language, text, field, spans)


def _change(job: Job, found: _Found, new: dict[tuple[str, str], str]) -> Change | None:
    language, text, field, spans = found
    runs, at = [], 0
    for start, end in spans:
        old = field.text[start:end]
        word = _in_case_of(old, new.get((language, old.lower()), ""))
        if word and word != old:
            runs += [(field.text[at:start], ""), (old, word)]
            at = end
    if not runs:
        return None
    runs.append((field.text[at:], ""))
    field = field._replace(text="".join(word or old for old, word in runs))
    if language == job.language and job.states.get(text.key) == "review":
        field = _still_to_review(job, text, field)
    choice = f"replace:{language}:{text.key}"
    is_wanted = job.page.choices.get(choice) != "no"
    return Change(choice, language, place_in_words(job.page.words, text), runs, field, is_wanted)


def _still_to_review(job: Job, text: Text, field: Input) -> Input:
    """One new word does not bring a translation up to date with its source."""
    entry = job.entries.get(text.key)
    source = (entry.previous or entry.source) if entry else text.wording
    base = json.dumps([entry.translation if entry else "", source])
    return Input(f"reword:{job.language}:{text.key}", field.text, base)


def _in_case_of(old: str, new: str) -> str:
    if len(old) > 1 and old.isupper():
        return new.upper()
    return new[:1].upper() + new[1:] if old[0].isupper() else new
