"""All printing: in the user's language, as text or as one JSON object, and never as commands."""

import json
import os
import re
import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TextIO

from regelwerk.messages import render

RED, GREEN, YELLOW, BOLD = "1;31", "32", "1;33", "1"

# Control characters and changes of writing direction could hide or forge what is shown.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class Styled(NamedTuple):
    line: object
    style: str


class Terminal(NamedTuple):
    language: str
    as_json: bool
    asked_language: str = ""
    """That of `--lang`; empty if it is only the user's usual one."""

    def words(self, wording: object) -> str:
        return render(wording, self.language)

    def say(self, *lines: object) -> None:
        """Prints a result, unless JSON was asked for."""
        if not self.as_json:
            self._print(sys.stdout, lines)

    def complain(self, *lines: object) -> None:
        self._print(sys.stderr, lines)

    def json(self, result: Mapping[str, object]) -> None:
        """Prints the result if JSON was asked for. A command calls this once."""
        if self.as_json:
            print(json.dumps(result))

    def _print(self, stream: TextIO, lines: Sequence[object]) -> None:
        for line in lines:
            wording, style = line if isinstance(line, Styled) else (line, "")
            text = _UNSAFE.sub("\ufffd", self.words(wording).replace("\t", " "))
            print(
                f"\x1b[{style}m{text}\x1b[0m" if style and _has_colour(stream) else text,
                file=stream,
            )


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """The rows as indented lines with their cells aligned."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [f"  {'  '.join(map(str.ljust, row, widths))}".rstrip() for row in rows]


def _has_colour(stream: TextIO | None) -> bool:
    is_wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return is_wanted and stream is not None and stream.isatty()
