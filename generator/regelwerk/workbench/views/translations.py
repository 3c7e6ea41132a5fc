"""Source texts and their translations, side by side."""

from collections import Counter
from typing import Any, NamedTuple

from markupsafe import Markup

from regelwerk.book import prose
from regelwerk.book.html import fragment
from regelwerk.book.marked_words import Wording
from regelwerk.compiler.advise.glossary import Glossary, Term
from regelwerk.compiler.text.filler import filler_for, is_amount
from regelwerk.compiler.text.markup import has_markup, is_prose
from regelwerk.compiler.translations.sources import placeholder_meanings
from regelwerk.model.pack import Pack, State, Text
from regelwerk.workbench.fields import Input
from regelwerk.workbench.views.difference import difference
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.warned_texts import text_warned_of

_TEXTS_A_PAGE = 25
_FILTERS = ("all", "open", "missing", "review", "warning")
_AMOUNTS_SHOWN = (1, 2, 5)


class Pair(NamedTuple):
    text: Text
    state: State | None
    source: Input
    typo: Input
    translation: Input | None
    difference: list[tuple[str, str]]
    """From the earlier source to this one: runs that are `equal`, `delete`d or `insert`ed."""
    terms: list[Term]
    placeholders: list[tuple[str, str, str]]
    previews: tuple[str, str]


def view(page: Page) -> dict[str, Any]:
    pack, declared = page.pack, page.pack.declared
    language = page.choice("language", list(pack.translations))
    wanted = page.choice("filter", _FILTERS)
    states = pack.translations[language].states if language else {}
    sources = page.texts.sources[language] if language else declared.texts
    entries = page.texts.entries.get(language, {})
    warned = {
        text.key
        for problem in page.stored.problems
        if (text := text_warned_of(problem)) and text.language in (language, declared.language)
    }

    def is_wanted(key: str) -> bool:
        if wanted == "warning":
            return key in warned
        return wanted in ("all", states.get(key)) or (
            wanted == "open" and states.get(key) != "done"
        )

    def is_found(key: str, text: Text) -> bool:
        stored = [text.wording, entries[key].translation if key in entries else ""]
        edits = (page.fields.text_edit(code, key) for code in (declared.language, language))
        return page.search.matches(key, *stored, *(edit.new for edit in edits if edit))

    texts = [
        text
        for key, text in sources.items()
        if is_wanted(key) and (not page.search or is_found(key, text))
    ]
    part, glossary = page.part(texts, _TEXTS_A_PAGE), Glossary(pack, language)
    shown, filler = page.drafted.pack or pack, filler_for(pack, page.language)

    def pair_of(text: Text) -> Pair:
        key, entry, is_own = text.key, entries.get(text.key), text.key in declared.texts
        earlier = entry and states[key] == "review" and (entry.previous or entry.source)
        source = page.fields.text(declared.language, key)
        return Pair(
            text,
            state(shown, language, key),
            source if is_own else source._replace(text=text.wording),
            page.fields.typo(key),
            page.fields.text(language, key) if language else None,
            list(difference(earlier, text.wording)) if earlier and earlier != text.wording else [],
            [t for use in glossary.uses_in(text) for t in use.meanings if t.key != key]
            if is_own
            else [],
            list(placeholder_meanings(text, declared, filler)) if is_own else [],
            (preview(shown, declared.language, key), preview(shown, language, key)),
        )

    return {
        "target": language,
        "filter": wanted,
        "counts": Counter(states.values()),
        "total": len(sources),
        "warned": len(warned),
        "part": part,
        "pairs": [pair_of(text) for text in part.items],
        "glossary": sorted(glossary.terms, key=lambda term: term.source.casefold())[:300],
    }


def state(pack: Pack, language: str, key: str) -> State | None:
    translation = pack.translations.get(language)
    return translation.states.get(key) if translation else None


def preview(pack: Pack, language: str, key: str) -> str:
    """HTML, with the real numbers. Empty if that is just the text itself, or there is none."""
    translation = pack.translations.get(language)
    is_source = language == pack.declared.language
    text = (pack.declared.texts if is_source else translation.texts if translation else {}).get(key)
    if text is None or key not in pack.declared.texts:
        return ""
    if "{" not in text.wording and not (is_prose(key) and has_markup(text.wording)):
        return ""
    if is_prose(key):
        # Marks for a house rule would take a second reading of the whole pack.
        words = Wording(pack._replace(declared=pack.declared._replace(applied=())), language)
        return Markup(fragment(prose.blocks(words.text(text)), words.markup.icons))
    filler = filler_for(pack, language)
    amounts = _AMOUNTS_SHOWN if is_amount(key) else (0,)
    return Markup(" · ").join(filler.fill(key, n) for n in amounts)
