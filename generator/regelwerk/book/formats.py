"""The formats that a book is written in."""

from collections.abc import Mapping
from importlib import import_module
from typing import NamedTuple

from regelwerk.book.direction import directed
from regelwerk.book.document import Book
from regelwerk.book.marks import SIGNATURE


class Format(NamedTuple):
    module: str
    """Has `render(book) -> bytes`. It is imported only when needed."""
    endings: tuple[str, ...]


FORMATS: Mapping[str, Format] = {
    "html": Format("html", (".html", ".htm")),
    "pdf": Format("pdf", (".pdf",)),
    "md": Format("markdown", (".md", ".markdown")),
}


def render(book: Book, format: str) -> bytes:
    """A PDF may raise one of `refusals`; `store.books.book_content` words them."""
    content: bytes = import_module(f"regelwerk.book.{FORMATS[format].module}").render(
        directed(book)
    )
    return content


def format_of(ending: str) -> str | None:
    return next((name for name, of in FORMATS.items() if ending.lower() in of.endings), None)


def is_book(content: bytes) -> bool:
    """Whether `render` made it. A file that merely mentions the signature does not count."""
    if content.startswith(b"%PDF-"):
        return f"/Keywords({SIGNATURE})/Creator(Typst".encode() in content
    return f"<!-- {SIGNATURE} -->".encode() in content[:200].splitlines()[:2]
