"""What all formats write alike."""

import re
from itertools import groupby

from regelwerk.book.document import Book, Line, Span

SIGNATURE = "Written by Regelwerk. Change the pack instead of this file."
CHANGE_MARK = "◆"
"""Follows a changed value, so that it shows without colour."""

# Not `\s`, which would take the no-break spaces out of numbers.
_BLANKS = re.compile("[\x00-\x20\x7f-\x9f\u2028\u2029]+")
_NO_CHARACTERS = re.compile("[\ufeff\ufffe\uffff]")


def flowing(text: str) -> str:
    """With one space for each run of spaces, line ends and control characters."""
    return _BLANKS.sub(" ", _NO_CHARACTERS.sub("", text))


def runs(text: Line) -> list[Span]:
    """Neighbouring spans of one kind as one, so that a change is marked once."""
    joined = []
    for _kind, group in groupby(text, key=lambda span: span[1:]):
        spans = list(group)
        if spans[0].icon or spans[0].starts:
            joined += [span._replace(text=flowing(span.text)) for span in spans]
        else:
            joined.append(Span(flowing("".join(span.text for span in spans)), *spans[0][1:]))
    return joined


def chapter_numbers(book: Book) -> dict[str, str]:
    """By anchor: 1, 2, 3 for the chapters, A, B, C for the appendices, nothing in an aid."""
    numbers = {}
    for is_appendix in (False, True):
        chapters = [chapter for chapter in book.chapters if chapter.is_appendix == is_appendix]
        for index, chapter in enumerate(chapters):
            number = chr(ord("A") + index) if is_appendix else str(index + 1)
            numbers[chapter.anchor] = "" if book.is_aid else number
    return numbers
