"""`regelwerk set`"""

from argparse import Namespace
from pathlib import Path

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser
from regelwerk.cli.changes import opened, print_consequences, saved
from regelwerk.cli.options import add_json
from regelwerk.cli.problems import FaultyPack, problems_as_json
from regelwerk.cli.terminal import GREEN, Styled, Terminal
from regelwerk.cli.verdicts import verdict_as_json
from regelwerk.compiler.advise.stale_numbers import find_stale_numbers
from regelwerk.compiler.pipeline import check_pack, declarations_of
from regelwerk.editing.application import with_edits
from regelwerk.editing.merge import merge
from regelwerk.editing.proposal import propose
from regelwerk.editing.row_texts import text_at_path
from regelwerk.editing.values import find_to_set, read_edit
from regelwerk.model.notation import json_data, write_data
from regelwerk.model.problems import AlreadyReported, Mistake, Problem
from regelwerk.model.source import typed_place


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
    if key := text_at_path(declared, options.path):
        cause = _("“{path}” is a text, not a value.", path=options.path)
        command = f"regelwerk text set {options.pack} {declared.language} {key} …"
        remedy = _("Change it with: {command}", command=command)
        raise Mistake("text-as-value", typed_place("PATH", options.path), cause, remedy)
    try:
        edit = read_edit(files, declared, find_to_set(declared, options.path), options.value)
    except AlreadyReported:
        raise FaultyPack(
            problems, _("This value cannot be read, so mend it in its file.")
        ) from None
    after = with_edits(files, declared, merge(files, declared, [edit]))
    proposal = propose(before, after, house_rules)
    if proposal.pack and (earlier := check_pack(files, house_rules).pack):
        untrue = [stale.problem for stale in find_stale_numbers(earlier, proposal.pack)]
        proposal = proposal._replace(problems=proposal.problems + untrue)
    written = saved(proposal)
    terminal.json(
        {
            "path": edit.path,
            "old": json_data(edit.base),
            "result": json_data(edit.new),
            "written": written,
            "problems": problems_as_json(proposal.problems, terminal.language),
            "failures": [verdict_as_json(verdict) for verdict in proposal.report.failed],
            "changed": [verdict_as_json(verdict) for verdict in proposal.report.changed],
        }
    )
    old, new = write_data(edit.base), write_data(edit.new)
    if written:
        terminal.say(Styled(f"{edit.path}: {old} → {new} ({', '.join(written)})", GREEN))
    else:
        terminal.say(_("{path} is {value} already.", path=edit.path, value=new))
    if written and files is not before:
        news = _(
            "The house rule “{name}” is new. Give it a label in its file, and translate that.",
            name=house_rules[0],
        )
        terminal.say(news)
    print_consequences(terminal, proposal)
    return 0
