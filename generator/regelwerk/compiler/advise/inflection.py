"""Recognises a word in its inflected forms, without a dictionary."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from unicodedata import east_asian_width, normalize

WORD = re.compile(r"[^\W\d_]+")
_ENDINGS = {"de": ("e", "n", "s", "en", "er", "es", "em", "ern"), "en": ("s", "es")}
_CHANGED_ENDINGS = {"en": {"y": "ies", "man": "men"}}
_WHOLE_WORD = re.compile(
    r"\w[\w\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0981-\u0dff]*"
)
"""With the accents and vowel signs that count as no letters."""
_ENGLISH_ENDING = re.compile(r"(?<=..)(?:ves|f)$|(?<=...)(?:ies|ing|es|ed|s|e|y)$|(?<=..m)[ae]n$")
_ACCENTS = re.compile("[\u0300-\u036f]")
_VOWELS = re.compile("(?<=..)[aeiouy]+")
_SHORTEST_STEM = 3
_QUICK_SEARCH = 2000  # characters; a longer text is cheaper to sort than to search for each term


def inflections(word: str, language: str) -> list[str]:
    """Strict, since a term that is wrongly seen in a source text raises a false alarm."""
    forms = [word + ending for ending in _ENDINGS.get(language, ())]
    changed = _CHANGED_ENDINGS.get(language, {}).items()
    return forms + [word.removesuffix(old) + new for old, new in changed if word.endswith(old)]


def occurrences(phrases: Iterable[str], text: str, language: str) -> list[tuple[int, int]]:
    """Where any of them may stand, in any form. Lenient: it is for a person to choose from."""
    spoken, words = language.partition("_")[0], list(_WHOLE_WORD.finditer(text))
    folded = [_folded(word[0], spoken) for word in words]
    spans = []
    for phrase in filter(None, phrases):
        if east_asian_width(phrase[0]) == "W":
            spans += [found.span() for found in re.finditer(re.escape(phrase), text)]
            continue
        stems = [_stem(_folded(word, spoken), spoken) for word in _WHOLE_WORD.findall(phrase)]
        for at in range(len(words) - len(stems) + 1) if stems else ():
            if all(map(str.startswith, folded[at : at + len(stems)], stems)):
                spans.append((words[at].start(), words[at + len(stems) - 1].end()))
    apart: list[tuple[int, int]] = []
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if not apart or start >= apart[-1][1]:
            apart.append((start, end))
    return apart


class Vocabulary:
    """The words of one translation. Lenient, since a term that is missed raises a false alarm."""

    def __init__(self, prose: str, language: str) -> None:
        self._prose, self._language = f" {_folded(prose, language)}", language
        self._words: list[str] = []

    def has(self, term: str) -> bool:
        return all(map(self._has_stem, _stems(term, self._language)))

    def _has_stem(self, stem: str) -> bool:
        if self._prose.find(f" {stem}", 0, _QUICK_SEARCH) >= 0:
            return True
        if east_asian_width(stem[0]) == "W":  # such scripts put no spaces between words
            return stem in self._prose
        self._words = self._words or sorted(WORD.findall(self._prose))
        at = bisect_left(self._words, stem)
        return at < len(self._words) and self._words[at].startswith(stem)


@lru_cache(maxsize=4096)
def _stems(term: str, language: str) -> list[str]:
    """Short words beside long ones, such as articles, may be left out."""
    words = WORD.findall(_folded(term, language))
    words = [word for word in words if len(word) > _SHORTEST_STEM] or words
    return [_stem(word, language) for word in words]


def _stem(word: str, language: str) -> str:
    if language == "en":
        return _ENGLISH_ENDING.sub("", word)
    return word[: max(_SHORTEST_STEM, len(word) - 2)]


def _folded(text: str, language: str) -> str:
    """Inflection may change accents and vowels: Stadt and Städte, miasto and mieście."""
    text = text.casefold()
    if language == "en":
        return text
    plain = _ACCENTS.sub("", normalize("NFD", text))
    return WORD.sub(lambda word: _VOWELS.sub("a", word[0]), plain)
