"""Reads a workbook as changes to the pack as it is now."""

from contextlib import suppress
from typing import NamedTuple

from regelwerk.edit.texts import TextEdit
from regelwerk.edit.values import Setting
from regelwerk.model.pack import Pack
from regelwerk.model.problems import LimitedProblems, Mistake, Problem, TooManyProblems
from regelwerk.sheet import _
from regelwerk.sheet.baseline import Baseline, from_pieces
from regelwerk.sheet.cells import file_mistake
from regelwerk.sheet.checking import check_changes
from regelwerk.sheet.finding import Finder
from regelwerk.sheet.merging import Changes
from regelwerk.sheet.text_merge import TextMerge
from regelwerk.sheet.value_merge import ValueMerge
from regelwerk.sheet.workbook import Workbook, read_workbook


class Export(NamedTuple):
    name: str
    workbook: Workbook
    baseline: Baseline


def read_sheet(
    pack: Pack, name: str, content: bytes
) -> tuple[list[Setting], list[TextEdit], list[Problem]]:
    """The changes for the workbench, checked with the whole pack. After an error there are none.

    A draft would take any translation as current, so those to review become warnings instead.
    """
    try:
        changes = changes_in(open_export(name, content), pack)
        problems = changes.problems or check_changes(pack, changes).problems
    except Mistake as mistake:
        return [], [], [mistake.problem]
    if errors := [problem for problem in problems if problem.severity == "error"]:
        return [], [], errors
    cause = _("This translation needs review, so it was not taken over.")
    remedy = _("Compare it with the current source text, and enter it under “Translate”.")
    left_out = [changes.origins[e.language, e.key] for e in changes.texts if e.needs_review]
    warnings = [cell.mistake("needs-review", cause, remedy).problem for cell in left_out]
    texts = [edit for edit in changes.texts if not edit.needs_review]
    return changes.settings, texts, [problem._replace(severity="warning") for problem in warnings]


def open_export(name: str, content: bytes) -> Export:
    workbook = read_workbook(name, content)
    contents = (c.content for sheet in workbook.sheets for row in sheet for c in row.values())
    return Export(name, workbook, from_pieces(name, contents))


def changes_in(export: Export, pack: Pack) -> Changes:
    """Raises Mistake if the workbook is not of this pack."""
    _check_belonging(export, pack)
    problems = LimitedProblems()
    changes = Changes([], [], {}, problems)
    with suppress(TooManyProblems):
        found = Finder(export.workbook, export.baseline, problems)
        ValueMerge(pack.declared, export.baseline, changes).merge(found.values)
        TextMerge(pack, export.baseline, changes).merge(found.texts)
        return changes._replace(problems=list(problems))
    return changes._replace(problems=[*problems, problems.and_more()])


def _check_belonging(export: Export, pack: Pack) -> None:
    baseline, declared = export.baseline, pack.declared
    if (baseline.pack, baseline.source_language) != (declared.name, declared.language):
        cause = _(
            "This workbook was exported from the pack “{other}”, not from “{name}”.",
            other=f"{baseline.pack} ({baseline.source_language})",
            name=f"{declared.name} ({declared.language})",
        )
        remedy = _("Choose the other pack, or another file.")
        raise file_mistake(export.name, "other-pack", cause, remedy)
    if baseline.house_rules and not set(baseline.house_rules) & set(declared.applied):
        cause = _("This workbook shows the house rule: {names}.", names=baseline.house_rules)
        remedy = _("Import it into that house rule: --with {name}", name=baseline.house_rules[0])
        raise file_mistake(export.name, "other-house-rule", cause, remedy)
