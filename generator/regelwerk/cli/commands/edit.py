"""`regelwerk edit`"""

import gc
import webbrowser
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from threading import Thread

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser, UsageError
from regelwerk.cli.options import add_out, add_packs, only_house_rule
from regelwerk.cli.problems import FaultyPack
from regelwerk.cli.terminal import Terminal
from regelwerk.disk.packs import default_home, default_packs, find_packs, house_rules_of

_PORT = 8421


def configure(parser: Parser) -> None:
    add_packs(parser)
    explanation = _("The port to listen on. If it is in use, another is taken.")
    parser.add("--port", explanation, metavar="N", type=int, default=_PORT)
    parser.add("--no-browser", _("Only print the address."), action="store_true")
    add_out(parser)
    parser.examples("", "rules/mine --with generous")


def run(options: Namespace, terminal: Terminal) -> int:
    from starlette.types import ASGIApp

    from regelwerk.workbench.app import application
    from regelwerk.workbench.server import serve
    from regelwerk.workbench.welcome import Welcome
    from regelwerk.workbench.workspace import Workspace

    only_house_rule(options.house_rules)
    if not 0 <= options.port <= 65535:
        raise UsageError("wrong-usage", _("--port needs a number from 0 to 65535."))
    is_new = not (options.packs or options.house_rules or default_packs())
    roots = [] if is_new else find_packs(options.packs)
    having = [root for root in roots if set(options.house_rules) <= set(house_rules_of(root))]
    workspaces = [Workspace(root, options.house_rules, options.out) for root in having or roots]
    for workspace in workspaces:
        problems = workspace.stored().problems
        if any(problem.code in ("no-pack", "unknown-house-rule") for problem in problems):
            raise FaultyPack(problems)

    def app_at(token: str) -> ASGIApp:
        def opened(root: Path) -> ASGIApp:
            return application([Workspace(root, (), options.out)], token, terminal.asked_language)

        if is_new:
            return Welcome(default_home(), token, terminal.asked_language, opened)
        return application(workspaces, token, terminal.asked_language)

    def announce(address: str) -> None:
        terminal.say(_("The workbench is at {address}", address=address), _("Ctrl-C ends it."))
        print(end="", flush=True)
        if not options.no_browser:  # a text browser would otherwise keep the server from starting
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    gc.freeze()
    with suppress(KeyboardInterrupt):
        serve(app_at, options.port, announce)
    return 0
