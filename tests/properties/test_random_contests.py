"""Random contests that pass `check`, against a plain reference: played, explained and as odds."""

from collections import Counter
from fractions import Fraction
from functools import reduce
from random import Random

import pytest

from packs import pack_files
from play.odds.asked import chances
from play.odds.ways import BOUNDED_WAYS
from random_contests import CONTEST_TOPIC, FIELDS, SIDES, UNFINISHED, RandomContest
from random_rules import INPUTS
from regelwerk.compiler.pipeline import check_pack
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question
from regelwerk.play.rules.game import Game

SEEDS = range(30)
FAULTS = {"missing-row", "missing-item", "not-in-list", "division-by-zero", "result-out-of-range"}
WAYS = {"exact where it can be": {}, **BOUNDED_WAYS}
ROUNDING = 1e-12


def proved_contest(random):
    for _attempt in range(20):
        contest = RandomContest(random)
        pack, problems = check_pack(pack_files(CONTEST_TOPIC, contest.text), ())
        if pack:
            return contest, pack
        assert {p.code for p in problems if p.severity == "error"} <= FAULTS, contest.text
    raise AssertionError("no contest passed")


def start(random):
    names, pair = random.choice(INPUTS), tuple(random.choices(SIDES[2:], k=2))
    return names, pair, names | {"one": pair[0]._asdict(), "two": pair[1]._asdict()}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_contest_is_played_as_the_reference_plays_it(seed):
    random = Random(seed)
    contest, pack = proved_contest(random)
    game = Game(pack)
    for number in range(6):
        (names, pair, given), dice = start(random), []

        def roll(faces, dice=dice):
            dice.append(random.choice(faces))
            return dice[-1]

        end = contest.played(names, pair, roll)
        outcome = game.apply("probe", given, dice=dice)
        if end == UNFINISHED:
            assert outcome.refused in (UNFINISHED, "contest_too_long")
            continue
        assert outcome.result == end._asdict() | {"left": end.left._asdict()}
        if number < 2:
            assert explain(pack, "probe", given, dice=dice).outcome == outcome


@pytest.mark.parametrize("seed", SEEDS)
def test_the_odds_of_a_contest_are_those_of_the_reference(seed, monkeypatch):
    random = Random(seed)
    contest, pack = proved_contest(random)
    calculator = Calculator(pack)
    for settings in WAYS.values():
        for name, value in settings.items():
            monkeypatch.setattr(f"regelwerk.{name}", value)
        for of in random.sample(FIELDS, 2):
            names, pair, given = start(random)
            odds = calculator.odds(Question("probe", given, of))
            found, true = chances(odds), Counter()
            number = Fraction if odds.is_exact else float
            for end, chance in contest.chances(names, pair, number).items():
                true[end if end == UNFINISHED else reduce(getattr, of, end)] += chance
            assert odds.is_exact or pack.rules["probe"].rolls
            assert not odds.is_exact or found == true
            assert odds.error_bound <= 1e-6
            for outcome in {*found, *true}:
                lack = true[outcome] - found.get(outcome, 0)
                assert -ROUNDING <= lack <= odds.error_bound + ROUNDING, (outcome, contest.text)
