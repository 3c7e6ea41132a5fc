"""Whether odds meet an aim. Where their error bound leaves that open, the answer says so."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, TypeGuard

from regelwerk.model.aims import Aim, Interval
from regelwerk.model.types import Fractional, Number, Whole
from regelwerk.play.odds.question import Odds

Judgement = Literal["met", "missed", "edge"]


def is_number(outcome: object) -> TypeGuard[Number]:
    return type(outcome) in (int, Fraction)


def weight_of(aim: Aim, odds: Odds) -> int:
    """Of the outcomes whose chance it is about."""
    if isinstance(about := aim.about, Interval):
        return sum(w for outcome, w in odds.outcomes if is_number(outcome) and about.holds(outcome))
    return sum(w for outcome, w in odds.outcomes if outcome == about)


def figure_of(aim: Aim, odds: Odds) -> Fraction | None:
    """None for the mean of a rule that never gives a result."""
    return Fraction(weight_of(aim, odds), odds.total) if aim.is_chance else odds.mean


def judge(aim: Aim, odds: Odds) -> Judgement:
    assert odds.seed is None, "an estimate proves nothing"
    if (figure := figure_of(aim, odds)) is None:
        return "edge" if odds.missing else "missed"
    least, most = _bounds(aim, odds, figure)
    if aim.wanted.holds(least) and aim.wanted.holds(most):
        return "met"
    return "edge" if aim.wanted.touches(least, most) else "missed"


def meets(aims: Iterable[Aim], odds: Odds) -> bool:
    return all(judge(aim, odds) == "met" for aim in aims)


def _bounds(aim: Aim, odds: Odds, figure: Fraction) -> tuple[Fraction, Fraction]:
    """The weight that is missing may belong to any outcome."""
    if aim.is_chance:
        return figure, figure + Fraction(odds.missing, odds.total)
    kind = odds.type
    assert isinstance(kind, Whole | Fractional) and kind.low is not None and kind.high is not None
    doubt = Fraction(odds.missing, odds.missing + sum(w for _outcome, w in odds.outcomes))
    return figure + doubt * (kind.low - figure), figure + doubt * (kind.high - figure)
