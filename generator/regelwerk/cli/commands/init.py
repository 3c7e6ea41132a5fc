"""`regelwerk init`"""

import shlex
from argparse import Namespace
from pathlib import Path

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser, UsageError
from regelwerk.cli.options import add_json
from regelwerk.cli.terminal import Terminal
from regelwerk.editing.new_pack import create_pack, name_for, shipped_packs, starter


def configure(parser: Parser) -> None:
    games = list(shipped_packs())
    parser.add("folder", _("A new or empty folder. It names the pack."), metavar="DIR", type=Path)
    explanation = _(
        "Start from your own .xlsx, .ods or .csv file, or copy one of these games: {games}.",
        games=games,
    )
    parser.add("--from", explanation, dest="origin", metavar="FILE|GAME")
    add_json(parser)
    copies = (f"rules/mine --from {game}" for game in games[:1])
    parser.examples("rules/mine", "rules/mine --from cards.xlsx", *copies)


def run(options: Namespace, terminal: Terminal) -> int:
    folder, origin, games = options.folder, options.origin, shipped_packs()
    commands, report = ("check", "test", "build"), {}
    if origin is None or origin in games:
        create_pack(folder, games[origin] if origin else starter(terminal.language))
    elif Path(origin).suffix or Path(origin).is_file():
        from regelwerk.cli.imports import start_from_file

        commands, report = ("edit", "book", "build"), start_from_file(folder, origin, terminal)
    else:
        message = _(
            "“{name}” is neither a file nor one of these games: {games}.",
            name=origin,
            games=list(games),
        )
        raise UsageError("wrong-usage", message)
    name = name_for(folder)
    terminal.json({"name": name, "folder": str(folder), **report})
    terminal.say(_("Started the pack “{name}” in {folder}. Next:", name=name, folder=folder))
    for command in commands:
        terminal.say(f"  regelwerk {command} {shlex.quote(str(folder))}")
    return 0
