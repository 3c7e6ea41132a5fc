from fractions import Fraction

import pytest

from regelwerk.model.aims import Aim, Interval
from regelwerk.model.types import Whole
from regelwerk.play.odds.aim_words import figure_text
from regelwerk.play.odds.aims import judge
from regelwerk.play.odds.question import Odds

HALF, ONE = Fraction(1, 2), Interval(1, 1)


def aim(about, *wanted):
    return Aim("", "", about, Interval(*wanted), None)


def coin(zeros, ones, missing=0):
    return Odds(Whole(0, 1), [(0, zeros), (1, ones)], {}, zeros + ones + missing, missing)


@pytest.mark.parametrize("about", [ONE, None], ids=["chance", "mean"])
@pytest.mark.parametrize(
    ("wanted", "odds", "judgement"),
    [
        ((HALF, None), coin(50, 50), "met"),
        ((HALF, None, True), coin(50, 50), "missed"),
        ((HALF, None), coin(49, 50, 1), "met"),
        ((HALF, None), coin(50, 49, 1), "edge"),
        ((HALF, None), coin(51, 48, 1), "missed"),
        ((None, HALF), coin(50, 49, 1), "met"),
        ((None, HALF), coin(49, 50, 1), "edge"),
        ((None, HALF, True), coin(49, 50, 1), "missed"),
        ((HALF, HALF), coin(49, 49, 2), "edge"),
    ],
)
def test_the_missing_weight_may_lie_anywhere(about, wanted, odds, judgement):
    assert judge(aim(about, *wanted), odds) == judgement


def test_a_rule_without_any_result_has_no_mean():
    assert judge(aim(None, 0, 1), Odds(Whole(0, 1), [], {"contest_unfinished": 1}, 1)) == "missed"


def test_a_figure_is_not_rounded_into_its_aim():
    odds = coin(49_999, 50_001)
    assert figure_text(aim(ONE, None, HALF), odds, "en") == "≈ 50.001%"
    assert figure_text(aim(None, None, HALF), odds, "de") == "≈ 0,50001"
    assert figure_text(aim(ONE, HALF, None), odds, "en") == "50.0%"
    assert figure_text(aim(None, None, HALF), coin(495, 505), "en") == "≈ 0.505"
    assert figure_text(aim(ONE, Fraction(1, 3), None), coin(2, 1), "en") == "33.3%"
