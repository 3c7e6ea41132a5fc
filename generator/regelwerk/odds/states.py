"""The states that a side of a contest can be in, numbered, and where each step leads from them."""

from collections.abc import Callable, Hashable, Sequence
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from regelwerk.odds.effort import Effort, TooMuchWork
from regelwerk.odds.weights import Stopped, Weights

Numbers: TypeAlias = NDArray[np.intp]
Chances: TypeAlias = NDArray[np.float64]
Mix: TypeAlias = tuple[tuple[Any, float], ...]
"""Outcomes with their chances."""


class States:
    """Both sides share them, as they share the steps."""

    def __init__(
        self,
        explore: Callable[[Callable[..., Any], Sequence[Any]], Weights],
        is_out: Callable[[Any], bool],
    ) -> None:
        self._explore = explore
        self.is_out = is_out
        self._numbers: dict[Hashable, int] = {}
        self.sides: list[Any] = []

    def number(self, side: Hashable) -> int:
        number = self._numbers.setdefault(side, len(self.sides))
        if number == len(self.sides):
            self.sides.append(side)
        return number

    def are_out(self, numbers: Numbers) -> NDArray[np.bool_]:
        return np.array([self.is_out(self.sides[number]) for number in numbers.tolist()], bool)

    def chances(self, function: Callable[..., Any], rolls: bool, *arguments: Any) -> Mix:
        if not rolls:
            return ((function(*arguments, None), 1.0),)
        weights = self._explore(function, arguments)
        if any(type(outcome) is Stopped for outcome in weights.of):
            raise TooMuchWork  # a step that may not end has no place in the matrix
        return tuple((outcome, weight / weights.total) for outcome, weight in weights.of.items())


class Moves:
    """For one step and one thing taken: the states that follow each state, found on demand."""

    def __init__(self, states: States, effort: Effort, follow: Callable[[Any], Mix]) -> None:
        self._states = states
        self._effort = effort
        self._follow = follow
        self._targets: Numbers = np.full((0, 1), -1)
        self._chances: Chances = np.zeros((0, 1))

    def of(self, numbers: Numbers) -> tuple[Numbers, Chances]:
        """A row for each state. Short rows are filled up with their first target, at no chance."""
        states = self._states
        if (lacking := len(states.sides) - len(self._targets)) > 0:
            more = ((0, lacking + len(self._targets)), (0, 0))
            self._targets = np.pad(self._targets, more, constant_values=-1)
            self._chances = np.pad(self._chances, more)
        if new := numbers[self._targets[numbers, 0] < 0].tolist():
            self._effort.spend(2 * len(new))
            mixes = [self._follow(states.sides[number]) for number in new]
            if (wider := max(map(len, mixes)) - self._targets.shape[1]) > 0:
                self._targets = np.pad(self._targets, ((0, 0), (0, wider)), "edge")
                self._chances = np.pad(self._chances, ((0, 0), (0, wider)))
            width = self._targets.shape[1]
            rows = [mix + ((mix[0][0], 0.0),) * (width - len(mix)) for mix in mixes]
            sides, chances = zip(*chain.from_iterable(rows), strict=True)
            self._targets[new] = np.reshape(list(map(states.number, sides)), (-1, width))
            self._chances[new] = np.reshape(chances, (-1, width))
        return self._targets[numbers], self._chances[numbers]
