"""Operations of the formula language that Python has no single expression for."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TypeVar

from ._errors import Refusal

Item = TypeVar("Item")

_DENOMINATOR_DIGITS = 100
_NUMERATOR_DIGITS = 160
LARGEST_DENOMINATOR: int = 10**_DENOMINATOR_DIGITS
LARGEST_NUMERATOR: int = 10**_NUMERATOR_DIGITS


def divided_up(number: Fraction | int, divisor: int) -> int:
    return -(-number // divisor)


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
