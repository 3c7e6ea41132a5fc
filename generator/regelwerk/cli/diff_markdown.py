"""A comparison as Markdown for a pull request. Whatever a pack writes stays text."""

from collections.abc import Iterable, Iterator

from regelwerk.book.markdown import escaped
from regelwerk.messages import render
from regelwerk.play.comparison.sections import Entry, Section


def section_lines(sections: Iterable[Section], language: str) -> Iterator[str]:
    for title, entries in sections:
        yield from ("", f"### {title.render(language)}", "")
        for entry in entries:
            yield from _entry(entry, language)


def inline(wording: object, language: str) -> str:
    """On one line. An arrow between spaces is no markup, and reads better unescaped."""
    return escaped(render(wording, language)).replace(r" -\> ", " -> ")


def _entry(entry: Entry, language: str) -> Iterator[str]:
    yield f"- {inline(entry.line, language)}"
    yield from (f"  - {inline(line, language)}" for line in entry.below)
    if entry.patch:
        # A formula has a backtick only in a comment, and the patch has no comments.
        yield from (f"  {line}" for line in ("```diff", *entry.patch, "```"))
