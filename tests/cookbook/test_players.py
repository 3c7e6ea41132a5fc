"""The recipes for players, against plain calculation."""

from fractions import Fraction
from functools import cmp_to_key
from pathlib import Path
from random import Random

import pytest

from packs import checked
from play.odds.asked import chances
from regelwerk.compiler.load.folder import read_pack
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question
from regelwerk.play.rules.game import Game


@pytest.fixture(scope="module")
def pack():
    return checked(read_pack(Path(__file__).parents[2] / "docs" / "cookbook", []))


@pytest.fixture(scope="module")
def result(pack):
    game = Game(pack)
    return lambda rule, **given: game.apply(rule, given).result


def tables(fewest=2, most=6):
    """Few different numbers, so that there are many ties."""
    random = Random(0)
    for _ in range(200):
        yield [random.choice((0, 1, 7, 60)) for _ in range(random.randint(fewest, most))]


def standings():
    random = Random(1)
    for table in tables():
        yield [{key: random.randint(0, 1) for key in ("points", "coins", "cards")} for _ in table]


def beats(one, other):
    for key, sign in ("points", 1), ("coins", 1), ("cards", -1):
        if one[key] != other[key]:
            return sign * one[key] > sign * other[key]
    return False


def test_places_and_the_average(result):
    for scores in tables():
        places = [1 + sum(other > own for other in scores) for own in scores]
        assert result("places", scores=scores) == places
        assert result("average_score", scores=scores) == int(sum(scores) / len(scores) + 0.5)


def test_majority(result):
    for cubes, prizes in zip(tables(), tables(0, 8), strict=True):
        left, share = prizes, {0: 0}
        for level in sorted(set(cubes) - {0}, reverse=True):
            tied = cubes.count(level)
            share[level], left = sum(left[:tied]) // tied, left[tied:]
        assert result("majority", cubes=cubes, prizes=prizes) == [share[own] for own in cubes]


def test_turn_order(result):
    def earlier(one, other):
        (seat, a), (other_seat, b) = one, other
        return a["points"] - b["points"] or b["coins"] - a["coins"] or seat - other_seat

    for players in standings():
        order = sorted(enumerate(players, 1), key=cmp_to_key(earlier))
        assert result("turn_order", players=players) == [seat for seat, _ in order]


def test_tie_breaks(result):
    for players in standings():
        places = [1 + sum(beats(other, own) for other in players) for own in players]
        assert result("final_places", players=players) == places
        winners = [seat for seat, place in enumerate(places, 1) if place == 1]
        assert result("winners", players=players) == winners


@pytest.mark.parametrize("players", [2, 5])
def test_the_odds_of_starting(pack, players):
    """Earlier seats roll less than the starter, and later ones no more."""
    expected = {
        seat: Fraction(sum((n - 1) ** (seat - 1) * n ** (players - seat) for n in range(1, 7)))
        / 6**players
        for seat in range(1, players + 1)
    }
    odds = Calculator(pack).odds(Question("start_player", {"players": players}))
    assert chances(odds) == expected
