"""The chance of each pair of sides in a contest, as a list.

That suits few pairs, and sides whose fates are tied: if each throw takes two armies off the
board, a round's pairs lie on one line, and no pair is met in two rounds.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from regelwerk import limits
from regelwerk.play.odds.states import Chances, Numbers, States, Truths
from regelwerk.play.odds.steps import Step

COST_OF_A_WAY = 8
"""From a listed pair to the next, in cells of a matrix that could be moved in the same time."""
_COST_OF_A_MATRIX = 40_000


class Pairs(NamedTuple):
    firsts: Numbers
    seconds: Numbers
    chances: Chances
    roundings: int = 0
    """At most so many were added to a chance in making this."""

    @property
    def size(self) -> int:
        return len(self.chances)

    def total(self) -> float:
        return float(self.chances.sum())

    def only(self, wanted: Numbers | Truths) -> "Pairs":
        return Pairs(self.firsts[wanted], self.seconds[wanted], self.chances[wanted])

    def after(self, step: Step) -> "Pairs | None":
        """None if a matrix would do it more quickly."""
        parts, ways = [], 0
        for mine, theirs, pairs in self._grouped(step):
            if not self._is_worth(ways + pairs.size * step.ways_between(mine, theirs)):
                return None
            first_takes, second_takes, chances = step.between(mine, theirs)
            firsts, of_firsts = step.moves.of(pairs.firsts, first_takes)
            seconds, of_seconds = step.moves.of(pairs.seconds, second_takes)
            ways += firsts.size * seconds.shape[2]
            if not self._is_worth(ways):
                return None
            of_firsts *= np.multiply.outer(pairs.chances, chances)[..., None]
            codes = coded(firsts[..., None], seconds[..., None, :])
            parts.append((codes.ravel(), (of_firsts[..., None] * of_seconds[..., None, :]).ravel()))
        return merged(parts)

    def pruned(self, allowance: float) -> tuple["Pairs", float]:
        """Without its least likely pairs; and at least as much as they held."""
        is_kept = self.chances >= min(allowance / self.size, self.chances.max())
        return self.only(is_kept), allowance

    def parted(self, states: States) -> tuple["Pairs", "Pairs | None"]:
        """Those that play on, and those in which a side is out."""
        is_over = states.are_out(self.firsts) | states.are_out(self.seconds)
        return (self.only(~is_over), self.only(is_over)) if is_over.any() else (self, None)

    def distance(self, other: "Pairs") -> float:
        """The sum of all differences; 2, the most there is, if their states differ."""
        if all(map(np.array_equal, self[:2], other[:2])):
            return float(np.abs(self.chances - other.chances).sum())
        return 2.0

    def _grouped(self, step: Step) -> Iterator[tuple[int, int, "Pairs"]]:
        codes = coded(step.groups(self.firsts), step.groups(self.seconds))
        distinct = sorted(set(codes.tolist()))
        for code in distinct:
            pairs = self if len(distinct) == 1 else self.only(codes == code)
            yield code >> 32, code & 0xFFFFFFFF, pairs

    def _is_worth(self, ways: int) -> bool:
        cost = ways * COST_OF_A_WAY
        if cost > limits.ODDS_PAIRS:
            return False
        return cost <= _COST_OF_A_MATRIX or cost <= _distinct(self.firsts) * _distinct(self.seconds)


def coded(firsts: Numbers, seconds: Numbers) -> Numbers:
    return firsts * 2**32 + seconds


def merged(parts: list[tuple[Numbers, Chances]]) -> Pairs:
    """From coded pairs, which may repeat, with their chances."""
    codes, chances = parts[0] if len(parts) == 1 else map(np.concatenate, zip(*parts, strict=True))
    order = codes.argsort(kind="stable")
    codes = codes[order]
    is_new = np.ones(len(codes), bool)
    np.not_equal(codes[1:], codes[:-1], out=is_new[1:])
    starts = is_new.nonzero()[0]
    longest = max((starts[1:] - starts[:-1]).max(initial=0), len(codes) - starts[-1])
    codes, sums = codes[starts], np.add.reduceat(chances[order], starts)
    if not sums.all():
        codes, sums = codes[sums > 0], sums[sums > 0]
    return Pairs(codes >> 32, codes & 0xFFFFFFFF, sums, int(longest))


def _distinct(numbers: Numbers) -> int:
    return int(np.count_nonzero(np.bincount(numbers)))
