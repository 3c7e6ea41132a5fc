"""Finds the edit behind a problem."""

import re
from collections.abc import Iterable

from regelwerk.edit.batches import Target, edited_places, origin_of
from regelwerk.edit.edits import AddRow, Edit, RemoveRow, SetCell, SetKey, SetText, Translate
from regelwerk.edit.merge import Merged
from regelwerk.model.pack import Declarations
from regelwerk.model.problems import Problem
from regelwerk.model.source import PackFiles


def blame(
    problems: Iterable[Problem], merged: Merged, files: PackFiles, declared: Declarations | None
) -> list[tuple[Edit | None, Problem]]:
    """`files` and `declared` are those in which the problems were found."""
    targets: dict[Target, Edit] = {}
    names: dict[str, Edit] = {}
    for edit in merged.applied:
        match edit:
            case SetText(language, key) | Translate(language, key):
                targets[language, key] = edit
            case SetCell(path):
                name, *steps = path.split(".")
                if steps and (row := merged.values.rows(name).get(steps[0])):
                    steps[0] = row.key.strip().lower()
                targets[".".join([name, *steps])] = names[name] = edit
            case AddRow(table, row_name) | RemoveRow(table, row_name) | SetKey(table, row_name):
                names[table] = names[f"{table}.{row_name}"] = edit
                if row_name.isidentifier():
                    names[row_name] = edit
    places = edited_places(files, declared, targets) if declared else []

    def behind(problem: Problem) -> Edit | None:
        found = origin_of(problem, places)
        if found or problem.severity != "error":
            return found
        marked = [problem.place, *(note.place for note in problem.notes)]
        told = " ".join([problem.cause.render("en"), *(place.text for place in marked)])
        words = [*(place.source.name for place in marked), *re.findall(r"\w+", told)]
        only = merged.applied[0] if len(merged.applied) == 1 else None
        return next((names[word] for word in words if word in names), only)

    return [(behind(problem), problem) for problem in problems]
