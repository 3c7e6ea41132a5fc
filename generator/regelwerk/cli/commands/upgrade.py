"""`regelwerk upgrade`"""

from argparse import Namespace
from pathlib import Path

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser
from regelwerk.cli.options import add_json, add_pack_folders
from regelwerk.cli.problems import (
    FaultyPack,
    count_errors,
    excerpt,
    place_as_json,
    problems_as_json,
)
from regelwerk.cli.terminal import GREEN, YELLOW, Styled, Terminal
from regelwerk.compiler.load.documents import FORMAT
from regelwerk.compiler.upgrade.places import ChangedPlace
from regelwerk.disk.packs import find_packs
from regelwerk.editing.upgrades import plan_upgrade, save_upgrade
from regelwerk.model.problems import Problem


def configure(parser: Parser) -> None:
    add_pack_folders(parser)
    add_json(parser)
    parser.examples("", "rules/mine")


def run(options: Namespace, terminal: Terminal) -> int:
    problems: list[Problem] = []
    plans = [plan_upgrade(root, problems) for root in find_packs(options.packs)]
    if count_errors(problems):
        raise FaultyPack(problems, _("Nothing was changed. Mend this, then upgrade again."))
    written: list[Path] = []
    for before, upgrade in plans:
        names = save_upgrade(before, upgrade.files)
        written += [before.root / name for name in names]
        for changed in upgrade.places:
            _print_place(terminal, changed)
        if names:
            done = _(
                "{folder} has format {format} now, with the same meaning. "
                "Places rewritten: {count}.",
                folder=before.root,
                format=FORMAT,
                count=len(upgrade.places),
            )
            terminal.say(Styled(done, GREEN))
        else:
            terminal.say(_("{folder} is current.", folder=before.root))
    terminal.json(
        {
            "problems": problems_as_json(problems, terminal.language),
            "written": list(map(str, written)),
            "places": [
                {
                    **place_as_json(changed.place),
                    "old": changed.place.text,
                    "new": changed.new_text,
                    "message": terminal.words(changed.readings),
                }
                for _before, upgrade in plans
                for changed in upgrade.places
            ],
        }
    )
    return 0


def _print_place(terminal: Terminal, changed: ChangedPlace) -> None:
    now = _("It now says: {text}", text=" ".join(changed.new_text.split()))
    terminal.say(Styled(str(changed.place), YELLOW), *excerpt(changed.place, YELLOW))
    terminal.say(*(f"  {terminal.words(line)}" for line in (changed.readings, now)), "")
