"""Operations of the formula language that Python has no single expression for."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from ._errors import Refusal

Counts = TypeVar("Counts", bound=tuple[int, ...])
Item = TypeVar("Item")
new_record = tuple.__new__

_DENOMINATOR_DIGITS = 100
_NUMERATOR_DIGITS = 160
LARGEST_DENOMINATOR: int = 10**_DENOMINATOR_DIGITS
LARGEST_NUMERATOR: int = 10**_NUMERATOR_DIGITS


def sum_counts(kind: type[Counts], many: Iterable[Counts]) -> Counts:
    rows = [*many]
    if len(rows) == 1:
        return rows[0]
    return new_record(kind, map(sum, zip(*rows, strict=True))) if rows else kind()


def counts_within(counts: tuple[int, ...], low: int, high: int) -> bool:
    return low <= min(counts) and max(counts) <= high


def each_counted(counts: tuple[int, ...], positions: Mapping[Item, int]) -> tuple[Item, ...]:
    """Each member as often as it is counted."""
    members: tuple[Item, ...] = ()
    for member, position in positions.items():
        if counts[position]:
            members += (member,) * counts[position]
    return members


def counted_lister(positions: Mapping[Item, int]) -> Callable[[tuple[int, ...]], tuple[Item, ...]]:
    """`each_counted` for one type of small counts, keeping its latest results."""
    return lru_cache(maxsize=1024)(lambda counts: each_counted(counts, positions))


def counts_picker(
    kind: type[Counts], positions: Mapping[Item, int]
) -> Callable[[int, Counts, tuple[object, ...]], Counts]:
    """`pick` for one type of counts, keeping its latest results."""

    @lru_cache(maxsize=2048)
    def pick(wanted: int, counts: Counts, order: tuple[Item, ...]) -> Counts:
        """Up to `wanted` of the counted: members listed earlier first, unlisted ones never."""
        picked = [0] * len(counts)
        for member in order:
            if wanted <= 0:
                break
            position = positions.get(member)
            if position is not None and counts[position] > 0 and not picked[position]:
                picked[position] = min(wanted, counts[position])
                wanted -= picked[position]
        return new_record(kind, picked)

    return pick


def first_items(amount: int, items: tuple[Item, ...]) -> tuple[Item, ...]:
    return items[:amount] if amount > 0 else ()


def not_below(number: Fraction | int, bound: Fraction | int) -> Fraction | int:
    return max(number, bound)


def not_above(number: Fraction | int, bound: Fraction | int) -> Fraction | int:
    return min(number, bound)


def guard_size(number: Fraction | int) -> Fraction | int:
    """Refuses a fraction that has grown too long to go on with."""
    if number.denominator > LARGEST_DENOMINATOR:
        raise Refusal("number_too_large", "long_denominator", _DENOMINATOR_DIGITS)
    if abs(number.numerator) > LARGEST_NUMERATOR:
        raise Refusal("number_too_large", "long_numerator", _NUMERATOR_DIGITS)
    return number


def sum_fractions(numbers: Iterable[Fraction | int]) -> Fraction | int:
    total: Fraction | int = 0
    for number in numbers:
        total = guard_size(total + number)
    return total
