"""Keeps a calculation within the stated limits, and tells how far it has come."""

from collections.abc import Callable, Collection, Iterator
from time import monotonic, thread_time
from typing import TypeVar

from regelwerk import limits
from regelwerk.play.odds.bottleneck import Bottleneck, Spot

Progress = Callable[[float], None]
"""Gets the share that is done. It may raise to cancel the calculation."""
_SECONDS_BETWEEN_PAUSES = 0.05
_STEPS_TO_JUDGE_PACE = 30_000
_Item = TypeVar("_Item")


class TooMuchWork(Exception):
    bottleneck: Bottleneck | None = None
    """Set by the `Calculator`."""
    spot: Spot | None = None
    _is_settled = False

    def passes(self, spot: Spot, effort: "Effort", steps_before: int) -> None:
        """On its way out. The innermost part that foresaw it or did half of the work is blamed."""
        if not self._is_settled:
            self.spot, spent = spot, steps_before - effort.steps_left
            self._is_settled = effort.steps_left >= 0 or 2 * spent >= limits.ODDS_STEPS


class Effort:
    def __init__(self, progress: Progress | None = None) -> None:
        self.steps_left = limits.ODDS_STEPS
        self._pair_steps_left = limits.ODDS_PAIR_STEPS
        self.tries_exact_contests = True
        """Until one has proved too large for that."""
        self._progress = progress
        self.done = 0.0
        """The share that is reported."""
        self._next_pause = 0.0
        self._deadline: float | None = None

    def spend(self, steps: int = 1) -> None:
        """Also watches the clock, since one step can be a rule's longest calculation."""
        self.steps_left -= steps
        if self.steps_left < 0:
            raise TooMuchWork
        if monotonic() > self._next_pause:
            self.pause()

    def paced(self, items: Collection[_Item]) -> Iterator[_Item]:
        """Refuses work on them that is on course to go far past the limit.

        It is judged in stretches that double. Of the last two, the cheaper counts, since
        one item may pay for what all of them share.
        """
        start, steps_at_start, pace = 0, self.steps_left, 0.0
        for done, item in enumerate(items):
            if done == (2 * start or 1):
                spent = steps_at_start - self.steps_left
                earlier, pace = pace, spent / (done - start)
                foreseen = min(earlier, pace) * (len(items) - done)
                if spent > _STEPS_TO_JUDGE_PACE and foreseen > 2 * self.steps_left:
                    raise TooMuchWork
                start, steps_at_start = done, self.steps_left
            yield item

    def spend_pairs(self, pair_steps: int, foreseen: int) -> None:
        """Refuses as soon as what is `foreseen` beyond these no longer fits."""
        self._pair_steps_left -= pair_steps
        if self._pair_steps_left < foreseen:
            raise TooMuchWork

    def pause(self, done: float | None = None) -> None:
        """To be called now and then during long work."""
        self._deadline = self._deadline or thread_time() + limits.ODDS_SECONDS
        if thread_time() > self._deadline:
            raise TooMuchWork
        self._next_pause = monotonic() + _SECONDS_BETWEEN_PAUSES
        self.done = self.done if done is None else done
        if self._progress:
            self._progress(self.done)
