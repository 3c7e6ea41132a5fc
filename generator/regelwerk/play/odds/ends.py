"""Collects the pairs with which a contest ends, merging those that the rule cannot tell apart."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

import numpy as np

from regelwerk.play.odds.joint import Block, Joint, listed
from regelwerk.play.odds.pairs import Pairs, coded, merged
from regelwerk.play.odds.states import ByState, Chances, Numbers, States, likely
from regelwerk.play.odds.weights import Stopped

MANY = 6_000
"""Of more ends than this, the least likely are dropped."""


class Ends:
    def __init__(self, states: States, fields: Sequence[Sequence[str] | None]) -> None:
        self._states = states
        self.keys = [_key_of(states, names) for names in fields]
        self._stand_ins = [self._stand_in_by(key) for key in self.keys]
        self._found: list[tuple[Numbers, Chances]] = []
        self.roundings = 0

    def take_from(self, playing: Pairs | Joint) -> Pairs | Joint:
        """Gives the pairs that play on."""
        if isinstance(playing, Pairs):
            playing, over = playing.parted(self._states)
            if over:
                self._add_pairs(over)
            return playing
        playing, blocks = playing.parted(self._states)
        for block in blocks:
            self._add_block(block)
        return playing

    def add(self, playing: Pairs | Joint) -> None:
        if isinstance(playing, Pairs):
            self._add_pairs(playing)
        else:
            self._add_block(playing.block())

    def handed_over(self, allowance: float) -> list[tuple[Any, float]]:
        """Those since the last time."""
        if not self._found:
            return []
        pairs, sides = self._merged(), self._states.sides
        self._found = []
        if pairs.size > MANY:
            pairs = pairs.only(likely(pairs.chances, allowance)[0])
        rows = zip(
            pairs.firsts.tolist(), pairs.seconds.tolist(), pairs.chances.tolist(), strict=True
        )
        return [(self._end(sides[first], sides[second]), chance) for first, second, chance in rows]

    def _end(self, first: Any, second: Any) -> Any:
        is_out = self._states.is_out
        seen = first, second, is_out(first) or is_out(second)
        return next((each for each in seen if type(each) is Stopped), (first, second))

    def _add_pairs(self, pairs: Pairs) -> None:
        if not pairs.size:
            return
        of_first, of_second = self._stand_ins
        self._found.append((coded(of_first(pairs.firsts), of_second(pairs.seconds)), pairs.chances))
        if len(self._found) > 16:
            firsts, seconds, chances, _roundings = self._merged()
            self._found = [(coded(firsts, seconds), chances)]

    def _add_block(self, block: Block) -> None:
        chances, axes = block.chances, []
        if not chances.size:
            return
        for axis, numbers in enumerate((block.firsts, block.seconds)):
            stand_ins = self._stand_ins[axis](numbers)
            order = np.argsort(stand_ins)
            distinct, starts = np.unique(stand_ins[order], return_index=True)
            chances = np.add.reduceat(chances.take(order, axis), starts, axis)
            axes.append(distinct)
        self._add_pairs(listed(Block(axes[0], axes[1], chances)))

    def _merged(self) -> Pairs:
        pairs = merged(self._found)
        self.roundings += pairs.roundings
        return pairs

    def _stand_in_by(self, key: Callable[[Any], Any]) -> ByState:
        known, sides = dict[Any, int](), self._states.sides
        return ByState(self._states, lambda number: known.setdefault(key(sides[number]), number))


def _key_of(states: States, fields: Sequence[str] | None) -> Callable[[Any], Any]:
    """Sides that are out stay apart, as the rest of the rule may rely on one of them being so."""
    if fields is None:
        return lambda side: side
    read = attrgetter(*fields) if fields else lambda side: None
    return lambda side: side if type(side) is Stopped else (states.is_out(side), read(side))
