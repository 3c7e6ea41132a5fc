"""The saves that can be undone, and the undone ones that can be redone."""

from datetime import datetime
from secrets import token_hex
from typing import Literal, NamedTuple

from regelwerk.disk import place_of
from regelwerk.disk.transaction import Change
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles
from regelwerk.workbench import _

Direction = Literal["undo", "redo"]
_MOST_SAVES = 50


class Step(NamedTuple):
    """A save, to be taken back or made again."""

    identity: str
    saved_at: datetime
    changes: list[Change]

    def reversed(self) -> "Step":
        return self._replace(changes=[Change(name, new, old) for name, old, new in self.changes])

    def applied_to(self, files: PackFiles) -> PackFiles:
        """Raises Mistake if that would overwrite later work."""
        contents = dict(files.contents)
        for name, before, after in self.changes:
            if contents.pop(name, None) != before:
                raise Mistake(
                    "changed-meanwhile",
                    place_of(files.root / name),
                    _("This file has changed since the save, and that work would be lost."),
                    _("Make the changes by hand."),
                )
            if after is not None:
                contents[name] = after
        return files._replace(contents=contents)


class History:
    """Shared by all tabs, so a step is always named by its identity, never as “the last”."""

    def __init__(self) -> None:
        self._steps: dict[Direction, list[Step]] = {"undo": [], "redo": []}

    def next(self, direction: Direction) -> Step | None:
        return next(reversed(self._steps[direction]), None)

    def record(self, before: PackFiles, after: PackFiles) -> None:
        old, new = before.contents, after.contents
        names = {name for name in {**old, **new} if old.get(name) != new.get(name)}
        changes = [Change(name, old.get(name), new.get(name)) for name in sorted(names)]
        step = Step(token_hex(8), datetime.now().astimezone(), changes)
        self._steps["undo"] = [*self._steps["undo"], step.reversed()][-_MOST_SAVES:]
        self._steps["redo"] = [
            undone
            for undone in self._steps["redo"]
            if names.isdisjoint(change.name for change in undone.changes)
        ]

    def take(self, direction: Direction) -> None:
        """Notes that the next step in this direction has been written."""
        back: Direction = "redo" if direction == "undo" else "undo"
        self._steps[back].append(self._steps[direction].pop().reversed())
