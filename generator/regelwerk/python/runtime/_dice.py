"""Where chance comes from. A die is the tuple of its faces, from low to high."""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import accumulate, islice
from random import Random
from typing import TYPE_CHECKING, Any, Self, cast, overload

from ._decks import Card, Cards, cards_in, shaped_like
from ._errors import DiceError, Refusal
from ._pools import AnyDie, Pool, Selection, Throw, count_between

if TYPE_CHECKING:
    from ._contest import BySide, ContestStep, Side

CONTEST_ROUNDS = 1_000
_LISTED_FACES = 10_000
_NAMED_CARDS = 12


class Dice(ABC):
    """For dice of your own, derive from this class and define `face`."""

    @abstractmethod
    def face(self, die: tuple[int, ...]) -> int:
        """Throws the die and tells which of its faces came up."""

    def roll(self, die: tuple[int, ...]) -> int:
        """One die, made sure to show one of its faces."""
        face = self.face(die)
        if type(face) is not int or face not in die:
            is_run = len(die) > 2 and die == tuple(range(die[0], die[0] + len(die)))
            faces = f"{die[0]}–{die[-1]}" if is_run else ", ".join(map(str, die))
            raise DiceError("impossible_roll", "impossible_roll", face, faces)
        return face

    def _throw(self, pool: Pool) -> Throw:
        return pool.throw(self.roll)

    def pool(
        self,
        amount: int,
        die: AnyDie,
        selection: Selection | None = None,
        selected: int = 0,
    ) -> tuple[int, ...]:
        """The kept dice of a pool, from high to low."""
        throw = self._throw(Pool.of(amount, die, selection, selected))
        return tuple([throw.dice[position] for position in throw.kept])

    def total(
        self,
        amount: int,
        die: AnyDie,
        selection: Selection | None = None,
        selected: int = 0,
    ) -> int:
        """The sum of the kept dice of a pool."""
        return sum(self.pool(amount, die, selection, selected))

    def successes(
        self,
        amount: int,
        die: AnyDie,
        selection: Selection | None = None,
        selected: int = 0,
        *,
        at_least: int | None = None,
        at_most: int | None = None,
    ) -> int:
        """How many kept dice of a pool lie within the bounds."""
        return count_between(self.pool(amount, die, selection, selected), at_least, at_most)

    def card(self, deck: Mapping[Card, int]) -> Card:
        """Draws from a deck that holds each card so often. It rolls a die with a face a card."""
        faces = range(1, sum(deck.values()) + 1)
        position = self.roll(tuple(faces) if len(faces) <= _LISTED_FACES else cast(Any, faces))
        return list(deck)[bisect_left(list(accumulate(deck.values())), position)]

    def _throw_symbols(self, amount: int, die: tuple[str, ...]) -> list[str]:
        faces, shown = Counter(die), []
        by_symbols = {tuple(sorted(face.split("+"))): face for face in faces}
        for _ in range(amount):
            named = self.card(faces)
            if (face := by_symbols.get(tuple(sorted(str(named).split("+"))))) is None:
                raise DiceError("impossible_roll", "impossible_roll", named, ", ".join(faces))
            shown.append(face)
        return shown

    def symbol(self, die: tuple[str, ...]) -> str:
        """One die with symbols. Its face is chosen like a card."""
        return self._throw_symbols(1, die)[0]

    def symbols(self, amount: int, die: tuple[str, ...], counts: type[Cards]) -> Cards:
        """How often each symbol shows on so many dice. A face is named like `hit+surge`."""
        shown = "+".join(self._throw_symbols(amount, die)).split("+")
        return shaped_like(counts(), Counter(shown))

    @overload
    def draw_list(self, amount: int, deck: tuple[Card, ...]) -> tuple[Card, ...]: ...
    @overload
    def draw_list(
        self, amount: int, deck: tuple[int, ...], members: Iterable[Card]
    ) -> tuple[Card, ...]: ...
    def draw_list(
        self, amount: int, deck: tuple[Any, ...], members: Iterable[Any] = ()
    ) -> tuple[Any, ...]:
        """So many cards, or all there are, in the order drawn. Counts need their `members`."""
        left, drawn = cards_in(deck, members), []
        for _ in range(min(amount, sum(left.values()))):
            named = self.card(dict(left))
            card = next((card for card in left if card == named), None)
            if card is None:
                shown = ", ".join(map(str, islice(left, _NAMED_CARDS)))
                more = ", …" if len(left) > _NAMED_CARDS else ""
                raise DiceError("impossible_roll", "impossible_draw", named, shown + more)
            drawn.append(card)
            left[card] -= 1
            if not left[card]:
                del left[card]
        return tuple(drawn)

    def draw(self, amount: int, deck: Cards) -> Cards:
        """A hand: so many of the counted, or all there are, as counts."""
        return shaped_like(deck, Counter(self.draw_list(amount, deck)))

    def contest(
        self,
        first: Side,
        second: Side,
        steps: Sequence[ContestStep[Side]],
        is_out: Callable[[Side], bool],
    ) -> tuple[Side, Side]:
        """Plays whole rounds while neither side is out, and gives what is left of both."""
        return self.contest_by_round(first, second, lambda _number: steps, is_out)[:2]

    def contest_by_round(
        self,
        first: Side,
        second: Side,
        steps_in: Callable[[int], Sequence[ContestStep[Side]]],
        is_out: BySide[Callable[[Side], bool]],
        most: int | None = None,
    ) -> tuple[Side, Side, int]:
        """A contest that asks for the steps of each round, and also gives how many it played."""
        first_is_out, second_is_out = is_out if isinstance(is_out, tuple) else (is_out, is_out)
        played = 0
        if not (first_is_out(first) or second_is_out(second)):
            for played in self.rounds(most):
                for step in steps_in(played):
                    first, second = step.play(first, second, self)
                if first_is_out(first) or second_is_out(second):
                    break
        return first, second, played

    @staticmethod
    def rounds(most: int | None = None) -> Iterator[int]:
        """The numbers of a loop's rounds. Without a last one, it refuses after too many."""
        yield from range(1, 1 + (CONTEST_ROUNDS if most is None else most))
        if most is None:
            raise Refusal("contest_unfinished", "contest_unfinished", CONTEST_ROUNDS)


