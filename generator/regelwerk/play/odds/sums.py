"""Sums of independent results, as powers and products of polynomials, and their extremes."""

from collections import defaultdict
from collections.abc import Mapping
from heapq import heappop, heappush
from typing import Any

from regelwerk.play.odds.effort import Effort, TooMuchWork

Ways = Mapping[Any, int]
"""In how many ways each result comes about; none is 0."""
_BYTES_A_STEP = 2


def combined(effort: Effort, first: Ways, second: Ways) -> Ways:
    """Of one result added to the other."""
    effort.spend(len(first) * len(second) // 8)
    sums: defaultdict[Any, int] = defaultdict(int)
    for left, left_ways in first.items():
        for right, right_ways in second.items():
            sums[left + right] += left_ways * right_ways
    return sums


def extreme(effort: Effort, first: Ways, second: Ways, *, is_highest: bool) -> Ways:
    """Of the higher or lower of two results."""
    effort.spend(len(first) + len(second))
    ways, passed_first, passed_second = {}, 0, 0
    for result in sorted({*first, *second}, reverse=not is_highest):
        mine, theirs = first.get(result, 0), second.get(result, 0)
        passed_first += mine
        if found := mine * passed_second + passed_first * theirs:
            ways[result] = found
        passed_second += theirs
    return ways


def power(effort: Effort, one: Ways, amount: int) -> Ways:
    """Of the sum of so many results."""
    if amount <= 1:
        return one if amount else {0: 1}
    if type(next(iter(one))) is not int:
        return _one_by_one(effort, one, amount)
    if len(one) == 2:
        return _binomial(effort, one, amount)
    width = amount * sum(one.values()).bit_length() // 8 + 1
    is_dense = max(one) - min(one) <= 8 * len(one)
    # For each result, packing handles `width` bytes, and the recurrence `len(one)` terms.
    method = _packed if is_dense and width <= len(one) else _by_recurrence
    return method(effort, one, amount, width)


def _one_by_one(effort: Effort, one: Ways, amount: int) -> Ways:
    sums = one
    for added in range(1, amount):
        if len(sums) * len(one) * (amount - added) > effort.steps_left:
            raise TooMuchWork
        effort.spend(len(sums) * len(one))
        sums = combined(effort, sums, one)
    return sums


def _binomial(effort: Effort, one: Ways, amount: int) -> Ways:
    (low, low_ways), (high, high_ways) = sorted(one.items())
    sums, ways = {}, low_ways**amount
    effort.spend(amount * (1 + amount * (low_ways + high_ways).bit_length() // 2000) // 4)
    for count, total in enumerate(range(low * amount, high * amount + 1, high - low)):
        sums[total] = ways
        ways = ways * ((amount - count) * high_ways) // ((count + 1) * low_ways)
    return sums


def _packed(effort: Effort, one: Ways, amount: int, width: int) -> Ways:
    """With the coefficients side by side in one number, each `width` bytes wide."""
    low = min(one)
    size = ((max(one) - low) * amount + 1) * width
    effort.spend(size // _BYTES_A_STEP)
    packed = sum([ways << (face - low) * 8 * width for face, ways in one.items()]) ** amount
    digits = packed.to_bytes(size, "little")
    each = (int.from_bytes(digits[at : at + width], "little") for at in range(0, size, width))
    return {total: ways for total, ways in enumerate(each, low * amount) if ways}


def _by_recurrence(effort: Effort, one: Ways, amount: int, width: int) -> Ways:
    """J. C. P. Miller's: if q is p to the n, then p·q' = n·p'·q gives each term from lower ones."""
    low = min(one)
    steps = [(face - low, ways) for face, ways in one.items() if face != low]
    cost = 1 + len(steps) * (1 + width // 250) // 8
    if cost * len(steps) * amount > effort.steps_left:  # it has at least so many terms
        raise TooMuchWork
    sums: dict[int, int] = {}
    gathered, due = {0: 0}, [0]
    while due:
        at = heappop(due)
        shares = gathered.pop(at)
        if ways := shares // (at * one[low]) if at else one[low] ** amount:
            effort.spend(cost)
            sums[at + low * amount] = ways
            for step, step_ways in steps:
                if (later := at + step) not in gathered:
                    gathered[later] = 0
                    heappush(due, later)
                gathered[later] += (amount * step - at) * step_ways * ways
    return sums
