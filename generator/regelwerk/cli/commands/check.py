"""`regelwerk check`"""

from argparse import Namespace

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser
from regelwerk.cli.options import add_json, add_packs, chosen_packs
from regelwerk.cli.problems import place_as_json, print_problems, problems_as_json
from regelwerk.cli.terminal import GREEN, Styled, Terminal
from regelwerk.compiler.prove.report import LEFT_OPEN
from regelwerk.model.effects import guards_in
from regelwerk.model.formulas import Guard


def configure(parser: Parser) -> None:
    add_packs(parser)
    add_json(parser)
    parser.examples("", "rules/mine --with generous", "--json")


def run(options: Namespace, terminal: Terminal) -> int:
    packs, warnings = chosen_packs(options)
    answer = {"problems": problems_as_json(warnings, terminal.language)}
    if guards := [guard for pack in packs for guard in guards_in(pack)]:
        answer["open_bounds"] = [_as_json(guard, terminal) for guard in guards]
    terminal.json(answer)
    print_problems(terminal, warnings)
    for pack in packs:
        terminal.say(Styled(_("{pack}: no errors.", pack=pack.declared.name), GREEN))
        _print_open_bounds(terminal, guards_in(pack))
    return 0


def _print_open_bounds(terminal: Terminal, guards: list[Guard]) -> None:
    if guards:
        terminal.say(LEFT_OPEN)
    for place, _type, _subject, bound in guards:
        terminal.say(f"  {place}: {bound.name}: {bound.claim.render(terminal.language)}")


def _as_json(guard: Guard, terminal: Terminal) -> dict[str, object]:
    claim = guard.bound.claim.render(terminal.language)
    return {"name": guard.bound.name, **place_as_json(guard.place), "message": claim}
