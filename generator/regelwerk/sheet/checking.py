"""Checks the pack with a workbook's changes, and traces each problem back to a cell."""

from bisect import bisect_left
from functools import cache

from regelwerk.edit.batches import edited_places, origin_of, with_edits
from regelwerk.edit.saving import Proposal, propose
from regelwerk.edit.texts import TextEdit
from regelwerk.edit.values import Setting
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Note, Problem
from regelwerk.model.source import PackFiles
from regelwerk.pipeline import declarations_of
from regelwerk.sheet import _
from regelwerk.sheet.cells import SheetCell
from regelwerk.sheet.merging import Changes

Edit = Setting | TextEdit


def check_changes(pack: Pack, changes: Changes) -> Proposal:
    edits: list[Edit] = [*changes.settings, *changes.texts]

    @cache
    def tried(count: int) -> tuple[PackFiles, Proposal]:
        settings, texts = (
            changes.settings[:count],
            changes.texts[: max(count - len(changes.settings), 0)],
        )
        files = with_edits(pack, settings, texts)
        return files, propose(pack.files, files, pack.declared.applied)

    def culprit(problem: Problem) -> SheetCell:
        """The pack was sound, so halving finds an edit with which the problem appears."""

        def appears(count: int) -> bool:
            return any(other.code == problem.code for other in tried(count)[1].problems)

        edit = edits[bisect_left(range(1, len(edits)), True, key=appears)]
        return changes.origins[
            edit.path if isinstance(edit, Setting) else (edit.language, edit.key)
        ]

    files, proposal = tried(len(edits))
    if not edits or not proposal.problems:
        return proposal
    declared = declarations_of(files, pack.declared.applied, [])
    places = edited_places(files, declared, changes.origins) if declared else []
    problems = []
    for problem in proposal.problems:
        is_error = problem.severity == "error"
        cell = origin_of(problem, places) or (culprit(problem) if is_error else None)
        if cell:
            note = Note(problem.place, _("In the pack, it would show here."))
            moved = cell.adopt(problem, note, *problem.notes).problem
            problem = moved._replace(severity=problem.severity)
        problems.append(problem)
    return proposal._replace(problems=problems)
