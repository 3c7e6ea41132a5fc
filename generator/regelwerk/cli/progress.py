"""Shows how far long work has come, to a person who is watching."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from regelwerk.cli import _
from regelwerk.cli.terminal import Terminal

QUIET_SECONDS = 1.0


@contextmanager
def showing_progress(terminal: Terminal) -> Iterator[Callable[[float], None] | None]:
    """The line is erased at the end, and never goes back."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield None
        return
    start, shown, line = monotonic(), -1, ""

    def show(done: float) -> None:
        nonlocal shown, line
        if (percent := min(int(done * 100), 99)) > shown and monotonic() - start >= QUIET_SECONDS:
            shown, line = percent, terminal.words(_("Calculating: {percent}%", percent=percent))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
