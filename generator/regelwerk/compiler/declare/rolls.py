"""Rolls such as `2W6+1`, as people type them."""

from regelwerk import limits
from regelwerk.compiler.declare import _
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.dice import DIGIT_DICE
from regelwerk.model.problems import Mistake
from regelwerk.model.rolls import typed_roll
from regelwerk.model.source import Place
from regelwerk.model.types import RollType

HOW_TO_WRITE = _("Write dice and what is added, such as 2d6+1, 2W6-1 or D3, or a whole number.")


def read_roll(text: str, place: Place, kind: RollType | None) -> str:
    """Without a type, its results may lie anywhere."""
    roll, shown = typed_roll(text), shortened(text)
    if roll is None:
        raise Mistake("not-a-roll", place, _("“{text}” is not a roll.", text=shown), HOW_TO_WRITE)
    if roll.sides in DIGIT_DICE:
        cause = _("“{text}” is read digit by digit, so it cannot be added up.", text=shown)
        raise Mistake("not-a-roll", place, cause, HOW_TO_WRITE)
    is_possible = 1 <= roll.amount <= limits.DICE_IN_POOL and 2 <= roll.sides <= limits.DIE_FACES
    if not is_possible and not text.lstrip("-−–").isdigit():
        remedy = _(
            "Roll from 1 to {dice} dice with 2 to {faces} faces.",
            dice=limits.DICE_IN_POOL,
            faces=limits.DIE_FACES,
        )
        raise Mistake("not-a-roll", place, _("“{text}” is not a roll.", text=shown), remedy)
    lowest, highest = roll.ends
    if kind and not (kind.low <= lowest and highest <= kind.high):
        cause = _(
            "“{text}” can give {result}, outside the allowed range, {low} to {high}.",
            text=shown,
            result=lowest if lowest < kind.low else highest,
            low=kind.low,
            high=kind.high,
        )
        remedy = _("Choose a roll within that range, or widen the range under “type”.")
        raise Mistake("out-of-range", place, cause, remedy)
    return roll.written()
