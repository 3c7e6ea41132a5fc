"""Wrong inputs and wrong dice."""

import pickle
import random
from fractions import Fraction

import pytest


def refusal(game, rule, *inputs):
    with pytest.raises(game.Refusal) as caught:
        rule(*inputs)
    return caught.value


@pytest.mark.parametrize("wrong", [-1, 100, True, 2.0, "2", None, Fraction(2)])
def test_a_wrong_number_names_input_and_range(game, wrong):
    error = refusal(game, game.lookup, wrong)
    assert error.reason == "out_of_range"
    assert error.messages == {
        "de": "„steps“ muss eine ganze Zahl von 0 bis 99 sein.",
        "en": "“steps” must be a whole number from 0 to 99.",
    }


def test_every_kind_of_input_is_checked(game):
    span = game.Span(1, 1, 1)
    for name, rule, *inputs in [
        ("share", game.scaled, 0.5, 1),
        ("share", game.scaled, Fraction(3, 2), 1),
        ("half", game.scaled, 1, Fraction(1, 3)),
        ("gem", game.price, game.Gem.RUBY, True),
        ("gem", game.is_rare, ["ruby"]),
        ("cut", game.price, "opal", 1),
        ("bag", game.best, (1, 1, 1, 1), 1),
        ("bag", game.best, game.Heap(), 1),
        ("bag.opal", game.best, game.Bag(ruby=1, opal=True), 1),
        ("numbers", game.second, [1]),
        ("numbers", game.second, b"\1\2"),
        ("numbers[…]", game.second, [1, 10]),
        ("chest.span.index", game.opened, game.Chest(game.Span(1, 10), "opal", ())),
        ("chest.lock", game.opened, game.Chest(span, "ruby", ())),
        ("chest.gems[…]", game.opened, game.Chest(span, "opal", ["glass"])),
    ]:
        error = refusal(game, rule, *inputs)
        assert error.reason == "out_of_range"
        assert all(name in message for message in error.messages.values())


def test_text_and_sequences_become_members_and_tuples(game):
    chest = game.opened(game.Chest(game.Span(1, 1, 1), "opal", ["jade"]))
    assert chest.lock is game.Gem.OPAL and chest.gems[0] is game.Gem.JADE
    assert chest == ((1, 1, 1), "opal", ("jade",), Fraction(1, 2), True)


def test_a_record_must_keep_its_constraints(game):
    error = refusal(game, game.opened, game.Chest(game.Span(5, 1, 4), "opal", ()))
    assert error.reason == "count_within_range"
    assert str(error) == "The count may not exceed the range."


def test_a_refusal_survives_pickling(game):
    for steps, reason in [(7, "too_far"), (-1, "out_of_range")]:
        error = refusal(game, game.lookup, steps)
        copy = pickle.loads(pickle.dumps(error))
        assert (copy.reason, copy.messages) == (reason, error.messages)


@pytest.mark.parametrize(
    ("faces", "reason"),
    [
        ([1, 2], "too_few_dice"),
        ([1, 2, 3, 4], "dice_left_over"),
        ([1, 7, 3], "impossible_roll"),
        ([1, 2.0, 3], "impossible_roll"),
    ],
)
def test_wrong_scripted_dice(game, faces, reason):
    with pytest.raises(game.DiceError) as caught, game.ScriptedDice(faces) as dice:
        game.hand(dice)
    assert caught.value.reason == reason
    assert set(caught.value.messages) == {"de", "en"}


@pytest.mark.parametrize("base", ["Dice", "SeededDice"])
def test_dice_of_ones_own(game, base):
    class Loaded(getattr(game, base)):
        def face(self, die):
            return 6

    assert game.hand(Loaded()) == (6, 6, 6)
    with pytest.raises(game.DiceError):
        game.reading_order(Loaded())


def test_seeded_dice_follow_the_standard_generator(game):
    numbers = random.Random(5)
    expected = tuple(1 + int(numbers.random() * 6) for _ in range(4))
    assert game.rolled_bag(game.SeededDice(5)) == expected
