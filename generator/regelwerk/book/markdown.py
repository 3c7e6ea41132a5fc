"""A book as CommonMark with pipe tables. Only the model's own marks become markup."""

import re
from collections.abc import Iterable, Iterator

from regelwerk.book.document import (
    Block,
    Book,
    Catalogue,
    Chapter,
    ItemList,
    Line,
    Note,
    OrderedList,
    Paragraph,
    Span,
    Table,
    WorkedExample,
    line,
)
from regelwerk.book.marks import CHANGE_MARK, SIGNATURE, chapter_numbers, runs
from regelwerk.compiler.text.direction import is_right_to_left

# Beyond CommonMark: maths, template braces, emoji names, and addresses that would become links.
_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~$^{}@]|:(?=[\w/+-])|(?<=www)\.", re.IGNORECASE)
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=:]))")
_RULERS = {"left": ":--", "center": ":-:", "right": "--:"}


def render(book: Book) -> bytes:
    parts = list(filter(None, _parts(book)))
    if is_right_to_left(book.language):
        parts = ['<div dir="rtl">', *parts, "</div>"]
    parts += [f"[{name}]: {icon.address}" for name, icon in book.icons.items()]
    return ("\n\n".join([f"<!-- {SIGNATURE} -->", *parts]) + "\n").encode()


def escaped(text: str) -> str:
    """Plain text on one line, which may stand at the start of a paragraph."""
    return _paragraph(line(text))


def _parts(book: Book) -> Iterator[str]:
    numbers = chapter_numbers(book)
    yield f"# {_text(book.title)}"
    yield _italic(line(book.subtitle))
    for notice in book.notices:
        yield f"> {_paragraph(notice)}"
    if not book.is_aid:
        yield f"## {_text(book.contents_title)}"
        yield _contents((c for c in book.chapters if not c.is_appendix), numbers)
        if appendices := [chapter for chapter in book.chapters if chapter.is_appendix]:
            yield _caption(book.appendix_title)
            yield _contents(appendices, numbers)
    for chapter in book.chapters:
        yield f"## {_anchor(chapter.anchor)}{_title(chapter, numbers)}"
        yield from _blocks(chapter.blocks)
        for section in chapter.sections:
            yield f"### {_anchor(section.anchor)}{_text(section.title)}"
            yield from _blocks(section.blocks)


def _anchor(anchor: str) -> str:
    """Each viewer derives other anchors from a heading's words."""
    return f'<a id="{anchor}"></a>'


def _title(chapter: Chapter, numbers: dict[str, str]) -> str:
    return _text(f"{numbers[chapter.anchor]} {chapter.title}")


def _contents(chapters: Iterable[Chapter], numbers: dict[str, str]) -> str:
    lines = []
    for chapter in chapters:
        lines.append(f"- [{_title(chapter, numbers)}](#{chapter.anchor})")
        lines += [f"  - [{_text(part.title)}](#{part.anchor})" for part in chapter.sections]
    return "\n".join(lines)


def _blocks(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case Paragraph(text):
                yield _paragraph(text)
            case Note(text):
                yield _italic(text)
            case ItemList(None, items):
                yield "\n".join(f"- {_paragraph(item)}" for item in items)
            case ItemList(int(first), items):
                yield "\n".join(f"{n}. {_paragraph(item)}" for n, item in enumerate(items, first))
            case OrderedList(caption, items):
                yield _caption(caption)
                yield "\n".join(f"{n}. {_paragraph(item)}" for n, item in enumerate(items, 1))
            case WorkedExample(title, lines):
                paragraphs = filter(None, [_caption(title), *map(_paragraph, lines)])
                yield "\n>\n".join(f"> {paragraph}" for paragraph in paragraphs)
            case Catalogue(caption, entries):
                yield _caption(caption)
                for name, figures, texts in entries:
                    yield f"#### {_inline(name)}"
                    yield from map(_paragraph, (figures, *texts))
            case Table():
                yield _caption(block.caption)
                yield _table(block)


def _table(table: Table) -> str:
    """Markdown has exactly one row of heads, so two become “upper: lower”."""
    levels = [[head.text for head in row for _ in range(head.columns)] for row in table.head]
    heads = [
        _text(": ".join(level[column] for level in levels if level[column]))
        for column in range(len(table.alignments))
    ]
    rulers = [_RULERS[alignment] for alignment in table.alignments]
    rows = [heads, rulers, *([_inline(cell) for cell in row] for row in table.rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _caption(text: str) -> str:
    return _emphasised(_text(text), "**", "strong", "", "")


def _italic(text: Line) -> str:
    return _emphasised(_inline(text), "_", "em", "", "")


def _paragraph(text: Line) -> str:
    return _OPENS_A_BLOCK.sub(r"\1\\", _inline(text))


def _text(text: str) -> str:
    return _inline(line(text))


def _inline(text: Line) -> str:
    spans = runs(text)
    escaped = [_words(span, is_first=not at) for at, span in enumerate(spans)]
    written = [""]
    for span, own, following in zip(spans, escaped, [*escaped[1:], ""], strict=False):
        if span.link and written[-1].endswith("!"):  # it would make an image of the link
            written[-1] = written[-1][:-1] + "\\!"
        before, after = written[-1][-1:], following[:1]
        if span.is_emphasised:
            is_inside = span.is_changed or span.is_strong
            own = _emphasised(own, "*", "em", "*" if is_inside else before, after)
        if span.is_changed or span.is_strong:
            marked = own + CHANGE_MARK if span.is_changed else own
            own = _emphasised(marked, "**", "strong", before, after)
        written.append(own)
    return "".join(written).strip()


def _words(span: Span, is_first: bool) -> str:
    words = _MARKUP.sub(r"\\\g<0>", span.text)
    if span.starts and not is_first:
        return "<br>" + ("&emsp;" if span.starts == "inner-item" else "") + words.lstrip()
    if span.icon:
        words = f"![{words}][{span.icon}]"
    return f"[{words}](#{span.link})" if span.link else words


def _emphasised(text: str, stars: str, tag: str, before: str, after: str) -> str:
    """Stars that touch a word or other stars do not always count as emphasis; a tag does."""
    core = text.strip()
    if not core:
        return text
    left, _, right = text.partition(core)
    if (left or before) in " (" and (right or after) in " .,;:)":
        return f"{left}{stars}{core}{stars}{right}"
    return f"{left}<{tag}>{core}</{tag}>{right}"
