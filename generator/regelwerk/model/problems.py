"""Mistakes in a pack, as values."""

from bisect import bisect
from collections.abc import Collection, Iterable, Mapping
from types import TracebackType
from typing import Literal, NamedTuple, Self

from regelwerk import limits
from regelwerk.messages import Message
from regelwerk.model import _
from regelwerk.model.source import Place
from regelwerk.model.subjects import Subject

_MANY_NAMES = 300
_NEIGHBOURS = 20


class Note(NamedTuple):
    """A further place that belongs to a problem."""

    place: Place
    message: Message


class Problem(NamedTuple):
    code: str
    place: Place
    cause: Message
    remedy: Message
    notes: tuple[Note, ...] = ()
    severity: Literal["error", "warning"] = "error"
    subjects: tuple[Subject, ...] = ()
    """What it is about, the most telling first."""
    waiver: Message | None = None
    """The comment or option that accepts it. The workbench has a button instead."""

    def about(self, *subjects: Subject) -> "Problem":
        """With further subjects, less telling than those it has."""
        return self._replace(subjects=tuple(dict.fromkeys((*self.subjects, *subjects))))

    @property
    def identity(self) -> tuple[object, ...]:
        """The same before and after a change, wherever it then stands and however it is worded."""
        return self.code, *self.subjects[:1]


class Mistake(Exception):
    """Abandons one item of a pack. Whoever catches it keeps the problem and goes on."""

    def __init__(
        self, code: str, place: Place, cause: Message, remedy: Message, *notes: Note
    ) -> None:
        super().__init__(code)
        self.problem = Problem(code, place, cause, remedy, notes)

    @classmethod
    def of(cls, problem: Problem) -> Self:
        mistake = cls(problem.code, problem.place, problem.cause, problem.remedy)
        mistake.problem = problem._replace(severity="error")
        return mistake

    def about(self, *subjects: Subject) -> Self:
        self.problem = self.problem.about(*subjects)
        return self


class AlreadyReported(Exception):
    """Abandons an item that depends on a faulty one, so that one mistake gives one message."""


class TooManyProblems(Exception):
    pass


class LimitedProblems(list[Problem]):
    """Ends a check at the limit, wherever it is, since each problem takes time to explain."""

    def append(self, problem: Problem) -> None:
        if len(self) == limits.PROBLEMS:
            raise TooManyProblems
        super().append(problem)

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.append(problem)

    def __iadd__(self, problems: Iterable[Problem]) -> Self:  # type: ignore[override,misc]
        self.extend(problems)
        return self

    def and_more(self) -> Problem:
        """Says that the list is cut short."""
        last = max(self, key=reading_order)
        return Problem(
            "too-many-problems",
            last.place,
            _("There are more problems than these {limit}.", limit=limits.PROBLEMS),
            _("Mend these, then check again."),
            severity=last.severity,
        )


def reading_order(problem: Problem) -> tuple[str, int]:
    return problem.place.source.name, problem.place.start


def closest(typed: str, names: Collection[str], cutoff: float = 0.65) -> str | None:
    """Comparing is slow, so of many names only those that start or end alike take part."""
    from difflib import get_close_matches

    typed = typed[:100]
    if len(names) > _MANY_NAMES:
        backwards = _neighbours(typed[::-1], [name[::-1] for name in names])
        names = _neighbours(typed, names) + [name[::-1] for name in backwards]
    return next(iter(get_close_matches(typed, names, n=1, cutoff=cutoff)), None)


def _neighbours(word: str, words: Iterable[str]) -> list[str]:
    ordered = sorted(words)
    at = bisect(ordered, word)
    return ordered[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS]


def suggestion(typed: str, labels: Mapping[str, str]) -> Message:
    """The remedy for an unknown name, given the known names and their labels (or "")."""
    spellings = {label.casefold(): name for name, label in labels.items() if label}
    spellings |= {name.casefold(): name for name in labels}
    if match := closest(typed.casefold(), spellings):
        return _("Did you mean “{name}”?", name=spellings[match])
    if not labels:
        return _("Remove it, or declare it first.")
    names = list(labels)
    return _("Use one of these: {names}.", names=names if len(names) <= 12 else [*names[:12], "…"])


class Attempt:
    """A `with` block that a mistake abandons. Its problem is kept, and `failed` is set.

    `subjects` say what the block reads, and so what each problem that it finds is about.
    """

    __slots__ = ("_known", "failed", "problems", "subjects")

    def __init__(self, problems: list[Problem], *subjects: Subject) -> None:
        self.problems = problems
        self.subjects = subjects
        self.failed = False

    def __enter__(self) -> "Attempt":
        self._known = len(self.problems)
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        if isinstance(error, Mistake):
            self.problems.append(error.problem)
        for at in range(self._known, len(self.problems)):
            self.problems[at] = self.problems[at].about(*self.subjects)
        self.failed = isinstance(error, Mistake | AlreadyReported)
        return self.failed
