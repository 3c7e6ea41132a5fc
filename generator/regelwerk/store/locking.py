"""Lets one process at a time change a folder. The lock ends with the process that holds it."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from regelwerk.model.problems import Mistake
from regelwerk.store import _, place_of

PATIENCE_SECONDS = 10.0

if sys.platform == "win32":

    def _acquire(folder: Path) -> int:
        return os.open(folder / ".regelwerk-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)

else:
    import fcntl

    def _acquire(folder: Path) -> int:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            os.close(descriptor)
            raise
        return descriptor


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            descriptor = _acquire(folder)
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
    try:
        yield
    finally:
        os.close(descriptor)
