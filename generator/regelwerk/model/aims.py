"""What a designer wants of a scenario's odds."""

from typing import NamedTuple

from regelwerk.model.source import Place
from regelwerk.model.types import Number


class Interval(NamedTuple):
    """An end that is None is open."""

    low: Number | None
    high: Number | None
    is_strict: bool = False
    """Whether the ends themselves lie outside, as in “under 2”."""

    def holds(self, number: Number) -> bool:
        return self.touches(number, number)

    def touches(self, least: Number, most: Number) -> bool:
        """Whether it holds any number from `least` to `most`."""
        low, high = self.low, self.high
        if self.is_strict:
            return (low is None or low < most) and (high is None or least < high)
        return (low is None or low <= most) and (high is None or least <= high)


class Aim(NamedTuple):
    key: str
    text: str
    """This and `key` are as the file has them."""
    about: str | bool | Interval | None
    """The outcome, or the numbers, whose chance is meant. None stands for the mean."""
    wanted: Interval
    """A chance runs from 0 to 1."""
    place: Place

    @property
    def is_chance(self) -> bool:
        return self.about is not None
