import pytest

from regelwerk.model.types import Whole
from regelwerk.play.odds.figures import mean, percent
from regelwerk.play.odds.question import Odds

MILLION = 1_000_000


@pytest.mark.parametrize(
    ("weight", "missing", "shown"),
    [
        (0, 0, "0%"),
        (MILLION, 0, "100%"),
        (1, 0, "< 0.01%"),
        (MILLION - 1, 0, "> 99.99%"),
        (0, 1, "< 0.01%"),
        (MILLION - 1, 1, "> 99.99%"),
        (123_400, 1, "12.34%"),
        (123_400, 500, "12.4%"),
        (123_400, 2_000, "12%"),
        (0, 9_000, "< 1%"),
    ],
)
def test_a_chance_claims_no_more_than_is_known(weight, missing, shown):
    assert percent(Odds(Whole(0, 9), [], {}, MILLION, missing), weight, "en") == shown


@pytest.mark.parametrize(
    ("highest", "shown"), [(9, "≈ -3.00"), (50_000, "≈ -3.0"), (20 * MILLION, "≈ -3 ± 21")]
)
def test_a_mean_allows_for_wherever_the_missing_weight_may_lie(highest, shown):
    assert mean(Odds(Whole(-9, highest), [(-3, MILLION - 1)], {}, MILLION, 1), "en") == shown
