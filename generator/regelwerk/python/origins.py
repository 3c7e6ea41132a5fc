"""Remembers which pack each package was built from, so that a leftover one can be recognised.

The record lies beside the packages, whose bytes therefore do not depend on where they are built.
It holds only paths within one project, which stay true when the project is moved or cloned.
"""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from regelwerk.disk.packs import RULES_FOLDER
from regelwerk.python.package import MARK

RECORD = ".regelwerk-origins"


def origin_of(root: Path, out: Path) -> str | None:
    """The way from the output folder to the pack; None if the two are not of one project."""
    root, out = Path(os.path.abspath(root)), Path(os.path.abspath(out))
    project = root.parent.parent if root.parent.name == RULES_FOLDER.name else root
    return Path(os.path.relpath(root, out)).as_posix() if out.is_relative_to(project) else None


def came_from(origin: str, home: Path, out: Path) -> bool:
    """Whether the pack was `home` itself, or lay in it if that is the rules folder."""
    root = Path(os.path.abspath(out / origin))
    return Path(os.path.abspath(home)) == (root.parent if home == RULES_FOLDER else root)


def read_origins(record: bytes | None) -> dict[str, str]:
    """A damaged record counts as empty: at worst a leftover package stays."""
    try:
        origins = json.loads((record or b"").partition(b"\n")[2])
        return {name: str(origin) for name, origin in origins.items() if name.isidentifier()}
    except (ValueError, AttributeError, RecursionError):
        return {}


def write_origins(origins: Mapping[str, str]) -> str:
    return f"{MARK}\n{json.dumps(origins, indent=2, sort_keys=True)}\n"
