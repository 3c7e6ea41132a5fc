"""The weights of a draw: of every hand, or only of what a rule reads from its hands."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from math import comb, perm
from operator import add, call, mul
from typing import Any, NamedTuple

from regelwerk.play.odds.effort import Effort
from regelwerk.play.odds.weights import Weights
from regelwerk.python.runtime._decks import shaped_like

Stock = tuple[tuple[Any, int], ...]
"""Each card of a deck, and how often it is there."""
_CELLS_A_STEP = 25
_MOVES_A_STEP = 4


class Worth(NamedTuple):
    """What the cards of one kind give to a reading."""

    by_count: tuple[Any, ...]
    """By how many were drawn, where that is not `each` for each; otherwise empty."""
    each: Any


class Reading:
    """A sum, a highest or a lowest over a pile: `base` cards, and each hand `shares` times."""

    def __init__(
        self,
        combine: Callable[[Any, Any], Any],
        start: Any,
        shares: Sequence[int],
        base: Sequence[int],
        worths: Sequence[Worth],
    ) -> None:
        self.combine = combine
        self.start = start
        self.shares = shares
        self.base = base
        self.worths = worths

    def of_kinds(self, kinds: Sequence[int], drawn: Sequence[int]) -> Any:
        """Of kinds that have the same worth, with so many of them in each hand."""
        by_count, each = self.worths[kinds[0]]
        count = sum(self.base[kind] for kind in kinds) + sum(map(mul, self.shares, drawn))
        if by_count:
            return by_count[count]
        if self.combine is add:
            return each * count
        return each if count > 0 else self.start


def hands(
    effort: Effort, amount: int, stock: Stock, empty: tuple[Any, ...], _kind: type
) -> Weights:
    """As counts like `empty`, whose type keeps equal counts of different types apart."""
    effort.spend(hand_count(amount, stock) * (1 + len(empty) // _CELLS_A_STEP))
    later = size = sum(count for _card, count in stock)
    done = {} if amount else {empty: 1}
    under_way: list[tuple[Stock, int, int]] = [((), amount, 1)] if amount else []
    for card, count in stock:
        later -= count
        before, under_way = under_way, []
        effort.spend(len(before) // _CELLS_A_STEP)
        for cards, room, weight in before:
            for drawn in range(max(0, room - later), min(room, count) + 1):
                more, ways = (*cards, (card, drawn)) if drawn else cards, comb(count, drawn)
                if drawn == room:
                    done[shaped_like(empty, dict(more))] = weight * ways
                else:
                    under_way.append((more, room - drawn, weight * ways))
    return Weights(done, comb(size, amount))


def hand_count(amount: int, stock: Stock) -> int:
    ways = [1] + [0] * amount
    for _card, count in stock:
        below = [0, *accumulate(ways)]
        ways = [below[size + 1] - below[max(0, size - count)] for size in range(amount + 1)]
    return ways[amount]


def orders(effort: Effort, amount: int, stock: Stock, _kinds: object) -> Weights:
    """Of the cards in the order drawn. `_kinds` keeps equal members of different choices apart."""
    weights: dict[tuple[Any, ...], int] = {(): 1}
    for drawn in range(amount):
        effort.spend(len(weights) * len(stock) * (1 + drawn // _CELLS_A_STEP))
        weights = {
            (*cards, card): weight * left
            for cards, weight in weights.items()
            for card, count in stock
            if (left := count - cards.count(card))
        }
    return Weights(weights, perm(sum(count for _card, count in stock), amount))


def joint_weights(
    effort: Effort, stock: Stock, sizes: Sequence[int], readings: Sequence[Reading]
) -> dict[tuple[Any, ...], int]:
    """Of what the readings give together, for hands of these sizes from one deck.

    It goes through the kinds that the readings tell apart, and decides how many of each go to
    each hand. Deals that agree in the room left and the results so far are merged.
    """
    combines = [reading.combine for reading in readings]
    is_read = [any(any(r.shares[hand : hand + 1]) for r in readings) for hand in range(len(sizes))]
    rooms = tuple(map(mul, sizes, is_read))  # an unread hand may as well be dealt last
    states = {rooms: {tuple(reading.start for reading in readings): 1}}
    later = sum(count for _card, count in stock)
    for kinds in _alike(stock, readings):
        count = sum(stock[kind][1] for kind in kinds)
        later -= count
        following: defaultdict[Any, defaultdict[Any, int]] = defaultdict(lambda: defaultdict(int))
        gains: dict[tuple[int, ...], tuple[Any, ...]] = {}
        for rooms, results in states.items():
            for drawn, left, ways in _shares(count, rooms, sum(rooms) - later):
                effort.spend(1 + len(results) * (3 + len(readings)) // _MOVES_A_STEP**2)
                if (gain := gains.get(drawn)) is None:
                    gain = gains[drawn] = tuple(r.of_kinds(kinds, drawn) for r in readings)
                target = following[left]
                for result, weight in results.items():
                    target[tuple(map(call, combines, result, gain))] += weight * ways
        states = dict(following)
    (weights,) = states.values()
    return weights


def _alike(stock: Stock, readings: Sequence[Reading]) -> list[list[int]]:
    """The kinds, in groups that no reading tells apart, in an order that keeps the results few."""
    groups: defaultdict[tuple[Any, ...], list[int]] = defaultdict(list)
    for kind in range(len(stock)):
        worths = tuple(reading.worths[kind] for reading in readings)
        groups[worths, kind if any(worth.by_count for worth in worths) else -1].append(kind)
    ordered = [groups[key] for key in sorted(groups)]
    if ordered:  # the last has no choice but to fill the hands
        sizes = [sum(stock[kind][1] for kind in kinds) for kinds in ordered]
        if 2 * max(sizes) > sum(sizes):
            ordered.append(ordered.pop(sizes.index(max(sizes))))
    return ordered


def _shares(
    count: int, rooms: tuple[int, ...], fewest: int
) -> Iterator[tuple[tuple[int, ...], tuple[int, ...], int]]:
    """How at least `fewest` of so many cards can go to hands: to each, the room left, the ways."""
    if not rooms:
        yield (), (), 1
        return
    room, others = rooms[0], rooms[1:]
    for drawn in range(max(0, fewest - sum(others)), min(room, count) + 1):
        ways = comb(count, drawn)
        for rest, left, more in _shares(count - drawn, others, fewest - drawn):
            yield (drawn, *rest), (room - drawn, *left), ways * more
