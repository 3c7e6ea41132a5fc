"""Spreads trials over several processes, once that pays."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from multiprocessing.synchronize import Event

from regelwerk.play.balance.points import Setting
from regelwerk.play.balance.trials import Answer, Trials
from regelwerk.play.odds.effort import Progress

Task = tuple[str, Setting]
_MOST_WORKERS = 4
_SECONDS_BETWEEN_PAUSES = 0.05
_SECONDS_WORTH = {"fork": 0.15, "spawn": 4.0}
"""The work from which starting the processes pays."""

_own: tuple[Trials, Event]
"""Within a worker."""


class _Cancelled(Exception):
    pass


def usable_cores() -> int:
    """Few, since a large contest takes much memory in each process."""
    own = getattr(os, "sched_getaffinity", None)
    return min(len(own(0)) if own else os.cpu_count() or 1, _MOST_WORKERS)


class Workers:
    def __init__(self, trials: Trials, count: int) -> None:
        self._trials = trials
        self._count = count
        self._pool: tuple[ProcessPoolExecutor, Event] | None = None

    def pay_for(self, seconds: float) -> bool:
        return bool(self._pool) or (self._count > 1 and seconds > _SECONDS_WORTH[_start_method()])

    def answers(self, tasks: Sequence[Task], progress: Progress) -> Iterator[Answer]:
        """In order. Raises BrokenExecutor if the system has ended a worker."""
        futures = []
        try:
            pool = self._started()
            futures = [pool.submit(_answer, *task) for task in tasks]
            while futures:
                while wait(futures[:1], _SECONDS_BETWEEN_PAUSES).not_done:
                    progress(0)
                answer = futures[0].result()
                del futures[0]
                yield answer
        finally:
            if futures:
                self.stop()

    def stop(self) -> None:
        if self._pool:
            (pool, cancelled), self._pool = self._pool, None
            cancelled.set()
            pool.shutdown(cancel_futures=True)

    def give_up(self) -> None:
        self.stop()
        self._count = 1

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            context = multiprocessing.get_context(_start_method())
            cancelled = context.Event()
            pool = ProcessPoolExecutor(self._count, context, _start, (self._trials, cancelled))
            self._pool = pool, cancelled
        return self._pool[0]


def _start_method() -> str:
    """A copy of this process is ready at once, but only safe without other threads."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def _start(trials: Trials, cancelled: Event) -> None:
    global _own
    _own = trials, cancelled
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent gets it too, and cancels
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _answer(scenario: str, setting: Setting) -> Answer:
    trials, cancelled = _own

    def stop_if_cancelled(_done: float) -> None:
        if cancelled.is_set():
            raise _Cancelled

    stop_if_cancelled(0)
    return trials.answer(scenario, setting, stop_if_cancelled)
