"""`regelwerk test`"""

from argparse import Namespace

from regelwerk.cli import _
from regelwerk.cli.options import add_json, add_packs, chosen_packs
from regelwerk.cli.parsing import Parser
from regelwerk.cli.problems import FaultyPack, print_problems, problems_as_json
from regelwerk.cli.terminal import GREEN, RED, Styled, Terminal
from regelwerk.cli.verdicts import change_lines, failure_lines, verdict_as_json
from regelwerk.execute.describing import Describer
from regelwerk.execute.examples import Report, run_all_examples


def configure(parser: Parser) -> None:
    add_packs(parser)
    add_json(parser)
    parser.examples("", "rules/mine --with generous")


def run(options: Namespace, terminal: Terminal) -> int:
    packs, warnings = chosen_packs(options)
    reports = [run_all_examples(pack) for pack in packs]
    if errors := [problem for report in reports for problem in report.problems]:
        raise FaultyPack(warnings + errors)
    failed = [verdict for report in reports for verdict in report.failed]
    terminal.json(
        {
            "problems": problems_as_json(warnings, terminal.language),
            "passed": sum(len(report.verdicts) for report in reports) - len(failed),
            "failed": len(failed),
            "failures": [verdict_as_json(verdict) for verdict in failed],
            "changed": [verdict_as_json(v) for report in reports for v in report.changed],
        }
    )
    print_problems(terminal, warnings)
    for pack, report in zip(packs, reports, strict=True):
        _print_report(terminal, Describer(pack, terminal.language), report)
    return 1 if failed else 0


def _print_report(terminal: Terminal, words: Describer, report: Report) -> None:
    for verdict in report.failed:
        terminal.say(*failure_lines(verdict, words), "")
    for verdict in report.changed:
        terminal.say(*change_lines(verdict, words), "")
    summary = _(
        "{pack}: {passed} of {total} examples pass.",
        pack=words.pack.declared.name,
        passed=len(report.verdicts) - len(report.failed),
        total=len(report.verdicts),
    )
    terminal.say(Styled(summary, RED if report.failed else GREEN))
    if applied := list(words.pack.declared.applied):
        terminal.say(_("Changed by {names}: {count}.", names=applied, count=len(report.changed)))
