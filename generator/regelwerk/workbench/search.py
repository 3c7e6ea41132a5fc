"""What is typed into a search field, matched in any form of its words."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

import snowballstemmer
from babel import Locale

from regelwerk.compiler.advise.inflection import inflections

_FILLERS = re.compile(
    "an?|the|of|for|to|in|on|per|and|is|are|how|many|much|what"
    "|d(er|ie|as|en|em|es)|ein(e[mnrs]?)?|vo[mn]|fur|zu[mr]?|im|pro|je|und|ist|sind|wie|viele?"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_PUNCTUATION = ".,;:!?\"'„“”‘’«»()"
_SHORTEST_STEM = 3


class Search:
    """A stem counts anywhere in a word, so “tragen” finds “getragen” and “Tragelimit”."""

    def __init__(self, typed: str, languages: Iterable[str]) -> None:
        words = [word.strip(_PUNCTUATION) or word for word in typed.lower().split()]
        meant = [word for word in words if not _FILLERS.fullmatch(_plain(word))] or words
        self._forms = [_forms(word, set(languages)) for word in meant]

    def __bool__(self) -> bool:
        return bool(self._forms)

    def missing(self, *texts: str) -> int:
        """How many of its words are in none of the texts."""
        searched = _plain(" ".join(texts)) if self else ""
        return sum(not any(form in searched for form in forms) for forms in self._forms)

    def matches(self, *texts: str) -> bool:
        return not self.missing(*texts)


def _plain(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))


def _forms(word: str, languages: Iterable[str]) -> set[str]:
    forms = {word}
    for code in languages if word.isalpha() else ():
        forms.update(inflections(word, code.partition("_")[0]))
        name = Locale("en").languages.get(code.partition("_")[0], "")
        with suppress(KeyError):  # Snowball lacks this language
            stem = snowballstemmer.stemmer(name.lower()).stemWord(word)
            if len(stem) >= _SHORTEST_STEM:
                forms |= {stem, re.sub("i$", "y", stem)}  # the stem of “cities” is “citi”
    return {_plain(form) for form in forms if form == word or word not in form}
