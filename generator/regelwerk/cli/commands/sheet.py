"""`regelwerk sheet`"""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser, UsageError
from regelwerk.cli.changes import opened, print_consequences, saved
from regelwerk.cli.options import add_json, add_pack, chosen_pack
from regelwerk.cli.problems import FaultyPack, print_problems, problems_as_json
from regelwerk.cli.terminal import BOLD, Styled, Terminal
from regelwerk.cli.verdicts import verdict_as_json
from regelwerk.compiler.pipeline import Checked, check_pack
from regelwerk.editing.edits import Edit, Translate, ValueEdit
from regelwerk.editing.merge import merge
from regelwerk.editing.preview import preview
from regelwerk.editing.proposal import Proposal, propose_checked
from regelwerk.model.pack import Pack
from regelwerk.model.source import PackFiles
from regelwerk.play.comparison.comparison import Comparison, compare
from regelwerk.play.comparison.json_form import comparison_as_json
from regelwerk.play.comparison.sections import sections
from regelwerk.wording.describer import Describer

if TYPE_CHECKING:
    from regelwerk.editing.spreadsheets.edits import Import


def configure(parser: Parser) -> None:
    explanation = _(
        "export: write the values and texts into FILE. "
        "import: take over what was changed there; with --with, into that house rule. "
        "add: add the tables of your own file, or bring those that came from it up to date."
    )
    parser.add("action", explanation, metavar="ACTION", choices=("export", "import", "add"))
    add_pack(parser)
    parser.add("file", _("The .xlsx file; for add also .ods or .csv."), metavar="FILE", type=Path)
    parser.add("--dry-run", _("For import and add: only show the changes."), action="store_true")
    explanation = _("For import: source texts may lose placeholders.")
    parser.add("--drop-placeholders", explanation, action="store_true")
    add_json(parser)
    parser.examples(
        "export rules/mine mine.xlsx",
        "import rules/mine mine.xlsx --dry-run",
        "import rules/mine mine.xlsx --with generous",
        "add rules/mine cards.csv",
    )


def run(options: Namespace, terminal: Terminal) -> int:
    from regelwerk.editing.spreadsheets.export_file import save_sheet

    if options.action == "import":
        return _import(options, terminal)
    if options.drop_placeholders:
        raise UsageError("wrong-usage", _("--drop-placeholders goes with import only."))
    if options.action == "add":
        from regelwerk.cli.imports import add_file

        return add_file(options, terminal)
    if options.dry_run:
        raise UsageError("wrong-usage", _("--dry-run goes with import and add only."))
    save_sheet(chosen_pack(options), terminal.language, options.file)
    terminal.json({"file": str(options.file)})
    terminal.say(_("Written: {file}", file=options.file))
    return 0


def _import(options: Namespace, terminal: Terminal) -> int:
    from regelwerk.editing.spreadsheets.edits import read_import
    from regelwerk.editing.spreadsheets.workbook import content_at

    before, pack = _opened(options.pack, options.house_rules)
    file: Path = options.file
    found = read_import(pack, str(file), content_at(file), str(file.resolve()))
    if found.errors:
        raise FaultyPack(found.errors, _("Nothing was changed."))
    edits = [each.edit for each in found.edits]
    if pack.files is not before and not _changes_values(pack, edits):
        _same, pack = _opened(options.pack, [])  # no house rule that changes nothing
    proposal, applied = _proposed(before, pack, found, terminal.language, options.drop_placeholders)
    assert proposal.pack
    comparison = compare(pack, proposal.pack, terminal.language)
    has_changes = proposal.pack.files.contents != before.contents
    written = saved(proposal) if has_changes and not options.dry_run else []
    warnings = found.warnings + ([] if options.dry_run else found.remember())
    to_review = [
        f"{edit.key} [{edit.language}]"
        for edit in applied
        if isinstance(edit, Translate)
        and proposal.pack.translations[edit.language].states.get(edit.key) == "review"
    ]
    proposal = proposal._replace(problems=proposal.problems + warnings)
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
        print_problems(terminal, warnings)
        nothing = _("Nothing was taken from the spreadsheet. See the warnings above.")
        terminal.say(nothing if warnings else _("The spreadsheet changes nothing."))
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


def _changes_values(pack: Pack, edits: Sequence[Edit]) -> bool:
    applied = merge(pack.files, pack.declared, edits).applied
    return any(isinstance(edit, ValueEdit) and edit.new != edit.base for edit in applied)


def _proposed(
    before: PackFiles, pack: Pack, found: "Import", language: str, may_drop: bool
) -> tuple[Proposal, list[Edit]]:
    """With the edits that apply. A conflict or an error stops the command."""
    from regelwerk.editing.spreadsheets.report import conflicts_at_cells, problems_at_cells

    seen = preview(pack, [each.edit for each in found.edits], may_drop=may_drop)
    if conflicts := conflicts_at_cells(seen, found.edits, Describer(pack, language)):
        raise FaultyPack(conflicts, _("Nothing was changed."))
    proposal = propose_checked(before, Checked(seen.pack, problems_at_cells(seen, found.edits)))
    if proposal.pack is None:
        raise FaultyPack(proposal.problems, _("Nothing was changed."))
    return proposal, seen.merged.applied


def _opened(root: Path, house_rules: list[str]) -> tuple[PackFiles, Pack]:
    """The files on disk, and the pack with its house rule, which is added if need be."""
    before, files = opened(root, house_rules)
    pack, problems = check_pack(files, house_rules)
    if pack is None:
        raise FaultyPack(problems)
    return before, pack


def _print_changes(terminal: Terminal, comparison: Comparison) -> None:
    for title, entries in sections(comparison._replace(stale_texts=[])):  # those are warnings
        terminal.say(Styled(title, BOLD))
        for entry in entries:
            terminal.say(f"  {terminal.words(entry.line)}")
            terminal.say(*(f"    {terminal.words(line)}" for line in entry.below))
        terminal.say("")
