"""Lists of rolls that stay face down like a hand of cards: a pool, or a roll for each item.

The dice fork only on the totals that the rule reads from such a list and from those made of it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import reduce
from itertools import groupby
from math import lcm
from operator import add, call
from typing import Any, NamedTuple

from regelwerk.play.odds import pools
from regelwerk.play.odds.draws import Reading
from regelwerk.play.odds.piles import Deal, Dealer, Forker, Pile, TurnedUp, identity
from regelwerk.play.odds.sums import Ways, combined, power
from regelwerk.play.odds.weights import Stopped, Tally, Weights
from regelwerk.python.runtime._pools import Pool

Entry = tuple[Any, ...]
"""What a die or item has become in one list: a single card, or none if it was filtered out."""
Fates = Mapping[Any, Weights]
"""For each face or item, the weights of its entries in all lists so far."""


class _Origin:
    """The pool or the items from which the lists of one run are made."""

    def __init__(self, source: Pool | tuple[Entry, ...], fates: Fates) -> None:
        self.source = source
        self.fates = fates
        self.history: tuple[Hashable, ...] = (source,)
        """How each list was made."""
        self.seen: dict[Reading, Any] = {}
        self.lists: dict[Reading, RolledList] = {}


class _Made(NamedTuple):
    fates: Fates
    cards: tuple[tuple[Any, int], ...]


class RolledList(Deal):
    is_deck = False

    def __init__(
        self, dealer: Dealer, dice: Forker, site: Hashable, origin: _Origin, cards: Any
    ) -> None:
        super().__init__(dealer, dice, site, cards, ())
        self.origin = origin
        self.history = origin.history
        self.seen = origin.seen
        self.has_order_of_items = not isinstance(origin.source, Pool)

    @classmethod
    def of_pool(cls, dealer: Dealer, dice: Forker, site: Hashable, pool: Pool) -> Pile:
        if (made := dealer.lists.get(pool)) is None:
            faces = pools.faces(dealer.effort, pool.die)
            fates = {face: Weights({((face,),): 1}, 1) for face in faces}
            made = dealer.lists[pool] = _Made(fates, tuple((face, 1) for face in faces))
        return cls(dealer, dice, site, _Origin(pool, made.fates), made.cards).pile()

    @classmethod
    def of_items(
        cls, dealer: Dealer, dice: Forker, site: Hashable, items: tuple[Entry, ...]
    ) -> "RolledList":
        fates = {item: Weights({(item,): 1}, 1) for item in items}
        return cls(dealer, dice, site, _Origin(items, fates), ())

    def pile(self) -> Pile:
        return Pile(self, (), (), {}, (1,))

    def derived(self, how: Hashable, weigh: Callable[[Entry], Weights]) -> Pile:
        """The list in which each entry has become what `weigh` gives."""
        origin, dealer, position = self.origin, self.dealer, len(self.history) - 1
        if self.dice.is_weighing:
            raise TurnedUp(self.site)
        origin.history += ((position, how),)
        if (made := dealer.lists.get(origin.history)) is None:
            try:
                fates = {k: self._extended(w, position, weigh) for k, w in origin.fates.items()}
            except (dealer.refusal, LookupError, ArithmeticError, ValueError, StopIteration):
                raise TurnedUp(self.site) from None  # perhaps for a die that cannot be there
            cards = {card: 1 for fate in fates.values() for way in fate.of for card in way[-1]}
            made = dealer.lists[origin.history] = _Made(fates, tuple(cards.items()))
        origin.fates = made.fates
        return RolledList(dealer, self.dice, self.site, origin, made.cards).pile()

    def mapped(self, change: Callable[[Entry], Entry]) -> Pile:
        return self.derived(identity(change), lambda entry: Weights({change(entry): 1}, 1))

    def _extended(self, fate: Weights, position: int, weigh: Callable[[Entry], Weights]) -> Weights:
        tally = Tally()
        for entries, weight in fate.of.items():
            shares, total = weigh(entries[position]) if entries[position] else ({(): 1}, 1)
            self.dealer.effort.spend(1 + len(shares))
            if Stopped in map(type, shares) or sum(shares.values()) < total:
                raise TurnedUp(self.site)
            for entry, share in shares.items():
                tally.by_total[fate.total * total][*entries, entry] += weight * share
        return tally.weights()

    def read(self, key: Callable[[], Hashable], make: Callable[[], Reading]) -> Any:
        result = super().read(key, make)
        self.origin.lists.setdefault(next(reversed(self.seen)), self)
        return result

    def key(self) -> Hashable:
        return self.history

    def joint(self, readings: Sequence[Reading]) -> Mapping[tuple[Any, ...], int]:
        effort, source = self.dealer.effort, self.origin.source
        worth, results = self._worth(readings)
        ways: dict[Any, Ways] = {}
        common = lcm(*[fate.total for fate in self.origin.fates.values()])
        for first, (fate, total) in self.origin.fates.items():
            one = ways[first] = defaultdict(int)
            effort.spend(len(fate) * len(readings))
            for entries, weight in fate.items():
                one[worth(entries)] += weight * (common // total)
        if not isinstance(source, Pool):
            runs = groupby(ways[item] for item in source)
            powers = (power(effort, one, len(list(alike))) for one, alike in runs)
            sums = reduce(lambda first, second: combined(effort, first, second), powers)
        elif all(len(one) == 1 for one in ways.values()):
            sums = pools.summed(effort, source, lambda face: next(iter(ways[face])))
        elif pools.are_independent(source):
            die: Counter[Any] = Counter()
            for face, weight in pools.faces(effort, source.die).items():
                die.update({gain: weight * share for gain, share in ways[face].items()})
            sums = power(effort, die, source.amount)
        else:
            raise TurnedUp(self.site)
        joint: Counter[tuple[Any, ...]] = Counter()
        for gains, weight in sums.items():
            joint[results(gains)] += weight
        return joint

    def _worth(self, readings: Sequence[Reading]) -> tuple[Callable[..., Any], Callable[..., Any]]:
        """What a die's entries add to the readings, and the results for a sum of that."""
        tables = [
            (
                len(of.history) - 1,
                {(): reading.start}
                | {(c,): w.each for (c, _n), w in zip(of.stock, reading.worths, strict=True)},
            )
            for reading in readings
            for of in [self.origin.lists.get(reading, self)]
        ]
        combines, starts = [r.combine for r in readings], tuple(r.start for r in readings)
        (position, table), *_others = tables
        if combines == [add] and {*map(type, table.values())} == {int}:
            return lambda entries: table[entries[position]], lambda total: (total,)

        class Gains(tuple[Any, ...]):
            """They add up like numbers, and 0 stands for those of no dice."""

            def __add__(self, other: Any) -> Any:
                return Gains(map(call, combines, self, other)) if other else self

            def __radd__(self, nothing: Any) -> Any:
                return self

            def __mul__(self, count: Any) -> Any:
                pairs = zip(self, combines, strict=True)
                return Gains(gain * count if combine is add else gain for gain, combine in pairs)

        return (
            lambda entries: Gains([table[entries[position]] for position, table in tables]),
            lambda gains: tuple(gains or starts),
        )
