"""The recipes for cards and bags, against plain calculation and icepool."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import comb
from pathlib import Path

import icepool
import pytest

from packs import checked
from play.odds.asked import chances, of_die
from regelwerk.compiler.load.folder import read_pack
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question

MODIFIERS = [-2, *[-1] * 5, *[0] * 6, *[1] * 5, 2]
DECKS = [(4, 36, 5), (24, 36, 7), (60, 60, 60), (1, 1, 1), (0, 9, 3), (3, 2, 4)]


@pytest.fixture(scope="module")
def odds():
    folder = Path(__file__).parents[2] / "docs" / "cookbook"
    calculator = Calculator(checked(read_pack(folder, [])))
    return lambda rule, **given: chances(calculator.odds(Question(rule, given)))


@pytest.mark.parametrize(("wanted", "others", "size"), DECKS)
def test_an_opening_hand_is_hypergeometric(odds, wanted, others, size):
    ways = {held: comb(wanted, held) * comb(others, size - held) for held in range(size + 1)}
    expected = {held: Fraction(n, comb(wanted + others, size)) for held, n in ways.items() if n}
    assert odds("opening_hand", wanted=wanted, others=others, size=size) == expected


def test_a_hand_larger_than_the_deck_is_the_deck(odds):
    assert odds("opening_hand", wanted=2, others=3, size=9) == {2: 1}


@pytest.mark.parametrize(("wanted", "others", "size"), DECKS)
def test_two_hands_follow_inclusion_and_exclusion(odds, wanted, others, size):
    def none_among(cards):
        return Fraction(comb(others, cards), comb(wanted + others, cards))

    second = min(size, wanted + others - size)
    both = 1 - none_among(size) - none_among(second) + none_among(size + second)
    assert odds("two_hands", wanted=wanted, others=others, size=size).get(True, 0) == both


@pytest.mark.parametrize("cards", [1, 2])
def test_a_modifier_deck_gives_the_best_card_drawn(odds, cards):
    results = Counter(4 + max(drawn) for drawn in permutations(MODIFIERS, cards))
    expected = {result: Fraction(n, results.total()) for result, n in results.items()}
    assert odds("modified_attack", attack=4, advantage=cards == 2) == expected


def test_set_collection_agrees_with_icepool(odds):
    def points(relics):
        held = Counter(relics).values()
        return sum(n * (n + 1) // 2 for n in held) + 7 * (len(held) == 4)

    deal = icepool.Deck({"coin": 12, "mask": 8, "urn": 6, "scroll": 4}).deal(5)
    assert odds("dig") == of_die(deal.expand().map(points, star=False))


def test_a_chip_leaves_the_bag(odds):
    assert odds("pull_chip", bag={"spark": 2, "herb": 0, "bang": 1}) == {
        ("spark", (1, 0, 1)): Fraction(2, 3),
        ("bang", (2, 0, 0)): Fraction(1, 3),
    }
