"""The first line of a YAML file, which tells yaml-language-server where its schema is."""

import re

from regelwerk.compiler.load.layout import Role, role_of
from regelwerk.model.source import PackFiles
from regelwerk.resources import SCHEMAS

_OWN_SCHEMAS = ".schema/"
_MODELINE = re.compile(
    rb"\A(?:\xef\xbb\xbf)?# *yaml-language-server *: *\$schema="
    rb"(?P<folder>(?:[!-~]*/)?)[\w-]+\.schema\.json *(?:\r?\n|\Z)"
)
_ABSOLUTE = re.compile(r"/|\w+:")


def modeline(files: PackFiles, name: str) -> str:
    """The line, with its line end, for a new file of the pack. Empty if pack.yaml has none."""
    for file, content in files.contents.items():
        if role_of(file) == Role("pack", "pack") and (found := _MODELINE.match(content)):
            return _line(found["folder"].decode(), name)
    return ""


def with_own_schemas(contents: dict[str, bytes]) -> dict[str, bytes]:
    """A pack's files, pointing at schemas that move with the pack."""
    return {
        name: _line(_OWN_SCHEMAS, name).encode() + _MODELINE.sub(b"", content)
        for name, content in contents.items()
    }


def own_schemas() -> dict[str, bytes]:
    paths = sorted(SCHEMAS.glob("*.schema.json"))
    return {_OWN_SCHEMAS + path.name: path.read_bytes() for path in paths}


def _line(folder: str, name: str) -> str:
    """`folder` holds the schemas, as seen from the pack's folder."""
    role = role_of(name)
    if role is None or role.kind in ("formulas", "catalogue", "import"):
        return ""
    up = "" if _ABSOLUTE.match(folder) else "../" * name.count("/")
    return f"# yaml-language-server: $schema={up}{folder}{role.kind}.schema.json\n"
