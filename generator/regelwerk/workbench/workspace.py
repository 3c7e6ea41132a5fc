"""One pack on the workbench: as it is on disk, as a draft would leave it, and its saves."""

import os
from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from regelwerk.compiler.pipeline import Checked, check_pack, declarations_of
from regelwerk.compiler.upgrade.migration import in_format_of_edit
from regelwerk.disk.state import state_folder
from regelwerk.editing.application import cell_edits
from regelwerk.editing.edits import ValueEdit
from regelwerk.editing.examples import accept
from regelwerk.editing.house_rules import set_in_house_rule, with_house_rule
from regelwerk.editing.merge import StoredTexts, merge
from regelwerk.editing.proposal import Proposal, propose_checked, save, snapshot
from regelwerk.editing.recheck import recheck_of
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Mistake, Problem
from regelwerk.model.source import PackFiles
from regelwerk.play.comparison.comparison import Comparison, compare
from regelwerk.play.rules.examples import Report, run_all_examples
from regelwerk.python.output_folder import build
from regelwerk.workbench.consequences import consequences
from regelwerk.workbench.drafts import Drafts
from regelwerk.workbench.findings import Findings
from regelwerk.workbench.history import Direction, History, Step
from regelwerk.workbench.tabs import Tabs


class Stored:
    """The pack as it was on disk at one moment."""

    def __init__(self, files: PackFiles, checked: Checked) -> None:
        self.files = files
        self.pack, self.problems = checked
        self.texts = self.pack and StoredTexts(files, self.pack.declared)
        self.recheck = self.pack and recheck_of(self.pack, self.problems)

    @cached_property
    def revision(self) -> str:
        return sha256(repr(sorted(self.files.contents.items())).encode()).hexdigest()[:16]


class Saved(NamedTuple):
    is_saved: bool
    problems: list[Problem]
    """Why it was not saved; or, if it was, why the code could not be built."""


class Workspace:
    def __init__(self, root: Path, house_rules: Sequence[str], out: Path) -> None:
        self.root = root
        self.house_rules = house_rules
        self.out = out
        self.identity = sha256(
            os.fsencode(root.resolve()) + repr(house_rules).encode()
        ).hexdigest()[:12]
        self._lock = RLock()
        self._stored: Stored | None = None
        self._last_check: tuple[PackFiles, Checked] | None = None
        self._compared: tuple[Pack, Pack, Comparison] | None = None
        self.history = History()
        self.findings = Findings()
        drafts = Drafts(state_folder(root) / "drafts" / self.identity)
        self.tabs = Tabs(drafts, lambda files, _house_rules: self._checked(files))
        self._variants = {tuple(house_rules): self}

    def under(self, house_rule: str | None) -> "Workspace":
        """The same pack with that house rule, or with none. It has its own drafts."""
        applied = (house_rule,) if house_rule else ()
        with self._lock:
            if applied not in self._variants:
                other = self._variants[applied] = Workspace(self.root, [*applied], self.out)
                other._variants, other._lock = self._variants, self._lock
                other.history = self.history
            return self._variants[applied]

    def report(self, pack: Pack) -> Report:
        return self.findings.of(pack, "examples", lambda: [run_all_examples(pack)])[0]

    def stored(self) -> Stored:
        with self._lock:
            problems: list[Problem] = []
            try:
                files = snapshot(self.root, problems)
            except Mistake as mistake:
                files, problems = PackFiles(self.root, {}), [mistake.problem]
            if problems or not (self._stored and self._stored.pack and self._stored.files == files):
                checked = Checked(None, problems) if problems else self._checked(files)
                self._stored = Stored(files, checked)
            return self._stored

    def _checked(self, files: PackFiles) -> Checked:
        """The same files come as a draft, as the proposal to save it, and then from the disk."""
        last, stored = self._last_check, self._stored
        if stored and stored.pack and stored.files == files:
            return Checked(stored.pack, stored.problems)
        if not (last and last[0] == files):
            last = self._last_check = files, check_pack(files, self.house_rules)
        return last[1]

    def proposed(self, before: PackFiles, after: PackFiles) -> Proposal:
        return propose_checked(before, self._checked(after))

    def compared(self, old: Pack, new: Pack, language: str) -> Comparison:
        """Each scenario's chart asks for it again."""
        last = self._compared
        if not (last and last[0] is old and last[1] is new and last[2].language == language):
            last = self._compared = old, new, compare(old, new, language)
        return last[2]

    def save(self, stored: Stored, pack: Pack, *, accepts_examples: bool) -> Saved:
        assert stored.pack
        proposal = self.proposed(stored.files, pack.files)
        if proposal.pack and proposal.report.failed and accepts_examples:
            outdated = consequences(stored.pack, proposal.report).outdated
            proposal = self.proposed(stored.files, accept(proposal.pack, outdated).files)
        return self.write(proposal)

    def proposed_house_rule(
        self, stored: Stored, edits: Sequence[ValueEdit], name: str, label: str
    ) -> Proposal:
        """Only the changed values. Raises Mistake for a name that no file can have."""
        files, problems = with_house_rule(stored.files, name, label), list[Problem]()
        declared = declarations_of(files, [name], problems)
        if problems or declared is None:
            return propose_checked(stored.files, Checked(None, problems))
        assert stored.pack
        # They were made against the game, so what the house rule says now is no conflict.
        cells = cell_edits(stored.pack.declared, merge(files, stored.pack.declared, edits))
        edited = set_in_house_rule(files, declared, cells)
        return self.proposed(stored.files, in_format_of_edit(files, edited))

    def retrace(self, direction: Direction, step: Step) -> Saved:
        """Undoes or redoes that save, if it is still the next. Raises Mistake."""
        with self._lock:
            if self.history.next(direction) is not step:
                return Saved(False, [])
            now = self.stored().files
            return self.write(self.proposed(now, step.applied_to(now)), direction)

    def write(self, proposal: Proposal, retraces: Direction | None = None) -> Saved:
        """Raises Mistake, with nothing changed, if the pack cannot be written."""
        if proposal.pack is None:
            return Saved(False, [p for p in proposal.problems if p.severity == "error"])
        with self._lock:
            has_changed = save(proposal)
            if retraces:
                self.history.take(retraces)
            elif has_changed:
                self.history.record(proposal.before, proposal.pack.files)
            return Saved(True, self.rebuild(proposal.pack))

    def rebuild(self, pack: Pack) -> list[Problem]:
        """The package is the base game, whichever house rule is open."""
        base, found = check_pack(pack.files) if pack.declared.applied else (pack, [])
        if base is None:
            return [problem for problem in found if problem.severity == "error"]
        problems: list[Problem] = []
        try:
            build([base], self.out, problems)
        except Mistake as mistake:
            problems.append(mistake.problem)
        return problems
