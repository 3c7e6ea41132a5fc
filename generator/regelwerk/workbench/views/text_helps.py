"""What helps a translator, at each text and above them all."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import urlencode

from regelwerk.compiler.advise.glossary import Glossary, Term
from regelwerk.compiler.advise.text_words import parts_of
from regelwerk.compiler.declare.languages import known_languages
from regelwerk.compiler.declare.paths import resolve_path
from regelwerk.compiler.text import numbers
from regelwerk.compiler.text.filler import filler_for, is_amount
from regelwerk.compiler.text.own_row import own_path
from regelwerk.compiler.text.parser import Form, Placeholder, placeholders
from regelwerk.compiler.text.phrases import PHRASE_ARGUMENT
from regelwerk.compiler.translations.case_names import plural_sketch
from regelwerk.compiler.translations.sources import placeholder_meanings
from regelwerk.model.pack import Declarations, Text
from regelwerk.model.problems import AlreadyReported, Mistake
from regelwerk.model.types import Fractional, Whole
from regelwerk.workbench.views.text_memory import Memory, Offer
from regelwerk.workbench.views.text_replacement import replacement
from regelwerk.workbench.views.translation_job import Job

_TERMS_SHOWN = 300
_NUMBERS_SHOWN = 3


class Gap(NamedTuple):
    """A value that the source text names, and what a click puts into the translation."""

    written: str
    label: str = ""
    now: str = ""
    plural: str = ""
    """With an empty case for each plural form of the translation's language."""
    cases: str = ""
    """With the source's other cases, empty."""


class Entry(NamedTuple):
    source: str
    translation: str | None
    address: str
    """Of all its uses."""


class Helps(NamedTuple):
    terms: list[Entry]
    gaps: list[Gap]
    offers: list[Offer]


def helps(job: Job, texts: Sequence[Text]) -> list[Helps]:
    page = job.page
    declared, filler = page.pack.declared, filler_for(page.pack, page.language)
    glossary, memory = Glossary(page.sound_pack, job.language), Memory(job)

    def helps_at(text: Text) -> Helps:
        is_open = job.saved_states.get(text.key, "done") != "done"
        offers = memory.offers(text) if is_open else []
        if text.key not in declared.texts:
            names = dict.fromkeys(PHRASE_ARGUMENT.findall(text.wording))
            return Helps([], [Gap(f"{{{name}}}") for name in names], offers)
        meanings = {path: rest for path, *rest in placeholder_meanings(text, declared, filler)}
        terms = [t for use in glossary.uses_in(text) for t in use.meanings if t.key != text.key]
        return Helps(_entries(job, terms), list(_gaps(job, text, meanings)), offers)

    return list(map(helps_at, texts))


def tools(job: Job) -> dict[str, Any]:
    page = job.page
    terms = sorted(Glossary(page.sound_pack, job.language).terms, key=lambda t: t.source.casefold())
    is_replacing = page.search and page.choices.get("replacing") == "yes"
    return {
        "glossary": _entries(job, terms[:_TERMS_SHOWN]),
        "has_more_terms": len(terms) > _TERMS_SHOWN,
        "language_names": _language_names(page.language),
        "replacement": replacement(job) if is_replacing else None,
        "plural_examples": _plural_examples(job.language) if job.language else "",
    }


@cache
def _language_names(reader: str) -> list[str]:
    names = numbers.locale_of(reader).languages
    return sorted({names[code] for code in known_languages() if code in names})


def _entries(job: Job, terms: Sequence[Term]) -> list[Entry]:
    choices = {"view": "translating", "language": job.language}
    return [
        Entry(source, translation, "#" + urlencode(choices | {"search": source}))
        for source, translation in dict.fromkeys((t.source, t.translation) for t in terms)
    ]


def _gaps(job: Job, text: Text, meanings: dict[str, list[str]]) -> Iterator[Gap]:
    declared, language = job.page.pack.declared, job.language
    by_path: dict[str, list[Placeholder]] = {}
    for placeholder in placeholders(parts_of(text, declared)):
        by_path.setdefault(placeholder.path, []).append(placeholder)
    for path, uses in by_path.items():
        forms = {use.form for use in uses}
        is_share = "percent" in forms
        is_counted = "plural" in forms or (not is_share and _is_number(text, uses[0], declared))
        has_plural = language and is_counted and len(numbers.needed_forms(language)) > 1
        is_ordinal = language and "selectordinal" in forms
        counting: Form = "selectordinal" if is_ordinal else "plural"
        cases = [f"{case} {{}}" for use in uses if use.form == "select" for case in use.branches]
        label, now = meanings.get(path, ("", ""))
        yield Gap(
            f"{{{path}, number, percent}}" if is_share else f"{{{path}}}",
            label,
            now,
            plural_sketch(path, language, counting, "") if has_plural or is_ordinal else "",
            f"{{{path}, select, {' '.join(dict.fromkeys(cases))}}}" if cases else "",
        )


def _is_number(text: Text, placeholder: Placeholder, declared: Declarations) -> bool:
    if placeholder.path == "n" and is_amount(text.key):
        return True
    name = placeholder.path.lower()
    fact = declared.example_facts.get(text.key, {}).get(name)
    kind = fact.type if fact else (declared.details_of(text.key) or {}).get(name)
    with suppress(Mistake, AlreadyReported):
        path, values = own_path(text.key, placeholder.path, declared.values), declared.values
        kind = kind or resolve_path(path, text.place, values, declared.types, inside_rows=True).type
    return isinstance(kind, Whole | Fractional)


def _plural_examples(language: str) -> str:
    """Such as `one: 1 · few: 2, 3, 4`."""
    examples: dict[str, list[str]] = {form: [] for form in numbers.needed_forms(language)}
    for number in (*range(1, 25), 0, 100, Fraction(3, 2)):
        own = examples.get(numbers.plural_form(number, language), [])
        own.append(numbers.write_number(number, language))
    return " · ".join(
        f"{form}: {'; '.join(own[:_NUMBERS_SHOWN])}" for form, own in examples.items()
    )
