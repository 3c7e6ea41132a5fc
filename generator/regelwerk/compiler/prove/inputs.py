"""The inputs and dice of one walk, each as a range of numbers that the search can narrow."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple, TypeAlias

from regelwerk.compiler.prove.linear import NO_CAUSES, Amount, between
from regelwerk.model.types import Number


class Unreachable(Exception):
    """No input gets to this point."""


class Span(NamedTuple):
    low: Number
    high: Number
    is_whole: bool


Box: TypeAlias = Mapping[Hashable, tuple[Number | None, Number | None]]
"""Further bounds for some of the inputs."""
Chooser: TypeAlias = Callable[[Hashable, Span], Number]


class Inputs:
    """With a chooser each input is one number, and the walk is exact."""

    def __init__(self, box: Box, chooser: Chooser | None = None) -> None:
        self.box = box
        self.chooser = chooser
        self.spans: dict[Hashable, Span] = {}
        self.chosen: dict[Hashable, Number] = {}

    def number(self, key: Hashable, low: Number, high: Number, is_whole: bool = True) -> Amount:
        """A key stands for one number of an actual call. None is for what has no such identity."""
        step = 1 if is_whole else None
        if key is None:
            return between(low, high, step, NO_CAUSES)
        floor, ceiling = self.box.get(key, (None, None))
        low = low if floor is None else max(low, floor)
        high = high if ceiling is None else min(high, ceiling)
        if low > high:
            raise Unreachable
        if low < high:
            self.spans[key] = span = Span(low, high, is_whole)
            if self.chooser:
                low = high = self.chosen[key] = min(high, max(low, self.chooser(key, span)))
        return between(low, high, step, frozenset((key,)))
