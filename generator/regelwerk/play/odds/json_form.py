"""Odds as data for `json.dumps`."""

from collections.abc import Iterator
from fractions import Fraction
from math import nextafter

from regelwerk.model.notation import json_data
from regelwerk.play.odds.aims import is_number
from regelwerk.play.odds.figures import fraction
from regelwerk.play.odds.question import CONFIDENCE, UNFINISHED, Odds
from regelwerk.play.odds.tails import tails

_LEAST, _MOST = nextafter(0, 1), nextafter(1, 0)


def json_odds(odds: Odds) -> dict[str, object]:
    mean = odds.mean
    answer = {
        "outcomes": list(_outcomes(odds)),
        "error_bound": _error_bound(odds),
        "unfinished": _probability(odds, odds.stopped.get(UNFINISHED, 0)),
        "stopped": [{"reason": reason, **_chance(odds, w)} for reason, w in odds.stopped.items()],
        "mean": None if mean is None else float(mean),
        "mean_exact": fraction(mean) if mean is not None and odds.is_exact else None,
        "mean_error": None if mean is None else odds.mean_margin,
    }
    estimate = {"samples": odds.total, "seed": odds.seed, "confidence": CONFIDENCE / 100}
    return {**answer, "estimate": None if odds.seed is None else estimate}


def _outcomes(odds: Odds) -> Iterator[dict[str, object]]:
    sums = tails(odds)
    for value, weight in odds.outcomes:
        ends = sums[value]._asdict() if is_number(value) else {}
        further = {name: _chance(odds, summed) for name, summed in ends.items()}
        yield {"value": json_data(value), **_chance(odds, weight), **further}


def _chance(odds: Odds, weight: int) -> dict[str, object]:
    exact = fraction(Fraction(weight, odds.total)) if odds.is_exact else None
    chance: dict[str, object] = {"probability": _probability(odds, weight), "exact": exact}
    return chance if odds.seed is None else {**chance, "interval": odds.interval(weight)}


def _probability(odds: Odds, weight: int) -> float:
    """Rounding never makes it 0 or 1."""
    share = weight / odds.total
    return min(max(share, _LEAST), _MOST) if 0 < weight < odds.total else share


def _error_bound(odds: Odds) -> float:
    """Of an estimate, the furthest that a confidence interval reaches."""
    if odds.seed is None:
        return max(odds.error_bound, _LEAST) if odds.missing else 0
    weights = {*(weight for _outcome, weight in odds.outcomes), *odds.stopped.values()}
    return max(abs(end - w / odds.total) for w in weights for end in odds.interval(w))
