"""The roll tables of the cookbook, against counting the 36 throws of two dice."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from regelwerk.compiler.pipeline import open_pack
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question


@pytest.fixture(scope="module")
def in_36():
    calculator = Calculator(open_pack(Path(__file__).parents[2] / "docs" / "cookbook").pack)

    def odds(rule, **given):
        found = calculator.odds(Question(rule, given))
        return {outcome: Fraction(36 * weight, found.total) for outcome, weight in found.outcomes}

    return odds


def test_search_room(in_36):
    assert in_36("search_room") == {"dust": 12, "coins": 12, "potion": 6, "trap": 5, "relic": 1}


@pytest.mark.parametrize("charm", range(-3, 4))
def test_reaction(in_36, charm):
    moods = ["hostile", "wary", "neutral", "friendly"]
    totals = (a + b + charm for a, b in product(range(1, 7), repeat=2))
    expected = Counter(moods[(total > 3) + (total > 6) + (total > 9)] for total in totals)
    assert in_36("reaction", charm=charm) == expected
