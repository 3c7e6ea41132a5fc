"""Random `repeat until`s and contests in counted rounds, against a plain reference."""

from random import Random

import pytest

from packs import checked, pack_files
from play.odds.asked import chances
from random_loops import UNFINISHED, RandomOpposition, RandomRepeat
from regelwerk.compiler.pipeline import check_pack
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question
from regelwerk.play.rules.game import Game

ROUNDING = 1e-12


@pytest.mark.parametrize("kind", [RandomRepeat, RandomOpposition])
@pytest.mark.parametrize("seed", range(20))
def test_the_code_the_explanation_and_the_odds_agree_with_the_reference(kind, seed, monkeypatch):
    loop = kind(random := Random(seed))
    pack = checked(pack_files("", loop.rule()))
    game, calculator = Game(pack), Calculator(pack)
    for exact_ways in (10_000, 0):
        monkeypatch.setattr("regelwerk.limits.ODDS_EXACT_WAYS", exact_ways)
        start = random.randint(1, 4), random.randint(1, 4)
        given = dict(zip("xy", start, strict=True))
        result, dice = loop.played(start, random)
        outcome = game.apply("probe", given, dice=dice)
        assert (outcome.refused or outcome.result) == result, loop.body
        assert result == UNFINISHED or explain(pack, "probe", given, dice=dice).outcome == outcome
        odds, true = calculator.odds(Question("probe", given)), loop.chances(start)
        found = chances(odds)
        assert odds.error_bound <= 1e-6
        for end in {*found, *true}:
            lack = true.get(end, 0) - found.get(end, 0)
            assert -ROUNDING <= lack <= odds.error_bound + ROUNDING, (end, loop.body)


@pytest.mark.parametrize("seed", range(12))
def test_a_range_that_is_too_narrow_is_an_error_or_checked_by_the_code(seed):
    loop = RandomRepeat(random := Random(seed))
    plays = [(*loop.played((x, y), random), x, y) for x in range(5) for y in range(5)]
    highest, dice, x, y = max(play for play in plays if play[0] != UNFINISHED)
    pack, problems = check_pack(pack_files("", loop.rule(highest - 1)), ())
    if pack:
        assert Game(pack).apply("probe", {"x": x, "y": y}, dice=dice).refused, loop.body
    else:
        assert [problem.code for problem in problems] == ["result-out-of-range"]
