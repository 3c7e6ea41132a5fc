"""The recipes for dice, against icepool and plain calculation."""

from fractions import Fraction
from math import comb
from pathlib import Path

import icepool
import pytest
from icepool import d

from packs import checked
from play.odds.asked import chances, of_die
from regelwerk.compiler.load.folder import read_pack
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question


@pytest.fixture(scope="module")
def odds():
    pack = checked(read_pack(Path(__file__).parents[2] / "docs" / "cookbook", []))
    return lambda rule, **given: chances(Calculator(pack).odds(Question(rule, given)))


def test_advantage(odds):
    assert odds("advantage", bonus=2) == {n + 2: Fraction(2 * n - 1, 400) for n in range(1, 21)}


@pytest.mark.parametrize("sides", [4, 6, 7, 12])
def test_the_wild_die_is_within_a_billionth_of_one_without_a_limit(odds, sides):
    def at_most(total, size):
        tops, rest = divmod(total, size)
        return 1 - Fraction(size - rest, size ** (tops + 1))

    found = odds("wild_die", sides=sides)
    below = [at_most(total, sides) * at_most(total, 6) for total in range(400)]
    assert sum(abs(found.get(n, 0) - below[n] + below[n - 1]) for n in range(1, 400)) < 1e-9


@pytest.mark.parametrize(("attacks", "hit", "wound", "save"), [(60, 3, 4, 5), (5, 2, 2, 7)])
def test_volley(odds, attacks, hit, wound, save):
    one = Fraction(7, 6) * Fraction(7 - hit, 6) * Fraction(7 - wound, 6) * Fraction(save - 1, 6)
    expected = {
        n: comb(attacks, n) * one**n * (1 - one) ** (attacks - n) for n in range(attacks + 1)
    }
    assert odds("volley", attacks=attacks, hit_on=hit, wound_on=wound, save_on=save) == expected


def test_edge_roll(odds):
    one = d(6).map(lambda face: 1 + icepool.Again if face == 6 else face // 5, again_depth=15)
    assert odds("edge_roll", pool=12) == of_die(12 @ one)


def test_symbol_attack(odds):
    halves = 60 @ icepool.Die([0, 2, 2, 1, 4, 3])
    assert odds("symbol_attack", pool=60, armour=50) == of_die(icepool.highest(halves // 2 - 50, 0))
