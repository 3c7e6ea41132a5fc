"""The parse tree."""

from collections.abc import Iterator
from typing import Any

from lark import Token

_WITH_CONTENT = frozenset({"NAME", "TYPE_NAME", "NUMBER", "DICE", "FIELD"})


class Phrase:
    """One production of the grammar, with its offsets in the declaration."""

    __slots__ = ("children", "end_pos", "form", "start_pos")

    def __init__(self, form: str, children: "list[Phrase | Token | None]") -> None:
        self.form = form
        self.children = children
        written = [child for child in children if child is not None]
        self.start_pos: int = (written[0].start_pos or 0) if written else 0
        self.end_pos: int = (written[-1].end_pos or 0) if written else 0

    @property
    def parts(self) -> list[Any]:
        """The children without keywords and punctuation; None for an optional one left out."""
        return [c for c in self.children if not isinstance(c, Token) or c.type in _WITH_CONTENT]

    def keyword(self, position: int) -> str:
        return " ".join(str(self.children[position]).split())

    def find(self, *forms: str) -> "Iterator[Phrase]":
        pending = [self]
        while pending:
            phrase = pending.pop()
            if phrase.form in forms:
                yield phrase
            pending += [c for c in reversed(phrase.children) if isinstance(c, Phrase)]
