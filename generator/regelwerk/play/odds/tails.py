"""The chance of at least, and of at most, each number."""

from typing import NamedTuple

from regelwerk.model.types import Number
from regelwerk.play.odds.aims import is_number
from regelwerk.play.odds.question import Odds


class Tails(NamedTuple):
    """Weights. A special case, or no result at all, is in neither."""

    at_least: int
    at_most: int


def tails(odds: Odds) -> dict[Number, Tails]:
    """Empty unless the outcomes are numbers."""
    numbers = [(outcome, weight) for outcome, weight in odds.outcomes if is_number(outcome)]
    found, below, whole = {}, 0, sum(weight for _number, weight in numbers)
    for number, weight in numbers:
        found[number] = Tails(whole - below, below + weight)
        below += weight
    return found
