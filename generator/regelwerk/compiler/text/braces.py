"""Braces that belong to no placeholder: which of them are slips, and how to quote them as text."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from regelwerk.compiler.text import _
from regelwerk.messages import Message
from regelwerk.model.pack import Value
from regelwerk.model.problems import suggestion

_LIKE_A_PLACEHOLDER = re.compile(
    r"\{\s*+(?:(?P<words>[^\W\d][\w\s.'’+–-]{0,100}+)\}"
    r"|(?P<subject>[^{},]{0,100}+),\s*+(?:plural|select|selectordinal|number)\b)",
    re.IGNORECASE,
)
_CASE = re.compile(r"(?:\bother|=\d+)\s*\Z")
_SIGNS = re.compile(r"[{}']+")
_SIGNS_IN_PLURAL = re.compile(r"[{}#']+")


class Slip(NamedTuple):
    at: int
    written: str
    cause: Message
    remedy: Message


class Braces:
    """Takes those of one text or case in order. `{{`, and a pair such as `{a: 1}`, are text."""

    def __init__(self, wording: str, values: Mapping[str, Value]) -> None:
        self._wording, self._values = wording, values
        self._slip: Slip | None = None
        self.open: list[tuple[int, str]] = []
        """Where each unclosed one is, and whether it is `{` or half of `{{`."""

    def take(self, at: int) -> str:
        wording = self._wording
        mark = "{{" if wording.startswith("{{", at) else wording[at]
        if mark != "}":
            self.open += [(at, mark)] * len(mark)
        elif self.open:
            self.open.pop()
        elif not self._slip:
            cause = _("This “{brace}” closes nothing.", brace="}")
            self._slip = Slip(at, "}", cause, _add_or_remove("{", "}"))
        if mark == "{" and not self._slip:
            self._slip = self._failed_placeholder(at)
        return mark

    def first_slip(self) -> Slip | None:
        if self._slip:
            return self._slip
        for position, (at, mark) in enumerate(self.open):
            if mark == "{" or self.open[max(position - 1, 0) : position + 2].count((at, mark)) < 2:
                cause = _("This “{brace}” is never closed.", brace="{")
                return Slip(at, "{", cause, _add_or_remove("}", "{"))
        return None

    def _failed_placeholder(self, at: int) -> Slip | None:
        if alike := _LIKE_A_PLACEHOLDER.match(self._wording, at):
            name = (alike["words"] or alike["subject"]).strip()
            labels = {name: value.about.label.wording for name, value in self._values.items()}
            cause = _("This looks like a placeholder, but “{name}” is no value's name.", name=name)
            return Slip(at, alike[0], cause, _or_quote(suggestion(name, labels), "{"))
        if _CASE.search(self._wording[max(at - 20, 0) : at]):
            cause = _("This case stands outside a placeholder.")
            sketch = "{…, plural, one {# …} other {# …}}"
            remedy = _("Write it like this: {sketch}", sketch=sketch + ".")
            return Slip(at, "{", cause, _or_quote(remedy, "{"))
        return None


def has_braces(wording: str) -> bool:
    """A text without any is printed as it is."""
    return "{" in wording or "}" in wording


def quoted(text: str, *, in_plural: bool = False) -> str:
    """Reads as `text`, whatever stands around it."""

    def signs(run: re.Match[str]) -> str:
        if run[0] == "'" and run.end() < len(text):
            return "'"
        written, rest = "", run[0]
        if text[run.start() - 1 : run.start()].isalpha() and rest[0] != "'":
            first = rest.partition("'")[0]  # after a letter, a quote holds no apostrophe
            written, rest = f"'{first}'", rest.removeprefix(first)
        inner = rest.lstrip("'")
        written += "''" * (len(rest) - len(inner))
        return written + ("'" + inner.replace("'", "''") + "'" if inner else "")

    return (_SIGNS_IN_PLURAL if in_plural else _SIGNS).sub(signs, text)


def _add_or_remove(lacking: str, brace: str) -> Message:
    return _or_quote(_("Remove it, or add the missing “{brace}”.", brace=lacking), brace)


def _or_quote(remedy: Message, brace: str) -> Message:
    return _(
        "{remedy} To print the brace itself, write {quoted}.", remedy=remedy, quoted=f"'{brace}'"
    )
