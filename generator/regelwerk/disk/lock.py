"""Lets one process at a time change a folder. The lock ends with the process that holds it."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from regelwerk.disk import _, place_of
from regelwerk.model.problems import Mistake

PATIENCE_SECONDS = 10.0
LOCK_FILE = ".regelwerk-lock"


@contextmanager
def _holding_file(folder: Path) -> Iterator[None]:
    """Windows removes no file that is open, so one that can be removed has lost its holder."""
    path = folder / LOCK_FILE
    try:
        path.unlink(missing_ok=True)
    except PermissionError:
        raise BlockingIOError from None
    try:
        with path.open("xb"):
            yield
    finally:
        with suppress(OSError):
            path.unlink()


if sys.platform == "win32":
    _holding = _holding_file
else:
    import fcntl

    @contextmanager
    def _holding(folder: Path) -> Iterator[None]:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            yield
        finally:
            os.close(descriptor)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    deadline = time.monotonic() + PATIENCE_SECONDS
    with ExitStack() as lock:
        while True:
            try:
                lock.enter_context(_holding(folder))
                break
            except (BlockingIOError, FileExistsError):
                if time.monotonic() > deadline:
                    raise Mistake(
                        "folder-busy",
                        place_of(folder),
                        _("Another Regelwerk is writing to this folder."),
                        _("Wait until it has finished, then try again."),
                    ) from None
                time.sleep(0.02)
        yield
