"""Dice that are thrown together. A die is the tuple of its faces, from low to high."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, Self, assert_never

from ._errors import Refusal

REROLLS = 100
"""The last of so many re-rolls of a die leaves out the unwanted faces, which changes no odds."""

Selection = Literal["keep highest", "keep lowest", "drop highest", "drop lowest"]


class RepeatedDie(NamedTuple):
    """A die that some of its faces cause to be thrown again."""

    faces: tuple[int, ...]
    unwanted: range = range(0)
    rerolls: int = 0
    explodes_from: int = 0
    explosions: int = 0
    adds_to_pool: bool = False

    def wanted_faces(self) -> tuple[int, ...]:
        return tuple([face for face in self.faces if face not in self.unwanted])


AnyDie = tuple[int, ...] | RepeatedDie


@lru_cache(maxsize=64)
def die_with_sides(sides: int) -> tuple[int, ...]:
    return tuple(range(1, sides + 1))


def count_between(dice: Iterable[int], at_least: int | None, at_most: int | None) -> int:
    return sum(
        (at_least is None or die >= at_least) and (at_most is None or die <= at_most)
        for die in dice
    )


def die_rerolling(
    die: tuple[int, ...],
    *,
    each: int | None = None,
    at_least: int | None = None,
    at_most: int | None = None,
    once: bool,
) -> RepeatedDie:
    """The die, re-rolled on these faces: once, or until it shows another."""
    low = die[0] if at_least is None else at_least
    high = die[-1] if at_most is None else at_most
    unwanted = range(low, high + 1) if each is None else range(each, each + 1)
    if not once and die[0] in unwanted and die[-1] in unwanted:
        raise Refusal("bound.endless_reroll", "endless_reroll")
    return RepeatedDie(die, unwanted, 1 if once else REROLLS)


def die_exploding(
    die: AnyDie, *, at_least: int | None = None, up_to: int, to_pool: bool = False
) -> RepeatedDie:
    """The die, with another throw for its top face, or for each from `at_least` up."""
    die = die if isinstance(die, RepeatedDie) else RepeatedDie(die)
    lowest = die.faces[-1] if at_least is None else at_least
    return die._replace(explodes_from=lowest, explosions=up_to, adds_to_pool=to_pool)


class FurtherThrow(NamedTuple):
    cause: Literal["reroll", "explosion"]
    after: int
    """The face that led to it."""


class Throw(NamedTuple):
    """How a pool fell."""

    faces: list[int]
    """In the order in which they were rolled."""
    further: list[FurtherThrow]
    """One for each face beyond the pool's first throw."""
    dice: list[int]
    """What each die is worth in the end."""
    kept: list[int]
    """The positions of the dice that count, from the highest to the lowest."""


class Pool(NamedTuple):
    amount: int
    die: RepeatedDie
    selection: Selection | None
    selected: int

    @classmethod
    def of(
        cls, amount: int, die: AnyDie, selection: Selection | None = None, selected: int = 0
    ) -> Self:
        die = die if isinstance(die, RepeatedDie) else RepeatedDie(die)
        return cls(max(amount, 0), die, selection, max(selected, 0))

    def kept_ranks(self, size: int) -> range:
        """Which of so many dice count, once they are sorted from high to low."""
        selected = min(self.selected, size)
        match self.selection:
            case None:
                return range(size)
            case "keep highest":
                return range(selected)
            case "keep lowest":
                return range(size - selected, size)
            case "drop highest":
                return range(selected, size)
            case "drop lowest":
                return range(size - selected)
        assert_never(self.selection)

    def throw(self, roll: Callable[[tuple[int, ...]], int]) -> Throw:
        """All dice first, then each further throw in the order of the faces that led to it."""
        die, dice = self.die, [0] * self.amount
        faces: list[int] = []
        further: list[FurtherThrow] = []
        due = [(position, 0, 0) for position in range(self.amount)]
        for position, rerolls, explosions in due:  # it grows, as far as the two counts allow
            face = roll(die.faces if rerolls < REROLLS else die.wanted_faces())
            faces.append(face)
            if rerolls < die.rerolls and face in die.unwanted:
                due.append((position, rerolls + 1, explosions))
                further.append(FurtherThrow("reroll", face))
                continue
            dice[position] += face
            if explosions < die.explosions and face >= die.explodes_from:
                due.append((len(dice) if die.adds_to_pool else position, 0, explosions + 1))
                further.append(FurtherThrow("explosion", face))
                if die.adds_to_pool:
                    dice.append(0)
        ranked = sorted(range(len(dice)), key=dice.__getitem__, reverse=True)
        kept = self.kept_ranks(len(dice))
        return Throw(faces, further, dice, ranked[kept.start : kept.stop])
