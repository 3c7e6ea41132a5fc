"""`regelwerk test`"""

from argparse import Namespace

from regelwerk.cli import _
from regelwerk.cli.aims import aim_report
from regelwerk.cli.arguments import Parser
from regelwerk.cli.changes import saved
from regelwerk.cli.options import add_json, add_packs, chosen_packs
from regelwerk.cli.problems import FaultyPack, print_problems, problems_as_json
from regelwerk.cli.terminal import GREEN, RED, Styled, Terminal
from regelwerk.cli.verdicts import (
    advice_lines,
    brief_lines,
    change_lines,
    failure_lines,
    verdict_as_json,
)
from regelwerk.editing.examples import accept
from regelwerk.editing.proposal import propose
from regelwerk.play.rules.examples import Report, Verdict, run_all_examples
from regelwerk.wording.describer import Describer


def configure(parser: Parser) -> None:
    add_packs(parser)
    explanation = _("Update the derived examples to what the rules give now; never a quoted one.")
    parser.add("--accept", explanation, action="store_true")
    add_json(parser)
    parser.examples("", "rules/mine --accept", "rules/mine --with generous")


def run(options: Namespace, terminal: Terminal) -> int:
    packs, warnings = chosen_packs(options)
    reports = [run_all_examples(pack) for pack in packs]
    if errors := [problem for report in reports for problem in report.problems]:
        raise FaultyPack(warnings + errors)
    accepted: list[Verdict] = []
    for number, (pack, report) in enumerate(zip(packs, reports, strict=True)):
        if options.accept and report.failed:
            files, updated = accept(pack, report.failed)
            proposal = propose(pack.files, files, pack.declared.applied)
            saved(proposal)
            accepted += updated
            reports[number] = proposal.report
    failed = [verdict for report in reports for verdict in report.failed]
    aims = [aim_report(Describer(pack, terminal.language)) for pack in packs]
    terminal.json(
        {
            "problems": problems_as_json(warnings, terminal.language),
            "passed": sum(len(report.verdicts) for report in reports) - len(failed),
            "failed": len(failed),
            "failures": [verdict_as_json(verdict) for verdict in failed],
            "accepted": [verdict_as_json(verdict) for verdict in accepted],
            "changed": [verdict_as_json(v) for report in reports for v in report.changed],
            "aims": [check for each in aims for check in each.as_json(each.checks)],
            "changed_aims": [check for each in aims for check in each.as_json(each.changed)],
        }
    )
    print_problems(terminal, warnings)
    if accepted:
        terminal.say(
            _("Examples updated: {count}", count=len(accepted)),
            *brief_lines(accepted, are_accepted=True),
            "",
        )
    for report, aimed in zip(reports, aims, strict=True):
        _print_report(terminal, aimed.words, report)
        for line in aimed.lines():
            terminal.say(line)
    return 1 if failed or any(each.fails for each in aims) else 0


def _print_report(terminal: Terminal, words: Describer, report: Report) -> None:
    for verdict in report.failed:
        terminal.say(*failure_lines(verdict, words), "")
    for verdict in report.changed:
        terminal.say(*change_lines(verdict, words), "")
    if report.failed:
        terminal.say(*advice_lines(report.failed, words.pack.files.root), "")
    summary = _(
        "{pack}: {passed} of {total} examples pass.",
        pack=words.pack.declared.name,
        passed=len(report.verdicts) - len(report.failed),
        total=len(report.verdicts),
    )
    terminal.say(Styled(summary, RED if report.failed else GREEN))
    if applied := list(words.pack.declared.applied):
        terminal.say(_("Changed by {names}: {count}.", names=applied, count=len(report.changed)))
