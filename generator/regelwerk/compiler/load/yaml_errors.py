"""Finds the slip behind a YAML syntax error, which often lies before where the parser stops."""

import re
from collections.abc import Iterator
from typing import Any

from regelwerk.compiler.load import _
from regelwerk.compiler.load.slips import (
    cut_by_comment,
    missing_space,
    needs_quotes,
    nested_too_deeply,
    shortened,
)
from regelwerk.model.problems import Mistake, Note
from regelwerk.model.source import Place, Source

_LONGEST_LOOK = 5_000
_KEY = r"[\w.-]{1,100}+"
_LEAD = r" *+(?:- +)?"
_QUOTED = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\n]|'')*+'"""
_TAB = re.compile(r" *(?:- *)?(\t)")
_GLUED = re.compile(rf"{_LEAD}((?![A-ZÄÖÜ]\w*:[a-z]){_KEY}:(?!//)[^ \t].*)")
_GLUED_IN_BRACES = re.compile(rf"[{{,] *+({_KEY}:[{{\[\"'][^,}}]*)")
_ENTRY = re.compile(rf"{_LEAD}{_KEY} *:[ \t]+(\S.*)")
_ENTRY_IN_BRACES = re.compile(rf"[{{,] *+{_KEY}: +")
_END_IN_BRACES = re.compile(rf", *+{_KEY}: |\}}[\]}}, ]*$|$")
_STARTS_WITH_SIGN = re.compile(
    rf"\{{ *{_KEY} *[,}}]|\{{\{{|\[[^\[\]]*\] *[^\s#,\]}}]|(?:{_QUOTED}) *[^\s#,\]}}]"
    r"|[@`%*&!,\]}]|[-?] |[|>](?![-+\d]* *(?:#|$))"
)
_RUNAWAY_QUOTE = re.compile(rf"(?:^{_LEAD}|: +|[\[,] *)(?:{_QUOTED}|([\"']))")


def explain(error: Any, source: Source, last_start: int, open_brackets: list[int]) -> Mistake:
    """`last_start` is that of the last thing read well; `open_brackets` are offsets."""
    text = source.text
    stop = min(error.problem_mark.index, len(text.rstrip()))
    here = Place(source, stop, min(stop + 1, len(text)))
    if "depth" in error.problem:  # the parser reads ahead, and may meet its own limit first
        return nested_too_deeply(here)
    if "escape" in error.problem or "hexdecimal" in error.problem:
        return Mistake(
            "backslash-in-quotes",
            here,
            _("Between double quotes, a backslash has a special meaning."),
            _("Write it twice (\\\\), or put the text in single quotes."),
        )
    if "quoted scalar" in (error.context or ""):
        return _unclosed_quote(
            Place(source, error.context_mark.index, error.context_mark.index + 1)
        )
    first = min(open_brackets[0] if open_brackets else last_start, stop)
    lines = list(_lines(source, max(first, stop - _LONGEST_LOOK), stop))
    if tab := _TAB.match(lines[-1].text):
        return Mistake(
            "tab-indentation",
            _part(lines[-1], *tab.span(1)),
            _("This line is indented with a tab."),
            _("Indent with spaces, two for each level."),
        )
    for line in lines:
        if mistake := _slip_in(line, stop, bool(open_brackets)):
            return mistake
    if open_brackets:
        return _unclosed_bracket(Place(source, open_brackets[-1], open_brackets[-1] + 1))
    return _misplaced(error, here, lines)


def _lines(source: Source, start: int, stop: int) -> Iterator[Place]:
    """The lines that hold these offsets and those between, without blanks at their ends."""
    text = source.text
    start = text.rfind("\n", 0, start) + 1
    while start <= stop:
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        yield Place(source, start, start + len(text[start:end][:_LONGEST_LOOK].rstrip()))
        start = end + 1


def _part(line: Place, start: int, end: int) -> Place:
    return Place(line.source, line.start + start, line.start + end)


def _slip_in(line: Place, stop: int, in_brackets: bool) -> Mistake | None:
    if glued := _GLUED.match(line.text) or _GLUED_IN_BRACES.search(line.text):
        return missing_space(_part(line, *glued.span(1)))
    entry = _ENTRY.match(line.text)
    if entry and _STARTS_WITH_SIGN.match(entry[1]) and not _ends_in_open_quote(entry[1]):
        return needs_quotes(_part(line, *entry.span(1)), entry[1][0])
    for quote in _RUNAWAY_QUOTE.finditer(line.text):
        if quote[1] and line.start + quote.start(1) < stop:
            return _unclosed_quote(_part(line, *quote.span(1)))
    if in_brackets:
        return _slip_in_braces(line, stop)
    if entry and line.start + entry.start(1) <= stop < line.end and line.source.text[stop] == ":":
        return needs_quotes(_part(line, *entry.span(1)), ":")
    return None


