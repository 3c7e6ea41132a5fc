"""Rolls as values, such as a weapon's damage."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Self

from ._errors import Refusal

if TYPE_CHECKING:
    from ._dice import Dice

_WRITTEN = re.compile(
    r"(?:([1-9][0-9]{0,3})?[dw]([0-9]{1,4})(?=[+-]|$)|(?=[0-9-]))([+-]?[0-9]{1,20})?"
)
_MOST_DICE = _MOST_SIDES = 1_000
_READ_AS_DIGITS = (66, 666)


class RollValue(str):
    """Dice that are added up, and a number on top. As a text it is `2d6+1`, `d3` or `2`."""

    amount: int
    """How many dice; 0 for a plain number."""
    sides: int
    bonus: int

    def __new__(cls, written: str | int) -> Self:
        """Also takes `2W6 + 1`. Raises ValueError for what is no roll."""
        match = _WRITTEN.fullmatch(re.sub(r" ?([dw+-]) ?", r"\1", str(written).strip().lower()))
        if not match:
            raise ValueError(f"{written!r} is not a roll")
        amount, sides, bonus = (
            int(match[1] or bool(match[2])),
            int(match[2] or 0),
            int(match[3] or 0),
        )
        is_die = 2 <= sides <= _MOST_SIDES and sides not in _READ_AS_DIGITS
        if amount > _MOST_DICE or (amount and not is_die):
            raise ValueError(f"{written!r} is not a roll")
        dice = f"{amount if amount > 1 else ''}d{sides}{f'{bonus:+}' if bonus else ''}"
        roll = super().__new__(cls, dice if amount else bonus)
        vars(roll).update(amount=amount, sides=sides, bonus=bonus)
        return roll

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a roll cannot be changed")

    @property
    def lowest(self) -> int:
        return self.amount + self.bonus

    @property
    def highest(self) -> int:
        return self.amount * self.sides + self.bonus

    def roll(self, dice: Dice) -> int:
        return roll_repeatedly(1, self, dice)


def roll_repeatedly(times: int, roll: RollValue, dice: Dice) -> int:
    """The total of so many rolls, each with its bonus."""
    faces = tuple(range(1, roll.sides + 1))
    return (dice.total(times * roll.amount, faces) if roll.amount else 0) + times * roll.bonus


def as_roll_value(name: str, value: RollValue | str | int, low: int, high: int) -> RollValue:
    if type(value) in (str, int):
        with suppress(ValueError):
            value = RollValue(value)
    if isinstance(value, RollValue) and low <= value.lowest and value.highest <= high:
        return value
    raise Refusal("out_of_range", "roll", name, low, high)
