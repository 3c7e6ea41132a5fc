"""Python's literals. A pack's text goes into docstrings, never into comments, which tools obey."""

import re
import textwrap
from collections.abc import Collection, Iterable
from unicodedata import east_asian_width

from regelwerk.python.layout import WIDTH

_MAYBE_WIDE = re.compile(r"[^\x00-\xff]")


def quoted(name: str) -> str:
    """Only for names, which hold nothing that needs escaping."""
    return f'"{name}"'


def tuple_of(items: Collection[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"


def dict_of(entries: Iterable[tuple[str, str]]) -> str:
    return "{" + ", ".join([f"{key}: {value}" for key, value in entries]) + "}"


def docstring(indent: str, *paragraphs: str) -> list[str]:
    """Within a paragraph, each line of the argument starts a new line."""
    width = WIDTH - len(indent) - 6
    lines: list[str] = []
    for paragraph in filter(None, paragraphs):
        for line in paragraph.split("\n"):
            lines += _escaped_lines(line, width)
        lines.append("")
    if len(lines) <= 2:
        return [f'{indent}"""{"".join(lines)}"""']
    first, *rest, _ = lines
    return [f'{indent}"""{first}', *[line and indent + line for line in rest], f'{indent}"""']


def one_line(text: str) -> str:
    return " ".join(text.split())


def _escaped_lines(text: str, width: int) -> list[str]:
    if not text.isprintable():
        text = "".join(character if character.isprintable() else "�" for character in text)
    if '"' in text or "\\" in text or any(map(_is_wide, _MAYBE_WIDE.findall(text))):
        width //= 2  # each of these takes two columns
    lines = [text] if len(text) <= width else textwrap.wrap(text, width, break_on_hyphens=False)
    return [line.replace("\\", "\\\\").replace('"', '\\"') for line in lines]


def _is_wide(character: str) -> bool:
    return east_asian_width(character) in "WF"
