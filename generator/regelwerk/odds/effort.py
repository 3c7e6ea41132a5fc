"""Keeps a calculation within the stated limits, and tells how far it has come."""

from collections.abc import Callable
from time import thread_time

from regelwerk import limits

Progress = Callable[[float], None]
"""Gets the share that is done. It may raise to cancel the calculation."""


class TooMuchWork(Exception):
    pass


class Effort:
    def __init__(self, progress: Progress | None = None) -> None:
        self.steps_left = limits.ODDS_STEPS
        self._pair_steps_left = limits.ODDS_PAIR_STEPS
        self._progress = progress
        self._deadline: float | None = None

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise TooMuchWork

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
        if self._progress and done is not None:
            self._progress(done)
