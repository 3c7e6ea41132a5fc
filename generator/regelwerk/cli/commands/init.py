"""`regelwerk init`"""

import shlex
from argparse import Namespace
from pathlib import Path

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser
from regelwerk.cli.options import add_json
from regelwerk.cli.terminal import Terminal
from regelwerk.editing.new_pack import create_pack, shipped_packs, starter


def configure(parser: Parser) -> None:
    games = list(shipped_packs())
    parser.add("folder", _("A new or empty folder. It names the pack."), metavar="DIR", type=Path)
    parser.add("--from", _("Copy this game instead of the starter."), dest="game", choices=games)
    add_json(parser)
    parser.examples("rules/mine", *(f"rules/mine --from {game}" for game in games[:1]))


def run(options: Namespace, terminal: Terminal) -> int:
    template = shipped_packs()[options.game] if options.game else starter(terminal.language)
    name = create_pack(options.folder, template)
    terminal.json({"name": name, "folder": str(options.folder)})
    terminal.say(
        _("Started the pack “{name}” in {folder}. Next:", name=name, folder=options.folder)
    )
    for command in ("check", "test", "build"):
        terminal.say(f"  regelwerk {command} {shlex.quote(str(options.folder))}")
    return 0
