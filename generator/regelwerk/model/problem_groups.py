"""Renaming, removing or adding one thing is one mistake, however many places it upsets."""

from collections.abc import Sequence

from regelwerk.model import _
from regelwerk.model.problems import Note, Problem

_UNKNOWN_NAME = frozenset(
    f"unknown-{kind}"
    for kind in ("name", "value", "type", "member", "field", "input", "rule", "ruling")
)


def folded(problems: Sequence[Problem]) -> list[Problem]:
    groups: dict[object, list[Problem]] = {}
    for index, problem in enumerate(problems):
        source = problem.place.source
        key: object = index
        if problem.code in _UNKNOWN_NAME and "name" in problem.cause.arguments:
            key = str(problem.cause.arguments["name"])
        elif problem.code in ("missing-input", "missing-field"):
            key = problem.code, problem.cause.render("en")
        elif problem.code == "missing-formula":
            key = source.path, problem.code
        groups.setdefault(key, []).append(problem)
    return [_as_one(*group) for group in groups.values()]


def _as_one(first: Problem, *others: Problem) -> Problem:
    if not others:
        return first
    remedy = first.remedy
    if first.code in _UNKNOWN_NAME:
        remedy = _(
            "If it was renamed or removed, undo that or change all its uses. Otherwise: {remedy}",
            remedy=remedy,
        )
    notes = tuple(Note(other.place, _("The same here.")) for other in others)
    subjects = (subject for other in others for subject in other.subjects)
    return first._replace(remedy=remedy, notes=first.notes + notes).about(*subjects)
