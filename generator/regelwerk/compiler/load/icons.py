"""An icon is a small, whole picture that refers to nothing outside itself."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from regelwerk import limits
from regelwerk.compiler.load import _
from regelwerk.compiler.load.file_text import file_place
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_SVG = "{http://www.w3.org/2000/svg}"
_NO_DRAWING = ("script", "foreignObject", "image", "feImage", "a", "set", "animate")
_OUTSIDE = re.compile(r"""url\(\s*+["']?+\s*+(?!#)|@import|image-set\(""", re.IGNORECASE)
_INSIDE = re.compile(r"""url\(\s*+["']?+\s*+#([^\s"')]+)""")
_SVG_NESTING = 32


class Icon(NamedTuple):
    format: str
    """`png`, `jpeg` or `svg`."""
    content: bytes


class _Unreadable(Exception):
    pass


class _TooLarge(Exception):
    pass


class _NoDrawing(Exception):
    pass


def read_icon(files: PackFiles, name: str) -> Icon:
    """Raises Mistake."""
    content = files.contents[name]
    try:
        return _drawing(content) if name.lower().endswith(".svg") else _picture(content)
    except _Unreadable:
        cause = _("This icon cannot be read as a PNG, JPEG or SVG picture.")
        remedy = _("Open it in a drawing program and export it as PNG.")
    except _TooLarge:
        cause = _("This picture is too large or too detailed for an icon.")
        remedy = _(
            "Export it as PNG, at most {size} pixels wide and high.", size=limits.ICON_PIXELS
        )
    except _NoDrawing:
        cause = _("This icon holds more than a drawing: a script, a link or another picture.")
        remedy = _("Open it in a drawing program and export it as PNG.")
    raise Mistake("unusable-icon", file_place(files.root, name), cause, remedy)


def _picture(content: bytes) -> Icon:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(content), formats=("PNG", "JPEG"))
            if max(picture.size) > limits.ICON_PIXELS:
                raise _TooLarge
            picture.verify()
            Image.open(BytesIO(content)).load()
    except Image.DecompressionBombError:
        raise _TooLarge from None
    except (OSError, SyntaxError, ValueError):
        raise _Unreadable from None
    return Icon("png" if picture.format == "PNG" else "jpeg", content)


def _drawing(content: bytes) -> Icon:
    """Written anew from what was checked, so without a doctype or a linked style sheet."""
    from xml.etree.ElementTree import ParseError, tostring

    from defusedxml.ElementTree import fromstring

    try:
        root = fromstring(content)
    except (ParseError, ValueError, LookupError):
        raise _Unreadable from None
    if root.tag != f"{_SVG}svg":
        raise _Unreadable
    _check_drawing(root)
    return Icon("svg", tostring(root))


def _check_drawing(root: "Element") -> None:
    """Each part counts as often as it is used, since a few references can stand for millions."""
    by_id = {part.attrib["id"]: part for part in reversed([*root.iter()]) if "id" in part.attrib}
    references = {part: [*_references(part)] for part in root.iter()}
    waiting, room = [(root, 0)], limits.ICON_PARTS
    while waiting:
        part, depth = waiting.pop()
        inner = [*part, *(by_id[name] for name in references[part] if name in by_id)]
        if (room := room - len(inner)) < 0 or depth > _SVG_NESTING:
            raise _TooLarge
        waiting += [(each, depth + 1) for each in inner]


def _references(part: "Element") -> Iterator[str]:
    tag = part.tag.rpartition("}")[2]
    if tag in _NO_DRAWING:
        raise _NoDrawing
    sheet = {"style": "".join(part.itertext())} if tag == "style" else {}
    for name, value in (*part.attrib.items(), *sheet.items()):
        if name.rpartition("}")[2] == "href":
            if not value.startswith("#"):
                raise _NoDrawing
            yield value[1:]
        elif name.startswith("on") or _OUTSIDE.search(value) or ("\\" in value and "}" not in name):
            raise _NoDrawing
        yield from _INSIDE.findall(value)
