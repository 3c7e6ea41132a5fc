"""Where a figure lies along a chart's axis, in percent of its length."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil, floor

from regelwerk.compiler.text.numbers import write_number, write_percent
from regelwerk.model.aims import Interval
from regelwerk.model.types import Number

_MOST_STEPS = 4


class Scale:
    """It takes in the figures and the aim, and ends at round numbers."""

    def __init__(
        self, figures: Iterable[Number | None], wanted: Interval | None, *, is_chance: bool
    ) -> None:
        ends = (wanted.low, wanted.high) if wanted else ()
        known = [Fraction(each) for each in (*figures, *ends) if each is not None] or [Fraction(0)]
        low, high = min(known), max(known)
        # An open aim needs room on its own side.
        room = (high - low) / 10 or Fraction(1, 10)
        if low == high or (wanted and wanted.low is None):
            low = max(low - room, Fraction(0)) if low >= 0 else low - room
        if min(known) == high or (wanted and wanted.high is None):
            high = min(high + room, Fraction(1)) if is_chance else high + room
        step = _round_step((high - low) / _MOST_STEPS)
        self._ticks = [step * n for n in range(floor(low / step), ceil(high / step) + 1)]
        self._write = write_percent if is_chance else write_number
        self.band: tuple[float, float] | None = None
        """Where the aim starts, and its length."""
        if wanted:
            start = 0 if wanted.low is None else self.at(wanted.low)
            end = 100 if wanted.high is None else self.at(wanted.high)
            self.band = start, round(end - start, 2)

    def at(self, figure: Number) -> float:
        first, last = self._ticks[0], self._ticks[-1]
        return round(float((figure - first) / (last - first)) * 100, 2)

    def ticks(self, language: str) -> list[tuple[float, str]]:
        return [(self.at(tick), self._write(tick, language)) for tick in self._ticks]


def _round_step(least: Fraction) -> Fraction:
    """1, 2 or 5 times a power of ten."""
    power = Fraction(1, 1000)
    while 5 * power < least:
        power *= 10
    return next(times * power for times in (1, 2, 5) if times * power >= least)
