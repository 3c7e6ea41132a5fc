"""The game's terms in its source language and in one other."""

import unicodedata

from regelwerk.book import _
from regelwerk.book.choosing import internal_records
from regelwerk.book.document import Chapter, Head, Table, line
from regelwerk.book.wording import Wording, capitalised
from regelwerk.model.pack import Pack
from regelwerk.model.types import Choice


def glossary(pack: Pack, words: Wording) -> Chapter | None:
    """Against the book's language, else the first other one. None without translated terms."""
    source, language = pack.declared.language, words.filler.language
    others = [language] if language != source else [*pack.translations]
    keys = _term_keys(pack)
    for other in others:
        translated = pack.wording.get(other, {}) if other != source else {}
        pairs = {
            (capitalised(pack.wording[source][key]), capitalised(translated[key]))
            for key in keys
            if key in translated
        }
        if pairs:
            head = tuple(Head(_language_name(each, language)) for each in (source, other))
            rows = tuple(tuple(map(line, pair)) for pair in sorted(pairs, key=_alphabetical))
            table = Table("", (head,), rows, ("left", "left"))
            return Chapter("glossary", words.phrase(_("Glossary")), (table,), (), is_appendix=True)
    return None


def _term_keys(pack: Pack) -> list[str]:
    internal, keys = internal_records(pack), []
    for name, named in pack.declared.types.items():
        if name not in internal:
            keys.append(named.about.label.key)
        if isinstance(named.type, Choice):
            keys += [label.key for label in named.labels.values()]
    return keys


def _alphabetical(pair: tuple[str, str]) -> tuple[str, ...]:
    """As in a dictionary: Ä with A, ß as ss."""
    letters = unicodedata.normalize("NFKD", pair[0].casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)), *pair


def _language_name(language: str, reader: str) -> str:
    from babel import Locale

    return capitalised(Locale.parse(language).get_display_name(reader) or language)
