"""The arguments that several commands share."""

from argparse import Namespace
from pathlib import Path

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser, UsageError
from regelwerk.cli.problems import FaultyPack, count_errors
from regelwerk.disk.packs import find_packs, open_packs
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Problem


def add_json(parser: Parser) -> None:
    parser.add("--json", _("Print the result as one JSON object."), action="store_true")


def add_pack(parser: Parser) -> None:
    parser.add("pack", _("The pack's folder."), metavar="PACK", type=Path)
    add_house_rules(parser)


def add_packs(parser: Parser) -> None:
    add_pack_folders(parser)
    add_house_rules(parser)


def add_pack_folders(parser: Parser) -> None:
    explanation = _(
        "The packs' folders (default: the current folder if it is a pack, else all under rules)."
    )
    parser.add("packs", explanation, metavar="PACK", type=Path, nargs="*", default=[])


def add_out(parser: Parser) -> None:
    parser.add(
        "--out",
        _("The folder for the packages (default: generated)."),
        metavar="DIR",
        type=Path,
        default=Path("generated"),
    )


def add_house_rules(parser: Parser) -> None:
    parser.add(
        "--with",
        _("Apply this house rule. Can be given several times."),
        dest="house_rules",
        metavar="HOUSE_RULE",
        action="append",
        default=[],
    )


def only_house_rule(house_rules: list[str]) -> str | None:
    if len(house_rules) > 1:
        raise UsageError("wrong-usage", _("A change goes into one house rule. Name only one."))
    return next(iter(house_rules), None)


def chosen_pack(options: Namespace) -> Pack:
    """The pack of `add_pack`. If it has an error, the command stops."""
    return _sound_packs([options.pack], options.house_rules)[0][0]


def chosen_packs(options: Namespace) -> tuple[list[Pack], list[Problem]]:
    """The packs of `add_packs` and their warnings. If any has an error, the command stops."""
    return _sound_packs(find_packs(options.packs), options.house_rules)


def _sound_packs(roots: list[Path], house_rules: list[str]) -> tuple[list[Pack], list[Problem]]:
    problems: list[Problem] = []
    packs = open_packs(roots, house_rules, problems)
    if count_errors(problems):
        raise FaultyPack(problems)
    return packs, problems
