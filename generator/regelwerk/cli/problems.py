"""Shows problems: where, the marked line, the cause and the remedy."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from regelwerk.cli import _
from regelwerk.cli.terminal import RED, YELLOW, Styled, Terminal
from regelwerk.model.problems import Problem
from regelwerk.model.source import Place
from regelwerk.model.subjects import Subject

_LINE_WIDTH = 100
_CONTEXT_WIDTH = 30
_NOTES_SHOWN = 8


class FaultyPack(Exception):
    """Stops a command, which then shows these problems and nothing else."""

    def __init__(self, problems: Sequence[Problem], *closing_lines: object) -> None:
        super().__init__()
        self.problems = problems
        self.closing_lines = closing_lines


def count_errors(problems: Sequence[Problem]) -> int:
    return sum(problem.severity == "error" for problem in problems)


def show_problems(terminal: Terminal, problems: Sequence[Problem]) -> None:
    if terminal.as_json:
        terminal.json({"problems": problems_as_json(problems, terminal.language)})
    else:
        print_problems(terminal, problems)


def print_problems(terminal: Terminal, problems: Sequence[Problem]) -> None:
    for problem in problems:
        terminal.say(*problem_lines(problem, terminal.language), "")
    if problems:
        errors = count_errors(problems)
        warnings = len(problems) - errors
        terminal.say(_("Errors: {errors}. Warnings: {warnings}.", errors=errors, warnings=warnings))


def problems_as_json(problems: Sequence[Problem], language: str) -> list[dict[str, object]]:
    return [_as_json(problem, language) for problem in problems]


def place_as_json(place: Place) -> dict[str, object]:
    return {"file": place.source.path, "line": place.line, "column": place.column}


def problem_lines(problem: Problem, language: str) -> Iterator[object]:
    is_error = problem.severity == "error"
    severity = (_("error") if is_error else _("warning")).render(language)
    colour = RED if is_error else YELLOW
    yield Styled(f"{problem.place}: {severity} [{problem.code}]", colour)
    yield from excerpt(problem.place, colour)
    yield _indented(problem.cause.render(language))
    for note in problem.notes[:_NOTES_SHOWN]:
        yield _indented(f"{note.place}: {note.message.render(language)}")
        yield from excerpt(note.place, colour)
    if more := len(problem.notes[_NOTES_SHOWN:]):
        yield _indented(_("Further places: {count}.", count=more).render(language))
    yield _indented(_remedy(problem, language))


def excerpt(place: Place, colour: str) -> Iterator[object]:
    """The place's first line with the place marked. A long line is cut around the mark."""
    if not place.source.text:
        return
    line, start = place.line_text, place.column - 1
    if len(line) > _LINE_WIDTH and start > _CONTEXT_WIDTH:
        line, start = "…" + line[start - _CONTEXT_WIDTH :], _CONTEXT_WIDTH + 1
    if len(line) > _LINE_WIDTH:
        line = line[: _LINE_WIDTH - 1] + "…"
    marked = line[start : start + place.end - place.start]
    number = f"{place.line:>5}"
    yield f"{number} | {line}"
    marks = " " * _width(line[:start]) + "^" * max(_width(marked), 1)
    yield Styled(f"{' ' * len(number)} | {marks}", colour)


def _width(text: str) -> int:
    return sum(
        2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
        if not unicodedata.combining(letter)
    )


def _indented(text: str) -> str:
    return "  " + text.replace("\n", "\n  ")


def _remedy(problem: Problem, language: str) -> str:
    return " ".join(
        advice.render(language) for advice in (problem.remedy, problem.waiver) if advice
    )


def _subject_as_json(subject: Subject) -> dict[str, object]:
    return {"kind": type(subject).__name__.removesuffix("Subject").lower(), **asdict(subject)}


def _as_json(problem: Problem, language: str) -> dict[str, object]:
    cause, remedy = problem.cause.render(language), _remedy(problem, language)
    notes = [(note.place, note.message.render(language)) for note in problem.notes]
    return {
        "code": problem.code,
        "severity": problem.severity,
        **place_as_json(problem.place),
        "message": " ".join([cause, *(f"{place}: {text}" for place, text in notes), remedy]),
        "cause": cause,
        "remedy": remedy,
        "related": [{**place_as_json(place), "message": text} for place, text in notes],
        "subjects": list(map(_subject_as_json, problem.subjects)),
    }
