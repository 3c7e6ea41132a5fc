"""A pack's text as string literals and docstrings. Never as comments, which tools obey."""

import re
import textwrap
from unicodedata import east_asian_width

from regelwerk.python.code import WIDTH, Binding, Chain, Code

_PIECE_WIDTH = 80
_MAYBE_WIDE = re.compile(r"[^\x00-\xff]")


def string(text: str) -> Code:
    """A literal; a long one in several pieces."""
    pieces, width = [""], 0
    for character in text:
        escaped = '\\"' if character == '"' else repr(character)[1:-1]
        if width >= _PIECE_WIDTH - 10 or (width >= _PIECE_WIDTH - 20 and pieces[-1][-1] == " "):
            pieces.append("")
            width = 0
        pieces[-1] += escaped
        width += len(escaped) + _is_wide(character)
    if len(pieces) == 1:
        return Code(f'"{pieces[0]}"')
    return Chain([("", Code(f'"{piece}"')) for piece in pieces], Binding.SIGN)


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