def _ends_in_open_quote(value: str) -> bool:
    return value[0] in "\"'" and value.count(value[0]) == 1


def _slip_in_braces(line: Place, stop: int) -> Mistake | None:
    text = line.text
    for entry in _ENTRY_IN_BRACES.finditer(text):
        end = _END_IN_BRACES.search(text, entry.end())
        place = _part(line, entry.end(), end.start() if end else len(text))
        value = place.text
        if not value or place.start > stop:
            continue
        if _STARTS_WITH_SIGN.match(value):
            return needs_quotes(place, value[0])
        if value[0] in "{[\"'":
            continue
        if sign := re.search(r"[{\[]", value):
            return needs_quotes(place, sign[0])
        if " #" in value and place.end < line.end:
            return cut_by_comment(place)
        if ": " in value:
            return Mistake(
                "second-colon",
                place,
                _("“{text}” holds a further colon.", text=shortened(value)),
                _("Put a comma between two entries, or put a text with a colon in quotes."),
            )
    return None


def _unclosed_quote(place: Place) -> Mistake:
    return Mistake(
        "unclosed-quote",
        place,
        _("The quote that opens here is not closed."),
        _("End the text with the same sign: {sign}", sign=place.text),
    )


def _unclosed_bracket(place: Place) -> Mistake:
    return Mistake(
        "unclosed-bracket",
        place,
        _("The bracket that opens here is not closed, or a comma in it is missing or doubled."),
        _(
            "Put one comma between the entries, and “{sign}” after the last.",
            sign="]" if place.text == "[" else "}",
        ),
    )


def _misplaced(error: Any, here: Place, lines: list[Place]) -> Mistake:
    if "expected ':'" in error.problem:
        start = error.context_mark.index
        first = Place(here.source, start, start + 1)
        return _missing_dash(first) if first.text == "{" else _missing_colon(first)
    line = lines[-1]
    before = here.source.text[line.start : here.start]
    if here.text == ":":
        for earlier in lines[:-1]:
            text = earlier.text.lstrip()
            indent = len(earlier.text) - len(text)
            if text[:1].isalnum() and ":" not in text and not before[:indent].strip():
                return _missing_colon(_part(earlier, indent, len(earlier.text)))
    if here.text == ":" or (not before.strip() and here.text not in "@`%,]}"):
        return _wrong_indentation(line)
    return Mistake(
        "unexpected-sign",
        here,
        _("“{sign}” cannot stand here.", sign=here.text),
        _("Check the brackets and quotes in this line. If this is text, put all of it in quotes."),
    )


def _wrong_indentation(line: Place) -> Mistake:
    """The parser stops at the first line that cannot follow, which is often not the moved one."""
    source = line.source
    around = _lines(
        source, max(line.start - _LONGEST_LOOK, 0), min(line.end + 500, len(source.text))
    )
    filled = [other for other in around if other.text.lstrip()[:1] not in ("", "#")]
    above = [other for other in filled if other.start < line.start]
    below = [other for other in filled if other.start > line.start]
    suspects = [line, *above[-1:]]
    depth = _indent(line)
    if len(above) > 1 and depth > _indent(above[-1]):
        opens = above[-2].text.endswith(":")
        if any(_indent(peer) == depth for peer in (below[:1] if opens else above[-2:-1])):
            suspects.reverse()
    elif outer := [other for other in above[:-1] if _indent(other) < depth]:
        # The entry that this line falls into may have been moved left, or its first line right.
        first_inner = above[above.index(outer[-1]) + 1]
        suspects = [line, first_inner if first_inner is above[-1] else outer[-1]]
    likely, *others = (_part(each, _indent(each), len(each.text)) for each in suspects)
    return Mistake(
        "wrong-indentation",
        likely,
        _("The indentation of this line does not fit the lines around it."),
        _(
            "Start entries that belong together in the same column. "
            "If this line continues a text, put the whole text in quotes."
        ),
        *(Note(other, _("Or this line is the one that has moved.")) for other in others),
    )


def _indent(line: Place) -> int:
    return len(line.text) - len(line.text.lstrip())


def _missing_dash(place: Place) -> Mistake:
    return Mistake(
        "missing-dash",
        place,
        _("This line starts with neither a dash nor a name."),
        _("Start each item of a list with “- ”, and each other entry with “name: ”."),
    )


def _missing_colon(place: Place) -> Mistake:
    return Mistake(
        "missing-colon",
        place,
        _("This line has no colon after its name."),
        _("Write “name: value”. If the line continues a text, indent it further."),
    )
