"""The steps of a contest. Each sees one side at a time, which makes exact odds affordable."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from ._dice import Dice

Side = TypeVar("Side")


class ContestStep(Generic[Side]):
    """What both sides do at once. The first side always rolls first."""

    def play(self, first: Side, second: Side, dice: Dice) -> tuple[Side, Side]:
        raise NotImplementedError


class AloneStep(ContestStep[Side]):
    """Each side changes by itself, to `becomes(side, dice)`."""

    def __init__(
        self, becomes: Callable[[Side, Dice], Side], *, becomes_rolls: bool = False
    ) -> None:
        self.becomes = becomes
        self.becomes_rolls = becomes_rolls

    def play(self, first: Side, second: Side, dice: Dice) -> tuple[Side, Side]:
        becomes = self.becomes
        return becomes(first, dice), becomes(second, dice)


class ExchangeStep(ContestStep[Side]):
    """Both sides deal; then each changes to `becomes(side, taken, dice)`.

    `taken` is what the other side dealt or, for opposed rolls, `compares(mine, theirs)`.
    """

    def __init__(
        self,
        deals: Callable[[Side, Dice], Hashable],
        becomes: Callable[..., Side],
        compares: Callable[..., Hashable] | None = None,
        *,
        deals_rolls: bool = False,
        becomes_rolls: bool = False,
    ) -> None:
        self.deals = deals
        self.becomes = becomes
        self.compares = compares
        self.deals_rolls = deals_rolls
        self.becomes_rolls = becomes_rolls

    def play(self, first: Side, second: Side, dice: Dice) -> tuple[Side, Side]:
        deals, becomes, compares = self.deals, self.becomes, self.compares
        for_second, for_first = deals(first, dice), deals(second, dice)
        if compares is not None:
            for_first, for_second = compares(for_second, for_first), compares(for_first, for_second)
        return becomes(first, for_first, dice), becomes(second, for_second, dice)
