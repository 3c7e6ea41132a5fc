"""Shortens a long distribution to a few groups of outcomes, without losing any of its weight."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, groupby
from math import gcd, lcm
from typing import Any, NamedTuple

from regelwerk.model.notation import write_data
from regelwerk.model.types import Fractional, Whole
from regelwerk.play.odds import _
from regelwerk.play.odds.aims import is_number
from regelwerk.play.odds.figures import stop_label
from regelwerk.play.odds.question import Odds, natural_order
from regelwerk.play.odds.tails import Tails, tails
from regelwerk.wording.describer import Describer

_TAIL = 2_000
"""Each end of a long row of numbers is one group, holding at most one part in this many."""


class Group(NamedTuple):
    label: str
    weights: list[int]
    """One for each of the distributions."""
    is_rest: bool = False
    """Stands for all outcomes that have no group of their own."""
    tails: Tails | None = None
    """Of numbers in a single distribution: at least its first, and at most its last."""


def grouped(words: Describer, all_odds: Sequence[Odds], most: int) -> list[Group]:
    """The same groups for distributions of one type: at most `most`, and one for each stop."""
    outcomes, weights = _aligned(all_odds)
    kind = all_odds[0].type
    sums = tails(all_odds[0]) if len(all_odds) == 1 else {}

    def label(position: int) -> str:
        return words.phrase(outcomes[position], kind)

    def group(text: str, positions: Sequence[int], *, is_rest: bool = False) -> Group:
        first, last, ends = outcomes[positions[0]], outcomes[positions[-1]], None
        if sums and is_number(first) and not is_rest:
            ends = Tails(sums[first].at_least, sums[last].at_most)
        return Group(text, [sum(row[at] for at in positions) for row in weights], is_rest, ends)

    everything = range(len(outcomes))
    shares = [
        sum(row[at] / odds.total for row, odds in zip(weights, all_odds, strict=True))
        for at in everything
    ]
    if len(outcomes) <= most:
        groups = [group(label(at), [at]) for at in everything]
    elif isinstance(kind, Whole | Fractional):
        groups = [
            group(" … ".join(map(label, dict.fromkeys((run[0], run[-1])))), run)
            for run in _runs(outcomes, shares, most)
        ]
    else:
        likeliest = sorted(everything, key=lambda at: -shares[at])
        groups = [group(label(at), [at]) for at in likeliest[: most - 1]]
        others = _("{count} other outcomes", count=len(outcomes) - len(groups))
        groups.append(group(others.render(words.language), likeliest[most - 1 :], is_rest=True))
    for reason in dict.fromkeys(reason for odds in all_odds for reason in odds.stopped):
        stopped = [odds.stopped.get(reason, 0) for odds in all_odds]
        groups.append(Group(stop_label(reason).render(words.language), stopped))
    return groups


def _aligned(all_odds: Sequence[Odds]) -> tuple[list[Any], list[list[int]]]:
    """The outcomes of all, in their natural order, and each distribution's weights for them."""
    if len(all_odds) == 1:
        pairs = all_odds[0].outcomes
        return [outcome for outcome, _weight in pairs], [[weight for _outcome, weight in pairs]]
    outcomes = {write_data(outcome): outcome for odds in all_odds for outcome, _w in odds.outcomes}
    order = natural_order(all_odds[0].type)
    keys = sorted(outcomes, key=lambda key: order(outcomes[key]))
    rows = ({write_data(outcome): w for outcome, w in odds.outcomes} for odds in all_odds)
    return [outcomes[key] for key in keys], [[row.get(key, 0) for key in keys] for row in rows]


def _runs(numbers: Sequence[int | Fraction], shares: list[float], most: int) -> list[Sequence[int]]:
    """Positions: the two unlikely ends, and equally wide runs between them."""
    tail = sum(shares) / _TAIL
    start = sum(share < tail for share in accumulate(shares))
    stop = len(shares) - sum(share < tail for share in accumulate(reversed(shares)))
    middle, low = range(start, stop), numbers[start]
    step = Fraction(1, lcm(*{numbers[at].denominator for at in middle}))
    step *= gcd(*(int((numbers[at] - low) / step) for at in middle)) or 1
    width = step * ((numbers[stop - 1] - low) // step // (most - 2) + 1)
    runs = [list(run) for _number, run in groupby(middle, lambda at: (numbers[at] - low) // width)]
    return [run for run in (range(start), *runs, range(stop, len(numbers))) if run]
