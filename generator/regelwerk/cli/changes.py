"""Saves a change to a pack and says what follows from it."""

from pathlib import Path

from regelwerk.cli import _
from regelwerk.cli.options import only_house_rule
from regelwerk.cli.problems import FaultyPack, print_problems
from regelwerk.cli.terminal import Terminal
from regelwerk.cli.verdicts import advice_lines, brief_lines
from regelwerk.editing.house_rules import with_house_rule
from regelwerk.editing.proposal import Proposal, save, snapshot
from regelwerk.model.problems import Problem
from regelwerk.model.source import PackFiles


def opened(root: Path, house_rules: list[str]) -> tuple[PackFiles, PackFiles]:
    """The files on disk, and those with the house rule to write into, added if need be."""
    problems: list[Problem] = []
    name, files = only_house_rule(house_rules), snapshot(root, problems)
    if problems:
        raise FaultyPack(problems)
    return files, files if name is None else with_house_rule(files, name)


def saved(proposal: Proposal) -> list[str]:
    """The paths of the files that were written. If the change is faulty, the command stops."""
    if proposal.pack is None:
        raise FaultyPack(proposal.problems, _("Nothing was changed."))
    return [str(Path(proposal.before.root, name)) for name in save(proposal)]


def print_consequences(terminal: Terminal, proposal: Proposal) -> None:
    print_problems(terminal, proposal.problems)
    failing, changed = proposal.report.failed, proposal.report.changed
    if failing:
        terminal.say("", _("Examples that now differ: {count}", count=len(failing)))
        terminal.say(*brief_lines(failing), "", *advice_lines(failing, proposal.before.root))
    if changed:
        terminal.say("", _("Examples that the house rule changes: {count}", count=len(changed)))
        terminal.say(*brief_lines(changed))
    if not failing and not changed:
        terminal.say(_("All examples still give the same result."))
