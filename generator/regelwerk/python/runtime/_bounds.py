"""Checks of what the proof has left open."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ._errors import Refusal

Value = TypeVar("Value")


class BrokenBound(Refusal):
    """A fault in the rules, which would have given a wrong result or none."""

    def __init__(self, reason: str, messages: dict[str, str]) -> None:
        super().__init__(reason)
        self._bound_messages = messages

    @property
    def messages(self) -> dict[str, str]:
        return dict(self._bound_messages)


class OpenBound:
    def __init__(self, reason: str, **messages: str) -> None:
        self._reason = reason
        self._messages = messages

    def checked(self, value: Value, holds: Callable[[Value], bool]) -> Value:
        if not holds(value):
            raise BrokenBound(self._reason, self._messages)
        return value

    def item(self, items: Sequence[Value], position: int) -> Value:
        if not 1 <= position <= len(items):
            raise BrokenBound(self._reason, self._messages)
        return items[position - 1]

    def position(self, item: Value, items: Sequence[Value]) -> int:
        if item not in items:
            raise BrokenBound(self._reason, self._messages)
        return items.index(item) + 1
