"""A book as plain strings in its own language. Renderers escape them and add no wording."""

from base64 import b64encode
from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from regelwerk.model.pack import Paper

Break = Literal["", "paragraph", "item", "inner-item"]


class Span(NamedTuple):
    text: str
    is_changed: bool = False
    """A house rule made it differ from the pack. One of the book's notices explains the mark."""
    is_strong: bool = False
    is_emphasised: bool = False
    link: str = ""
    """The anchor of a section."""
    icon: str = ""
    """One of the book's icons, which is printed in place of the text."""
    starts: Break = ""
    """It starts a new line, and its text is the item's bullet or number."""


Line = tuple[Span, ...]
"""Running text. The spans carry their own spaces; an empty table cell has none."""

Alignment = Literal["left", "center", "right"]


class Paragraph(NamedTuple):
    text: Line


class Note(NamedTuple):
    """A remark in small print."""

    text: Line


class OrderedList(NamedTuple):
    caption: str
    items: tuple[Line, ...]


class ItemList(NamedTuple):
    """A list within a text."""

    first: int | None
    """The first item's number; None for bullets."""
    items: tuple[Line, ...]


class Head(NamedTuple):
    text: str
    columns: int = 1
    """How many columns it spans."""


class Table(NamedTuple):
    caption: str
    """May be empty."""
    head: tuple[tuple[Head, ...], ...]
    """Up to two rows, each as wide as the table. Only the upper of two has spanning heads."""
    rows: tuple[tuple[Line, ...], ...]
    alignments: tuple[Alignment, ...]
    """One for each column."""
    key_columns: int = 1
    """How many columns at the left name their row."""


class WorkedExample(NamedTuple):
    title: str
    lines: tuple[Line, ...]


class Entry(NamedTuple):
    name: Line
    figures: Line
    texts: tuple[Line, ...]


class Catalogue(NamedTuple):
    """A table whose rows have texts, or more numbers than fit side by side."""

    caption: str
    entries: tuple[Entry, ...]


Block = Catalogue | Paragraph | Note | ItemList | OrderedList | Table | WorkedExample


class Section(NamedTuple):
    anchor: str
    """Unique in the book; of a to z, digits, `_` and `-`."""
    title: str
    blocks: tuple[Block, ...]


class Chapter(NamedTuple):
    anchor: str
    title: str
    blocks: tuple[Block, ...]
    """Those before its first section."""
    sections: tuple[Section, ...]
    is_appendix: bool = False


class Picture(NamedTuple):
    name: str
    format: str
    content: bytes
    uses: int

    @property
    def address(self) -> str:
        kind = "svg+xml" if self.format == "svg" else self.format
        return f"data:image/{kind};base64,{b64encode(self.content).decode()}"


class Book(NamedTuple):
    title: str
    subtitle: str
    language: str
    """As the pack names it, such as `de` or `pt_BR`."""
    notices: tuple[Line, ...]
    """To be read first: the house rules in force, and missing translations."""
    chapters: tuple[Chapter, ...]
    contents_title: str
    appendix_title: str
    """Stands over the appendices in the contents."""
    is_aid: bool = False
    """A player aid: no contents and no sections, set tightly on at most two pages."""
    paper: Paper = "a4"
    icons: Mapping[str, Picture] = MappingProxyType({})


def line(text: str) -> Line:
    return (Span(text),) if text else ()


def plain(text: Line) -> str:
    return "".join(span.text for span in text)
