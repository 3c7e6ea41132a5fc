"""The states that a side of a contest can be in, numbered, and where each step leads from them."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from regelwerk.play.odds.effort import Effort, TooMuchWork
from regelwerk.play.odds.weights import Stopped, Weigher

Numbers: TypeAlias = NDArray[np.intp]
Chances: TypeAlias = NDArray[np.float64]
Truths: TypeAlias = NDArray[np.bool_]
Mix: TypeAlias = tuple[tuple[Any, float], ...]
"""Outcomes with their chances."""


class States:
    """Both sides share them, as they share the steps. A refusal on the way is a state too."""

    def __init__(self, weigher: Weigher, is_out: Callable[[Any], bool]) -> None:
        self._weigher = weigher
        self.is_out = cache(partial(self.outcome, is_out))
        """A side that has stopped, or stops on being asked, is out."""
        self._stop: Stopped | None = None
        self._numbers: dict[Hashable, int] = {}
        self.sides: list[Any] = []

    def number(self, side: Hashable) -> int:
        number = self._numbers.setdefault(side, len(self.sides))
        if number == len(self.sides):
            self.sides.append(side)
        return number

    def are_out(self, numbers: Numbers) -> Truths:
        return np.array([bool(self.is_out(self.sides[n])) for n in numbers.tolist()], bool)

    def outcome(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Of a function that rolls nothing."""
        if Stopped in map(type, arguments):
            return self._stop
        return self._noted(self._weigher.outcome(function, *arguments))

    def chances(self, function: Callable[..., Any], rolls: bool, *arguments: Any) -> Mix:
        if not rolls or Stopped in map(type, arguments):
            return ((self.outcome(function, *arguments, None), 1.0),)
        weights = self._weigher.explore(function, arguments)
        return tuple((self._noted(end), w / weights.total) for end, w in weights.of.items())

    def _noted(self, outcome: Any) -> Any:
        if type(outcome) is Stopped:
            if self._stop not in (None, outcome):
                raise TooMuchWork  # the matrix cannot tell which of two refusals came first
            self._stop = outcome
        return outcome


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
