"""Numbers that are not known exactly, as sums of unknowns, so that `a - a` stays 0."""

from collections.abc import Hashable
from fractions import Fraction
from math import gcd, lcm
from typing import TypeAlias

from regelwerk.model.types import Number

Causes: TypeAlias = frozenset[Hashable]
"""The inputs and dice that something depends on."""
NO_CAUSES: Causes = frozenset()


class Unknown:
    __slots__ = ("causes", "fact", "high", "is_whole", "low")

    def __init__(self, low: Number, high: Number, is_whole: bool, causes: Causes) -> None:
        self.low = low
        self.high = high
        self.is_whole = is_whole
        self.causes = causes
        self.fact: Amount = 0
        """At most 0 wherever the unknown exists, however many other facts there are."""


class Linear:
    """`offset + factor * unknown + …`, with at least one unknown."""

    __slots__ = ("factors", "offset")

    def __init__(self, factors: dict[Unknown, Number], offset: Number) -> None:
        self.factors = factors
        self.offset = offset


Amount: TypeAlias = int | Fraction | Linear


def add(left: Amount, right: Amount, times: Number = 1) -> Amount:
    """`left + times * right`."""
    if not isinstance(right, Linear):
        if isinstance(left, Linear):
            return Linear(left.factors, left.offset + times * right)
        return left + times * right
    factors, offset = (dict(left.factors), left.offset) if isinstance(left, Linear) else ({}, left)
    for unknown, factor in right.factors.items():
        if total := factors.get(unknown, 0) + times * factor:
            factors[unknown] = total
        else:
            factors.pop(unknown, None)
    offset += times * right.offset
    return Linear(factors, offset) if factors else offset


def subtract(left: Amount, right: Amount) -> Amount:
    return add(left, right, -1)


def scale(amount: Amount, times: Number) -> Amount:
    if not isinstance(amount, Linear) or not times:
        return add(0, amount, times)
    factors = amount.factors.copy()
    for unknown in factors:
        factors[unknown] *= times
    return Linear(factors, times * amount.offset)


def ratio(numerator: Number, denominator: Number) -> Number:
    whole, rest = divmod(numerator, denominator)
    return Fraction(numerator, denominator) if rest else whole


def grain(*amounts: Amount) -> Number | None:
    """The largest number of which they are always multiples; None if there is none."""
    numbers: list[Number] = []
    for amount in amounts:
        if not isinstance(amount, Linear):
            numbers.append(amount)
        elif all(unknown.is_whole for unknown in amount.factors):
            numbers += [amount.offset, *amount.factors.values()]
        else:
            return None
    numerator = gcd(*[number.numerator for number in numbers])
    return ratio(numerator, lcm(*[number.denominator for number in numbers])) or 1


def between(low: Number, high: Number, step: Number | None, causes: Causes) -> Amount:
    """A new unknown multiple of `step`."""
    if step is not None:
        low, high = -(-low // step), high // step
    if low >= high:
        return low * (step or 1)
    return Linear({Unknown(low, high, step is not None, causes): step or 1}, 0)
