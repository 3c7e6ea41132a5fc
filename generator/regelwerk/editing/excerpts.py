"""A pack's files with only a few rows of its long catalogues."""

import re
from collections.abc import Iterable, Iterator, Set
from itertools import pairwise
from typing import NamedTuple

from regelwerk.compiler.declare.shapes import mapping
from regelwerk.compiler.load.file_text import decode
from regelwerk.compiler.load.layout import role_of
from regelwerk.compiler.translations.catalogues import catalogues
from regelwerk.editing.rows import entry_of
from regelwerk.model.notation import parts_of
from regelwerk.model.pack import Declarations, Pack
from regelwerk.model.paths import CellPath
from regelwerk.model.source import PackFiles

_LONG = 100
"""With fewer rows, checking all of them is quick enough."""
_NAME = re.compile(r"\w+")


class _Piece(NamedTuple):
    position: int
    file: str
    text: str


def long_catalogues(declared: Declarations) -> list[str]:
    """Their rows are the members of their own choice, so any that nothing names can be left out."""
    return [
        name
        for name, value in declared.values.items()
        if value.has_labels and len(parts_of(value.data)) > _LONG
    ]


def names_in(text: str) -> set[str]:
    return set(_NAME.findall(text.lower()))


class Excerpts:
    """The files, cut into pieces that each belong to one row or to none."""

    def __init__(self, pack: Pack, tables: Iterable[str]) -> None:
        self._pack, self.tables = pack, list(tables)
        self._pieces: dict[CellPath | None, list[_Piece]] = {None: []}
        pieces = [*self._yaml_pieces(), *self._po_pieces()]
        for position, (row, file, text) in enumerate(pieces):
            self._pieces.setdefault(row, []).append(_Piece(position, file, text))
        self._cut = {file for _row, file, _text in pieces}

    def row_of(self, key: str) -> CellPath | None:
        """The row that the text with this key belongs to, if that can be left out."""
        match key.split("."):
            case ["value", table, "row", row, _column] if table in self.tables:
                return CellPath.of(table, row)
            case ["type", choice, "member", row, _kind] if choice in self._pack.declared.types:
                rows_of = self._pack.declared.types[choice].rows_of
                return CellPath.of(rows_of, row) if rows_of in self.tables else None
        return None

    def outside_of_rows(self) -> Iterator[str]:
        """What every excerpt says."""
        yield from (piece.text for piece in self._pieces[None])
        files = self._pack.files
        yield from (decode(files, n).text for n in files.contents.keys() - self._cut if role_of(n))

    def files(self, rows: Set[CellPath]) -> PackFiles:
        """`rows` must have the last of each table, which is where the table ends."""
        texts: dict[str, list[str]] = {file: [] for file in self._cut}
        for piece in sorted(piece for row in (None, *rows) for piece in self._pieces.get(row, ())):
            texts[piece.file].append(piece.text)
        whole, cut = self._pack.files, {file: "".join(own).encode() for file, own in texts.items()}
        return whole._replace(contents={**whole.contents, **cut})

    def _yaml_pieces(self) -> Iterator[tuple[CellPath | None, str, str]]:
        """A row reaches from its key to the next, whether it stands in lines or in brackets."""
        starts: dict[str, dict[int, CellPath | None]] = {}
        for value in (self._pack.declared.values[name] for name in self.tables):
            rows = mapping(entry_of(value.about, "values").entries["rows"])
            own = starts.setdefault(rows.place.source.name, {0: None})
            for row, typed in zip(parts_of(value.data), rows.entries, strict=True):
                own[rows.key_places[typed].start] = value.whole.path.child(row)
            own[rows.place.end] = None
        for file, own in starts.items():
            text = decode(self._pack.files, file).text
            for start, end in pairwise([*sorted(own), len(text)]):
                yield own[start], file, text[start:end]

    def _po_pieces(self) -> Iterator[tuple[CellPath | None, str, str]]:
        for _language, source, entries in catalogues(self._pack.files, []):
            for entry, place, _translation in entries:
                yield self.row_of(entry.key or ""), source.name, f"{place.text}\n\n"
