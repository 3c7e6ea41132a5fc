"""Re-rolls and explosions: the code, the odds and the proof against plain Python and icepool."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest
from icepool import d

from packs import checked, errors, pack_files
from play.odds.asked import chances, odds_of, of_die
from random_rules import Formula, chances_of
from regelwerk.compiler.prove.search import Search, Verdict
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.explanations.step_text import Phrases
from regelwerk.play.rules.game import Game
from regelwerk.wording.describer import Describer

TOPIC = """
values:
  odd: {label: Odd die, type: die, value: [-1, 2, 2, 3]}
  sized: {label: Dice, by: {size: 1..2}, type: die, rows: {1: d2, 2: d6}}
"""
DICE = {"d3": (1, 2, 3), "of odd": (-1, 2, 2, 3), "d(n)": (1, 2)}
REROLLS = {"": (), "rerolling each 2 once": (2,), "rerolling at most 1 once": (-1, 1)}
EXPLOSIONS = {"once": (None, 1), "up to n times": (None, 2), "on at least 2 once": (2, 1)}
SELECTIONS = {
    "": slice(None),
    "keep highest 1": slice(1),
    "keep lowest 3": slice(-3, None),
    "drop highest 1": slice(1, None),
    "drop lowest 1": slice(-1),
}
READINGS = {
    "": sum,
    "counting at least 3": lambda dice: sum(x >= 3 for x in dice),
    "as list": tuple,
}
ROLLS = Random(0).sample(
    list(product(DICE, REROLLS, EXPLOSIONS, ("die", "pool"), SELECTIONS, READINGS)), 80
)


def probe(roll, result="-9999..9999", inputs="n: 2..2"):
    return f"rule probe({inputs}) -> {result}: give {roll}"


def reference(die, reroll, explosion, target, selection, reading):
    faces, (lowest, depth) = DICE[die], EXPLOSIONS[explosion]

    def chain(roll, left):
        face = roll(faces)
        face = roll(faces) if face in REROLLS[reroll] else face
        return [face, *(chain(roll, left - 1) if left and face >= (lowest or faces[-1]) else [])]

    one = chances_of(Formula("", lambda _given, roll: tuple(chain(roll, depth))), {})
    results = Counter()
    for first, second in product(one, one):
        dice = first + second if target == "pool" else (sum(first), sum(second))
        kept = sorted(dice, reverse=True)[SELECTIONS[selection]]
        results[READINGS[reading](kept)] += one[first] * one[second]
    return results


@pytest.mark.parametrize("parts", ROLLS, ids=" ".join)
def test_every_stage_agrees_with_a_count_of_the_throws(parts):
    roll = "roll 2 {} {} exploding {} adding to the {} {} {}".format(*parts)
    expected, is_list = reference(*parts), parts[-1] == "as list"
    rule = probe(roll, "list of -99..99" if is_list else "-99..99")
    assert chances(odds_of(TOPIC, rule, n=2)) == expected
    game = Game(checked(pack_files(TOPIC, rule)))
    results = [game.apply("probe", {"n": 2}, seed=seed).result for seed in range(400)]
    seen = Counter(map(tuple, results) if is_list else results)
    assert set(seen) <= set(expected)
    assert all(abs(seen[result] / 400 - chance) < 0.1 for result, chance in expected.items())
    totals = [*map(sum, expected)] if is_list else expected
    total, low, high = f"sum of {roll}" if is_list else roll, min(totals), max(totals)
    assert not errors(pack_files(TOPIC, probe(total, f"{low}..{high}")))
    for narrower in (f"{low + 1}..99", f"-99..{high - 1}"):
        found = errors(pack_files(TOPIC, probe(total, narrower)))
        assert [problem.code for problem in found] == ["result-out-of-range"]


@pytest.mark.parametrize(
    ("roll", "die"),
    [
        (
            "60d6 rerolling at most 2 until none shows",
            lambda: 60 @ d(6).reroll([1, 2], depth="inf"),
        ),
        (
            "60d6 rerolling at least 5 until none shows counting at most 1",
            lambda: 60 @ (d(4) <= 1),
        ),
        ("60d6 exploding up to 3 times", lambda: 60 @ d(6).explode(depth=3)),
        (
            "60d10 exploding up to 5 times adding to the die keep highest 3",
            lambda: d(10).explode(depth=5).highest(60, 3),
        ),
        (
            "60d6 exploding up to 10 times adding to the pool counting at least 5",
            lambda: (
                60 @ d(6).map(lambda x: 1 + icepool.Again if x == 6 else x // 5, again_depth=10)
            ),
        ),
        ("2d%", lambda: 2 @ d(100)),
    ],
)
def test_large_pools_agree_with_icepool(roll, die):
    assert chances(odds_of("", probe(f"roll {roll}"), n=2)) == of_die(die())


def test_the_best_of_a_large_growing_pool():
    rule = probe("roll 60d6 exploding up to 10 times adding to the pool keep highest 1")
    assert chances(odds_of("", rule, n=2))[6] == 1 - Fraction(5, 6) ** 60


def test_further_throws_follow_the_first_in_order_and_are_explained():
    roll = (
        "roll 3d6 rerolling each 1 until none shows exploding once adding to the die drop lowest 1"
    )
    pack = checked(pack_files("", probe(roll)))
    call = explain(pack, "probe", {"n": 2}, dice=[1, 6, 2, 1, 6, 4]).call
    assert [
        Phrases(Describer(pack, language)).rolled(call.steps[0]) for language in ("en", "de")
    ] == [
        "Rolled 3d6: 1, 6, 2; 1 re-rolled: 1; 6 explodes: 6; 1 re-rolled: 4; "
        "kept: 4, 12; total: 16",
        "Wurf mit 3W6: 1, 6, 2; 1 neu gewürfelt: 1; 6 explodiert: 6; 1 neu gewürfelt: 4; "
        "es zählen: 4, 12; Summe: 16",
    ]


def test_dice_that_always_show_their_lowest_face_end_the_rerolls():
    module = Game(
        checked(pack_files("", probe("roll d6 rerolling each 1 until none shows")))
    ).module
    assert module.probe(2, type("Lowest", (module.Dice,), {"face": lambda _, die: die[0]})()) == 2


@pytest.mark.parametrize(
    ("roll", "result", "code"),
    [
        ("d(n)", "1..6", None),
        ("d(n) - n", "-5..0", None),
        ("d(n - 1)", "1..6", "result-out-of-range"),
        ("d6 rerolling at most n until none shows", "1..6", "result-out-of-range"),
        ("d6 rerolling at most (n - 1) until none shows", "1..6", None),
        ("d(n) rerolling each 1 until none shows", "1..6", "result-out-of-range"),
        ("d(n + 1) rerolling each 1 until none shows", "2..7", None),
        (
            "sized[n but at most 2] rerolling at most 2 until none shows",
            "1..6",
            "result-out-of-range",
        ),
        ("d6 exploding up to (20 * n) times", "1..9999", "result-out-of-range"),
        ("n d6 exploding up to n times", "1..252", None),
        ("n d6 exploding up to n times", "1..251", "result-out-of-range"),
        ("3d6 exploding once counting at least 5", "0..6", "unclear-explosion"),
        ("d6 exploding once + 1", "2..13", None),
        ("d(n, n)", "1..6", "die-size"),
    ],
)
def test_what_check_finds(roll, result, code):
    found = errors(pack_files(TOPIC, probe(f"roll {roll}", result, "n: 1..6")))
    assert [problem.code for problem in found] == [code] * bool(code)


@pytest.mark.parametrize(
    ("roll", "advice"),
    [
        ("3d6 reroll 1", "rerolling each 1"),
        ("3d6 rerolling 1 once", "rerolling each 1"),
        ("3d6 rerolling each 1", "until none shows"),
        ("3d6 rerolling each 1 twice", "until none shows"),
        ("3d6 keep highest 1 rerolling each 1 once", "Right after the dice"),
        ("3d6 exploding", "up to 10 times"),
        ("3d6!", "up to 10 times"),
        ("3d6 exploding on 6 once", "on at least 9"),
        ("3d6 exploding adding to the pool", "up to 10 times"),
    ],
)
def test_a_guess_is_told_the_form(roll, advice):
    (problem,) = errors(pack_files("", probe(f"roll {roll}")))
    assert advice in problem.remedy.render("en")


def test_the_new_words_stay_free_as_names():
    rules = """
    helper d(once: 1..2) -> 1..2: give once
    rule probe(rerolling: 1..2, exploding: 1..2, up: 1..2, to: 1..2) -> 0..99:
      let once = roll d(exploding) d2 keep highest rerolling
      give once + d(up) + to
    """
    game, given = Game(checked(pack_files("", rules))), {"rerolling": 1, "exploding": 2}
    assert game.apply("probe", given | {"up": 1, "to": 2}, dice=[1, 2]).result == 5


def test_an_endless_reroll_that_the_proof_leaves_open_is_refused(monkeypatch):
    monkeypatch.setattr(Search, "verdict", lambda self, _work, _rule, doubts: Verdict(None, doubts))
    rule = probe("roll d(roll d2) rerolling each 1 until none shows")
    half = Fraction(1, 2)
    assert chances(odds_of("", rule, n=2)) == {2: half, "bound.endless_reroll": half}
