"""Distributions as whole-number weights, so that nothing is ever rounded."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import lcm
from typing import Any, NamedTuple, Protocol

from regelwerk.play.odds.effort import Effort

BITS_A_STEP = 2_000
"""Of a weight. Longer ones count as more work."""


class Weights(NamedTuple):
    of: Mapping[Any, int]
    """By outcome; none is 0. What their sum lacks of `total` is a contest's error bound."""
    total: int


class Stopped(NamedTuple):
    """The outcome of a call that ends in a refusal. It equals no result of any rule."""

    reason: str
    mark: type = NotImplementedError


class Weigher(Protocol):
    """What a contest needs of the `Explorer` that has met it."""

    effort: Effort

    def explore(self, function: Callable[..., Any], arguments: Sequence[Any]) -> Weights: ...
    def of_rule(self, function: Callable[..., Any], arguments: Sequence[Any], /) -> Weights: ...
    def outcome(self, function: Callable[..., Any], *arguments: Any) -> Any: ...
    def folded(
        self, start: Any, items: Iterable[Any], step: Callable[[Any, Any], Weights]
    ) -> Weights: ...


class Tally:
    """Adds up weights that have different totals."""

    def __init__(self) -> None:
        self.by_total: defaultdict[int, defaultdict[Any, int]] = defaultdict(
            lambda: defaultdict(int)
        )

    def weights(self) -> Weights:
        if len(self.by_total) == 1:
            ((total, weights),) = self.by_total.items()
            return Weights(weights, total)
        common = lcm(*self.by_total)
        combined: defaultdict[Any, int] = defaultdict(int)
        for total, weights in self.by_total.items():
            factor = common // total
            for outcome, weight in weights.items():
                combined[outcome] += weight * factor
        return Weights(combined, common)
