"""An estimate, in lines, of the room that an aid takes, and what stays if it takes too much."""

from collections.abc import Iterable, Sequence
from math import ceil

from regelwerk.book.document import (
    Block,
    Catalogue,
    Chapter,
    Entry,
    ItemList,
    Line,
    Note,
    OrderedList,
    Paragraph,
    Table,
    line,
    plain,
)

# Two pages of two columns in small type, less the title and some slack at each break.
_LINES = 270
_ROW_LENGTH = 50
_PROSE_LENGTH = 90
_LINES_OF_A_HEADING = 2


def room_after(notices: Iterable[Line]) -> int:
    return _LINES - sum(map(_lines, notices))


def height_of(chapters: Iterable[Chapter]) -> int:
    return sum(_LINES_OF_A_HEADING + sum(map(_height, each.blocks)) for each in chapters)


def cut_to(room: int, chapters: Sequence[Chapter]) -> list[Chapter]:
    """The blocks that fit whole, and then as many rows of the others as fit."""
    waiting = [
        (at, index, block)
        for at, chapter in enumerate(chapters)
        for index, block in enumerate(chapter.blocks)
    ]
    waiting.sort(key=lambda each: _turn(each[2]))
    kept: dict[int, dict[int, Block]] = {}
    for may_cut in (False, True):
        for at, index, whole in waiting:
            if index not in kept.get(at, ()):
                free = room - (0 if at in kept else _LINES_OF_A_HEADING)
                block = _beginning(whole, free) if may_cut else whole
                if block and _height(block) <= free:
                    room = free - _height(block)
                    kept.setdefault(at, {})[index] = block
    return [
        chapters[at]._replace(blocks=tuple(block for _index, block in sorted(kept[at].items())))
        for at in sorted(kept)
    ]


def _turn(block: Block) -> int:
    """Notes come before tables, so that no practice mark goes unexplained."""
    return 0 if isinstance(block, OrderedList) else 2 if isinstance(block, Table | Catalogue) else 1


def _beginning(block: Block, room: int) -> Block | None:
    """A table passes over a row that is too tall; a list stops there, to keep its numbers."""
    if isinstance(block, Table):
        room -= _height(block._replace(rows=()))
        rows = []
        for row in block.rows:
            if (height := _lines(*row)) <= room:
                room -= height
                rows.append(row)
        return block._replace(rows=tuple(rows)) if rows else None
    if isinstance(block, Catalogue):
        room -= _height(block._replace(entries=()))
        entries = [each for each in block.entries if (room := room - _of_entry(each)) >= 0]
        return block._replace(entries=tuple(entries)) if entries else None
    if isinstance(block, OrderedList):
        room -= _height(block._replace(items=()))
        items = [item for item in block.items if (room := room - _lines(item)) >= 0]
        return block._replace(items=tuple(items)) if items else None
    return None


def _height(block: Block) -> int:
    if isinstance(block, Paragraph | Note):
        return ceil(len(plain(block.text)) / _PROSE_LENGTH + 0.5)
    if isinstance(block, ItemList):
        return sum(ceil(len(plain(item)) / _PROSE_LENGTH) for item in block.items) + 1
    if isinstance(block, Table):
        heads = ([line(head.text) for head in row] for row in block.head)
        return _lines(line(block.caption)) + sum(_lines(*row) for row in (*heads, *block.rows))
    if isinstance(block, Catalogue):
        return _lines(line(block.caption)) + sum(map(_of_entry, block.entries))
    caption, items = block
    return sum(map(_lines, (line(caption), *items)))


def _of_entry(entry: Entry) -> int:
    return sum(map(_lines, (entry.name, entry.figures, *entry.texts)))


def _lines(*cells: Line) -> int:
    return max(1, ceil(sum(len(plain(cell)) for cell in cells) / _ROW_LENGTH))
