"""The words of a text as its author wrote them, and the notes that accept a warning."""

import re
from collections.abc import Iterator
from contextlib import suppress

from regelwerk.compiler.text.braces import has_braces
from regelwerk.compiler.text.parser import Parser, Part, Placeholder, parse
from regelwerk.model.pack import Declarations, Text, Translation
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place

_NOT_READ = re.compile(
    r"\]\((?:#[^\s()]*+|[^()\n]{1,200}\.(?i:png|jpe?g|svg)>?)\)|(?:\A|\n[ \t]*+)[\d\0]{1,3}\.(?= )"
)
"""Where a link or an icon leads, and the number of an item."""


def parts_of(text: Text, declared: Declarations) -> list[Part]:
    if not has_braces(text.wording):
        return [text.wording]
    return parse(text.wording, text.place, declared.values)


def prose(parts: list[Part], case: str = "") -> Iterator[tuple[str, str]]:
    """What stands outside the placeholders' names, each piece with the case that it is in."""
    for part in parts:
        if isinstance(part, str):
            yield _NOT_READ.sub(" ", part), case
        elif isinstance(part, Placeholder):
            for inner, branch in part.branches.items():
                yield from prose(branch, inner)


def prose_spans(text: Text, declared: Declarations) -> Iterator[tuple[int, int]]:
    """Where its wording has such pieces. A malformed placeholder ends them."""
    parser = Parser(text.wording, text.place, declared.values)
    with suppress(Mistake):
        parser.parts()
    unread = [found.span() for found in _NOT_READ.finditer(text.wording)]
    for start, end, *_rest in sorted(parser.literals):
        for first, last in unread:
            if first < end and last > start:
                yield start, max(start, first)
                start = min(last, end)
        yield start, end


def remarks_on(translation: Translation, key: str) -> str:
    return "\n".join(translation.remarks.get(key, ()))


def narrowed(place: Place, written: str) -> Place:
    """The words within a text, if the file spells them so and only once."""
    found = list(re.finditer(rf"(?<![\w.=]){re.escape(written)}(?!\w)", place.text))
    if len(found) != 1:
        return place
    return Place(place.source, place.start + found[0].start(), place.start + found[0].end())
