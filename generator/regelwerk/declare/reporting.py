"""Carrying on after a mistake, and the mistakes that many parts of a pack share."""

from types import TracebackType

from regelwerk.declare import _
from regelwerk.model.problems import AlreadyReported, Mistake, Note, Problem
from regelwerk.model.source import Place


class Attempt:
    """A `with` block that a mistake abandons. Its problem is kept, and `failed` is set."""

    __slots__ = ("failed", "problems")

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.failed = False

    def __enter__(self) -> "Attempt":
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        if error is None:
            self.failed = False
            return False
        if isinstance(error, Mistake):
            self.problems.append(error.problem)
        self.failed = isinstance(error, Mistake | AlreadyReported)
        return self.failed


def some(names: list[str]) -> list[str]:
    return names if len(names) <= 12 else [*names[:12], "…"]


def first_use(place: Place) -> Note:
    return Note(place, _("It first stands here."))


def doubled(name: str, place: Place, earlier: Place) -> Mistake:
    return Mistake(
        "duplicate-key",
        place,
        _("“{name}” stands here twice; capital letters make no difference.", name=name),
        _("Keep one of the two."),
        first_use(earlier),
    )
