"""Turns a file's bytes into text."""

import re
from pathlib import Path

from regelwerk import limits
from regelwerk.compiler.load import _
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles, Place, Source

_LEGIBLE_BYTES = 2_000_000  # keeps the refusal of a huge file quick
_CONFLICT = re.compile(r"^(?:<{7}|={7}|>{7})(?=\s|\Z)", re.M)


def decode(files: PackFiles, name: str) -> Source:
    check_size(files.root, name, len(files.contents[name]))
    try:
        text = files.contents[name].decode("utf-8-sig")
    except UnicodeDecodeError:
        raise _not_utf8(files, name) from None
    if "\0" in text:  # UTF-16 can pass for UTF-8
        raise _not_utf8(files, name)
    if "\n" not in text:  # “Mac” line ends, which some editors still offer
        text = text.replace("\r", "\n")
    source = _source(files.root, name, text)
    if any(mark * 7 in text for mark in "<=>") and (marker := _CONFLICT.search(text)):
        raise Mistake(
            "merge-conflict",
            Place(source, *marker.span()),
            _("Git has left two versions of these lines here."),
            _("Keep one version, and delete the lines with <<<<<<<, ======= and >>>>>>>."),
        )
    return source


def legible_text(files: PackFiles, name: str) -> str:
    """What can be made out of the start of a refused file. Never the basis of a result."""
    content = files.contents[name][:_LEGIBLE_BYTES]
    return content.decode("utf-8-sig", "replace").replace("\0", "")


def file_place(root: Path, name: str) -> Place:
    """The place of a problem with a file as a whole."""
    return Place(_source(root, name, ""), 0, 0)


def check_size(root: Path, name: str, size: int) -> None:
    most = limits.FORMULA_FILE_BYTES if name.lower().endswith(".rule") else limits.FILE_BYTES
    if size > most:
        raise Mistake(
            "file-too-large",
            file_place(root, name),
            _("This file is larger than {limit} MB.", limit=most // 1_000_000),
            _("A translation is one file. Split the pack into several packs.")
            if name.lower().endswith(".po")
            else _("Split it into several files."),
        )


def _source(root: Path, name: str, text: str) -> Source:
    return Source(name, str(root / name), text)


def _not_utf8(files: PackFiles, name: str) -> Mistake:
    text = legible_text(files, name)
    start = max(text.find("\N{REPLACEMENT CHARACTER}"), 0)
    return Mistake(
        "not-utf8",
        Place(_source(files.root, name, text), start, start + 1),
        _("This file is not saved as UTF-8, so letters such as ä and ß cannot be read."),
        _("Open it in your editor, choose “Save as”, and set the encoding to UTF-8."),
    )
