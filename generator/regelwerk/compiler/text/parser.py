"""Splits a wording into literal text and placeholders. It looks no value up."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias, cast

from regelwerk.compiler.text import _
from regelwerk.compiler.text.braces import Braces, Slip
from regelwerk.messages import Message
from regelwerk.model.pack import Value
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place

Form = Literal["plain", "number", "percent", "plural", "selectordinal", "select"]
COUNTING_FORMS = ("plural", "selectordinal")
"""Those whose cases are chosen by a number, for which `#` stands."""


class Placeholder(NamedTuple):
    path: str
    form: Form
    branches: "dict[str, list[Part]]"
    """Of a plural or select, by `=1`, `one`, `other` or a member."""
    place: Place


class Hash(NamedTuple):
    """`#` in a plural: its number."""


Part: TypeAlias = str | Placeholder | Hash


class _Memory(NamedTuple):
    """Many passes read each text of a pack, which is known by its names."""

    names: Mapping[str, Value]
    parsed: dict[tuple[str, Place], list[Part]]


_latest = _Memory({}, {})

_NESTING = 8
_SPECIAL = re.compile(r"[{}#']")
_OPENING = re.compile(r"\{\s*+(?P<path>(?P<name>[^\W\d]\w*+)(?:\.[\w+–-]*+)*+)\s*+")
_FORM = re.compile(r",\s*(?=(plural|selectordinal|select|number)\b)", re.IGNORECASE)
_STYLE = re.compile(r"\w+\s*(?:,\s*(\w+)\s*)?\}")
_BRANCHES = re.compile(r"\w+\s*,")
_SELECTOR = re.compile(r"\s*(?:(\})|(=-?[0-9]{1,15}|\w+)\s*\{)")
_QUOTED = re.compile(r"'((?:[^']|'')*+)'")
_QUOTED_SIGNS = re.compile(r"'([{}#]++)'")


def parse(wording: str, place: Place, names: Mapping[str, Value]) -> list[Part]:
    """Raises Mistake. A brace before one of `names`, or without a partner, is never plain text.

    The parts are shared and must not be changed.
    """
    global _latest
    if (memory := _latest).names is not names:
        memory = _latest = _Memory(names, {})
    if (parts := memory.parsed.get((wording, place))) is None:
        parser = Parser(wording, place, names)
        parts = parser.parts()
        if slip := parser.slip:
            raise Mistake(
                "stray-brace", parser.locate(slip.written, slip.at), slip.cause, slip.remedy
            )
        memory.parsed[wording, place] = parts
    return parts


def placeholders(parts: list[Part]) -> Iterator[Placeholder]:
    """Those inside branches too."""
    for part in parts:
        if isinstance(part, Placeholder):
            yield part
            for branch in part.branches.values():
                yield from placeholders(branch)


class Parser:
    def __init__(self, wording: str, place: Place, names: Mapping[str, Value]) -> None:
        self._names = names
        self._wording = wording
        self._place = place
        self._shift = max(0, place.end - place.start - len(wording))
        self._at = 0
        self.slip: Slip | None = None
        """The first brace that was read as text, but hardly meant so."""
        self.literals: list[tuple[int, int, str, bool]] = []
        """Each stretch of plain text: start, end, how it reads, and if it is in a plural."""

    def parts(self, depth: int = 0, in_plural: bool = False) -> list[Part]:
        """Reads to the end; inside a branch, up to the brace that closes it."""
        wording, braces = self._wording, Braces(self._wording, self._names)
        parts: list[Part] = []
        start = self._at
        pieces: list[str] = []

        def end_literal(end: int) -> None:
            if text := "".join(pieces):
                parts.append(text)
                self.literals.append((start, end, text, in_plural))
            pieces.clear()

        while special := _SPECIAL.search(wording, self._at):
            pieces.append(wording[self._at : special.start()])
            self._at, mark = special.start(), special[0]
            if mark == "}" and depth and not braces.open:
                break
            part: Part | None = None
            if mark == "'":
                pieces.append(self._apostrophe(in_plural))
            elif mark == "#" and in_plural:
                part, self._at = Hash(), self._at + 1
            elif mark != "{" or (part := self._placeholder(depth, in_plural)) is None:
                pieces.append(mark if mark == "#" else braces.take(self._at))
                self._at += len(pieces[-1])
            if part is not None:
                end_literal(special.start())
                parts.append(part)
                start = self._at
        else:
            pieces.append(wording[self._at :])
            self._at = len(wording)
        end_literal(self._at)
        self.slip = self.slip or braces.first_slip()
        return parts

    def _apostrophe(self, in_plural: bool) -> str:
        """As in ICU, it quotes only what would be special, and two of them are one.

        Unlike there, one that ends a word (`l'{unit}`, `{players'}`) never swallows more words.
        """
        following = self._wording[self._at + 1 : self._at + 2]
        if following in ("{", "}") or (following == "#" and in_plural):
            ends_word = self._wording[self._at - 1 : self._at].isalpha()
            if quoted := (_QUOTED_SIGNS if ends_word else _QUOTED).match(self._wording, self._at):
                self._at = quoted.end()
                return quoted[1].replace("''", "'")
        elif following == "'":
            self._at += 1
        self._at += 1
        return "'"

    def _placeholder(self, depth: int, in_plural: bool) -> Placeholder | None:
        """None if this brace is only text, as in `{a: 1}` or `{red, green}`."""
        opening = _OPENING.match(self._wording, self._at)
        if not opening:
            return None
        path, end = opening["path"], opening.end()
        if self._wording.startswith("}", end):
            place = self.locate(opening[0] + "}", self._at)
            self._at = end + 1
            return Placeholder(path, "plain", {}, place)
        named = _FORM.match(self._wording, end)
        if not named and opening["name"] not in self._names:
            return None
        place = self.locate(opening[0].rstrip(), self._at)
        if not named:
            remedy = _(
                "Close the brace after the name, or add a comma and plural, select or number."
            )
            raise _malformed(path, place, remedy)
        self._at, keyword = named.end(), named[1].lower()
        if keyword == "number":
            return Placeholder(path, self._style(path, place), {}, place)
        if depth >= _NESTING:
            raise _malformed(path, place, _("Put fewer placeholders inside one another."))
        form = cast(Form, keyword)
        branches = self._branches(path, place, depth, in_plural or form in COUNTING_FORMS)
        return Placeholder(path, form, branches, place)

    def _style(self, path: str, place: Place) -> Form:
        style = _STYLE.match(self._wording, self._at)
        if not style or style[1] not in (None, "percent"):
            sketch = f"{{{path}, number, percent}}"
            raise _malformed(path, place, _("Write it like this: {sketch}", sketch=sketch))
        self._at = style.end()
        return "percent" if style[1] else "number"

    def _branches(
        self, path: str, place: Place, depth: int, in_plural: bool
    ) -> dict[str, list[Part]]:
        branches: dict[str, list[Part]] = {}
        if start := _BRANCHES.match(self._wording, self._at):
            self._at = start.end()
            while selector := _SELECTOR.match(self._wording, self._at):
                self._at = selector.end()
                if selector[1]:
                    return branches
                name = selector[2].lower()
                if name in branches:
                    raise _malformed(path, place, _("Keep only one case “{name}”.", name=name))
                branches[name] = self.parts(depth + 1, in_plural)
                self._at += 1
        raise _malformed(
            path,
            place,
            _(
                "Check its commas and braces; it should look like this: {sketch}",
                sketch=f"{{{path}, plural, one {{# …}} other {{# …}}}}",
            ),
        )

    def locate(self, opening: str, at: int) -> Place:
        """Quotes and folded lines shift the wording against the file, so search near its offset."""
        source, first, end = self._place
        first += at
        start = source.text.find(opening, first, min(end, first + len(opening) + self._shift))
        return self._place if start < 0 else Place(source, start, start + len(opening))


def _malformed(path: str, place: Place, remedy: Message) -> Mistake:
    cause = _("The placeholder for “{path}” is not written correctly.", path=CellPath(path))
    return Mistake("malformed-placeholder", place, cause, remedy)
