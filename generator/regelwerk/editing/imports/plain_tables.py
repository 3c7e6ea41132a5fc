"""The tables of someone's file, whatever its format and layout."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from regelwerk.messages import Message


class PlainCell(NamedTuple):
    text: str
    """As a person reads it, and not stripped. A stored number has a point and all its digits."""
    address: str
    kind: Literal["text", "number", "truth", "date", "error"] = "text"
    """As stored. A formula without a stored result is an error."""


class PlainTable(NamedTuple):
    sheet: str
    title: str
    header: Sequence[PlainCell]
    """Their texts may be empty or repeat."""
    rows: Sequence[Sequence[PlainCell]]
    """At least one, each as long as the header."""


class LeftOut(NamedTuple):
    sheet: str
    where: str
    """`A1:C3` or `B7`; empty for the whole sheet."""
    why: Message


class PlainFile(NamedTuple):
    tables: list[PlainTable]
    left_out: list[LeftOut]
    """Covers every filled cell that is in no table."""
