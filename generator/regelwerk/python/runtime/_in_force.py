"""What house rules change: nothing here, but each `Game` loads and fills a copy of this module."""

from typing import Any, TypeVar

Value = TypeVar("Value")

VALUES: dict[str, Any] = {}
COMBINATIONS: list[tuple[str, ...]] = []
"""The sets of house rules whose texts apply."""


def unless_house_ruled(name: str, usual: Value) -> Value:
    value: Value = VALUES.get(name, usual)
    return value
