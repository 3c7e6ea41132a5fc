"""Takes someone's own file into a pack, for `init --from` and `sheet add`."""

from argparse import Namespace
from pathlib import Path

from regelwerk.cli import _
from regelwerk.cli.arguments import UsageError
from regelwerk.cli.changes import opened, print_consequences, saved
from regelwerk.cli.problems import FaultyPack, print_problems, problems_as_json
from regelwerk.cli.terminal import Terminal
from regelwerk.cli.verdicts import verdict_as_json
from regelwerk.compiler.pipeline import check_pack
from regelwerk.compiler.text.numbers import language_name
from regelwerk.editing.imports.intake import add_tables, new_pack_from
from regelwerk.editing.imports.report import report_as_json, report_lines
from regelwerk.editing.new_pack import require_empty, write_new_pack
from regelwerk.editing.proposal import propose_checked
from regelwerk.editing.spreadsheets.workbook import content_at


def start_from_file(folder: Path, file: str, terminal: Terminal) -> dict[str, object]:
    """Gives its part of the JSON."""
    require_empty(folder)
    language = terminal.language
    (pack, problems), report = new_pack_from(folder, file, content_at(Path(file)), language)
    if pack is None:
        raise FaultyPack(problems, _("Nothing was changed."))
    write_new_pack(folder, pack.files.contents)
    terminal.say(*report_lines(report, language))
    print_problems(terminal, problems)
    terminal.say(
        _(
            "The language of its texts is taken to be {name}. It stands in pack.yaml.",
            name=language_name(report.language, language),
        )
    )
    return report_as_json(report, language) | {"problems": problems_as_json(problems, language)}


def add_file(options: Namespace, terminal: Terminal) -> int:
    if options.house_rules:
        raise UsageError("wrong-usage", _("Tables are added to the game, not to a house rule."))
    (before, _same), language = opened(options.pack, []), terminal.language
    pack, problems = check_pack(before)
    if pack is None:
        raise FaultyPack(problems)
    checked, report = add_tables(pack, str(options.file), content_at(options.file), language)
    proposal = propose_checked(before, checked)
    if proposal.pack is None:
        raise FaultyPack(proposal.problems, _("Nothing was changed."))
    differs = proposal.pack.files.contents != before.contents
    written = saved(proposal) if differs and not options.dry_run else []
    terminal.json(
        report_as_json(report, language)
        | {
            "differs": differs,
            "written": written,
            "problems": problems_as_json(proposal.problems, language),
            "failures": [verdict_as_json(verdict) for verdict in proposal.report.failed],
        }
    )
    terminal.say(*report_lines(report, language))
    if not differs:
        terminal.say(_("The spreadsheet changes nothing."))
    elif options.dry_run:
        print_problems(terminal, proposal.problems)
        terminal.say(_("Nothing was changed. To apply this, leave out --dry-run."))
    else:
        terminal.say(_("Written: {files}", files=written))
        print_consequences(terminal, proposal)
    return 0
