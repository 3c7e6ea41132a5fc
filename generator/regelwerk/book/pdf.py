"""A book as a PDF. Its text reaches Typst as JSON, so none of it is ever read as markup."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import typst
from babel import Locale

from regelwerk.book import marks
from regelwerk.book.document import (
    Block,
    Book,
    Catalogue,
    ItemList,
    Line,
    Note,
    OrderedList,
    Paragraph,
    Table,
    WorkedExample,
    line,
    plain,
)
from regelwerk.book.fonts import font_order, fonts_for
from regelwerk.book.refusals import AidTooLong, Unprintable, UnprintableIcon
from regelwerk.compiler.text.direction import is_right_to_left

_TEMPLATES = Path(__file__).parent / "templates"
_BOOK_POINTS = 11.0
_AID_POINTS = (10.0, 9.5, 9.0, 8.5, 8.0, 7.5, 7.0, 6.5)
_AID_DATA = 400_000
"""Far more characters of JSON than two pages hold; typesetting that much would only take time."""

_ENDLESS_WORD = re.compile(r"[^\s/]{16}(?=\w[^\s/]{15})")
_MISSING_GLYPH = re.compile(r'the text `"(.+?)"` could not be displayed')
_BAD_PICTURE = re.compile(r"\b(?:SVG|image)\b")
_TOO_LONG = "aid-too-long"


def render(book: Book) -> bytes:
    data = json.dumps(_book(book), ensure_ascii=False)
    icons = json.dumps({name: (i.format, list(i.content)) for name, i in book.icons.items()})
    try:
        return _fitted(data, icons, book, _fonts(of_system=False))
    except Unprintable:
        return _fitted(data, icons, book, _fonts(of_system=True))


@cache
def _fonts(*, of_system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=of_system)


def _fitted(data: str, icons: str, book: Book, fonts: typst.Fonts) -> bytes:
    if book.is_aid and len(data) > _AID_DATA:
        raise AidTooLong
    compiler = typst.Compiler(_TEMPLATES / "book.typ", root=_TEMPLATES, font_paths=fonts)
    order = json.dumps(font_order(data, book.language, fonts.families()))
    for points in _AID_POINTS if book.is_aid else [_BOOK_POINTS]:
        inputs = {
            "book": data,
            "icons": icons,
            "fonts": order,
            "points": str(points),
            "too-long": _TOO_LONG,
        }
        try:
            # PDF/UA makes a missing glyph an error instead of an empty box.
            content = compiler.compile(format="pdf", sys_inputs=inputs, pdf_standards=["ua-1"])
        except typst.TypstError as error:
            if _MISSING_GLYPH.search(error.message):
                raise _unprintable(error.diagnostic, book.language) from None
            if _BAD_PICTURE.search(error.message):
                raise UnprintableIcon(error.message) from None
            if _TOO_LONG not in error.message:
                raise
        else:
            assert isinstance(content, bytes)
            return content
    raise AidTooLong


def _unprintable(diagnostic: str, language: str) -> Unprintable:
    """Names a letter if it can. Marks and invisible signs, which Typst escapes, say little."""
    missing = min(_MISSING_GLYPH.findall(diagnostic), key=lambda text: "\\" in text)
    return Unprintable(missing, next(iter(fonts_for(missing[0], language)), None))


def _book(book: Book) -> dict[str, object]:
    numbers, locale = marks.chapter_numbers(book), Locale.parse(book.language)
    return {
        "title": _title(book.title),
        "subtitle": _text(book.subtitle),
        "language": locale.language,
        "region": locale.territory if (locale.territory or "").isalpha() else None,
        "is-right-to-left": is_right_to_left(book.language),
        "signature": marks.SIGNATURE,
        "change-mark": marks.CHANGE_MARK,
        "notices": [_line(notice) for notice in book.notices],
        "contents-title": _text(book.contents_title),
        "appendix-title": _text(book.appendix_title),
        "paper": book.paper,
        "is-aid": book.is_aid,
        "chapters": [
            {
                "number": numbers[chapter.anchor],
                "title": _title(chapter.title),
                "is-appendix": chapter.is_appendix,
                "blocks": _blocks(chapter.blocks),
                "sections": [
                    {
                        "anchor": section.anchor,
                        "title": _title(section.title),
                        "blocks": _blocks(section.blocks),
                    }
                    for section in chapter.sections
                ],
            }
            for chapter in book.chapters
        ],
    }


def _blocks(blocks: Iterable[Block]) -> list[dict[str, object]]:
    return [_block(block) for block in blocks]


def _block(block: Block) -> dict[str, object]:
    match block:
        case Paragraph(text):
            return {"kind": "paragraph", "text": _line(text)}
        case Note(text):
            return {"kind": "note", "text": _line(text)}
        case ItemList(first, items):
            return {"kind": "items", "first": first, "lines": [*map(_line, items)]}
        case OrderedList(caption, items):
            return {"kind": "steps", "caption": _text(caption), "lines": [*map(_line, items)]}
        case WorkedExample(title, lines):
            return {"kind": "example", "caption": _text(title), "lines": [*map(_line, lines)]}
        case Catalogue(caption, entries):
            listed = [(_line(e.name), _line(e.figures), [*map(_line, e.texts)]) for e in entries]
            return {"kind": "catalogue", "caption": _text(caption), "entries": listed}
        case Table():
            return {
                "kind": "table",
                "caption": _text(block.caption),
                "keys": block.key_columns,
                "columns": _columns(block),
                "rows": [[_line(cell) for cell in row] for row in block.rows],
            }


def _columns(table: Table) -> list[dict[str, object]]:
    """With the few cells and words that decide a width, since measuring all would be slow."""
    levels = [
        [(group, _text(head.text)) for group, head in enumerate(row) for _ in range(head.columns)]
        for row in table.head
    ]
    columns: list[dict[str, object]] = []
    for index, alignment in enumerate(table.alignments):
        cells = [row[index] for row in table.rows]
        words = [
            (span._replace(text=word),)
            for cell in cells
            for span in marks.runs(cell)
            for word in ([span.text] if span.icon else _words(span.text))
        ]
        heads = [level[index] for level in levels]
        columns.append(
            {
                "index": index,
                "alignment": alignment,
                "heads": heads,
                "head-words": _longest(line(word) for _, text in heads for word in _words(text)),
                "cells": _longest(cells),
                "words": _longest(words),
            }
        )
    return columns


def _words(text: str) -> list[str]:
    return re.split("[ \u200b]", _text(text))


def _longest(lines: Iterable[Line]) -> list[object]:
    def length(text: Line) -> int:
        return len(plain(text)) + sum(span.is_changed for span in text)

    return [_line(text) for text in sorted(dict.fromkeys(lines), key=length)[-5:]]


def _line(text: Line) -> list[tuple[object, ...]]:
    """Plain words go without their empty marks."""
    return [
        (_text(span.text), *span[1:]) if any(span[1:]) else (_text(span.text),)
        for span in marks.runs(text)
    ]


def _title(text: str) -> str:
    """PDF/UA allows no empty title."""
    return _text(text).strip() or "–"


def _text(text: str) -> str:
    """Typst lets a word that fits no line run off the page, so such words get places to break."""
    return _ENDLESS_WORD.sub("\\g<0>\u200b", marks.flowing(text))
