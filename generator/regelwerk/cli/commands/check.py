"""`regelwerk check`"""

from argparse import Namespace

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser
from regelwerk.cli.options import add_json, add_packs, chosen_packs
from regelwerk.cli.problems import show_problems
from regelwerk.cli.terminal import GREEN, Styled, Terminal


def configure(parser: Parser) -> None:
    add_packs(parser)
    add_json(parser)
    parser.examples("", "rules/mine --with generous", "--json")


def run(options: Namespace, terminal: Terminal) -> int:
    packs, warnings = chosen_packs(options)
    show_problems(terminal, warnings)
    for pack in packs:
        terminal.say(Styled(_("{pack}: no errors.", pack=pack.declared.name), GREEN))
    return 0
