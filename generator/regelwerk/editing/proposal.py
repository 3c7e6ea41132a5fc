"""The one way in which a pack is changed on disk: checked first, then whole or not at all."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from regelwerk.compiler.load.folder import read_pack
from regelwerk.compiler.pipeline import Checked, check_pack
from regelwerk.disk.transaction import Change, apply_changes, recover
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Problem
from regelwerk.model.source import PackFiles
from regelwerk.play.rules.examples import Report, run_all_examples


class Proposal(NamedTuple):
    """A change that has been checked and tried, and is not yet written."""

    before: PackFiles
    pack: Pack | None
    """The pack afterwards; None if it, or one of its house rules, would have an error."""
    problems: list[Problem]
    report: Report


def snapshot(root: Path, problems: list[Problem]) -> PackFiles:
    recover(root)
    return read_pack(root, problems)


def propose(before: PackFiles, after: PackFiles, house_rules: Sequence[str] = ()) -> Proposal:
    return propose_checked(before, check_pack(after, house_rules))


def propose_checked(before: PackFiles, after: Checked) -> Proposal:
    pack, problems = after
    if pack is None:
        return Proposal(before, None, problems, Report([], [], []))
    report = run_all_examples(pack)
    if report.problems:
        return Proposal(before, None, report.problems, report)
    return Proposal(before, pack, problems, report)


def save(proposal: Proposal) -> list[str]:
    """Gives the files that changed. Raises Mistake if any file of the pack is no longer as read."""
    assert proposal.pack, "a faulty pack is never written"
    before, after = proposal.before.contents, proposal.pack.files.contents
    changes = [Change(name, before.get(name), after.get(name)) for name in {**before, **after}]
    apply_changes(proposal.before.root, changes)
    return [change.name for change in changes if change.before != change.after]
