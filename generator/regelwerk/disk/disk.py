"""Looks at files that are about to be changed, and deals with what the system refuses."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from regelwerk.disk import _, place_of
from regelwerk.model.problems import Mistake

_OPEN_ELSEWHERE = (5, 32)  # Windows' "access denied" and "sharing violation"
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_PAUSES_SECONDS = (0.01, 0.05, 0.1, 0.3, 0.6)


def inside(folder: Path, name: str) -> Path:
    """The path of a file in the folder, if no part of its name can lead out of it."""
    path = folder
    for part in PurePath(name).parts:
        path /= part
        if part == ".." or PurePath(part).anchor or path.is_symlink():
            raise Mistake(
                "link-in-the-way",
                place_of(path),
                _("This is a link to another place, and Regelwerk never writes through links."),
                _("Remove the link, or put a real file or folder in its place."),
            )
    return path


def content_of(folder: Path, name: str) -> bytes | None:
    """None if there is no such file."""
    path = inside(folder, name)
    if path.is_file():
        return path.read_bytes()
    if path.exists():
        raise FileExistsError(errno.EEXIST, "not a file", str(path))
    return None


def patiently(change: Callable[..., object], *paths: Path) -> None:
    """Windows neither replaces nor removes an open file, and virus scanners open each new one."""
    for pause in _PAUSES_SECONDS:
        try:
            change(*paths)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _OPEN_ELSEWHERE:
                raise
        time.sleep(pause)
    change(*paths)


def sync_folder(folder: Path) -> None:
    """Makes its names outlast a power cut. Windows and some network drives offer no way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def disk_errors_as_mistakes(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if isinstance(error, PermissionError) or error.errno == errno.EROFS:
            cause = _("Regelwerk is not allowed to write here.")
            remedy = _(
                "Close the file if another program has it open, lift the write protection, "
                "or choose another folder."
            )
        elif isinstance(error, FileExistsError | NotADirectoryError | IsADirectoryError):
            cause = _("A file stands where a folder is needed, or a folder where a file is.")
            remedy = _("Move it away, or choose another folder.")
        elif error.errno in _NO_ROOM:
            cause = _("There is no room to write here.")
            remedy = _("Make room on this drive, then try again.")
        else:
            cause = _("Writing failed: {reason}.", reason=error.strerror)
            remedy = _("Check that the drive is there and has room, then try again.")
        path = Path(error.filename2 or error.filename or folder)
        if not path.exists() and path.parent == folder:  # such as the folder for staging
            path = folder
        raise Mistake("cannot-write", place_of(path), cause, remedy) from None
