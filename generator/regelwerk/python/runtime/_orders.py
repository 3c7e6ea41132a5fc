"""Sorting and ranking. A key is a number or a tuple of numbers, and the higher is the better."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, TypeVar

Item = TypeVar("Item")
Number = TypeVar("Number", bound=Fraction | int)


def rounded_half_up(number: Fraction | int) -> int:
    return (2 * number + 1) // 2


def sorted_low_to_high(numbers: Iterable[Number]) -> tuple[Number, ...]:
    return tuple(sorted(numbers))


def sorted_high_to_low(numbers: Iterable[Number]) -> tuple[Number, ...]:
    return tuple(sorted(numbers, reverse=True))


def highest_key_first(keyed: Iterable[tuple[Any, Item]]) -> tuple[Item, ...]:
    """Items that tie keep their order."""
    return tuple(item for _, item in sorted(keyed, key=lambda pair: pair[0], reverse=True))


def with_highest_key(keyed: Iterable[tuple[Any, Item]]) -> tuple[Item, ...]:
    pairs = tuple(keyed)
    highest = max((key for key, _ in pairs), default=None)
    return tuple(item for key, item in pairs if key == highest)


def places_by_key(keys: Iterable[Any]) -> tuple[int, ...]:
    """Keys that tie share the better place."""
    listed = tuple(keys)
    places: dict[Any, int] = {}
    for place, key in enumerate(sorted(listed, reverse=True), 1):
        places.setdefault(key, place)
    return tuple(places[key] for key in listed)


def first_position_in(item: object, items: Sequence[object]) -> int:
    return items.index(item) + 1
