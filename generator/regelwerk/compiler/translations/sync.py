"""Brings a PO file in line with the source texts. An entry that is in line keeps its bytes."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Set
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

from regelwerk.compiler.text.filler import Filler
from regelwerk.compiler.translations.catalogues import Catalogue, state_of
from regelwerk.compiler.translations.po import Entry
from regelwerk.compiler.translations.sources import hints, source_texts
from regelwerk.model.pack import Declarations, Text
from regelwerk.model.source import Source

ANY_LANGUAGE = "und"
"""The language of the template."""

# Weblate then checks the placeholders too, but leaves the choice of their form to the translator.
_ICU = ("icu-message-format", "icu-flags:-types:-require_other:-submessage_selectors")
_GLOSSARY_FLAG, _GLOSSARY_COMMENT = "ignore-check-glossary", "glossary: ok"
_CONTENT_TYPE = "text/plain; charset=UTF-8"
_UTF8 = re.compile(r"charset=utf-8\b", re.IGNORECASE)


class NewTranslation(NamedTuple):
    wording: str
    needs_review: bool = False
    previous: str | None = None
    """The earlier source that it translates."""


def synced(
    catalogue: Catalogue,
    declared: Declarations,
    translations: Mapping[str, NewTranslation] | None = None,
    still_current: Set[str] = frozenset(),
) -> str | None:
    """The new text of the file; None if nothing has to change.

    For the keys in `still_current`, the source changed by a mere typo.
    """
    old = [written.entry for written in catalogue.entries]
    entries = [
        next((_in_utf8(entry) for entry in old if entry.is_header), None)
        or _header(declared, catalogue.language),
        *_entries(old, declared, catalogue.language, translations or {}, still_current),
    ]
    as_written = {_essence(written.entry): written.place.text for written in catalogue.entries}
    essences = list(map(_essence, entries))
    if len(entries) == len(old) and as_written.keys() == set(essences):
        return None
    blocks = [
        as_written.get(e) or _write(entry) for e, entry in zip(essences, entries, strict=True)
    ]
    trailing = catalogue.source.text[catalogue.entries[-1].place.end if old else 0 :].strip()
    return "\n\n".join(filter(None, [*blocks, trailing])).replace("\r\n", "\n") + "\n"


def _entries(
    old: list[Entry],
    declared: Declarations,
    language: str,
    translations: Mapping[str, NewTranslation],
    still_current: Set[str],
) -> Iterator[Entry]:
    sources = source_texts(declared, language)
    by_key = {e.key: e for e in sorted(old, key=lambda entry: not entry.is_obsolete)}
    left_over = [e for e in old if e.key not in sources and not e.is_header]
    renamed = {entry.source: entry for entry in left_over if entry.translation}
    filler, line_of = Filler(declared, declared.language, declared.texts), cache(_line_ends)
    concerned = declared.concerned_by_rulings()
    for key, text in sources.items():
        entry = by_key.get(key) or Entry(key, text.wording, "")
        if key not in by_key and (namesake := renamed.get(text.wording)):
            entry = entry._replace(translation=namesake.translation, flags=("fuzzy",))
        entry = _for_source(entry, text, key in still_current)
        if new := translations.get(key):
            flags = _flagged(entry.flags, "fuzzy", new.needs_review)
            previous = (new.previous or entry.previous) if new.needs_review else None
            entry = entry._replace(translation=new.wording, flags=flags, previous=previous)
        source = text.place.source
        line = bisect_left(line_of(source), text.place.start) + 1
        yield entry._replace(
            flags=_with_icu_flags(entry.flags, text),
            comments=_lasting_comments(entry),
            hints=tuple(
                " ".join(hint.split())
                for hint in hints(text, declared, filler, concerned.get(key, ()))
            ),
            locations=(f"{source.name}:{line}",) if key in declared.texts else (),
            is_obsolete=False,
        )
    for entry in left_over:
        if entry.is_obsolete:
            yield entry
        elif entry.translation or entry.comments:
            yield entry._replace(is_obsolete=True, hints=(), locations=())
    # gettext refuses an obsolete entry beside a live one only if their sources are the same too.
    yield from (
        entry
        for entry in old
        if entry.key in sources
        and by_key[entry.key] is not entry
        and entry.source != sources[entry.key or ""].wording
    )


def _for_source(entry: Entry, text: Text, is_typo: bool) -> Entry:
    if entry.source == text.wording:
        return entry
    if is_typo or state_of(entry, text) == "missing":
        return entry._replace(source=text.wording)
    previous = entry.previous if "fuzzy" in entry.flags and entry.previous else entry.source
    flags = _flagged(entry.flags, "fuzzy", True)
    return entry._replace(source=text.wording, previous=previous, flags=flags)


def _flagged(flags: tuple[str, ...], flag: str, is_set: bool) -> tuple[str, ...]:
    return (flag,) * is_set + tuple(other for other in flags if other != flag)


def _with_icu_flags(flags: tuple[str, ...], text: Text) -> tuple[str, ...]:
    others = tuple(flag for flag in flags if flag not in _ICU)
    return others + _ICU if "{" in text.wording else others


def _lasting_comments(entry: Entry) -> tuple[str, ...]:
    """gettext, and so Poedit, drops a flag that it does not know, but no comment."""
    if _GLOSSARY_FLAG in entry.flags and _GLOSSARY_COMMENT not in entry.comments:
        return (*entry.comments, _GLOSSARY_COMMENT)
    return entry.comments


def _line_ends(source: Source) -> list[int]:
    return [end.start() for end in re.finditer("\n", source.text)]


def _essence(entry: Entry) -> Entry:
    """Without what PO editors change to no effect: wrapping, and the order of flags."""
    return entry._replace(
        flags=tuple(sorted(set(entry.flags))),
        hints=("".join("".join(entry.hints).split()),),
        locations=(re.sub(r"[\s\u2068\u2069]", "", "".join(entry.locations)),),
    )


def _write(entry: Entry) -> str:
    import polib

    def field(name: str, text: str | None, prefix: str) -> list[str]:
        if text is None:
            return []
        lines = str(polib.POEntry(msgid=text)).rstrip("\n").split("\n")[:-1]
        return [prefix + line for line in (name + lines[0].removeprefix("msgid"), *lines[1:])]

    prefix = "#~ " if entry.is_obsolete else ""
    return "\n".join(
        [
            *(f"# {comment}".rstrip() for comment in entry.comments),
            *(f"#. {hint}" for hint in entry.hints),
            *(f"#: {location}" for location in entry.locations),
            *([f"#, {', '.join(entry.flags)}"] if entry.flags else []),
            *field("msgid", entry.previous, "#~| " if entry.is_obsolete else "#| "),
            *field("msgctxt", entry.key, prefix),
            *field("msgid", entry.source, prefix),
            *field("msgstr", entry.translation, prefix),
        ]
    )


def _in_utf8(header: Entry) -> Entry:
    """PO editors believe the header, so another charset would garble what is written here."""
    fields = header.translation
    if _UTF8.search(fields):
        return header
    others = [
        field for field in fields.split("\n") if field and "content-type:" not in field.lower()
    ]
    return header._replace(translation="\n".join([*others, f"Content-Type: {_CONTENT_TYPE}\n"]))


def _header(declared: Declarations, language: str) -> Entry:
    from babel.messages.plurals import get_plural

    fields = {
        "Project-Id-Version": declared.name,
        "PO-Revision-Date": f"{datetime.now(UTC):%Y-%m-%d %H:%M%z}",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": _CONTENT_TYPE,
        "Content-Transfer-Encoding": "8bit",
        "X-Source-Language": declared.language,
    }
    if language == ANY_LANGUAGE:
        fields["Language"] = ""
    else:
        fields["Plural-Forms"] = get_plural(language).plural_forms
    return Entry(None, "", "".join(f"{name}: {value}\n" for name, value in fields.items()))
