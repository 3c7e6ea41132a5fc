"""The recipes for armies, against icepool and plain calculation."""

from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from icepool import Die, d

from packs import checked
from play.odds.asked import chances
from regelwerk.compiler.load.folder import read_pack
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question
from regelwerk.play.rules.game import Game

TROOPS = {"captain": (80, 1, 1), "spearmen": (10, 4, 20), "riders": (25, 2, 6)}


@pytest.fixture(scope="module")
def pack():
    return checked(read_pack(Path(__file__).parents[2] / "docs" / "cookbook", []))


@pytest.mark.parametrize(
    ("weapon", "attacks", "hit_on", "damage"),
    [("sword", 2, 3, Die([1])), ("flail", d(3), 4, d(3) + 1), ("catapult", 1, 5, 2 @ d(6) - 1)],
)
def test_the_damage_of_a_weapon(pack, weapon, attacks, hit_on, damage):
    dealt = attacks @ (d(6) >= hit_on).if_else(damage, 0)
    expected = {total: Fraction(ways, dealt.denominator()) for total, ways in dealt.items()}
    assert chances(Calculator(pack).odds(Question("weapon_damage", {"weapon": weapon}))) == expected


def test_an_army_list_reports_all_that_is_wrong(pack):
    game, random, legal = Game(pack), Random(0), 0
    for _ in range(300):
        taken = random.choices(list(TROOPS), k=random.randrange(7))
        squads = [(troop, random.choice([1, 1, 1, 6, 7, 21])) for troop in taken]
        points = sum(TROOPS[troop][0] * models for troop, models in squads)
        due = ["no_captain"] * ("captain" not in taken)
        due += ["taken_too_often" for troop in TROOPS if taken.count(troop) > TROOPS[troop][1]]
        due += ["squad_too_large" for troop, models in squads if models > TROOPS[troop][2]]
        due += ["over_points"] * (points > 500)
        army = [{"troop": troop, "models": models} for troop, models in squads]
        outcome = game.apply("army_cost", {"army": army})
        assert [each.reason for each in outcome.broken] == due
        assert outcome.result == (None if due else points)
        legal += not due
    assert legal > 10
