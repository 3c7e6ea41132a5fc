"""Format 2: `+2` in a house rule no longer stands for 2."""

from collections.abc import Iterator

from regelwerk.compiler.declare.relative import SIGNED_NUMBER, without_sign
from regelwerk.compiler.load.splices import Splice
from regelwerk.compiler.upgrade import _
from regelwerk.compiler.upgrade.places import ChangedPlace, Reading


def signed_numbers(reading: Reading) -> Iterator[ChangedPlace]:
    for place in (problem.place for problem in reading.problems if problem.code == SIGNED_NUMBER):
        number = without_sign(place.text.strip("\"' "))
        yield ChangedPlace(
            place,
            _(
                "In format 1 this sets the value to {number}, but it reads like “{number} more”.",
                number=number,
            ),
            _("To add to the game's value, write “{number} more”.", number=number),
            (Splice(place, place.text.replace("+", "", 1)),),
        )
