"""What a file's name says about its part in a pack."""

import re
from typing import Literal, NamedTuple
from unicodedata import normalize

Kind = Literal["pack", "topic", "formulas", "examples", "house-rule", "catalogue"]

_KINDS: dict[tuple[str, str], Kind] = {
    ("", "yaml"): "topic",
    ("", "rule"): "formulas",
    ("examples", "yaml"): "examples",
    ("house-rules", "yaml"): "house-rule",
    ("locale", "po"): "catalogue",
}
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
