"""Stops a call that would run too long. `check` bounds all but the rounds of contests."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from time import thread_time
from typing import Any

from regelwerk import limits
from regelwerk.messages import LANGUAGES, Message
from regelwerk.play.rules import _

_watch = ContextVar[Callable[[], None] | None]("watch", default=None)
TOO_LONG = "contest_too_long"


class Overrun(Exception):
    """A call went past one of the stated limits."""

    def __init__(self, reason: str, message: Message) -> None:
        super().__init__(reason)
        self.reason = reason
        self.messages = {language: message.render(language) for language in LANGUAGES}


@contextmanager
def contests_watched(watch: Callable[[], None]) -> Iterator[None]:
    """Calls `watch` before each round of all contests and loops within. It raises to stop them."""
    token = _watch.set(watch)
    try:
        yield
    finally:
        _watch.reset(token)


def contest_time() -> AbstractContextManager[None]:
    """One allowance for all contests within, in a row or nested. Waiting uses none of it."""
    deadline = thread_time() + limits.CONTEST_SECONDS

    def watch() -> None:
        if thread_time() > deadline:
            raise _too_long()

    return contests_watched(watch)


def bound_contests(dice_class: Any) -> None:
    """Changes the package's base class, because a rule that never rolls brings its own dice."""
    numbers = dice_class.rounds

    def rounds(most: int | None = None) -> Iterator[int]:
        watch = _watch.get()
        for number in numbers(most):
            if watch:
                watch()
            yield number

    dice_class.rounds = staticmethod(rounds)


def _too_long() -> Overrun:
    message = _(
        "The rounds of this rule were stopped after {seconds} s of calculating. "
        "Let it end in fewer rounds, or do less in each round.",
        seconds=limits.CONTEST_SECONDS,
    )
    return Overrun(TOO_LONG, message)


def too_many_dice() -> Overrun:
    message = _(
        "The rule was stopped after {count} dice. Let it roll fewer dice or play fewer rounds.",
        count=limits.DICE_IN_CALL,
    )
    return Overrun("too_many_dice", message)
