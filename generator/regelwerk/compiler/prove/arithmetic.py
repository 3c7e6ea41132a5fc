"""Calculation with uncertain numbers."""

from math import floor

from regelwerk import limits
from regelwerk.compiler.prove.claims import (
    Possible,
    SomeList,
    all_of,
    at_most,
    causes_of,
    equals,
    negation,
)
from regelwerk.compiler.prove.inputs import Unreachable
from regelwerk.compiler.prove.linear import (
    Amount,
    Linear,
    add,
    between,
    grain,
    ratio,
    scale,
    subtract,
)
from regelwerk.compiler.prove.path import Path, Quotient
from regelwerk.model.formulas import Part
from regelwerk.model.types import Number, Whole

_TERMS_KEPT = 24
_LARGEST = limits.INTERMEDIATE_NUMBER
_FINEST = 10**100
_LONGEST = _LARGEST * _FINEST


def kept_small(path: Path, amount: Possible, part: Part) -> Possible:
    """Bounds the size of a number, counts or a list of them, for the code and for the proof."""
    if isinstance(amount, SomeList):
        return SomeList(amount.length, kept_small(path, amount.item, part))
    if isinstance(amount, list):
        path.groundwork.budget.spend(len(amount) // 20)
        return [kept_small(path, item, part) for item in amount]
    if isinstance(amount, dict):
        return {name: kept_small(path, count, part) for name, count in amount.items()}
    low, high = path.known.span(amount)
    if max(-low, high) > _LARGEST or max(low.denominator, high.denominator) > _FINEST:
        is_small = all_of([at_most(-_LARGEST, amount), at_most(amount, _LARGEST)])
        is_simple = isinstance(amount, Linear) or amount.denominator <= _FINEST
        path.demand(is_simple and is_small, "number-too-large", part, amount, None)
        step = 1 if isinstance(getattr(part, "type", None), Whole) else None
        low, high = max(floor(low), -_LARGEST), min(-floor(-high), _LARGEST)
        return between(low, high, step, causes_of(amount))
    if isinstance(amount, Linear) and len(amount.factors) > _TERMS_KEPT:
        return between(low, high, grain(amount), causes_of(amount))
    return amount


def as_guarded(path: Path, fraction: Amount, part: Part) -> Amount:
    """What is left of a sum or quotient, since the generated code refuses one that is too long."""
    if not isinstance(fraction, Linear):
        is_short = fraction.denominator <= _FINEST and abs(fraction.numerator) <= _LONGEST
        path.demand(is_short, "number-too-large", part, fraction, None)
        return fraction
    low, high = path.known.span(fraction)
    if max(-low, high) <= _LONGEST and max(low.denominator, high.denominator) <= _FINEST**2:
        return fraction
    low, high = max(floor(low), -_LONGEST), min(-floor(-high), _LONGEST)
    return between(low, high, None, causes_of(fraction))


def plus(left: Possible, right: Possible, sign: int = 1) -> Possible:
    if isinstance(left, dict):
        return {name: add(count, right[name], sign) for name, count in left.items()}
    return add(left, right, sign)


def times(path: Path, left: Possible, right: Possible) -> Possible:
    if isinstance(right, dict):
        left, right = right, left
    if isinstance(left, dict):
        return {name: times(path, count, right) for name, count in left.items()}
    (low, high), (other_low, other_high) = path.known.span(left), path.known.span(right)
    if low == high:
        return scale(right, low)
    if other_low == other_high:
        return scale(left, other_low)
    corners = [a * b for a in (low, high) for b in (other_low, other_high)]
    lowest = max(min(corners), 0) if subtract(left, right) == 0 else min(corners)
    step, other_step = grain(left), grain(right)
    product = between(
        lowest, max(corners), step and other_step and step * other_step, causes_of(left, right)
    )
    if low >= 0 and other_low >= 0:
        for factor, least, most in ((left, other_low, other_high), (right, low, high)):
            path.known.note(subtract(scale(factor, least), product))
            path.known.note(subtract(product, scale(factor, most)))
    for factor, other in ((left, right), (right, left)):
        for _amount, dividend, divisor, rounding in _quotients_like(path, factor):
            if subtract(divisor, other) == 0:
                gap = scale(subtract(product, dividend), rounding or 1)
                widest = subtract(divisor, grain(dividend, divisor) or 0) if rounding else 0
                path.known.note(scale(gap, -1))
                path.known.note(subtract(gap, widest))
    return product


def divided(path: Path, left: Amount, right: Amount, part: Part) -> Amount:
    path.demand(negation(equals(right, 0)), "division-by-zero", part, right, None)
    low, high = path.known.span(right)
    if low == high != 0:
        return scale(left, ratio(1, low))
    # A divisor close to 0 is no smaller than its grain, or than the finest fraction there is.
    nearest: Number = grain(right) or ratio(1, _FINEST)
    ends = [end for end in (low, high, nearest, -nearest) if end and low <= end <= high]
    if not ends:
        raise Unreachable
    inverses = [ratio(1, end) for end in ends]
    quotient: Amount = times(
        path, left, between(min(inverses), max(inverses), None, causes_of(right))
    )
    if low >= 0 and path.is_thorough and isinstance(quotient, Linear):
        for sign in (1, -1):
            bound = _whole_bound(path, scale(left, sign), right, scale(quotient, sign))
            path.assume(at_most(scale(quotient, sign), bound))
        path.quotients.append(Quotient(quotient, left, right, 0))
    return quotient


def _whole_bound(path: Path, dividend: Amount, divisor: Amount, quotient: Amount) -> int:
    """Uses what relates the two: a part of a whole, in per cent, is at most 100."""
    low, high = (-floor(-end) for end in path.known.span(quotient))
    while low < high:
        middle = (low + high) // 2
        if path.known.proves(at_most(dividend, scale(divisor, middle)), 1):
            high = middle
        else:
            low = middle + 1
    return high


def _quotients_like(path: Path, amount: Amount) -> list[Quotient]:
    return [quotient for quotient in path.quotients[-8:] if subtract(quotient.amount, amount) == 0]


def rounded(path: Path, amount: Amount, direction: int) -> Amount:
    """Down for -1, up for 1."""
    result = scale(_rounded_down(path, scale(amount, -direction)), -direction)
    for quotient in _quotients_like(path, amount):
        path.quotients.append(
            quotient._replace(amount=result, rounding=quotient.rounding or direction)
        )
    return result


def _rounded_down(path: Path, amount: Amount) -> Amount:
    step = grain(amount)
    if step is not None and step.denominator == 1:
        return amount
    low, high = path.known.span(amount)
    result = between(floor(low), floor(high), 1, causes_of(amount))
    largest_rest = 1 if step is None else 1 - ratio(1, step.denominator)
    path.known.note(subtract(result, amount))
    path.known.note(subtract(subtract(amount, result), largest_rest))
    return result


def smaller(path: Path, left: Amount, right: Amount) -> Amount:
    least, most = path.known.span(subtract(left, right))
    if most <= 0 or least >= 0:
        return left if most <= 0 else right
    (low, high), (other_low, other_high) = path.known.span(left), path.known.span(right)
    result = between(
        min(low, other_low), min(high, other_high), grain(left, right), causes_of(left, right)
    )
    for operand, excess in ((left, most), (right, -least)):
        if isinstance(operand, Linear):
            path.known.note(subtract(result, operand))
            if path.is_thorough:
                path.known.note(subtract(subtract(operand, result), excess))
    return result


def larger(path: Path, left: Amount, right: Amount) -> Amount:
    return scale(smaller(path, scale(left, -1), scale(right, -1)), -1)
