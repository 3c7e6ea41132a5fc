"""Language codes, and the names by which people know them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.localedata import locale_identifiers

from regelwerk.compiler.declare import _
from regelwerk.compiler.load.slips import shortened
from regelwerk.messages import LANGUAGES, ByLanguage
from regelwerk.model.problems import Mistake, closest
from regelwerk.model.source import Place

_NO_LANGUAGE = ("root", "und")  # Babel's names for it
_QUALIFIED = re.compile(r"([^(]+)\(([^()]+)\)")


def read_language(typed: str, place: Place) -> str:
    """One spelling, fit to name a module: `pt-br` is `pt_BR`, and `sr@latin` is `sr_Latn`."""
    if code := _code(typed):
        return code
    cause = _("“{name}” is not the code of a language.", name=shortened(typed.strip()))
    remedy = _("Write a code such as de for German or en for English.")
    if meant := _meant(typed.strip()):
        names = tuple((reader, Locale(reader).languages.get(meant, meant)) for reader in LANGUAGES)
        remedy = _("Did you mean {code} ({name})?", code=meant, name=ByLanguage(meant, names))
    raise Mistake("unknown-language", place, cause, remedy)


def find_language(typed: str, place: Place) -> str:
    """By its code, or its English, German or own name: `Polish`, `polski`, `Serbian (Latin)`."""
    return _code(typed) or _named(typed) or read_language(typed, place)


@cache
def known_languages() -> tuple[str, ...]:
    """Without regions and scripts."""
    return tuple(sorted(c for c in locale_identifiers() if "_" not in c and c not in _NO_LANGUAGE))


@cache
def script_of(language: str) -> str:
    spoken, _region, script, *_variant = parse_locale(language)
    return script or parse_locale(get_global("likely_subtags").get(spoken, spoken))[2] or ""


def _code(typed: str) -> str | None:
    code, _at, modifier = typed.strip().replace("-", "_").partition("@")
    spoken, *rest = code.split("_")
    script = _scripts_by_name().get(modifier.casefold()) if modifier else None
    parts = [spoken, script, *rest] if script else [spoken, *rest, modifier]
    written = "_".join(filter(None, parts))
    with suppress(ValueError, UnknownLocaleError):
        locale, script = Locale.parse(written), parse_locale(written)[2]
        if spoken.lower() in _NO_LANGUAGE:
            return None
        if script in (None, script_of(str(locale))):
            return str(locale)
        if script in Locale("en").scripts:  # Babel drops a script for which it has no data
            return "_".join(filter(None, (locale.language, script, parse_locale(written)[1])))
    return None


def _scripts_by_name() -> dict[str, str]:
    return {name.casefold(): code for code, name in Locale("en").scripts.items()}


def _named(typed: str) -> str | None:
    name = " ".join(typed.casefold().split())
    if code := next((code for each, code in _names() if each == name), None):
        return _code(code)
    if not (qualified := _QUALIFIED.fullmatch(name)) or not (spoken := _named(qualified[1])):
        return None
    subtags: dict[str, str] = {}
    for words in map(Locale.parse, (spoken, *LANGUAGES)):
        subtags |= {
            n.casefold(): c for c, n in (*words.scripts.items(), *words.territories.items())
        }
    details = [subtags.get(detail.strip(), "?") for detail in qualified[2].split(",")]
    return _code("_".join([spoken, *sorted(details, key=len, reverse=True)]))


def _names() -> Iterator[tuple[str, str]]:
    """The languages' own names come last, since each takes a file to be read."""
    for reader in LANGUAGES:
        for code, name in Locale(reader).languages.items():
            if code.partition("_")[0] in known_languages():
                yield name.casefold(), code
    for code in known_languages():
        yield Locale(code).languages.get(code, code).casefold(), code


def _meant(typed: str) -> str | None:
    """The language of the country with that code, as `uk` for `ua`, or one of a similar name."""
    if likely := get_global("likely_subtags").get(f"und_{typed.upper()}"):
        return _code(likely.partition("_")[0])
    names = dict(_names()) if len(typed) > 3 else {}
    near = closest(typed.casefold(), names, cutoff=0.8)
    return _code(names[near]) if near else None
