"""Each tab's unsaved edits. They are kept on disk too, so that no restart loses them."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from regelwerk.editing.edits import Edit
from regelwerk.editing.json_form import decoded, encoded


class Entry(NamedTuple):
    edit: Edit
    typed: str | None = None
    """What stands in the field of a cell, letter for letter."""
    is_unread: bool = False
    """If that is no value, the edit changes nothing and only holds its place."""

    @property
    def id(self) -> str:
        return sha256(repr(self).encode()).hexdigest()[:12]


class Draft(NamedTuple):
    entries: tuple[Entry, ...] = ()
    last_input: int = 0
    """The number of the tab's latest input. Each is sent until it is known to have arrived."""
    turn: int = 0
    """Counts the changes that the tab did not make itself, after which it must look again."""

    @property
    def edits(self) -> list[Edit]:
        return [entry.edit for entry in self.entries]

    @property
    def digest(self) -> str:
        return sha256(repr(self.entries).encode()).hexdigest()[:12]

    def without(self, edits: Iterable[Edit]) -> "Draft":
        """These very edits, not others that are equal."""
        gone = set(map(id, edits))
        return self._replace(entries=tuple(e for e in self.entries if id(e.edit) not in gone))


class Drafts:
    """Those of one pack, by tab."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._by_tab: dict[str, Draft] = {}
        self._unwritten: set[str] = set()

    @property
    def are_on_disk(self) -> bool:
        return not self._unwritten

    def get(self, tab: str) -> Draft:
        if tab not in self._by_tab:
            self._by_tab[tab] = self._read(tab)
        return self._by_tab[tab]

    def put(self, tab: str, draft: Draft) -> None:
        before, self._by_tab[tab] = self.get(tab), draft
        if draft.entries != before.entries or tab in self._unwritten:
            try:
                self._write(tab, draft)
                self._unwritten.discard(tab)
            except OSError:
                self._unwritten.add(tab)

    def others(self, tab: str) -> Iterator[tuple[str, Draft]]:
        """The latest first, since a tab's name starts with the time when it was opened."""
        tabs = {*self._by_tab, *(file.stem for file in self._folder.glob("*.json"))} - {tab}
        for other in sorted(tabs, reverse=True):
            if (draft := self.get(other)).entries:
                yield other, draft

    def clear(self, tab: str) -> None:
        """For another tab to call."""
        draft = self.get(tab)
        self.put(tab, draft._replace(entries=(), turn=draft.turn + 1))

    def _read(self, tab: str) -> Draft:
        with suppress(OSError, ValueError, TypeError):  # what cannot be read stays where it is
            last_input, *entries = decoded(json.loads((self._folder / f"{tab}.json").read_bytes()))
            return Draft(tuple(Entry(*entry) for entry in entries), last_input)
        return Draft()

    def _write(self, tab: str, draft: Draft) -> None:
        file = self._folder / f"{tab}.json"
        if not draft.entries:
            file.unlink(missing_ok=True)
            return
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        whole = file.with_suffix(".new")
        whole.write_text(json.dumps(encoded([draft.last_input, *map(tuple, draft.entries)])))
        whole.replace(file)
