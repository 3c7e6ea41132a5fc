"""What a file's name says about its part in a pack."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple
from unicodedata import normalize

from regelwerk import limits

Kind = Literal["pack", "topic", "formulas", "examples", "house-rule", "catalogue", "import"]

_KINDS: dict[tuple[str, str], Kind] = {
    ("", "yaml"): "topic",
    ("", "rule"): "formulas",
    ("examples", "yaml"): "examples",
    ("house-rules", "yaml"): "house-rule",
    ("locale", "po"): "catalogue",
    ("imports", "json"): "import",
}
ICON_FOLDER = "icons"
FOLDERS = frozenset(folder for folder, _ending in _KINDS if folder)
_DEVICE = re.compile(r"(?:con|prn|aux|nul|(?:com|lpt)[1-9¹²³]) *(?:\.|\Z)", re.IGNORECASE)


class Role(NamedTuple):
    kind: Kind
    stem: str


def is_hidden(file_name: str) -> bool:
    """Hidden files, and the lock and backup files of editors."""
    return file_name.startswith((".", "~", "#"))


def is_device(file_name: str) -> bool:
    """Windows keeps these names for devices, whatever their ending."""
    return _DEVICE.match(file_name) is not None


def is_icon(name: str) -> bool:
    """A picture beside pack.yaml or in the folder for icons."""
    folder, _slash, file_name = name.rpartition("/")
    is_picture = file_name.lower().endswith((".png", ".jpg", ".jpeg", ".svg"))
    return is_picture and folder.lower() in ("", ICON_FOLDER) and not is_hidden(file_name)


def icons_within_limits(sizes: Mapping[str, int]) -> list[str]:
    """Those in the folder for icons come first, since other pictures may be anything."""
    chosen: list[str] = []
    room = limits.PACK_ICON_BYTES
    for name in sorted(sizes, key=lambda name: ("/" not in name, name)):
        if sizes[name] <= min(room, limits.ICON_BYTES) and len(chosen) < limits.PACK_ICONS:
            chosen.append(name)
            room -= sizes[name]
    return chosen


def role_of(name: str) -> Role | None:
    """The role of a path within a pack; None for a file that is no part of it."""
    folder, _slash, file_name = name.rpartition("/")
    stem, _dot, ending = file_name.rpartition(".")
    kind = _KINDS.get((folder.lower(), ending.lower().replace("yml", "yaml")))
    if kind is None or not stem or is_hidden(stem):
        return None
    if kind == "topic" and stem.lower() == "pack":
        return Role("pack", "pack")
    return Role(kind, normalize("NFC", stem))
