"""`regelwerk build`"""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser
from regelwerk.cli.options import add_json, add_out, add_packs, chosen_packs
from regelwerk.cli.problems import FaultyPack, print_problems, problems_as_json, show_problems
from regelwerk.cli.terminal import Terminal
from regelwerk.disk.packs import default_home
from regelwerk.disk.transaction import Change
from regelwerk.messages import Message
from regelwerk.model.problems import Mistake
from regelwerk.python.output_folder import build, plan_build


def configure(parser: Parser) -> None:
    add_packs(parser)
    add_out(parser)
    parser.add(
        "--check", _("Write nothing; only say whether the output is current."), action="store_true"
    )
    parser.add("--watch", _("Build again whenever a pack is saved."), action="store_true")
    add_json(parser)
    parser.examples("", "rules/mine --out src", "--check", "--watch")


def run(options: Namespace, terminal: Terminal) -> int:
    if not options.watch:
        return _build(options, terminal)
    with suppress(KeyboardInterrupt):
        _watch(options, terminal)
    return 0


def _watch(options: Namespace, terminal: Terminal) -> None:
    from regelwerk.disk.watcher import each_save

    for _save in each_save(options.packs):
        try:
            _build(options, terminal)
        except FaultyPack as faulty:
            show_problems(terminal, faulty.problems)
        except Mistake as mistake:
            show_problems(terminal, [mistake.problem])
        terminal.say(_("Waiting for the next save. Ctrl-C ends this."), "")
        print(end="", flush=True)


def _build(options: Namespace, terminal: Terminal) -> int:
    packs, problems = chosen_packs(options)
    all_of = None if options.packs else default_home()
    plan = (plan_build if options.check else build)(packs, options.out, problems, all_of=all_of)
    if plan is None:
        raise FaultyPack(problems)
    changes = [change for package in plan.packages.values() for change in package]
    is_current = not (options.check and changes)
    terminal.json(
        {
            "problems": problems_as_json(problems, terminal.language),
            "current": is_current,
            "changed": [str(options.out / c.name) for c in changes if c.after is not None],
            "removed": [str(options.out / c.name) for c in changes if c.after is None],
        }
    )
    print_problems(terminal, problems)
    for name, package in plan.packages.items():
        terminal.say(_summary(options.out / name, package, options.check))
    for pack in () if options.check else packs:
        if pack.declared.applied:
            terminal.say(
                _(
                    "{folder} is built with the house rule {names}, so it is not the base game.",
                    folder=options.out / pack.declared.name,
                    names=list(pack.declared.applied),
                )
            )
    return 0 if is_current else 1


def _summary(folder: Path, changes: list[Change], only_checked: bool) -> Message:
    if not changes:
        return _("{folder} is current.", folder=folder)
    if only_checked:
        files = [Path(change.name).name for change in changes]
        return _(
            "{folder} is out of date ({files}). Run this again without --check.",
            folder=folder,
            files=files,
        )
    removed = sum(change.after is None for change in changes)
    return _(
        "{folder}: {written} written, {removed} removed.",
        folder=folder,
        written=len(changes) - removed,
        removed=removed,
    )
