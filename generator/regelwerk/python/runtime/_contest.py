"""The steps of a contest. Each sees one side at a time, which makes exact odds affordable."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

if TYPE_CHECKING:
    from ._dice import Dice

Side = TypeVar("Side")
_Part = TypeVar("_Part")
BySide: TypeAlias = _Part | tuple[_Part, _Part]
"""One function for both sides, or one for each."""


def one_for_each_side(make: Callable[[bool], _Part]) -> tuple[_Part, _Part]:
    """A pair of functions, where the sides differ. `make` is told whether it is the first."""
    return make(True), make(False)


def of_both(part: BySide[_Part]) -> tuple[_Part, _Part]:
    return part if isinstance(part, tuple) else (part, part)


class ContestStep(Generic[Side]):
    """What both sides do at once. The first side always rolls first."""

    def play(self, first: Side, second: Side, dice: Dice) -> tuple[Side, Side]:
        raise NotImplementedError


class AloneStep(ContestStep[Side]):
    """Each side changes by itself, to `becomes(side, dice)`."""

    def __init__(
        self, becomes: BySide[Callable[[Side, Dice], Side]], *, becomes_rolls: bool = False
    ) -> None:
        self.becomes = of_both(becomes)
        self.becomes_rolls = becomes_rolls

    def play(self, first: Side, second: Side, dice: Dice) -> tuple[Side, Side]:
        becomes = self.becomes
        return becomes[0](first, dice), becomes[1](second, dice)


class ExchangeStep(ContestStep[Side]):
    """Both sides deal; then each changes to `becomes(side, taken, dice)`.

    `taken` is what the other side dealt or, for opposed rolls, `compares(mine, theirs)`.
    """

    def __init__(
        self,
        deals: BySide[Callable[[Side, Dice], Hashable]],
        becomes: BySide[Callable[..., Side]],
        compares: BySide[Callable[..., Hashable]] | None = None,
        *,
        deals_rolls: bool = False,
        becomes_rolls: bool = False,
    ) -> None:
        self.deals = of_both(deals)
        self.becomes = of_both(becomes)
        self.compares = None if compares is None else of_both(compares)
        self.deals_rolls = deals_rolls
        self.becomes_rolls = becomes_rolls

    def play(self, first: Side, second: Side, dice: Dice) -> tuple[Side, Side]:
        deals, becomes, compares = self.deals, self.becomes, self.compares
        for_second, for_first = deals[0](first, dice), deals[1](second, dice)
        if compares is not None:
            for_first, for_second = (
                compares[0](for_second, for_first),
                compares[1](for_first, for_second),
            )
        return becomes[0](first, for_first, dice), becomes[1](second, for_second, dice)
