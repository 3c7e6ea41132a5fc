"""Operations of the formula language that Python has no single expression for."""

from __future__ import annotations

from operator import add, sub

from ._errors import Refusal
from ._typing import TypeVar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from fractions import Fraction

    Counts = TypeVar("Counts", bound=tuple[int, ...])
    Item = TypeVar("Item")

_DENOMINATOR_DIGITS = 100
_LARGEST_DENOMINATOR = 10**_DENOMINATOR_DIGITS
_new = tuple.__new__


def add_counts(left: Counts, right: Counts) -> Counts:
    if type(right) is not type(left):
        raise TypeError(f"cannot add {type(right).__name__} to {type(left).__name__}")
    return _new(type(left), map(add, left, right))


def subtract_counts(left: Counts, right: Counts) -> Counts:
    if type(right) is not type(left):
        raise TypeError(f"cannot subtract {type(right).__name__} from {type(left).__name__}")
    return _new(type(left), map(sub, left, right))


def multiply_counts(counts: Counts, factor: int) -> Counts:
    if type(factor) is not int:
        raise TypeError(f"cannot multiply {type(counts).__name__} by {type(factor).__name__}")
    return _new(type(counts), [count * factor for count in counts])


def sum_counts(kind: type[Counts], many: Iterable[Counts]) -> Counts:
    rows = [*many]
    if len(rows) == 1:
        return rows[0]
    return _new(kind, map(sum, zip(*rows, strict=True))) if rows else kind()


def counts_within(counts: tuple[int, ...], low: int, high: int) -> bool:
    return low <= min(counts) and max(counts) <= high


def each_counted(counts: tuple[int, ...], positions: Mapping[Item, int]) -> tuple[Item, ...]:
    """Each member as often as it is counted."""
    members: tuple[Item, ...] = ()
    for member, position in positions.items():
        members += (member,) * counts[position]
    return members


def pick_counts(
    wanted: int, counts: Counts, order: Iterable[Item], positions: Mapping[Item, int]
) -> Counts:
    """Up to `wanted` of the counted: members listed earlier first, unlisted ones never."""
    picked = [0] * len(counts)
    for member in order:
        if wanted <= 0:
            break
        position = positions.get(member)
        if position is not None and counts[position] > 0 and not picked[position]:
            picked[position] = min(wanted, counts[position])
            wanted -= picked[position]
    return _new(type(counts), picked)


def first_items(amount: int, items: tuple[Item, ...]) -> tuple[Item, ...]:
    return items[:amount] if amount > 0 else ()


def not_below(number: Fraction | int, bound: Fraction | int) -> Fraction | int:
    return max(number, bound)


def not_above(number: Fraction | int, bound: Fraction | int) -> Fraction | int:
    return min(number, bound)


def guard_size(number: Fraction | int) -> Fraction | int:
    """Refuses a fraction that repeated multiplying has made too fine to go on with."""
    if number.denominator > _LARGEST_DENOMINATOR:
        raise Refusal("number_too_large", "number_too_large", _DENOMINATOR_DIGITS)
    return number
