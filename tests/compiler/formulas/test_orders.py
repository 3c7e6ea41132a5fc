"""Ranges, positions, sorting and places: what they give, what is proved, and slips in them."""

import pytest

from packs import checked, errors, pack_files
from regelwerk.model.effects import guards_in
from regelwerk.play.rules.game import Game

TOPIC = """
types:
  Suit: {label: Suit, choice: {clubs: Clubs, hearts: Hearts, spades: Spades}}
  Hand: {label: Hand, counts: Suit, each: 0..9}
refusals:
  unfit: That does not fit.
"""
INPUTS = "scores: list of 0..40 (0..900), other: list of 0..40 (0..900), n: 0..900, hand: Hand"
NUMBERS, SOME = "list of (-999..999)", "require number of scores > 0 else unfit\n"


def files(body, result=NUMBERS, inputs=INPUTS):
    body = body if "give " in body else f"give {body}"
    return pack_files(TOPIC, f"rule probe({inputs}) -> {result}:\n  {body}\n")


def outcome(body, result=NUMBERS, dice=None):
    given = {"scores": [5, 9, 5, 1], "other": [1, 2, 3], "n": 3}
    given["hand"] = {"clubs": 2, "hearts": 0, "spades": 2}
    return Game(checked(files(body, result))).apply("probe", given, dice=dice).result


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("x * 2 for each x in 1..4", [2, 4, 6, 8]),
        ("first 9 of (n - 1..n + 1)", [2, 3, 4]),
        ("first 9 of (4..n)", []),
        ("positions of scores", [1, 2, 3, 4]),
        ("[position of lowest of [2, 1, 1] in [2, 1, 1], position of spades in Suit]", [2, 3]),
        ("scores sorted from high to low", [9, 5, 5, 1]),
        ("scores sorted from lowest to highest", [1, 5, 5, 9]),
        ("places of scores", [2, 1, 2, 4]),
        ("place of each s in scores by lowest s", [2, 4, 2, 1]),
        ("place of each s in Suit by highest hand[s]", [1, 3, 1]),
        ("at for each at in positions of scores sorted by highest scores[at]", [2, 1, 3, 4]),
        ("at for each at in positions of scores sorted by lowest scores[at]", [4, 1, 3, 2]),
        ("o for each s in scores paired with o in other with the least s", [1, 3]),
        ("o for each s in scores paired with o in other with the least s, then the most o", [3]),
        ("s + 1 for each s in scores where s < 9 with the highest s / 2", [6, 6]),
        ("s for each s in scores where s > 9 with the highest s", []),
        ("round to nearest (x / 2) for each x in [5, -5, 3, -1]", [3, -2, 2, 0]),
        ("round to the nearest (x / 3) for each x in [4, 5, -4, -5]", [1, 2, -1, -2]),
    ],
)
def test_results(formula, expected):
    assert outcome(formula) == expected


def test_keys_are_rolled_once_for_each_item_and_the_rest_only_for_those_chosen():
    formula = "s + roll d6 for each s in scores with the highest roll d6"
    assert outcome(formula, dice=[2, 6, 1, 6, 3, 4]) == [9 + 3, 1 + 4]


@pytest.mark.parametrize(
    "body",
    [
        "give scores[at] for each at in positions of scores",
        "give scores[at] for each at in 1..number of scores",
        "give scores[at - 1] for each at in 2..number of scores",
        "give scores[at] for each at in first 3 of positions of scores",
        "give scores[place] for each place in places of scores",
        "give scores[at] for each at in positions of scores with the most scores[at]",
        "let some = at for each at in positions of scores where at > n\n"
        "give scores[at] for each at in some sorted by lowest scores[at]",
        "give scores[position of s in scores] for each s in scores",
        "let ranking = scores sorted from high to low\n"
        "give ranking[at] for each at in positions of scores",
        "let sum: 0..900 = 0 repeat for each at in positions of scores: sum becomes scores[at]\n"
        "give [sum]",
        SOME + "give [scores[position of highest of scores in scores]]",
        SOME + "give [(s for each s in scores with the most s)[1]]",
        "require n in scores else unfit give [scores[position of n in scores]]",
        "give round down (9 / number of (t for each t in scores where t is s))"
        " for each s in scores",
    ],
)
def test_the_proof_knows_the_obvious(body):
    assert not list(guards_in(checked(files(body))))


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("other[at] for each at in positions of scores", "missing-item"),
        ("scores[at + 1] for each at in positions of scores", "missing-item"),
        ("scores[at] for each at in 0..number of scores", "missing-item"),
        ("[(s for each s in scores with the most s)[1]]", "missing-item"),
        ("let ats = positions of scores let all = sum of ats give [scores[1]]", "missing-item"),
        (SOME + "give [(s for each s in scores with the most s)[2]]", "missing-item"),
        ("[position of n in scores]", "not-in-list"),
        ("position of s in other for each s in scores", "not-in-list"),
        ("require n in other else unfit give [position of n in scores]", "not-in-list"),
        ("[number of (1..n * n) but at most 9]", "number-too-large"),
    ],
)
def test_the_proof_finds_what_fails(body, code):
    assert [problem.code for problem in errors(files(body))] == [code]


@pytest.mark.parametrize(
    ("formula", "advice"),
    [
        ("s for each s in scores sorted by s", "“highest” or “lowest”"),
        ("s for each s in scores sorted by s + 1", "“highest” or “lowest”"),
        ("s for each s in Suit sorted by hand[s]", "“highest” or “lowest”"),
        ("s for each s in scores sorted by highest s then lowest n", "then by lowest"),
        ("s for each s in scores with the best s", "“highest” or “lowest”"),
        ("s for each s in Suit sorted by highest s", "position of s in Suit"),
        ("s for each s in scores sorted by highest", "before each key"),
        ("scores sorted", "sorted from high to low"),
        ("scores sorted by highest", "sorted from high to low"),
        ("sorted(scores)", "sorted from high to low"),
        ("first 2 of scores sorted from high to low", "with the brackets"),
        ("Suit sorted from high to low", "x for each x in Suit sorted by highest …"),
        ("places of hand", "place of each x in Suit by highest hand[x]"),
        ("places of scores + other", "places of (scores + other)"),
        ("[place of n in scores]", "places of scores"),
        ("[index of n in scores]", "position of x in list"),
        ("[sum of 1..n]", "sum of (1..n)"),
        ("range(1, n)", "(1..n)"),
        ("5..1", "sorted from high to low"),
        ("[round nearest (n / 2)]", "round to nearest (…)"),
        ("s + o for each s in scores paired with o in other sorted by highest s", "positions of"),
    ],
)
def test_a_slip_is_answered_with_the_form(formula, advice):
    (problem,) = errors(files(formula))
    assert advice in problem.remedy.render("en")


@pytest.mark.parametrize("name", ["position", "positions", "places", "place", "sorted", "the"])
def test_the_words_stay_names(name):
    inputs = f"{name}: 0..3, each: list of 0..3 (0..9)"
    for body in (f"first {name} of each", f"[roll {name} of d6]", f"[{name}] + each"):
        assert not errors(files(body, inputs=inputs))
    picked = f"[sum of pick 1 from {name} by highest]"
    assert not errors(files(picked, inputs=f"{name}: Hand, highest: list of Suit"))
