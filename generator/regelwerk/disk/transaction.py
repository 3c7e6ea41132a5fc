"""The one write path: several files change as a whole or not at all.

New contents are first staged in a hidden folder. Putting the journal beside them is the moment of
commitment: a run that is killed before it changed nothing, and one killed after it is finished by
the next run.
"""

import errno
import json
import os
import shutil
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from hashlib import sha256
from pathlib import Path, PurePath
from typing import NamedTuple

from regelwerk.disk import _, place_of
from regelwerk.disk.disk import content_of, disk_errors_as_mistakes, inside, patiently, sync_folder
from regelwerk.disk.lock import locked
from regelwerk.model.problems import Mistake

STAGE = ".regelwerk-pending"
_JOURNAL = f"{STAGE}/journal.json"
_OPEN_FILES = 64
_OUR_HIDDEN_NAMES = {".regelwerk-origins", ".schema"}


class Change(NamedTuple):
    name: str
    """The file's path within the folder."""
    before: bytes | None
    """What the caller read; None if the file must not exist yet."""
    after: bytes | None
    """None removes the file."""


class _Entry(NamedTuple):
    name: str
    staged: str
    digest_before: str
    digest_after: str


def apply_changes(folder: Path, changes: Sequence[Change]) -> None:
    """Raises Mistake, with nothing changed, if a file is not as the caller read it.

    A change whose `after` is its `before` writes nothing and only guards that file.
    """
    effective = [change for change in changes if change.after != change.before]
    if not effective:
        return
    with disk_errors_as_mistakes(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            _finish_pending(folder)
            for change in changes:
                _require_as_read(folder, change)
            modes = _permissions(folder, effective)
            try:
                _move_into_place(folder, _stage(folder, effective, modes, "new"))
            except BaseException:
                _take_back(folder, effective, modes)
                raise
            _clear_stage(folder)


def recover(folder: Path) -> None:
    """Finishes the change of a run that was killed. Call it before reading the folder."""
    if os.path.lexists(folder / STAGE):
        with disk_errors_as_mistakes(folder), locked(folder):
            _finish_pending(folder)


def _require_as_read(folder: Path, change: Change) -> None:
    if content_of(folder, change.name) != change.before:
        raise Mistake(
            "changed-meanwhile",
            place_of(folder / change.name),
            _("This file was changed after Regelwerk read it, so nothing was written."),
            _("Look at the file as it is now, then try again."),
        )


def _permissions(folder: Path, changes: Sequence[Change]) -> dict[str, int]:
    existing = [change.name for change in changes if change.before is not None]
    for name in existing:
        if not os.access(folder / name, os.W_OK):
            raise PermissionError(errno.EACCES, "write-protected", str(folder / name))
    return {name: (folder / name).stat().st_mode & 0o7777 for name in existing}


def _stage(
    folder: Path, changes: Sequence[Change], modes: dict[str, int], prefix: str
) -> list[_Entry]:
    (folder / STAGE).mkdir(exist_ok=True)
    entries, files = [], []
    for number, (name, before, after) in enumerate(changes):
        staged = f"{STAGE}/{prefix}-{number}"
        if after is not None:
            files.append((folder / staged, after, modes.get(name)))
        entries.append(_Entry(name, staged, _digest(before), _digest(after)))
    draft = folder / STAGE / f"{prefix}-journal"
    _write_durably([*files, (draft, json.dumps(entries).encode(), None)])
    patiently(os.replace, draft, folder / _JOURNAL)
    sync_folder(folder / STAGE)
    sync_folder(folder)
    return entries


def _write_durably(files: Sequence[tuple[Path, bytes, int | None]]) -> None:
    """Files that are all written before any is synced share the wait for the disk."""
    for first in range(0, len(files), _OPEN_FILES):
        with ExitStack() as stack:
            descriptors = []
            for path, content, mode in files[first : first + _OPEN_FILES]:
                file = stack.enter_context(path.open("xb"))
                if mode is not None:
                    path.chmod(mode)
                file.write(content)
                file.flush()
                descriptors.append(file.fileno())
            for descriptor in descriptors:
                os.fsync(descriptor)


def _move_into_place(folder: Path, entries: Sequence[_Entry]) -> None:
    for entry in entries:
        target = folder / entry.name
        if entry.digest_after:
            target.parent.mkdir(parents=True, exist_ok=True)
            patiently(os.replace, folder / entry.staged, target)
        else:
            patiently(os.unlink, target)
    for parent in {parent for entry in entries for parent in PurePath(entry.name).parents}:
        sync_folder(folder / parent)


def _clear_stage(folder: Path) -> None:
    """The journal goes first: beside some of its staged files, it would land half a change."""
    if (folder / _JOURNAL).exists():
        patiently(os.unlink, folder / _JOURNAL)
    if (folder / STAGE).exists():
        patiently(shutil.rmtree, folder / STAGE)


def _take_back(folder: Path, changes: Sequence[Change], modes: dict[str, int]) -> None:
    """Undoes what has landed, under a journal of its own in case this is cut short too."""
    if landed := [
        Change(name, after, before)
        for name, before, after in changes
        if content_of(folder, name) == after
    ]:
        _move_into_place(folder, _stage(folder, landed, modes, "old"))
    with suppress(OSError):
        _clear_stage(folder)


def _finish_pending(folder: Path) -> None:
    if (journal := content_of(folder, _JOURNAL)) is not None:
        _move_into_place(folder, _still_to_do(folder, journal))
    _clear_stage(folder)


def _still_to_do(folder: Path, journal: bytes) -> list[_Entry]:
    """The journal may have come with a stranger's pack, and files may have been edited since."""
    try:
        entries = [_Entry(*row) for row in json.loads(journal)]
        now = {entry.name: _digest(content_of(folder, entry.name)) for entry in entries}
        to_do = [
            entry
            for entry in entries
            if (inside(folder, entry.staged).is_file() if entry.digest_after else now[entry.name])
        ]
        if all(_is_ours(entry) and now[entry.name] == entry.digest_before for entry in to_do):
            return to_do
    except (ValueError, TypeError, RecursionError):
        pass
    raise Mistake(
        "unfinished-change",
        place_of(folder / STAGE),
        _("An earlier change was interrupted, and finishing it now could overwrite newer work."),
        _("Delete this folder, check that your files are as you want them, and try again."),
    )


def _is_ours(entry: _Entry) -> bool:
    """A planted journal must not reach what Regelwerk never writes, such as the hooks in .git."""
    hidden = {part for part in PurePath(entry.name).parts if part.startswith(".")}
    return PurePath(entry.staged).parent == PurePath(STAGE) and hidden <= _OUR_HIDDEN_NAMES


def _digest(content: bytes | None) -> str:
    return "" if content is None else sha256(content).hexdigest()
