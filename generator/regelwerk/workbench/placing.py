"""Finds the edited field that a problem belongs beside."""

import re
from collections.abc import Iterable, Iterator

from regelwerk.edit.batches import Target, edited_places, origin_of
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Declarations
from regelwerk.model.problems import Problem
from regelwerk.model.source import PackFiles
from regelwerk.model.types import Table
from regelwerk.workbench.drafts import Changes


def placed(
    problems: Iterable[Problem], changes: Changes, files: PackFiles, declared: Declarations | None
) -> Iterator[tuple[str | None, Problem]]:
    """`files` and `declared` are as they would be after the changes."""
    fields: dict[Target, str] = {
        (e.language, e.key): f"text:{e.language}:{e.key}" for e in changes.texts
    }
    fields.update(changes.paths.items())
    places = edited_places(files, declared, fields) if declared else []
    names = dict(_edited_names(changes))
    edited = {*names.values(), *(field for _place, field in places)}
    for problem in problems:
        field = origin_of(problem, places)
        if field is None and problem.severity == "error":
            marked = [problem.place, *(note.place for note in problem.notes)]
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
