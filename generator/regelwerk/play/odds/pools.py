"""The weights of a pool of dice, from those of one die and without listing its rolls."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from math import comb, gcd, inf
from operator import mul
from typing import Any

from regelwerk.model.dice import symbol_counts
from regelwerk.play.odds.effort import Effort
from regelwerk.play.odds.sums import Ways, combined, power
from regelwerk.play.odds.weights import Weights
from regelwerk.python.runtime._pools import Pool, RepeatedDie

Faces = tuple[int, ...]
Worth = Callable[[int], Any]
"""What a kept die adds to the result."""


def pool_of(amount: int, die: Any, *selection: Any) -> Pool:
    """From a package's arguments, whose `RepeatedDie` is a class of its own."""
    return Pool.of(amount, die if type(die) is tuple else RepeatedDie(*die), *selection)


def single(effort: Effort, die: Faces | tuple[str, ...]) -> Weights:
    return Weights(Counter(die), len(die))


def total(effort: Effort, pool: Pool) -> Weights:
    return _weights(summed(effort, pool, int))


def successes(effort: Effort, pool: Pool, at_least: int | None, at_most: int | None) -> Weights:
    low, high = -inf if at_least is None else at_least, inf if at_most is None else at_most
    if not are_independent(pool):
        return _weights(summed(effort, pool, lambda die: int(low <= die <= high)))
    ways = faces(effort, pool.die)
    made = sum([weight for face, weight in ways.items() if low <= face <= high])
    missed = sum(ways.values()) - made
    common = gcd(made, missed)
    one = {count: weight // common for count, weight in enumerate((missed, made)) if weight}
    return Weights(power(effort, one, pool.amount), sum(one.values()) ** pool.amount)


def listed(effort: Effort, pool: Pool) -> Weights:
    """Of the kept dice, from high to low."""
    return _weights(_ranked(effort, pool, lambda die: (die,), ()))


def symbols(effort: Effort, amount: int, die: tuple[str, ...], counts: Any) -> Weights:
    """The counts are taken as the digits of one number, so that they add up like any other."""
    members = [field.removesuffix("_") for field in counts._fields]
    base = 1 + amount * (1 + max(face.count("+") for face in die))
    places = [base**position for position in range(len(members))]
    one = Counter(sum(map(mul, symbol_counts(face, members), places)) for face in die)
    sums = power(effort, one, amount)
    effort.spend(len(sums) * len(places) // 8)
    return _weights({counts._make(n // at % base for at in places): w for n, w in sums.items()})


def _weights(ways: Ways) -> Weights:
    return Weights(ways, sum(ways.values()))


def are_independent(pool: Pool) -> bool:
    """Whether each die counts, and as one."""
    return not pool.die.adds_to_pool and len(pool.kept_ranks(pool.amount)) == pool.amount


def faces(effort: Effort, die: RepeatedDie) -> Ways:
    """Of what one die of a pool can show in the end."""
    return _rerolled(die) if die.adds_to_pool else _exploded(effort, die, int)


def summed(effort: Effort, pool: Pool, worth: Worth) -> Ways:
    die = pool.die
    if are_independent(pool):
        return power(effort, _by_worth(_exploded(effort, die, int), worth), pool.amount)
    if pool.selection is None:
        return power(effort, _exploded(effort, die, worth), pool.amount)
    return _ranked(effort, pool, worth, 0)


def _by_worth(faces: Ways, worth: Worth) -> Ways:
    ways: defaultdict[Any, int] = defaultdict(int)
    for face, weight in faces.items():
        ways[worth(face)] += weight
    return ways


def _rerolled(die: RepeatedDie) -> Ways:
    """Of one throw, with its re-rolls."""
    ways: defaultdict[int, int] = defaultdict(int)
    if die.rerolls != 1:
        for face in die.wanted_faces():
            ways[face] += 1
        return ways
    again = sum(face in die.unwanted for face in die.faces)
    for face in die.faces:
        ways[face] += again if face in die.unwanted else again + len(die.faces)
    common = gcd(*ways.values())
    return {face: weight // common for face, weight in ways.items()}


def _high_and_low(die: RepeatedDie) -> tuple[Ways, Ways]:
    """The faces of one throw that explode, and the others."""
    faces = _rerolled(die)
    high = {face: ways for face, ways in faces.items() if face >= die.explodes_from}
    return high, {face: ways for face, ways in faces.items() if face not in high}


def _exploded(effort: Effort, die: RepeatedDie, worth: Worth) -> Ways:
    """Of what all throws of one die are worth together."""
    ways = _rerolled(die) if worth is int else _by_worth(_rerolled(die), worth)
    if not die.explosions:
        return ways
    high, low = (_by_worth(faces, worth) for faces in _high_and_low(die))
    for _ in range(die.explosions):
        unthrown = sum(ways.values())
        ways = Counter(combined(effort, high, ways))
        ways.update({result: weight * unthrown for result, weight in low.items()})
    return ways


def _ranked(effort: Effort, pool: Pool, worth: Worth, nothing: Any) -> Ways:
    if not (pool.die.adds_to_pool and pool.die.explosions):
        faces = _exploded(effort, pool.die, int)
        return _kept(effort, faces, pool.amount, pool.kept_ranks(pool.amount), worth, nothing)
    # The dice that can explode rank above all others, so the two groups are read apart.
    groups = _high_and_low(pool.die)

    @cache
    def of_group(group: int, size: int, kept: range) -> Ways:
        return _kept(effort, groups[group], size, kept, worth, nothing)

    results: defaultdict[Any, int] = defaultdict(int)
    for high, low, orders in _group_sizes(effort, pool, *(sum(g.values()) for g in groups)):
        kept = pool.kept_ranks(high + low)
        upper = of_group(0, high, range(min(kept.start, high), min(kept.stop, high)))
        lower = of_group(1, low, range(max(kept.start - high, 0), max(kept.stop - high, 0)))
        for result, ways in combined(effort, upper, lower).items():
            results[result] += ways * orders
    return results


def _group_sizes(
    effort: Effort, pool: Pool, high_ways: int, low_ways: int
) -> Iterator[tuple[int, int, int]]:
    """How many high and low dice a pool can grow to, and in how many ways, their faces aside.

    Each die starts a chain of high ones, which ends in a low one unless it is of full length.
    """
    full = pool.die.explosions + 1
    for low in range(pool.amount + 1 if low_ways else 1):
        chains = comb(pool.amount, low)
        for within, orders in power(effort, dict.fromkeys(range(full), 1), low).items():
            effort.spend(1 + pool.amount * full // 200)
            high = within + (pool.amount - low) * full
            if high_ways or not high:
                unthrown = (high_ways + low_ways) ** (pool.amount * full - high - low)
                yield high, low, chains * orders * unthrown


def _kept(
    effort: Effort, faces: Ways, amount: int, kept: range, worth: Worth, nothing: Any
) -> Ways:
    """Goes through the faces from the kept end, and decides how many dice show each."""
    wanted, later = len(kept), sum(faces.values())
    if not wanted:
        return {nothing: later**amount}
    assert kept.start == 0 or kept.stop == amount
    if wanted == 1 and nothing == 0:  # the ways for all to be at most a face, less those below it
        effort.spend(len(faces) * (1 + amount * later.bit_length() // 600))
        single: defaultdict[Any, int] = defaultdict(int)
        for face, ways in sorted(faces.items(), reverse=not kept.start):
            single[worth(face)] += later**amount - (later - ways) ** amount
            later -= ways
        return single
    if nothing == ():
        effort.spend(comb(len(faces) + wanted - 1, wanted) * (1 + wanted // 8))
    elif wanted == amount:
        return power(effort, _by_worth(faces, worth), amount)
    effort.spend(len(faces) * wanted * amount // 4)
    size = 1 + amount * later.bit_length() // 600
    done: defaultdict[Any, int] = defaultdict(int)
    # By the number of dice placed so far, all of which are kept.
    under_way: list[defaultdict[Any, int]] = [defaultdict(int) for _ in range(wanted)]
    under_way[0][nothing] = 1
    for face, ways in sorted(faces.items(), reverse=not kept.start):
        later -= ways
        value = worth(face)
        for placed in range(wanted - 1, -1, -1):
            if not (results := under_way[placed]):
                continue
            free, room = amount - placed, wanted - placed
            effort.spend(len(results) * room * size // 4)
            filling = (ways + later) ** free
            for count in range(room):
                chosen = comb(free, count) * ways**count
                filling -= chosen * later ** (free - count)
                if count and later:
                    target, added = under_way[placed + count], value * count
                    for result, weight in results.items():
                        target[result + added] += weight * chosen
            added = value * room
            for result, weight in results.items():
                done[result + added] += weight * filling
    if kept.start and nothing == ():
        return {dice[::-1]: weight for dice, weight in done.items()}
    return done
