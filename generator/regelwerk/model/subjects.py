"""What an edit changes and a problem is about, so that each interface can word and place it."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class ValueSubject:
    """A value or any part of it, down to a cell."""

    path: str


@dataclass(frozen=True)
class KeySubject:
    """What a row of a table is called, apart from what it holds."""

    table: str
    row: str


@dataclass(frozen=True)
class TextSubject:
    language: str
    key: str


@dataclass(frozen=True)
class ExampleSubject:
    rule: str
    call: str
    """Its inputs and dice, as a pack writes them."""


Subject: TypeAlias = ValueSubject | KeySubject | TextSubject | ExampleSubject
