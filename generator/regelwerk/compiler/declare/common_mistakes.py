"""The mistakes that many parts of a pack share."""

from collections.abc import Sequence
from typing import TypeVar

from regelwerk.compiler.declare import _
from regelwerk.model.problems import Mistake, Note
from regelwerk.model.source import Place

Item = TypeVar("Item")


def some(names: Sequence[Item]) -> list[Item | str]:
    return [*names] if len(names) <= 12 else [*names[:12], "…"]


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
