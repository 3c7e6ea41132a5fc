"""Format 2: a calculation after `counting at least 4` and its relatives needs brackets."""

from collections.abc import Iterator

from regelwerk.compiler.formulas.brackets import UNCLEAR_BINDING
from regelwerk.compiler.load.splices import Splice
from regelwerk.compiler.upgrade import _
from regelwerk.compiler.upgrade.places import ChangedPlace, Reading


def open_endings(reading: Reading) -> Iterator[ChangedPlace]:
    for problem in reading.problems:
        if problem.code == UNCLEAR_BINDING:
            place = problem.place
            yield ChangedPlace(
                place,
                _("{readings} In format 1 it applies to all of it.", readings=problem.cause),
                _("Or say which you mean. {remedy}", remedy=problem.remedy),
                (
                    Splice(place._replace(end=place.start), "("),
                    Splice(place._replace(start=place.end), ")"),
                ),
            )
