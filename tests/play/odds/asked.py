"""Asks the solver about a small pack, and compares its answer with known chances."""

from fractions import Fraction

from packs import checked, pack_files
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question


def odds_of(topic, rules, of="", error_bound=1e-6, **given):
    """Of the rule `probe`."""
    question = Question("probe", given, tuple(of.split(".")) if of else ())
    return Calculator(checked(pack_files(topic, rules))).odds(question, error_bound)


def chances(odds):
    """Lists and records become tuples; a stop counts as its reason."""

    def plain(data):
        data = list(data.values()) if isinstance(data, dict) else data
        return tuple(map(plain, data)) if isinstance(data, list) else data

    weights = {plain(outcome): weight for outcome, weight in odds.outcomes} | dict(odds.stopped)
    return {outcome: Fraction(weight, odds.total) for outcome, weight in weights.items()}


def of_die(die):
    return {outcome: die.probability(outcome) for outcome in die if die.probability(outcome)}


def assert_within_bound(odds, true, error_bound=1e-6):
    """No chance is too large, so together they are too small by just the stated bound."""
    found, bound = chances(odds), Fraction(odds.missing, odds.total)
    assert bound <= error_bound
    for outcome in {*found, *true}:
        assert 0 <= true.get(outcome, 0) - found.get(outcome, 0) <= bound, outcome
