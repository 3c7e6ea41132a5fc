"""Waits until the packs on the disk change."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from watchfiles import watch

from regelwerk.compiler.load.folder import read_pack
from regelwerk.compiler.load.layout import FOLDERS, ICON_FOLDER
from regelwerk.disk.packs import RULES_FOLDER, find_packs, visible_entries
from regelwerk.model.problems import Mistake, Problem

_QUIET_MS = 50
_LONGEST_BURST_MS = 500


def each_save(named: Sequence[Path]) -> Iterator[None]:
    """Yields at once, and again whenever the packs of `find_packs(named)` have changed.

    Events only wake it. The packs' files decide, so output and editors' scratch files never count.
    """
    seen = None
    while True:
        # Folders come and go, so each round watches those that are there now.
        with suppress(FileNotFoundError):
            folders = _folders(named)
            batches = watch(
                *folders,
                recursive=False,
                watch_filter=None,
                ignore_permission_denied=True,
                debounce=_LONGEST_BURST_MS,
                step=_QUIET_MS,
                rust_timeout=_QUIET_MS,
                yield_on_timeout=True,
            )
            with closing(batches):
                events = next(batches)  # from here on no save is missed, even during a build
                if (state := _state(named)) != seen:
                    seen = state
                    yield
                    gc.collect()  # the process collects rarely by itself
                if not events and _folders(named) == folders:
                    next(filter(None, batches))


def _folders(named: Sequence[Path]) -> set[Path]:
    """Where files of the packs are or may appear. Not whole trees, which can be huge."""
    roots = list(named) or [Path(), RULES_FOLDER, *_entries(RULES_FOLDER)]
    folders = {
        path
        for root in roots
        for path in _entries(root)
        if path.name.lower() in (*FOLDERS, ICON_FOLDER)
    }
    for root in roots:
        folders |= {root, next(filter(os.path.isdir, root.absolute().parents))}
    return set(filter(os.path.isdir, folders))


def _entries(folder: Path) -> list[Path]:
    try:
        return [folder / name for name in visible_entries(folder)]
    except OSError:
        return []  # the build will say so


def _state(named: Sequence[Path]) -> list[object]:
    state: list[object] = []
    problems: list[Problem] = []
    with suppress(Mistake, OSError):
        for root in find_packs(named):
            for name, content in read_pack(root, problems).contents.items():
                state.append((root / name, content, (root / name).stat().st_mtime_ns))
    return state + [(problem.code, problem.place.source.path) for problem in problems]
