"""`regelwerk sheet`"""

from argparse import Namespace
from pathlib import Path

from regelwerk.cli import _
from regelwerk.cli.changes import opened, print_consequences, saved
from regelwerk.cli.options import add_json, add_pack, chosen_pack
from regelwerk.cli.parsing import Parser, UsageError
from regelwerk.cli.problems import FaultyPack, print_problems, problems_as_json
from regelwerk.cli.process import import_without
from regelwerk.cli.terminal import BOLD, Styled, Terminal
from regelwerk.cli.verdicts import verdict_as_json
from regelwerk.compare.comparison import Comparison, compare
from regelwerk.compare.exporting import comparison_as_json
from regelwerk.compare.telling import sections
from regelwerk.model.pack import Pack
from regelwerk.model.source import PackFiles
from regelwerk.pipeline import check_pack


def configure(parser: Parser) -> None:
    explanation = _(
        "export: write the values and texts into FILE. "
        "import: take over what was changed there; with --with, into that house rule."
    )
    parser.add("action", explanation, metavar="ACTION", choices=("export", "import"))
    add_pack(parser)
    parser.add("file", _("The .xlsx file."), metavar="FILE", type=Path)
    parser.add("--dry-run", _("For import: only show the changes."), action="store_true")
    add_json(parser)
    parser.examples(
        "export rules/mine mine.xlsx",
        "import rules/mine mine.xlsx --dry-run",
        "import rules/mine mine.xlsx --with generous",
    )


def run(options: Namespace, terminal: Terminal) -> int:
    # It would load these two for arrays and pictures, which takes as long as its own import.
    import_without("openpyxl", "numpy", "PIL")
    from regelwerk.sheet.saving import save_sheet

    if options.action == "import":
        return _import(options, terminal)
    if options.dry_run:
        raise UsageError("wrong-usage", _("--dry-run goes with import only."))
    save_sheet(chosen_pack(options), terminal.language, options.file)
    terminal.json({"file": str(options.file)})
    terminal.say(_("Written: {file}", file=options.file))
    return 0


def _import(options: Namespace, terminal: Terminal) -> int:
    from regelwerk.sheet.checking import check_changes
    from regelwerk.sheet.importing import changes_in, open_export
    from regelwerk.sheet.workbook import content_at

    before, pack = _opened(options.pack, options.house_rules)
    changes = changes_in(open_export(str(options.file), content_at(options.file)), pack)
    if changes.problems:
        raise FaultyPack(changes.problems, _("Nothing was changed."))
    if pack.files is not before and not changes.settings:  # no house rule that changes nothing
        _same, pack = _opened(options.pack, [])
    proposal = check_changes(pack, changes)._replace(before=before)
    if proposal.pack is None:
        raise FaultyPack(proposal.problems, _("Nothing was changed."))
    comparison = compare(pack, proposal.pack, terminal.language)
    has_changes = bool(changes.settings or changes.texts)
    written = saved(proposal) if has_changes and not options.dry_run else []
    to_review = [f"{edit.key} [{edit.language}]" for edit in changes.texts if edit.needs_review]
    terminal.json(
        comparison_as_json(comparison)
        | {
            "differs": has_changes,
            "to_review": to_review,
            "written": written,
            "problems": problems_as_json(proposal.problems, terminal.language),
            "failures": [verdict_as_json(verdict) for verdict in proposal.report.failed],
            "changed": [verdict_as_json(verdict) for verdict in proposal.report.changed],
        }
    )
    if not has_changes:
        terminal.say(_("The spreadsheet changes nothing."))
        return 0
    _print_changes(terminal, comparison if options.dry_run else comparison._replace(examples=[]))
    if to_review:
        terminal.say(_("These translations do not count until reviewed: {keys}", keys=to_review))
    if options.dry_run:
        print_problems(terminal, proposal.problems)
        terminal.say(_("Nothing was changed. To apply this, leave out --dry-run."))
    else:
        terminal.say(_("Written: {files}", files=written))
        print_consequences(terminal, proposal)
    return 0


def _opened(root: Path, house_rules: list[str]) -> tuple[PackFiles, Pack]:
    """The files on disk, and the pack with its house rule, which is added if need be."""
    before, files = opened(root, house_rules)
    pack, problems = check_pack(files, house_rules)
    if pack is None:
        raise FaultyPack(problems)
    return before, pack


def _print_changes(terminal: Terminal, comparison: Comparison) -> None:
    for title, entries in sections(comparison):
        terminal.say(Styled(title, BOLD))
        for entry in entries:
            terminal.say(f"  {terminal.words(entry.line)}")
            terminal.say(*(f"    {terminal.words(line)}" for line in entry.below))
        terminal.say("")
