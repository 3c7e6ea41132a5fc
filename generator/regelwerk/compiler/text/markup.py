"""Emphasis, lists, links and icons in a pack's prose: a subset of Markdown, read line by line."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

GAP = "\ufdd0"
"""Stands for a value while the markup is read, so that no value is ever taken for markup."""

_PROSE = re.compile(
    r"(?:passage|house_rule|ruling)\..+\.text|(?:value|type|rule|passage|ruling)\.[^.]+\.reason"
    r"|value\.[^.]+\.row\..+|rule\.[^.]+\.example\..+"
)
_INLINE_SIGN = re.compile(r"[*_\\]|\]\(")
_SIGN = re.compile(r"[*_\\\n]|\]\(")
_MARKER = re.compile(r"(?:[-*]|(?P<number>0|[1-9][0-9]{0,2})\.)[ \t]+(?=\S)")
_TO_ESCAPE = re.compile(r"[*\\]|\](?=\()|(?<!\w)_++|(?<!_)_++(?!\w)|(?<![^\n])[ \t]*+-(?=[ \t])")


class Run(NamedTuple):
    """Words in one style."""

    text: str
    is_strong: bool = False
    is_emphasised: bool = False
    link: str | None = None
    """What follows the `#`."""
    icon: str | None = None
    """Its file as written; `text` then has the words that stand for it."""


class TextLine(NamedTuple):
    indent: str
    marker: str
    """With its blanks, if the line starts an item of a list."""
    runs: tuple[Run, ...]


def is_prose(key: str) -> bool:
    """Whether the text with this key can have markup. Labels and messages cannot."""
    return _PROSE.fullmatch(key) is not None


def may_have_markup(wording: str) -> bool:
    return _SIGN.search(wording) is not None


def read_markup(wording: str) -> list[TextLine]:
    lines = wording.split("\n")
    markers = dict(_list_markers(lines)) if len(lines) > 1 else {}
    read = []
    for at, line in enumerate(lines):
        rest, marker = line.lstrip(" \t"), markers.get(at, "")
        read.append(TextLine(line.removesuffix(rest), marker, _runs(rest.removeprefix(marker))))
    return read


def without_markup(wording: str) -> str:
    """An icon becomes its words. Lines, and the signs that start items, stay."""
    if not _INLINE_SIGN.search(wording):
        return wording
    return "\n".join(
        indent + marker + "".join(run.text for run in runs)
        for indent, marker, runs in read_markup(wording)
    )


def has_markup(wording: str) -> bool:
    """Whether any of its signs is not printed as it stands. A list's numbers always are."""
    return may_have_markup(wording) and (
        without_markup(wording) != wording
        or any(line.marker.startswith(("-", "*")) for line in read_markup(wording))
    )


def as_text(wording: str) -> str:
    """Reads as `wording` would without any markup."""
    return escaped(wording) if has_markup(wording) else wording


def escaped(wording: str) -> str:
    return _TO_ESCAPE.sub(lambda signs: re.sub(r"\S", r"\\\g<0>", signs[0]), wording)


def _list_markers(lines: list[str]) -> Iterator[tuple[int, str]]:
    """A list has two items or more, and its numbers count up: one “- 2 to hit” is a minus."""
    found: list[tuple[int, int, re.Match[str] | None]] = []
    for at, line in enumerate(lines):
        rest = line.lstrip(" \t")
        indent, marker = len(line) - len(rest), _MARKER.match(rest)
        if rest and (marker or not found or not found[-1][2] or indent <= found[-1][1]):
            found.append((at, indent, marker))
    for is_list, group in groupby(found, key=lambda each: each[2] is not None):
        items = list(group) if is_list else []
        numbers = [
            int(marker["number"])
            for _at, indent, marker in items
            if marker and marker["number"] and indent <= items[0][1]
        ]
        counts_up = all(number == numbers[0] + step for step, number in enumerate(numbers))
        if len(items) > 1:
            yield from ((at, m[0]) for at, _in, m in items if m and (counts_up or not m["number"]))


def _runs(line: str) -> tuple[Run, ...]:
    if not _INLINE_SIGN.search(line):
        return (Run(line),) if line else ()
    return _marked_runs(line)


@lru_cache(maxsize=100_000)  # a check fills each text in, looks up its links and compares it
def _marked_runs(line: str) -> tuple[Run, ...]:
    from regelwerk.compiler.text.inline_markdown import tokens_of

    runs, depth = [], {"strong": 0, "em": 0}
    link: str | None = None
    for token in tokens_of(line):
        style = depth["strong"] > 0, depth["em"] > 0, link
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.tag == "a":
            link = str(token.attrs["href"])[1:] if token.nesting > 0 else None
        elif token.tag == "img":
            file = str(token.attrs["src"])
            words = "".join(child.content for child in token.children or ())
            stem = file.rpartition("/")[2].partition(".")[0]
            runs.append(Run(words if words.strip() else stem, *style, file))
        elif token.content:
            runs.append(Run(token.content, *style))
    return tuple(runs)
