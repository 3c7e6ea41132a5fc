"""Odds in words and figures that never claim more than is known."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor

from regelwerk.compiler.text.numbers import as_percent, write_percent, write_places
from regelwerk.messages import Message
from regelwerk.model.bounds import REASON_PREFIX
from regelwerk.model.pack import Rule
from regelwerk.model.types import Type
from regelwerk.play.odds import _
from regelwerk.play.odds.question import CONFIDENCE, UNFINISHED, Odds
from regelwerk.play.odds.question_reader import Span, askable
from regelwerk.python.runtime._dice import CONTEST_ROUNDS
from regelwerk.wording.describer import Describer

_PLACES = 2


def subject(words: Describer, rule: Rule, of: Sequence[str]) -> str:
    """The label of the rule, and of the field that is asked for."""
    return _labelled(words, words.rule_label(rule), rule.result, of)


def span_label(words: Describer, rule: Rule, span: Span) -> str:
    name, *path = span.path
    return _labelled(words, words.input_label(rule, name) or name, rule.parameters[name], path)


def stop_label(reason: str) -> Message:
    """For a key of `Odds.stopped`. An outcome's label is `words.phrase(outcome, odds.type)`."""
    if reason == UNFINISHED:
        return _("No end within {rounds} rounds", rounds=CONTEST_ROUNDS)
    if reason.startswith(REASON_PREFIX):
        return _("A fault in the rules ({reason})", reason=reason)
    return _("No result ({reason})", reason=reason)


def assumption(words: Describer, rule: Rule) -> str:
    """The rule's reason, which says what it assumes where players would choose; or nothing."""
    reason = rule.heading.about.reason if rule.heading else None
    return words.wording(reason) if reason else ""


def percent(odds: Odds, weight: int, language: str, places: int = _PLACES) -> str:
    """The chance of that weight. Only a certainty reads 0% or 100%, and an estimate has a ≈."""
    share = Fraction(2 * weight + odds.missing, 2 * odds.total)
    if odds.is_exact and share in (0, 1):
        return write_percent(share, language)
    places = _percent_places(odds, places)
    whole = 100 * 10**places
    units = floor(share * whole + Fraction(1, 2))
    marks = "≈ " if odds.seed is not None else ""
    marks += "< " if units == 0 else "> " if units == whole else ""
    digits = write_places(min(max(units, 1), whole - 1), places, language)
    return marks + as_percent(digits, language)


def chance(odds: Odds, weight: int, language: str, places: int = _PLACES) -> str:
    """The percentage; for an estimate, with its interval."""
    figure = percent(odds, weight, language, places)
    return figure if odds.seed is None else f"{figure} ({interval(odds, weight, language)})"


def interval(odds: Odds, weight: int, language: str) -> str:
    """The confidence interval of an estimated chance, rounded outwards."""
    places = _percent_places(odds, _PLACES)
    low, high = (end * 100 * 10**places for end in odds.interval(weight))
    ends = (write_places(units, places, language) for units in (floor(low), ceil(high)))
    return as_percent("–".join(ends), language)


def mean(odds: Odds, language: str) -> str | None:
    if (value := odds.mean) is None:
        return None
    if odds.is_exact:
        for places in range(_PLACES + 1):
            if (units := value * 10**places).denominator == 1:
                return write_places(int(units), places, language)
    margin = odds.mean_margin
    places = next((p for p in range(_PLACES, 0, -1) if margin <= 10**-p), 0)
    if odds.seed is None and margin <= 1:
        return "≈ " + write_places(round(value * 10**places), places, language)
    places = min(places + 1, _PLACES) if margin < 10 else 0
    figures = round(value * 10**places), max(ceil(margin * 10**places), 1)
    return "≈ " + " ± ".join(write_places(units, places, language) for units in figures)


def certainty(all_odds: Sequence[Odds], language: str) -> Message:
    """How far these answers to like questions can be trusted."""
    if all_odds[0].seed is not None:
        return _(
            "An estimate from {samples} samples, with {confidence}% confidence intervals.",
            samples=all_odds[0].total,
            confidence=CONFIDENCE,
        )
    if all(odds.is_exact for odds in all_odds):
        return _("Calculated exactly.")
    bound = max(Fraction(odds.missing, odds.total) for odds in all_odds) * 100
    places = next((p for p in range(7, 0, -1) if bound * 10**p <= Fraction(10_001, 10_000)), 0)
    return _(
        "Calculated to within {bound} percentage points, before rounding.",
        bound=write_places(ceil(bound * 10**places), places, language),
    )


def fraction(number: Fraction) -> str:
    """Such as 5/8. Unlike `str`, Decimal writes any number of digits."""
    numerator = str(Decimal(number.numerator))
    return numerator if number.denominator == 1 else f"{numerator}/{Decimal(number.denominator)}"


def _labelled(words: Describer, label: str, kind: Type, path: Sequence[str]) -> str:
    labels = dict(askable(words, kind)).get(tuple(path), path) if path else ()
    return " › ".join([label, *labels])


def _percent_places(odds: Odds, most: int) -> int:
    # An estimate's last digit may be the first uncertain one, since its interval is given too.
    doubt = 100 * odds.error_bound if odds.seed is None else 10 / odds.total**0.5
    return next((places for places in range(most, 0, -1) if doubt <= 10**-places), 0)
