"""Turns a book into a file. Nothing but an earlier book is ever overwritten."""

import os
from pathlib import Path

from regelwerk.book.document import Book
from regelwerk.book.formats import FORMATS, is_book, render
from regelwerk.book.paper import usual_paper
from regelwerk.book.refusals import AidTooLong, Unprintable, UnprintableIcon
from regelwerk.compiler.load.layout import role_of
from regelwerk.disk import _, place_of
from regelwerk.disk.disk import content_of, disk_errors_as_mistakes
from regelwerk.disk.transaction import Change, apply_changes
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Mistake


def file_name(pack: Pack, book: Book, format: str) -> str:
    """Books that differ get different names."""
    kind = "aid" if book.is_aid else "rulebook"
    parts = [pack.declared.name, kind, *pack.declared.applied, book.language]
    if book.paper != usual_paper(pack.declared, book.language):
        parts.append(book.paper)
    return "-".join(parts) + FORMATS[format].endings[0]


def book_content(pack: Pack, book: Book, format: str) -> bytes:
    """`render`, with its refusals as a Mistake."""
    try:
        return render(book, format)
    except AidTooLong:
        raise Mistake(
            "aid-too-long",
            place_of(pack.files.root),
            _("The player aid does not fit on two pages, even in small type."),
            _("Leave out --aid for the whole rulebook, or write the aid as HTML."),
        ) from None
    except UnprintableIcon as error:
        raise Mistake(
            "unusable-icon",
            place_of(pack.files.root),
            _("One of the icons cannot be drawn in a PDF: {answer}", answer=str(error)),
            _("Export it anew as PNG, or write the book as HTML."),
        ) from None
    except Unprintable as error:
        remedy = _("Install a font that has it, replace it in the text, or write the book as HTML.")
        if error.font:
            remedy = _(
                "Install a font for this script, such as “{font}”, or write the book as HTML.",
                font=error.font,
            )
        raise Mistake(
            "missing-font",
            place_of(pack.files.root),
            _("No font on this computer can print “{text}”.", text=error.characters),
            remedy,
        ) from None


def save_book(pack: Pack, book: Book, format: str, path: Path) -> None:
    if _is_read_as_part_of(pack, path):
        raise Mistake(
            "file-of-pack",
            place_of(path),
            _("A file with this name belongs to the pack, so the book was not written."),
            _("Choose another name with --out."),
        )
    with disk_errors_as_mistakes(path.parent):
        before = content_of(path.parent, path.name)
    if before and not is_book(before):
        raise Mistake(
            "not-a-book",
            place_of(path),
            _("This file is not a book that Regelwerk wrote, so it was left as it is."),
            _("Move it away, or choose another name with --out."),
        )
    apply_changes(path.parent, [Change(path.name, before, book_content(pack, book, format))])


def _is_read_as_part_of(pack: Pack, path: Path) -> bool:
    root, target = (Path(os.path.realpath(each)) for each in (pack.files.root, path))
    return target.is_relative_to(root) and bool(role_of(target.relative_to(root).as_posix()))
