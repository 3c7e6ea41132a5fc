"""Files as read, and places in them."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class PackFiles(NamedTuple):
    """A pack's files at one moment. No later stage touches the disk."""

    root: Path
    contents: Mapping[str, bytes]
    """By path within the pack, with forward slashes."""
    unread_icons: frozenset[str] = frozenset()
    """Pictures beyond the limits, or links out of the pack: a problem only if a text shows one."""


class Source:
    """The text of one file, without a byte order mark and with its own line ends."""

    __slots__ = ("name", "path", "text")

    def __init__(self, name: str, path: str, text: str) -> None:
        self.name = name  # the key in PackFiles.contents
        self.path = path  # as shown to the user
        self.text = text


class Place(NamedTuple):
    """The characters `source.text[start:end]`."""

    source: Source
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.source.text.count("\n", 0, self.start) + 1

    @property
    def column(self) -> int:
        return self.start - self.source.text.rfind("\n", 0, self.start)

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def line_text(self) -> str:
        text = self.source.text
        end = text.find("\n", self.start)
        return text[self.start - self.column + 1 : None if end < 0 else end].rstrip("\r")

    def __str__(self) -> str:
        return f"{self.source.path}:{self.line}:{self.column}"


def typed_place(name: str, text: str) -> Place:
    """All of what a person typed outside any file. A problem with it shows `name` as its file."""
    return Place(Source(name, name, text), 0, len(text))
