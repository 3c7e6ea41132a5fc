"""What one step down and one step up do to a scenario."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from regelwerk.model.notation import write_data
from regelwerk.model.paths import CellPath
from regelwerk.play.balance.measures import Measure
from regelwerk.play.balance.points import Point
from regelwerk.play.odds.question import Odds


class Sensitivity(NamedTuple):
    scenario: str
    path: CellPath
    present: Point
    down: Point | None
    up: Point | None
    """None at the end of the cell's range."""

    @property
    def points(self) -> list[Point]:
        return [point for point in (self.down, self.up) if point]


def ranked(found: Iterable[Sensitivity], measure: Measure) -> list[Sensitivity]:
    """Those that move the measure most come first. Left out is what is seen to move nothing."""

    def reach(each: Sensitivity) -> tuple[Fraction, Fraction, bool]:
        present = each.present.answer
        assert isinstance(present, Odds)
        answers = [point.answer for point in each.points]
        odds = [answer for answer in answers if isinstance(answer, Odds)]
        return (
            max((abs(measure.change(other, present)) for other in odds), default=Fraction(0)),
            max((distance(other, present) for other in odds), default=Fraction(0)),
            not odds or any(not (isinstance(a, Odds) or a.is_invalid) for a in answers),
        )

    moving = [(size, each) for each in found if any(size := reach(each))]
    return [each for _size, each in sorted(moving, key=lambda pair: pair[0], reverse=True)]


def distance(one: Odds, other: Odds) -> Fraction:
    """The chance that moves between outcomes; 0 if the error bounds could account for it."""
    first, second = (
        {(False, write_data(data)): w for data, w in odds.outcomes}
        | {(True, reason): w for reason, w in odds.stopped.items()}
        for odds in (one, other)
    )
    apart = sum(
        abs(first.get(key, 0) * other.total - second.get(key, 0) * one.total)
        for key in first.keys() | second.keys()
    )
    doubt = one.missing * other.total + other.missing * one.total
    return Fraction(apart if apart > doubt else 0, 2 * one.total * other.total)
