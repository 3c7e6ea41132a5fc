"""What the tabs of one pack do to their drafts, and what each draft would make of the pack."""

from collections.abc import Iterable, Sequence
from threading import RLock
from typing import NamedTuple

from regelwerk.editing.edits import Edit, SetCell, WidenRange
from regelwerk.editing.merge import Merged, merge
from regelwerk.editing.preview import Check, Preview, preview
from regelwerk.editing.recheck import Recheck
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Problem
from regelwerk.model.subjects import Subject
from regelwerk.workbench.drafts import Draft, Drafts, Entry
from regelwerk.workbench.fields import Input
from regelwerk.workbench.inputs import read_entry, with_input


class Drafted(NamedTuple):
    draft: Draft
    merged: Merged
    pack: Pack | None
    """With the edits; None if they have an error."""
    problems: list[tuple[Edit | None, Problem]]


class Tabs:
    def __init__(self, drafts: Drafts, check: Check) -> None:
        self.drafts, self._check = drafts, check
        self._lock = RLock()
        self._open: set[str] = set()
        self._previews: dict[str, tuple[Pack, Drafted, bool]] = {}
        """The last of each tab, and whether it was checked in full."""
        self._remainders: dict[str, tuple[Pack, list[Edit], Preview]] = {}
        """Of each tab's faulty draft: it stays the same while the mistake is being mended."""

    def receive(self, pack: Pack, tab: str, inputs: Sequence[tuple[int, Input]]) -> Draft:
        """Inputs that have arrived before are skipped. Raises as `with_input` does."""
        with self._lock:
            self._open.add(tab)
            for number, sent in inputs:
                if number > self.drafts.get(tab).last_input:
                    self._take(pack, tab, sent)
                    self.drafts.put(tab, self.drafts.get(tab)._replace(last_input=number))
            return self.drafts.get(tab)

    def _take(self, pack: Pack, tab: str, sent: Input) -> None:
        others = [other for other, _draft in self.drafts.others(tab)] if sent.is_about_tabs else []
        match sent.name.split(":"):
            case ["resume"]:
                for closed in [other for other in others if other not in self._open][:1]:
                    self._adopt(tab, closed)
            case ["adopt", other]:
                if other in others:
                    self._adopt(tab, other)
            case ["dismiss", other]:
                if other in others and self.drafts.get(other).digest == sent.base:
                    self.drafts.clear(other)
            case _:
                self.drafts.put(tab, with_input(pack, self.drafts.get(tab), sent))

    def _adopt(self, tab: str, other: str) -> None:
        self.add(tab, self.drafts.get(other).entries)
        self.drafts.clear(other)

    def close(self, tab: str) -> None:
        with self._lock:
            self._open.discard(tab)
            self._previews.pop(tab, None)
            self._remainders.pop(tab, None)

    def add(self, tab: str, entries: Iterable[Entry]) -> None:
        with self._lock:
            draft = self.drafts.get(tab)
            self.drafts.put(tab, draft._replace(entries=(*draft.entries, *entries)))

    def forget(self, tab: str, edits: Iterable[Edit]) -> None:
        with self._lock:
            self.drafts.put(tab, self.drafts.get(tab).without(edits))

    def offers(self, pack: Pack, tab: str) -> list[tuple[str, Draft, list[Entry]]]:
        """The drafts of other tabs, each with those of its entries that would change anything."""
        with self._lock:
            others = list(self.drafts.others(tab))
        found = [
            (other, draft, draft.without(merge(pack.files, pack.declared, draft.edits).settled))
            for other, draft in others
        ]
        return [(other, draft, [*due.entries]) for other, draft, due in found if due.entries]

    def tried(self, pack: Pack, edits: Sequence[Edit]) -> Preview:
        return preview(pack, edits, self._check)

    def drafted(self, pack: Pack, tab: str, recheck: Recheck | None = None) -> Drafted:
        """Edits that the pack has meanwhile got from elsewhere are forgotten here.

        With `recheck`, the result serves as feedback only, and cannot be saved.
        """
        with self._lock:
            draft, last = self.drafts.get(tab), self._previews.get(tab)
            if (
                last
                and last[0] is pack
                and last[1].draft.entries is draft.entries
                and (recheck or last[2])
            ):
                return last[1]._replace(draft=draft)
            entries, unreadable = _read_again(pack, draft.entries)
            edits = [entry.edit for entry in entries]
            quick = recheck and recheck.preview(edits)
            merged, after, problems = quick or preview(pack, edits, self._check)
            needed = {id(edit) for edit, _problem in unreadable}
            draft = draft._replace(entries=entries).without(
                edit for edit in merged.settled if id(edit) not in needed
            )
            self.drafts.put(tab, draft)
            drafted = Drafted(draft, merged, None if unreadable else after, unreadable + problems)
            self._previews[tab] = pack, drafted, not quick
            return drafted

    def sound_pack(self, pack: Pack, tab: str, drafted: Drafted, recheck: Recheck | None) -> Pack:
        """With those of the draft's edits that have no error. It serves as feedback only."""
        edits, after, problems = drafted.draft.edits, drafted.pack, drafted.problems
        while after is None:  # one mistake can hide the next
            faulty = faulty_subjects(problems)
            rest = [edit for edit in edits if edit.subject not in faulty]
            if len(rest) in (0, len(edits)):
                return pack
            edits, last = rest, self._remainders.get(tab)
            if not (last and last[0] is pack and last[1] == edits):
                quick = recheck and recheck.preview(edits)
                last = self._remainders[tab] = pack, edits, quick or self.tried(pack, edits)
            _merged, after, problems = last[2]
        return after


def faulty_subjects(problems: Iterable[tuple[Edit | None, Problem]]) -> set[Subject]:
    return {edit.subject for edit, problem in problems if edit and problem.severity == "error"}


def _read_again(
    pack: Pack, entries: Sequence[Entry]
) -> tuple[tuple[Entry, ...], list[tuple[Edit | None, Problem]]]:
    """What was no value may be one now that the pack or its range has changed."""
    read, problems = [], list[tuple[Edit | None, Problem]]()
    ranges = [entry.edit for entry in entries if isinstance(entry.edit, WidenRange)]
    for entry in entries:
        if entry.is_unread and isinstance(entry.edit, SetCell):
            again, mistake = read_entry(
                pack, entry.edit.path, entry.edit.base, entry.typed or "", ranges
            )
            entry = entry if mistake else again
            problems += [(entry.edit, mistake.problem)] if mistake else []
        read.append(entry)
    return tuple(read), problems
