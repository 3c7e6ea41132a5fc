"""What was exported. It travels in a hidden sheet, so that an import knows what was changed."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import Any, NamedTuple

from regelwerk import limits
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.cells import file_mistake
from regelwerk.editing.spreadsheets.workbook import Workbook
from regelwerk.model.paths import CellPath

BLANK_ROW = "+"
"""Stands for the row's name in the keys of a row that is offered for filling in."""

ASIDES = ("allowed", "source", "basis", "topic", "placeholders")
HEADS = ("name", "row", "part")

_MARK = "regelwerk-sheet-1"
_PIECE = re.compile(_MARK + r":([0-9]{1,9}):(\S+)")
_PIECE_LENGTH = 8_000


class Slot(NamedTuple):
    path: CellPath
    shown: str
    written: str
    """The data, by `write_data`."""


class Line(NamedTuple):
    """One row of a topic's sheet."""

    heads: list[str]
    """What stands in the columns `name`, `row` and `part`."""
    slots: list[Slot]
    captions: str
    """The key of the row that says what each of its cells means, if there is one."""
    texts: Sequence[Slot] = ()
    """The row's texts, which follow its cells."""


class TextLine(NamedTuple):
    wordings: dict[str, str]
    """By language, the source included."""
    states: dict[str, str]


class Baseline(NamedTuple):
    pack: str
    house_rules: list[str]
    source_language: str
    headers: dict[str, str]
    """By the column's role: `key`, `name`, `value 0`, `text en`, `state en` and so on."""
    lines: dict[CellPath, Line]
    captions: dict[str, list[str]]
    texts: dict[str, TextLine]
    members: dict[str, dict[str, str]]
    """By choice and member: how it was shown."""
    states: dict[str, str]
    """How each state of a translation was shown."""
    prose: list[str]
    """The cells of the sheets that hold no table."""
    asides: dict[str, dict[str, str]] | None = None
    """By key and role: the cells that only inform. Early exports lack them."""
    stamp: str = ""
    """Tells two exports of the same pack apart."""


def _slots(stored: Any) -> list[Slot]:
    return [Slot(CellPath(path), *rest) for path, *rest in stored]


def as_pieces(baseline: Baseline) -> list[str]:
    """Plain letters and digits, which no program rewrites, and zlib's checksum guards them."""
    text = b64encode(zlib.compress(json.dumps(baseline).encode())).decode()
    starts = range(0, len(text), _PIECE_LENGTH)
    return [f"{_MARK}:{start}:{text[start : start + _PIECE_LENGTH]}" for start in starts]


def is_piece(content: object) -> bool:
    return isinstance(content, str) and content.lstrip().startswith(_MARK)


def baseline_of(file: str, workbook: Workbook) -> Baseline:
    contents = (c.content for sheet in workbook.sheets for row in sheet for c in row.values())
    found = (_PIECE.match(str(each).strip()) for each in contents if is_piece(each))
    pieces = {int(piece[1]): piece[2] for piece in found if piece}
    remedy = _("Export the pack again, and copy your changes into that file.")
    if not pieces:
        cause = _("Regelwerk did not export this workbook, or its hidden sheet was deleted.")
        raise file_mistake(file, "not-an-export", cause, remedy)
    try:
        packed = b64decode("".join(pieces[start] for start in sorted(pieces)))
        raw = Baseline(
            *json.loads(zlib.decompressobj().decompress(packed, limits.WORKBOOK_UNPACKED_BYTES))
        )
        return raw._replace(
            lines={
                CellPath(key): Line(heads, _slots(slots), captions, *map(_slots, texts))
                for key, (heads, slots, captions, *texts) in raw.lines.items()
            },
            texts={key: TextLine(*line) for key, line in raw.texts.items()},
        )
    except (ValueError, TypeError, AttributeError, RecursionError, zlib.error):
        cause = _("The hidden sheet that records what was exported has been changed.")
        raise file_mistake(file, "damaged-workbook", cause, remedy) from None
