"""A book as one HTML page that needs no script and no network."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from regelwerk.book import marks
from regelwerk.book.document import Block, Book, Picture
from regelwerk.compiler.text.direction import is_right_to_left

_REPEATED_BYTES = 500_000


def render(book: Book) -> bytes:
    page = _environment().get_template("book.html.jinja")
    numbers, direction = (
        marks.chapter_numbers(book),
        "rtl" if is_right_to_left(book.language) else "ltr",
    )
    return page.render(book=book, numbers=numbers, direction=direction).encode()


def fragment(blocks: Sequence[Block], icons: Mapping[str, Picture]) -> str:
    """One text's paragraphs and lists, for another page to show."""
    return (
        _environment().get_template("preview.html.jinja").render(blocks=blocks, icons=icons).strip()
    )


def _is_shared(icon: Picture) -> bool:
    """An icon on every card is held once, by the style sheet."""
    return (icon.uses - 1) * len(icon.content) > _REPEATED_BYTES


def _printable(value: object) -> object:
    """What a macro gives is of a subclass, and finished."""
    return marks.flowing(value) if type(value) is str else value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        finalize=_printable,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.globals.update(marks=marks, is_shared=_is_shared)
    return environment
