"""The chapters of the player aid: every value that fits on two pages, and no prose."""

from math import ceil

from regelwerk.book.document import Block, Chapter, Line, OrderedList, Table, plain
from regelwerk.book.values import ValueBlocks, by_topic
from regelwerk.book.wording import Wording

# Two A4 pages of two columns in small type, less the title and some slack at each break.
_LINES = 170
_LINE_LENGTH = 55
_LINES_OF_A_HEADING = 2


def aid_chapters(words: Wording, notices: list[Line]) -> tuple[list[Chapter], bool]:
    """With them, whether everything found room. Numbered lists get it first."""
    maker = ValueBlocks(words)
    blocks = [
        (topic, block)
        for topic, values in by_topic(words.declared).items()
        for block in maker.of(values)
    ]
    room = _LINES - sum(map(_lines, notices))
    kept: dict[str, dict[int, Block]] = {}
    for index, (topic, block) in sorted(enumerate(blocks), key=lambda each: _turn(each[1][1])):
        height = _height(block) + (0 if topic in kept else _LINES_OF_A_HEADING)
        if height <= room:
            room -= height
            kept.setdefault(topic, {})[index] = block
    chapters = [
        Chapter(
            f"topic-{name}",
            words.label(topic.title),
            tuple(block for _index, block in sorted(kept[name].items())),
            (),
        )
        for name, topic in words.declared.topics.items()
        if name in kept
    ]
    return chapters, sum(map(len, kept.values())) == len(blocks)


def _turn(block: Block) -> int:
    """Notes come before tables, so that no practice mark goes unexplained."""
    return 0 if isinstance(block, OrderedList) else 2 if isinstance(block, Table) else 1


def _height(block: Block) -> int:
    if isinstance(block, OrderedList):
        return 1 + sum(map(_lines, block.items))
    if isinstance(block, Table):
        return 1 + len(block.head) + sum(_lines(*row) for row in block.rows)
    return 2


def _lines(*cells: Line) -> int:
    return max(1, ceil(sum(len(plain(cell)) for cell in cells) / _LINE_LENGTH))
