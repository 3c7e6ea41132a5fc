"""Keeps a calculation within the stated limits, and tells how far it has come."""

from collections.abc import Callable
from time import monotonic, thread_time

from regelwerk import limits

Progress = Callable[[float], None]
"""Gets the share that is done. It may raise to cancel the calculation."""
_SECONDS_BETWEEN_PAUSES = 0.05


class TooMuchWork(Exception):
    pass


class Effort:
    def __init__(self, progress: Progress | None = None) -> None:
        self.steps_left = limits.ODDS_STEPS
        self._pair_steps_left = limits.ODDS_PAIR_STEPS
        self.tries_exact_contests = True
        """Until one has proved too large for that."""
        self._progress = progress
        self._done = 0.0
        self._next_pause = 0.0
        self._deadline: float | None = None

    def spend(self, steps: int = 1) -> None:
        """Also watches the clock, since one step can be a rule's longest calculation."""
        self.steps_left -= steps
        if self.steps_left < 0:
            raise TooMuchWork
        if monotonic() > self._next_pause:
            self.pause()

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
        self._done = self._done if done is None else done
        if self._progress:
            self._progress(self._done)
