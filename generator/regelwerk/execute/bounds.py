"""Stops a call that would run too long. `check` bounds all but the rounds of contests."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from time import thread_time
from typing import Any

from regelwerk import limits
from regelwerk.execute import _
from regelwerk.messages import LANGUAGES, Message

_deadline = ContextVar("deadline", default=inf)
TOO_LONG = "contest_too_long"


class Overrun(Exception):
    """A call went past one of the stated limits."""

    def __init__(self, reason: str, message: Message) -> None:
        super().__init__(reason)
        self.reason = reason
        self.messages = {language: message.render(language) for language in LANGUAGES}


@contextmanager
def contest_time() -> Iterator[None]:
    """One allowance for all contests within, in a row or nested. Waiting uses none of it."""
    token = _deadline.set(thread_time() + limits.CONTEST_SECONDS)
    try:
        yield
    finally:
        _deadline.reset(token)


def bound_contests(dice_class: Any) -> None:
    """Changes the package's base class, because a rule that never rolls brings its own dice."""
    play = dice_class.contest

    def contest(dice: Any, first: Any, second: Any, steps: Any, is_out: Callable[..., bool]) -> Any:
        deadline = _deadline.get()

        def is_out_in_time(side: object) -> bool:
            if thread_time() > deadline:
                raise _too_long()
            return is_out(side)

        return play(dice, first, second, steps, is_out if deadline == inf else is_out_in_time)

    dice_class.contest = contest


def _too_long() -> Overrun:
    message = _(
        "The contests of this rule were stopped after {seconds} s of calculating. "
        "Let them end in fewer rounds, or do less in each round.",
        seconds=limits.CONTEST_SECONDS,
    )
    return Overrun(TOO_LONG, message)


def too_many_dice() -> Overrun:
    message = _(
        "The rule was stopped after {count} dice. Let it roll fewer dice or play fewer rounds.",
        count=limits.DICE_IN_CALL,
    )
    return Overrun("too_many_dice", message)
