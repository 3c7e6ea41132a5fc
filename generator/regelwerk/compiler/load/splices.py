"""Replaces a few characters of a file and leaves all others, comments and line ends included."""

from codecs import BOM_UTF8
from collections.abc import Iterable
from typing import NamedTuple

from regelwerk.model.source import PackFiles, Place


class Splice(NamedTuple):
    place: Place
    text: str
    """Its line ends become those of the file."""


def spliced(files: PackFiles, splices: Iterable[Splice]) -> PackFiles:
    by_file: dict[str, list[Splice]] = {}
    for splice in splices:
        by_file.setdefault(splice.place.source.name, []).append(splice)
    contents = dict(files.contents)
    for name, own in by_file.items():
        text = own[0].place.source.text
        line_end = "\r\n" if "\r\n" in text else "\n"
        pieces, done = [], 0
        for place, new in sorted(own, key=lambda splice: splice.place[1:]):
            assert place.start >= done, "splices overlap"
            pieces += [text[done : place.start], new.replace("\n", line_end)]
            done = place.end
        mark = BOM_UTF8 if contents[name].startswith(BOM_UTF8) else b""
        changed = mark + "".join([*pieces, text[done:]]).encode()
        has_mac_line_ends = b"\r" in contents[name] and b"\n" not in contents[name]
        contents[name] = changed.replace(b"\n", b"\r") if has_mac_line_ends else changed
    return files._replace(contents=contents)