class SeededDice(Dice):
    """Fair dice that fall the same way for the same seed. Without a seed, they differ each time."""

    def __init__(self, seed: int | None = None) -> None:
        self._generator = Random(seed)

    def face(self, die: tuple[int, ...]) -> int:
        # Only random() is promised to give the same numbers in every version of Python.
        return die[int(self._generator.random() * len(die))]

    def __copy__(self) -> Self:
        """Dice that fall as these would from now on, without using up their rolls."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _generator=copy(self._generator))
        return twin

    def __init_subclass__(cls) -> None:
        if "roll" not in vars(cls) and cls.roll is SeededDice.roll:
            cls.roll = Dice.roll  # it may have its own `face`

    roll = face  # needs no check


class ScriptedDice(Dice):
    """Dice that show the given faces and cards in turn. As a context manager, all must be used."""

    def __init__(self, faces: Iterable[int | str]) -> None:
        self._faces = tuple(faces)
        self._used = 0

    def face(self, die: tuple[int, ...]) -> int:
        return cast(int, self._next())

    def card(self, deck: Mapping[Card, int]) -> Card:
        return cast(Card, self._next())

    def _next(self) -> int | str:
        """`roll` and `draw_list` see whether it can come up."""
        if self._used == len(self._faces):
            raise DiceError("too_few_dice", "too_few_dice", self._used)
        self._used += 1
        return self._faces[self._used - 1]

    def finish(self) -> None:
        """Raises DiceError if dice are left over."""
        if self._used < len(self._faces):
            raise DiceError("dice_left_over", "dice_left_over", self._used, len(self._faces))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None:
        if error_type is None:
            self.finish()
