"""How the dice and counts of a generated package behave as Python objects."""

import copy
import operator
import pickle
from collections import Counter
from itertools import product

import pytest

COPIERS = [copy.copy, copy.deepcopy, lambda dice: pickle.loads(pickle.dumps(dice))]
COMPARISONS = [operator.lt, operator.le, operator.gt, operator.ge]
D6 = (1, 2, 3, 4, 5, 6)


def rolls(dice, amount=20):
    return [dice.roll(D6) for _ in range(amount)]


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize(("kind", "source"), [("SeededDice", 7), ("ScriptedDice", D6 * 4)])
def test_a_look_ahead_with_copied_dice_leaves_the_real_rolls(game, copier, kind, source):
    dice, expected = getattr(game, kind)(source), rolls(getattr(game, kind)(source), 23)
    assert rolls(dice, 3) == expected[:3]
    assert rolls(copier(dice)) == expected[3:]
    assert rolls(dice) == expected[3:]


def test_a_copy_keeps_a_subclass_and_its_attributes(game):
    class Named(game.SeededDice):
        def __init__(self, name):
            super().__init__(1)
            self.name = name

    twin = copy.copy(Named("red"))
    assert (type(twin), twin.name) == (Named, "red")


@pytest.mark.parametrize("compare", COMPARISONS)
def test_counts_compare_as_counters_do(game, compare):
    bags = [game.Bag(*counts) for counts in product((-1, 0, 2), repeat=3)]
    for one, other in product(bags, repeat=2):
        assert compare(one, other) is compare(Counter(one._asdict()), Counter(other._asdict()))


@pytest.mark.parametrize("compare", COMPARISONS)
def test_counts_compare_with_nothing_else(game, compare):
    for other in (tuple(game.Bag()), game.Heap(), 1):
        for pair in ((game.Bag(), other), (other, game.Bag())):
            with pytest.raises(TypeError):
                compare(*pair)
