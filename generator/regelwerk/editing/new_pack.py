"""Starts a pack as a copy of the starter or of a shipped game."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from regelwerk import limits
from regelwerk.compiler.declare.names import check_name
from regelwerk.compiler.load.folder import read_pack
from regelwerk.disk import _, place_of
from regelwerk.disk.disk import content_of, disk_errors_as_mistakes
from regelwerk.disk.modelines import own_schemas, with_own_schemas
from regelwerk.disk.packs import name_place, packs_under, visible_entries
from regelwerk.disk.transaction import Change, apply_changes, recover
from regelwerk.model.notation import without_accents
from regelwerk.model.problems import Mistake
from regelwerk.resources import PACKAGE, SHIPPED_PACKS


def shipped_packs() -> dict[str, Path]:
    return {root.name: root for root in packs_under(SHIPPED_PACKS)}


def starter(language: str) -> Path:
    return PACKAGE / "starter" / language


def create_pack(folder: Path, template: Path) -> str:
    """Copies the template under a name made from the folder's, and gives that name."""
    require_empty(folder)
    name = name_for(folder)
    files = read_pack(template, [])
    source, start, end = name_place(files)
    renamed = source.text[:start] + name + source.text[end:]
    write_new_pack(folder, with_own_schemas({**files.contents, source.name: renamed.encode()}))
    return name


def require_empty(folder: Path) -> None:
    recover(folder)
    with disk_errors_as_mistakes(folder):
        if visible_entries(folder):
            raise Mistake(
                "folder-not-empty",
                place_of(folder),
                _("This folder is not empty, so nothing was written."),
                _("Name a new or an empty folder."),
            )


def write_new_pack(folder: Path, contents: Mapping[str, bytes]) -> None:
    changes = [Change(file, None, content) for file, content in contents.items()]
    with disk_errors_as_mistakes(folder):
        # Being hidden, the schemas of an earlier pack may have outlived it.
        changes += [Change(f, content_of(folder, f), new) for f, new in own_schemas().items()]
    apply_changes(folder, changes)


def name_for(folder: Path) -> str:
    letters = without_accents(os.path.basename(os.path.abspath(folder)).casefold())
    words = "_".join(re.findall("[a-z0-9]+", letters))
    stem = words[: limits.NAME_LENGTH - len("_game")].rstrip("_")
    for name in (stem, f"{stem}_game", f"game_{stem}") if stem else ():
        try:
            check_name(name, place_of(folder), "pack")
        except Mistake:
            continue
        return name
    return "my_game"
