"""Checks the pack with a workbook's changes, and traces each problem back to a cell."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache

from regelwerk.edit.house_rules import set_in_house_rule
from regelwerk.edit.saving import Proposal, propose
from regelwerk.edit.texts import TextEdit, edit_texts
from regelwerk.edit.values import Setting, set_values
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Note, Problem
from regelwerk.model.source import PackFiles, Place
from regelwerk.pipeline import declarations_of
from regelwerk.sheet import _
from regelwerk.sheet.cells import SheetCell
from regelwerk.sheet.merging import Changes
from regelwerk.translate.reading import catalogues

Edit = Setting | TextEdit


def check_changes(pack: Pack, changes: Changes) -> Proposal:
    edits: list[Edit] = [*changes.settings, *changes.texts]

    @cache
    def tried(count: int) -> tuple[PackFiles, Proposal]:
        files = _changed_files(pack, edits[:count])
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
    places = list(_edited_places(files, pack, changes))
    problems = []
    for problem in proposal.problems:
        is_error = problem.severity == "error"
        cell = _cell_at(problem, places) or (culprit(problem) if is_error else None)
        if cell:
            note = Note(problem.place, _("In the pack, it would show here."))
            moved = cell.adopt(problem, note, *problem.notes).problem
            problem = moved._replace(severity=problem.severity)
        problems.append(problem)
    return proposal._replace(problems=problems)


def _changed_files(pack: Pack, edits: Sequence[Edit]) -> PackFiles:
    """Values go into the pack's house rule, if one is applied."""
    files, declared = pack.files, pack.declared
    settings = [edit for edit in edits if isinstance(edit, Setting)]
    texts = [edit for edit in edits if isinstance(edit, TextEdit)]
    if settings:
        files = (set_in_house_rule if declared.applied else set_values)(files, declared, settings)
    if texts or any(setting.row_labels for setting in settings):
        plain = declarations_of(files, (), [])
        if plain and not plain.faulty:  # else the check will say why
            files = edit_texts(files, plain, texts)
    return files


def _edited_places(
    files: PackFiles, pack: Pack, changes: Changes
) -> Iterator[tuple[Place, SheetCell]]:
    if (declared := declarations_of(files, pack.declared.applied, [])) is None:
        return
    places: dict[object, Place] = {path: cell.node.place for path, cell in declared.cells.items()}
    places |= {(declared.language, key): text.place for key, text in declared.texts.items()}
    for catalogue in catalogues(files, []) if changes.texts else ():
        for entry, _place, translation in catalogue.entries:
            if not entry.is_obsolete:
                places[catalogue.language, entry.key] = translation
    yield from ((places[key], cell) for key, cell in changes.origins.items() if key in places)


def _cell_at(problem: Problem, places: Sequence[tuple[Place, SheetCell]]) -> SheetCell | None:
    """An error of a record may mark another of its cells, so the same line counts next."""
    marked = [problem.place, *(note.place for note in problem.notes[:8])]
    spans = [(place.source.name, place.start, place.end) for place in marked]
    for place in marked if problem.severity == "error" else ():
        start = place.start - place.column + 1
        spans.append((place.source.name, start, start + len(place.line_text)))
    for name, start, end in spans:
        for edited, cell in places:
            if edited.start < end and start < edited.end and edited.source.name == name:
                return cell
    return None
