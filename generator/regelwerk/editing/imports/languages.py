"""The languages of a file: of its headings, such as “Name (de)”, and of its text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from babel import Locale

from regelwerk.compiler.declare.languages import read_language
from regelwerk.editing.imports.numerals import numeral
from regelwerk.editing.imports.plain_tables import PlainTable
from regelwerk.messages import LANGUAGES
from regelwerk.model.problems import Mistake
from regelwerk.model.source import typed_place

_IN_BRACKETS = re.compile(r"(.+?) ?[(\[]([^()\[\]]{2,20})[)\]]")
_APPENDED = re.compile(r"(.+?)[ _.:/-]+([^\W_]{2,20})")
# Without brackets, only these count: “Card ID” is not Indonesian.
_USUAL = "cs da de en es fi fr hu it ja ko nl pl pt ru sv tr uk zh"
_TELLING_WORDS = {
    "de": "der das und ein eine einen nicht mit von für oder du dein deine wird ist zu auf kosten "
    "karte karten typ wert anzahl stärke schaden wurf stufe reichweite ja nein preis "
    "beschreibung angriff leben punkte ereignis waffe einheit",
    "en": "the and of to you your with for or is each cost card cards type value count strength "
    "damage roll level range yes price description attack health points event weapon unit",
}
_SCRIPTS = {
    "CYRILLIC": "ru", "GREEK": "el", "HEBREW": "he", "ARABIC": "ar", "HANGUL": "ko", "THAI": "th",
    "HIRAGANA": "ja", "KATAKANA": "ja", "CJK": "zh",
}  # fmt: skip
_SAMPLE = 100


class Heading(NamedTuple):
    text: str
    language: str = ""


def headings(table: PlainTable) -> list[Heading]:
    """A language counts only in a table that has some column of words twice."""
    whole = [" ".join(unicodedata.normalize("NFC", cell.text).split()) for cell in table.header]
    split = [
        _split(text) if _has_words(table, at) else Heading(text) for at, text in enumerate(whole)
    ]
    twins = Counter(text.casefold() for text, _language in set(split))
    paired = {language for text, language in split if twins[text.casefold()] > 1}
    return [h if h.language in paired else Heading(t) for h, t in zip(split, whole, strict=True)]


def language_of(tables: Sequence[PlainTable], fallback: str) -> str:
    """That of the first among columns in several languages, else a guess from the words."""
    translated, sample = set(), []
    for table in tables:
        found = headings(table)
        plain = {heading.text.casefold() for heading in found if not heading.language}
        for at, (text, language) in enumerate(found):
            if language and text.casefold() not in plain:
                return language
            translated.add(language)
            if not language:
                sample += [text, *(row[at].text[:200] for row in table.rows[:_SAMPLE])]
    text = " ".join(sample).casefold()
    letters = Counter(unicodedata.name(c, " ").split(" ")[0] for c in text if c.isalpha())
    scripts = Counter({code: letters[name] for name, code in _SCRIPTS.items() if letters[name]})
    if scripts.total() > letters["LATIN"]:
        guess = "ja" if "ja" in scripts else scripts.most_common(1)[0][0]
        if guess not in translated:
            return guess
    words = Counter(re.findall(r"\w+", text))
    candidates = [each for each in (fallback, *LANGUAGES) if each not in translated] or [fallback]
    return max(candidates, key=lambda each: sum(words[w] for w in _TELLING_WORDS[each].split()))


def _split(heading: str) -> Heading:
    match = _IN_BRACKETS.fullmatch(heading) or _APPENDED.fullmatch(heading)
    if match and (language := _usual_names().get(match[2].casefold())):
        return Heading(match[1], language)
    if match and match.re is _IN_BRACKETS and re.fullmatch(r"\w\w([_-]\w+)?", match[2]):
        with suppress(Mistake):
            return Heading(match[1], read_language(match[2], typed_place("", "")))
    return Heading(heading)


@cache
def _usual_names() -> dict[str, str]:
    names = {code: code for code in _USUAL.split()}
    for reader in LANGUAGES:
        names |= {Locale(reader).languages[code].casefold(): code for code in _USUAL.split()}
    return names


def _has_words(table: PlainTable, at: int) -> bool:
    """“Range (km)” is not Khmer."""
    texts = [row[at].text for row in table.rows if row[at].text.strip()][:_SAMPLE]
    return 2 * sum(numeral(text) is not None for text in texts) <= len(texts)
