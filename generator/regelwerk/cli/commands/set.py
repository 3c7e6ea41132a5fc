"""`regelwerk set`"""

from argparse import Namespace
from pathlib import Path

from regelwerk.cli import _
from regelwerk.cli.changes import opened, print_consequences, saved
from regelwerk.cli.options import add_json
from regelwerk.cli.parsing import Parser
from regelwerk.cli.problems import FaultyPack, problems_as_json
from regelwerk.cli.terminal import GREEN, Styled, Terminal
from regelwerk.cli.verdicts import verdict_as_json
from regelwerk.edit.house_rules import set_in_house_rule
from regelwerk.edit.saving import propose
from regelwerk.edit.values import read_setting, set_values
from regelwerk.model.notation import json_data, write_data
from regelwerk.model.problems import AlreadyReported, Problem
from regelwerk.pipeline import declarations_of


def configure(parser: Parser) -> None:
    parser.add("pack", _("The pack's folder."), metavar="PACK", type=Path)
    parser.add("path", _("The value, as “regelwerk get” lists it."), metavar="PATH")
    parser.add("value", _("Its new content, written as in the YAML."), metavar="VALUE")
    parser.add(
        "--with",
        _("Write the change into this house rule, which is created if need be."),
        dest="house_rules",
        metavar="HOUSE_RULE",
        action="append",
        default=[],
    )
    add_json(parser)
    parser.examples("rules/mine prices.rope 4", "rules/mine prices.rope 1 --with cheap-rope")


def run(options: Namespace, terminal: Terminal) -> int:
    house_rules: list[str] = options.house_rules
    before, files = opened(options.pack, house_rules)
    problems: list[Problem] = []
    # The old pack need not be sound: this may be the change that mends it.
    declared = declarations_of(files, house_rules, problems)
    if declared is None or list(declared.applied) != house_rules:
        raise FaultyPack(problems)
    try:
        setting = read_setting(declared, options.path, options.value)
    except AlreadyReported:
        raise FaultyPack(
            problems, _("This value cannot be read, so mend it in its file.")
        ) from None
    after = (set_in_house_rule if house_rules else set_values)(files, declared, [setting])
    proposal = propose(before, after, house_rules)
    written = saved(proposal)
    terminal.json(
        {
            "path": setting.path,
            "old": json_data(setting.old),
            "result": json_data(setting.new),
            "written": written,
            "problems": problems_as_json(proposal.problems, terminal.language),
            "failures": [verdict_as_json(verdict) for verdict in proposal.report.failed],
            "changed": [verdict_as_json(verdict) for verdict in proposal.report.changed],
        }
    )
    old, new = write_data(setting.old), write_data(setting.new)
    if written:
        terminal.say(Styled(f"{setting.path}: {old} → {new} ({', '.join(written)})", GREEN))
    else:
        terminal.say(_("{path} is {value} already.", path=setting.path, value=new))
    if written and files is not before:
        news = _(
            "The house rule “{name}” is new. Give it a label in its file, and translate that.",
            name=house_rules[0],
        )
        terminal.say(news)
    print_consequences(terminal, proposal)
    return 0
