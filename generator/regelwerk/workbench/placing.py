"""Finds the edited field that a problem belongs beside."""

import re
from collections.abc import Iterable, Iterator, Sequence

from regelwerk.model.notation import write_key
from regelwerk.model.pack import Declarations
from regelwerk.model.problems import Problem
from regelwerk.model.source import PackFiles, Place
from regelwerk.model.types import Table
from regelwerk.translate.reading import catalogues
from regelwerk.workbench.drafts import Changes


def placed(
    problems: Iterable[Problem], changes: Changes, files: PackFiles, declared: Declarations | None
) -> Iterator[tuple[str | None, Problem]]:
    """`files` and `declared` are as they would be after the changes."""
    places = list(_edited_places(changes, files, declared))
    names = dict(_edited_names(changes))
    edited = {*names.values(), *(field for field, _place in places)}
    for problem in problems:
        marked = [problem.place, *(note.place for note in problem.notes)]
        field = next((field for place in marked for field in _around(place, places)), None)
        if field is None and problem.severity == "error":
            told = " ".join([problem.cause.render("en"), *(place.text for place in marked)])
            field = next((names[word] for word in re.findall(r"\w+", told) if word in names), None)
            if field is None and len(edited) == 1:
                (field,) = edited  # the pack was sound before this one edit
        yield field, problem


def _edited_names(changes: Changes) -> Iterator[tuple[str, str]]:
    """Edited values and removed rows, with their fields. What relies on one fails elsewhere."""
    for path, field in changes.paths.items():
        yield path.partition(".")[0], field
    for path, old, new, *_rest in changes.settings:
        if isinstance(old, Table) and isinstance(new, Table):
            for name in (path, *map(write_key, old.rows.keys() - new.rows.keys())):
                if name.isidentifier():
                    yield name, f"rows:{path}"


def _around(marked: Place, places: Sequence[tuple[str, Place]]) -> Iterator[str]:
    for field, place in places:
        if place.source.name == marked.source.name and _is_near(place, marked):
            yield field


def _is_near(edited: Place, marked: Place) -> bool:
    """A constraint on a record marks one of its cells, which need not be the edited one."""
    start, end = sorted((edited.start, marked.start))
    return edited.start <= marked.start <= edited.end or "\n" not in edited.source.text[start:end]


def _edited_places(
    changes: Changes, files: PackFiles, declared: Declarations | None
) -> Iterator[tuple[str, Place]]:
    if declared is None:
        return
    for path, field in changes.paths.items():
        if path in declared.cells:
            yield field, declared.cells[path].node.place
    edited = {(edit.language, edit.key) for edit in changes.texts}
    for language, key in edited:
        if language == declared.language and key in declared.texts:
            yield f"text:{language}:{key}", declared.texts[key].place
    for catalogue in catalogues(files, []) if edited else ():
        for entry, _place, translation in catalogue.entries:
            if (catalogue.language, entry.key) in edited:
                yield f"text:{catalogue.language}:{entry.key}", translation
