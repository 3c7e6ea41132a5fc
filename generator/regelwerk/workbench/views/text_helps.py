"""What helps a translator, at each text and above them all."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from regelwerk.compiler.advise.glossary import Glossary, Term
from regelwerk.compiler.text.filler import filler_for
from regelwerk.compiler.translations.sources import placeholder_meanings
from regelwerk.model.pack import Text
from regelwerk.workbench.views.translation_job import Job

_TERMS_SHOWN = 300


class Helps(NamedTuple):
    terms: list[Term]
    placeholders: list[tuple[str, str, str]]


def helps(job: Job, texts: Sequence[Text]) -> list[Helps]:
    pack, declared = job.page.pack, job.page.pack.declared
    glossary, filler = Glossary(pack, job.language), filler_for(pack, job.page.language)

    def helps_at(text: Text) -> Helps:
        if text.key not in declared.texts:
            return Helps([], [])
        return Helps(
            [t for use in glossary.uses_in(text) for t in use.meanings if t.key != text.key],
            list(placeholder_meanings(text, declared, filler)),
        )

    return list(map(helps_at, texts))


def tools(job: Job) -> dict[str, Any]:
    terms = Glossary(job.page.pack, job.language).terms
    return {"glossary": sorted(terms, key=lambda term: term.source.casefold())[:_TERMS_SHOWN]}
