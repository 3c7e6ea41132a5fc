"""The parse tree."""

from collections.abc import Iterator
from typing import Any

import lark

_WITH_CONTENT = frozenset(
    {"NAME", "TYPE_NAME", "NUMBER", "DICE", "SIZED_DIE", "FIELD", "LIST_WORD", "POSITION", "SORTED"}
)


class Token(str):
    """A word, number or sign, with its offsets in the declaration.

    Names go on into the model and generated code, so unlike Lark's it compares and prints as text.
    """

    __slots__ = ("end_pos", "start_pos", "type")
    type: str
    start_pos: int
    end_pos: int

    @staticmethod
    def of(lexed: lark.Token) -> "Token":
        token = Token(lexed)
        token.type = lexed.type
        token.start_pos, token.end_pos = lexed.start_pos or 0, lexed.end_pos or 0
        return token


class Phrase:
    """One production of the grammar, with its offsets in the declaration. Lark's tree class."""

    __slots__ = ("children", "end_pos", "form", "start_pos")

    def __init__(self, form: str, children: list[Any]) -> None:
        self.form = str(form)
        self.children: list[Phrase | Token | None] = children
        if form.startswith("_"):
            return  # a repetition, whose children Lark hands to the phrase around it
        self.children = [Token.of(c) if isinstance(c, lark.Token) else c for c in children]
        written = [child for child in self.children if child is not None]
        self.start_pos: int = written[0].start_pos if written else 0
        self.end_pos: int = written[-1].end_pos if written else 0

    @property
    def parts(self) -> list[Any]:
        """The children without keywords and punctuation; None for an optional one left out."""
        return [c for c in self.children if not isinstance(c, Token) or c.type in _WITH_CONTENT]

    def keyword(self, position: int) -> str:
        return " ".join(str(self.children[position]).split())

    def find(self, *forms: str) -> "Iterator[Phrase]":
        pending: list[Phrase | Token | None] = [self]
        while pending:
            if type(phrase := pending.pop()) is Phrase:
                if phrase.form in forms:
                    yield phrase
                pending += phrase.children[::-1]
