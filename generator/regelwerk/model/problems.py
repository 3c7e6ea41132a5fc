"""Mistakes in a pack, as values."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from regelwerk.messages import Message
from regelwerk.model import _
from regelwerk.model.source import Place


class Note(NamedTuple):
    """A further place that belongs to a problem."""

    place: Place
    message: Message


class Problem(NamedTuple):
    code: str
    place: Place
    cause: Message
    remedy: Message
    notes: tuple[Note, ...] = ()
    severity: Literal["error", "warning"] = "error"


class Mistake(Exception):
    """Abandons one item of a pack. Whoever catches it keeps the problem and goes on."""

    def __init__(
        self, code: str, place: Place, cause: Message, remedy: Message, *notes: Note
    ) -> None:
        super().__init__(code)
        self.problem = Problem(code, place, cause, remedy, notes)


class AlreadyReported(Exception):
    """Abandons an item that depends on a faulty one, so that one mistake gives one message."""


def suggestion(typed: str, labels: Mapping[str, str]) -> Message:
    """The remedy for an unknown name, given the known names and their labels (or "")."""
    from difflib import get_close_matches

    spellings = {label.casefold(): name for name, label in labels.items() if label}
    spellings |= {name.casefold(): name for name in labels}
    for match in get_close_matches(typed.casefold()[:100], spellings, n=1):
        return _("Did you mean “{name}”?", name=spellings[match])
    if not labels:
        return _("Remove it, or declare it first.")
    names = list(labels)
    return _("Use one of these: {names}.", names=names if len(names) <= 12 else [*names[:12], "…"])
