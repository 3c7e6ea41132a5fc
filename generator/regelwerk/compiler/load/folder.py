"""Reads a pack's files from the disk."""

import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from regelwerk import limits
from regelwerk.compiler.load import _
from regelwerk.compiler.load.file_text import check_size, file_place
from regelwerk.compiler.load.layout import (
    FOLDERS,
    ICON_FOLDER,
    icons_within_limits,
    is_hidden,
    is_icon,
    role_of,
)
from regelwerk.model.problems import Mistake, Problem
from regelwerk.model.source import PackFiles

T = TypeVar("T")


def read_pack(root: Path, problems: list[Problem]) -> PackFiles:
    """A file that is refused is left out. A folder that does not exist has no files."""

    def attempt(read: Callable[[Path, str], T], name: str) -> T | None:
        try:
            _check_inside(root, name)
            return read(root, name)
        except Mistake as mistake:
            problems.append(mistake.problem)
        except OSError:
            problems.append(
                Problem(
                    "unreadable-file",
                    file_place(root, name),
                    _("This file or folder cannot be read."),
                    _("Check that it is there, and that you are allowed to open it."),
                )
            )
        return None

    names = attempt(_list_folder, "") or []
    for folder in [name for name in names if name.lower() in FOLDERS]:
        inside = attempt(_list_folder, folder) or []
        names += inside
        for name in inside:
            if role_of(name) is None:
                attempt(_check_not_nested, name)
    contents: dict[str, bytes] = {}
    size = 0
    for count, name in enumerate(filter(role_of, names), 1):
        if (content := attempt(_read_file, name)) is not None:
            contents[name] = content
            size += len(content)
        if count > limits.PACK_FILES or size > limits.PACK_BYTES:
            problems.append(too_large(root))
            break
    icons, unread = _read_icons(root, names)
    return PackFiles(root, contents | icons, unread)


def _read_icons(root: Path, names: list[str]) -> tuple[dict[str, bytes], frozenset[str]]:
    """A picture that cannot be an icon may be a cover or a scan, and is no problem in itself."""
    pictures = list(filter(is_icon, names))
    for folder in (name for name in names if name.lower() == ICON_FOLDER):
        with suppress(Mistake, OSError):
            _check_inside(root, folder)
            pictures += filter(is_icon, _list_folder(root, folder))
    sizes, icons = {}, {}
    for name in pictures:
        with suppress(Mistake, OSError):
            _check_inside(root, name)
            if stat.S_ISREG((status := (root / name).stat()).st_mode):
                sizes[name] = status.st_size
    for name in icons_within_limits(sizes):
        with suppress(OSError):
            icons[name] = (root / name).read_bytes()
    return icons, frozenset(pictures) - icons.keys()


def too_large(root: Path) -> Problem:
    return Problem(
        "pack-too-large",
        file_place(root, ""),
        _(
            "This pack has more than {files} files or more than {size} MB.",
            files=limits.PACK_FILES,
            size=limits.PACK_BYTES // 1_000_000,
        ),
        _("Split it into several packs."),
    )


def _list_folder(root: Path, folder: str) -> list[str]:
    if not (root / folder).is_dir():
        return []
    names = sorted(name for name in os.listdir(root / folder) if not is_hidden(name))
    return [f"{folder}/{name}" for name in names] if folder else names


def _check_inside(root: Path, name: str) -> None:
    if not Path(os.path.realpath(root / name)).is_relative_to(os.path.realpath(root)):
        raise Mistake(
            "link-out-of-pack",
            file_place(root, name),
            _("This is a link to something outside the pack's folder."),
            _("Replace the link with a copy."),
        )


def _check_not_nested(root: Path, name: str) -> None:
    """Examples sorted into a further folder would otherwise never run, unnoticed."""
    folder = name.partition("/")[0]
    for path in _list_folder(root, name):
        if role_of(folder + path.removeprefix(name)):
            raise Mistake(
                "nested-folder",
                file_place(root, name),
                _("Files in a folder within “{folder}” are not read.", folder=folder),
                _("Move them directly into “{folder}”, or out of the pack.", folder=folder),
            )


def _read_file(root: Path, name: str) -> bytes:
    status = (root / name).stat()
    if not stat.S_ISREG(status.st_mode):
        raise Mistake(
            "not-a-file",
            file_place(root, name),
            _("This is named like a file of the pack, but is not an ordinary file."),
            _("Rename it, or replace it with a text file."),
        )
    check_size(root, name, status.st_size)
    return (root / name).read_bytes()
