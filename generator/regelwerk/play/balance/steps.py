"""What lies one step, or several, below and above what a cell holds."""

from collections.abc import Sequence
from fractions import Fraction

from regelwerk.model import types as t
from regelwerk.model.dice import die_named
from regelwerk.model.pack import Cell
from regelwerk.model.rolls import roll_parts

USUAL_DICE = [die_named(sides) for sides in (2, 3, 4, 6, 8, 10, 12, 20)]
_LARGE = 10


def can_vary(cell: Cell) -> bool:
    return any(stepped(cell, steps) is not None for steps in (-1, 1))


def stepped(cell: Cell, steps: int) -> "t.Data | None":
    """None beyond the cell's range, and for lists, special cases and unusual dice."""
    data = cell.data
    if isinstance(cell.type, t.Special) and data in cell.type.cases:
        return None
    match kind := t.plain_type(cell.type):
        case t.Whole() | t.Fractional():
            assert isinstance(data, t.Number) and kind.low is not None and kind.high is not None
            number = plainest(data + steps * _step_size(kind, data))
            return number if kind.low <= number <= kind.high else None
        case t.RollType():
            roll = roll_parts(data)
            roll = roll._replace(bonus=roll.bonus + steps)
            return roll.written() if kind.low <= roll.ends[0] <= roll.ends[1] <= kind.high else None
        case t.YesNo():
            return _along([False, True], data, steps)
        case t.Choice():
            return _along(kind.members, data, steps)
        case t.DieType() if isinstance(data, t.Die) and is_plain_run(data):
            return _along(dice_with(data), data, steps)
    return None


def plainest(number: t.Number) -> t.Number:
    return number.numerator if number.denominator == 1 else number


def is_plain_run(die: t.Die) -> bool:
    return die.faces == tuple(range(1, len(die.faces) + 1))


def dice_with(*dice: t.Die) -> list[t.Die]:
    """These and the usual ones, by size."""
    return sorted({*USUAL_DICE, *dice}, key=lambda die: len(die.faces))


def _step_size(kind: t.Whole | t.Fractional, present: t.Number) -> t.Number:
    if isinstance(kind, t.Whole):
        return 1
    if kind.step:
        return kind.step
    assert kind.low is not None and kind.high is not None
    size = Fraction(1, 10 if -_LARGE < present < _LARGE else 1)
    while 0 < kind.high - kind.low < 5 * size:
        size /= 10
    return size


def _along(row: Sequence[t.Data], data: t.Data, steps: int) -> "t.Data | None":
    at = row.index(data) + steps
    return row[at] if 0 <= at < len(row) else None
