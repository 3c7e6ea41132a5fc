"""The search among texts. A glossary term finds all its uses, however they are worded."""

from collections.abc import Iterator
from functools import lru_cache

from regelwerk.compiler.advise.glossary import Glossary, Term
from regelwerk.compiler.advise.inflection import inflections
from regelwerk.model.pack import Text
from regelwerk.workbench.search import Search
from regelwerk.workbench.views.translation_job import Job


class TextSearch:
    def __init__(self, job: Job) -> None:
        self._job, pack = job, job.page.pack
        self._languages = (pack.declared.language, job.language)
        self._typed = " ".join(job.page.choices.get("search", "").split())
        self._glossary = Glossary(pack, job.language)
        self._terms = {term for term in self._glossary.terms if self._is_named(term)}
        forms = {form for term in self._terms for form in term.forms if form}
        self._searches = [Search(form, ()) for form in forms]

    def finds(self, text: Text) -> bool:
        """In what is saved and in what is typed, so that no text leaves while it is edited."""
        page, entry = self._job.page, self._job.entries.get(text.key)
        edits = (page.fields.text_edit(code, text.key) for code in self._languages)
        wordings = [entry.translation if entry else "", *(edit.new for edit in edits if edit)]
        return (
            page.search.matches(text.key, text.wording, *wordings)
            or any(search.matches(*wordings) for search in self._searches)
            or self._uses_term(text)
        )

    def phrases(self, language: str) -> set[str]:
        """What is searched for, as that language words it."""
        return {self._typed, *(form for t in self._terms for form in self._forms(t, language))}

    def _uses_term(self, text: Text) -> bool:
        if not (self._terms and text.key in self._job.page.pack.declared.texts):
            return False
        return any(self._terms.intersection(use.meanings) for use in self._glossary.uses_in(text))

    def _is_named(self, term: Term) -> bool:
        return self._typed.lower() in (
            spelling
            for code in self._languages
            for form in map(str.lower, self._forms(term, code))
            for spelling in (form, *inflections(form, code.partition("_")[0]))
        )

    def _forms(self, term: Term, language: str) -> Iterator[str]:
        return filter(None, term.forms if language == self._job.language else term.source_forms)


@lru_cache(maxsize=1)
def search_of(job: Job) -> TextSearch:
    return TextSearch(job)
