"""What a changed meaning looks at, and what it finds."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from regelwerk.compiler.load.documents import Documents
from regelwerk.compiler.load.splices import Splice
from regelwerk.compiler.upgrade import _
from regelwerk.messages import Message
from regelwerk.model.pack import Declarations
from regelwerk.model.problems import Problem
from regelwerk.model.source import PackFiles, Place


class Reading(NamedTuple):
    """An older pack as today's compiler reads it, up to and including its formulas."""

    files: PackFiles
    documents: Documents
    declared: Declarations
    problems: Sequence[Problem]


class ChangedPlace(NamedTuple):
    place: Place
    readings: Message
    """What it meant, and what it would mean now."""
    for_the_new: Message
    """How to get the new meaning instead."""
    rewrite: tuple[Splice, ...]
    """Says the old meaning in the present format."""

    @property
    def new_text(self) -> str:
        """What stands at `place` after the rewrite."""
        text, start = self.place.text, self.place.start
        own = [splice for splice in self.rewrite if splice.place.source is self.place.source]
        for place, new in sorted(own, key=lambda splice: splice.place[1:], reverse=True):
            text = text[: place.start - start] + new + text[place.end - start :]
        return text

    @property
    def problem(self) -> Problem:
        remedy = _(
            "To keep the old meaning, run “regelwerk upgrade”. {otherwise}",
            otherwise=self.for_the_new,
        )
        return Problem("changed-meaning", self.place, self.readings, remedy)


class ChangedMeaning(NamedTuple):
    since: int
    """The first format with the new meaning."""
    find: Callable[[Reading], Iterable[ChangedPlace]]
