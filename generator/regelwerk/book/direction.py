"""A book in a right-to-left language, with its numbers kept in order in every format."""

from regelwerk.book.document import (
    Block,
    Book,
    Catalogue,
    Entry,
    ItemList,
    Line,
    Note,
    OrderedList,
    Paragraph,
    Section,
    Table,
    WorkedExample,
)
from regelwerk.compiler.text.direction import is_right_to_left, with_isolated_numbers


def directed(book: Book) -> Book:
    if not is_right_to_left(book.language):
        return book
    chapters = (
        chapter._replace(
            title=_text(chapter.title),
            blocks=tuple(map(_block, chapter.blocks)),
            sections=tuple(map(_section, chapter.sections)),
        )
        for chapter in book.chapters
    )
    notices = tuple(map(_line, book.notices))
    return book._replace(title=_text(book.title), notices=notices, chapters=tuple(chapters))


def _section(section: Section) -> Section:
    return Section(section.anchor, _text(section.title), tuple(map(_block, section.blocks)))


def _block(block: Block) -> Block:
    match block:
        case Paragraph(text) | Note(text):
            return block._replace(text=_line(text))
        case ItemList(first, items):
            return ItemList(first, tuple(map(_line, items)))
        case OrderedList(title, lines) | WorkedExample(title, lines):
            return type(block)(_text(title), tuple(map(_line, lines)))
        case Catalogue(caption, entries):
            turned = (Entry(_line(a), _line(b), tuple(map(_line, c))) for a, b, c in entries)
            return Catalogue(_text(caption), tuple(turned))
        case Table(caption, head, rows):
            return block._replace(
                caption=_text(caption),
                head=tuple(tuple(h._replace(text=_text(h.text)) for h in row) for row in head),
                rows=tuple(tuple(map(_line, row)) for row in rows),
            )


def _line(line: Line) -> Line:
    texts = with_isolated_numbers([span.text for span in line])
    return tuple(span._replace(text=text) for span, text in zip(line, texts, strict=True))


def _text(text: str) -> str:
    return with_isolated_numbers([text])[0]
