"""Reads a PO file strictly and with positions.

polib and Babel both read a string without its closing quote as a shorter text, and neither says
where an entry is.
"""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from regelwerk.compiler.translations import _
from regelwerk.messages import Message
from regelwerk.model.problems import Mistake, Note, Problem
from regelwerk.model.source import Place, Source

_LINE = re.compile(
    r"""[ \t]*+(?P<obsolete>\#~)?+[ \t]*+
    (?: (?P<previous>(?(obsolete)\||\#\|))?+[ \t]*+(?P<keyword>msg[a-z_]++(?:\[\d\])?+)?+[ \t]*+
        "(?P<string>(?:[^"\\\r\n]++|\\[^\r\n])*+)"[ \t]*+
      | \#(?P<kind>[.:,=|]?+)[ \t]?+(?P<comment>[^\r\n]*+)
      | (?P<rest>[^\r\n]*+) )
    (?:\r\n?|\n|\Z)""",
    re.VERBOSE,
)
_COMMA = re.compile(r"\s*,\s*")
_ESCAPE = re.compile(r"\\(.)")
_ESCAPES = dict(zip('ntr"\\abfv', '\n\t\r"\\\a\b\f\v', strict=True))
_ORDER = ("msgctxt", "msgid", "msgstr")


class Entry(NamedTuple):
    key: str | None
    """Its `msgctxt`."""
    source: str
    translation: str
    flags: tuple[str, ...] = ()
    previous: str | None = None
    """The source that a fuzzy translation was made for."""
    comments: tuple[str, ...] = ()
    """The translator's."""
    hints: tuple[str, ...] = ()
    """Regelwerk's comments for the translator."""
    locations: tuple[str, ...] = ()
    is_obsolete: bool = False

    @property
    def is_header(self) -> bool:
        return self.key is None and not self.source


class Written(NamedTuple):
    entry: Entry
    place: Place
    translation_place: Place


def read_po(source: Source) -> tuple[tuple[Written, ...], tuple[Problem, ...]]:
    """The entries that could be read, and the mistakes in the others."""
    return _read(source.name, source.path, source.text)


@lru_cache(maxsize=16)
def _read(name: str, path: str, text: str) -> tuple[tuple[Written, ...], tuple[Problem, ...]]:
    source = Source(name, path, text)
    entries: list[Written] = []
    problems: list[Problem] = []
    first_places: dict[str, Place] = {}
    for lines in _split(text):
        try:
            written = _entry(source, lines)
        except Mistake as mistake:
            problems.append(mistake.problem)
            continue
        key, place = written.entry.key, written.translation_place
        if key and not written.entry.is_obsolete and first_places.setdefault(key, place) != place:
            cause = _("“{key}” is translated here for the second time.", key=key)
            note = Note(first_places[key], _("This is the first time."))
            remedy = _("Keep one of the two entries, and delete the other.")
            problems.append(Problem("duplicate-entry", place, cause, remedy, (note,)))
        else:
            entries.append(written)
    return tuple(entries), tuple(problems)


def _split(text: str) -> list[list[re.Match[str]]]:
    """An entry ends with the last line of its `msgstr`."""
    entries: list[list[re.Match[str]]] = [[]]
    in_translation = False
    for line in _LINE.finditer(text):
        _obsolete, previous, keyword, _string, _kind, comment, rest = line.groups()
        if rest == "":
            continue
        if not in_translation and rest is None:  # most lines
            entries[-1].append(line)
            in_translation = keyword is not None and keyword.startswith("msgstr")
            continue
        if rest is not None:
            keyword = rest.split()[0] if rest.startswith("msg") else None
        goes_on = comment is None and not previous and (not keyword or keyword[:6] == "msgstr")
        if in_translation and not goes_on:
            entries.append([])
            in_translation = False
        entries[-1].append(line)
        in_translation = in_translation or (keyword or "")[:6] == "msgstr"
    # Comments after the last entry belong to none.
    return entries if any(line["comment"] is None for line in entries[-1]) else entries[:-1]


def _entry(source: Source, lines: list[re.Match[str]]) -> Written:
    pieces: dict[str, list[str]] = {}
    comments: dict[str, list[str]] = {"": [], ".": [], ":": [], ",": [], "|": []}
    field, start = "", 0
    for line in lines:
        _obsolete, previous, keyword, string, kind, comment, rest = line.groups()
        if comment is not None:
            comments["," if kind == "=" else kind].append(comment.rstrip())  # both hold flags
            continue
        if rest is not None:
            raise _unreadable(Place(source, *line.span("rest")))
        if keyword:
            field, start = ("|" if previous else "") + keyword, line.start("string") - 1
            if field in pieces or (keyword not in _ORDER and not previous):
                raise _misshapen(Place(source, *line.span("keyword")))
        elif not field:
            raise _misshapen(Place(source, *line.span("string")))
        if "\\" in string:
            string = _unescaped(string, Place(source, *line.span("string")))
        pieces.setdefault(field, []).append(string)
    strings = {name: "".join(own) for name, own in pieces.items()}
    last = lines[-1]
    end = last.start() + len(last[0].rstrip())
    if field != "msgstr" or "msgid" not in strings:
        raise _misshapen(Place(source, start, end))
    entry = Entry(
        strings.get("msgctxt"),
        normalize("NFC", strings["msgid"]),
        normalize("NFC", strings["msgstr"]),
        tuple(filter(None, _COMMA.split(",".join(comments[","])))) if comments[","] else (),
        strings.get("|msgid"),
        tuple(comments[""]),
        tuple(comments["."]),
        tuple(comments[":"]),
        bool(last["obsolete"]),
    )
    return Written(entry, Place(source, lines[0].start(), end), Place(source, start, end))


def _unescaped(string: str, place: Place) -> str:
    for escape in _ESCAPE.finditer(string):
        if escape[1] not in _ESCAPES:
            at = Place(place.source, place.start + escape.start(), place.start + escape.end())
            cause = _("“{text}” has no meaning in a PO file.", text=escape[0])
            raise Mistake("po-backslash", at, cause, _("Write a backslash twice."))
    return _ESCAPE.sub(lambda escape: _ESCAPES[escape[1]], string)


def _unreadable(place: Place) -> Mistake:
    quotes = _ESCAPE.sub("", place.text).count('"')
    remedy: Message = _('Start and end the text of each line with a plain ".')
    if quotes > 2:
        cause = _("A quotation mark inside this text ends it too early.")
        remedy = _('Put a backslash before it, as in \\", or use typographic marks.')
    elif quotes == 2:
        cause = _("Something stands outside the quotation marks of this line.")
    else:
        cause = _("A quotation mark is missing in this line.")
    return Mistake("po-quote", place, cause, remedy)


def _misshapen(place: Place) -> Mistake:
    return Mistake(
        "po-entry",
        place,
        _("This entry has a line too many or too few."),
        _("An entry is one msgctxt, one msgid and one msgstr. Plurals go inside the text."),
    )
