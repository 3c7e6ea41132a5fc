"""Generated code computes what the formulas say."""

import itertools
import math
from fractions import Fraction

import pytest


def test_brackets_survive(game):
    for a, b, c in itertools.product(range(4), repeat=3):
        assert game.nested(a, b, c) == a + (b - c) * (a + 1) - b - c
    for a, b, c in itertools.product([False, True], repeat=3):
        assert game.logic(a, b, c) is (((a or b) and not (b and c)) or ((a == b) == c))


def test_rewriting_into_python_idioms_keeps_the_meaning(game):
    for a, b, calm in itertools.product(range(10), range(10), [False, True]):
        expected = (int(a in {b, 3, 7}), b if calm else a, math.ceil(-(a + b) / 3), b + 1)
        assert game.idioms(a, b, calm) == expected


def test_rounding_is_exact_for_both_signs(game):
    for a, b in itertools.product(range(-9, 10), range(1, 5)):
        up, down = math.ceil(a / b), math.floor(a / b)
        assert game.halves(a, b) == (math.ceil(a / 2), up, down, 2 * down, math.ceil(a * 1.5))


def test_fractions(game):
    assert game.scaled(Fraction(1, 3), Fraction(3, 2)) == Fraction(1, 2)
    assert game.scaled(0, 1) == Fraction(1, 4)
    assert game.scaled(1, 3) == 2
    assert game.squared(Fraction(1, 3), 2) == Fraction(1, 81)
    assert [game.is_whole_and_small(Fraction(n, 2)) for n in (1, 5, 6)] == [False, True, False]


def test_a_fraction_cannot_grow_without_end(game):
    with pytest.raises(game.Refusal) as refusal:
        game.squared(Fraction(1, 3), 20)
    assert refusal.value.reason == "number_too_large"


def test_tables(game):
    assert game.NEAR == {1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 2}
    assert [game.distant(n) for n in (0, 1, 999, 1000, 10**9)] == [7, 8, 8, 9, 9]
    assert -1 not in game.FAR and 10**9 + 1 not in game.FAR
    assert game.price("opal", True) == Fraction(3, 2)


def test_counts(game):
    bag = game.Bag(ruby=2, jade=1, class_=4)
    assert game.best(bag, 2) == game.Bag(ruby=1, jade=1)
    assert game.best(bag, 20) == bag
    assert game.spelt_out(bag) == ("opal", "jade", "class")
    assert game.doubled(bag, "class") == (10, 8, 9, 12)
    assert game.fits(bag, bag) and not game.fits(bag, game.Bag(ruby=8))
    assert game.totals([bag, bag, bag]) == (6, 0, 3, 9)
    assert game.totals([]) == game.Bag()
    assert game.even_bag() == (3, 3, 3, 3)
    assert 2 * bag == bag * 2 == bag + bag == (4, 0, 2, 8)
    with pytest.raises(TypeError):
        bag + game.Heap()


def test_lists(game):
    assert game.matches(["ruby", "opal", "jade"], (game.Gem.RUBY, "jade")) == 1
    assert game.second(range(3, 7)) == 4 + 6 - 3
    assert [gem for gem in game.Gem if game.is_rare(gem)] == ["opal", "jade"]


def test_records_are_immutable_and_have_defaults(game):
    span = game.span_at(5)
    assert (span.count, span.index, span.range_) == (1, 5, 2)
    with pytest.raises(AttributeError):
        span.index = 1


def test_names_that_python_uses(game):
    assert game.sum_(min_=2, l_=5, lookup=1, ignored=True) == 5 + 4 + 1
    assert game.sum_(0, 0, 0, False) == 1


@pytest.mark.parametrize(
    ("rule", "faces", "expected"),
    [
        ("reading_order", [4, 6, 5, 2], (2, 5, 7)),
        ("any_six", [6, 1, 1, 1], True),
        ("first_rolls", [1, 5, 6], (5,)),
        ("rolled_bag", [1, 2, 3, 4], (1, 2, 3, 4)),
        ("middling", [3], True),
        ("hand", [2, 6, 3], (6, 3, 2)),
    ],
)
def test_each_roll_happens_once_in_reading_order(game, rule, faces, expected):
    with game.ScriptedDice(faces) as dice:
        assert getattr(game, rule)(dice) == expected


@pytest.mark.parametrize(
    ("kept", "expected"),
    [(0, (0, 0, 13, 13, 2, 0)), (1, (6, 2, 7, 11, 2, 0)), (9, (13, 13, 0, 0, 2, 1))],
)
def test_pools(game, kept, expected):
    with game.ScriptedDice([5, 2, 6] * 6) as dice:
        assert game.pools(3, kept, dice) == expected


def test_opposed_rolls(game):
    with game.ScriptedDice([1, 6, 3, 3, 5, 2]) as dice:
        assert game.duel(game.Fighter(3, True), game.Fighter(4, False), 2, dice) == (1, 0)


def test_a_contest_without_dice(game):
    # 9:6 -> 7:3 -> 6:2 -> 6:0 -> 5:0
    assert game.wear_down(game.Fighter(9, True), game.Fighter(6, True)) == (5, 0)


def test_an_endless_contest_stops_after_1000_rounds(game):
    with game.ScriptedDice([1] * 2000) as dice, pytest.raises(game.Refusal) as refusal:
        game.duel(game.Fighter(1, True), game.Fighter(1, True), 1, dice)
    assert refusal.value.reason == "contest_unfinished"
