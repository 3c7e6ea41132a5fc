"""The game's terms in its source language and in one other."""

import unicodedata

from regelwerk.book import _
from regelwerk.book.document import Chapter, Head, Table, line
from regelwerk.book.marked_words import Wording, capitalised
from regelwerk.book.terms import term_keys
from regelwerk.compiler.text.numbers import language_name
from regelwerk.model.pack import Pack


def glossary(pack: Pack, words: Wording) -> Chapter | None:
    """The book's language comes first. None without translated terms."""
    source, language = pack.declared.language, words.filler.language
    others = [language] if language != source else [*pack.translations]
    keys = list(term_keys(pack))
    for other in others:
        translated = pack.wording.get(other, {}) if other != source else {}
        columns = (other, source) if other == language else (source, other)
        pairs = {
            tuple(capitalised(pack.wording[each][key]) for each in columns)
            for key in keys
            if key in translated
        }
        if pairs:
            head = tuple(Head(language_name(each, language)) for each in columns)
            rows = tuple(tuple(map(line, pair)) for pair in sorted(pairs, key=_alphabetical))
            table = Table("", (head,), rows, ("left", "left"))
            return Chapter("glossary", words.phrase(_("Glossary")), (table,), (), is_appendix=True)
    return None


def _alphabetical(pair: tuple[str, ...]) -> tuple[str, ...]:
    """As in a dictionary: Ä with A, ß as ss."""
    letters = unicodedata.normalize("NFKD", pair[0].casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)), *pair
