"""Rules without a contest, against brute force and icepool."""

from collections import Counter
from fractions import Fraction
from random import Random

import icepool
import pytest
from icepool import d

from packs import checked, pack_files
from play.odds.asked import chances, odds_of, of_die
from random_rules import HELPER, INPUTS, SIGNATURE, TOPIC, Fault, RuleMaker, chances_of
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.effort import TooMuchWork
from regelwerk.play.odds.question import Question, Refused

DICE = """
types:
  Metal: {label: Metal, choice: {gold: Gold, iron: Iron}}
  Purse: {label: Purse, counts: Metal, each: 0..99}
values:
  odd: {label: Odd, type: die, value: [-1, 0, 0, 2, 2, 2]}
  wide: {label: Wide, type: die, value: [1, 1, 50, 1000]}
  flat: {label: Flat, type: die, value: [3, 3]}
refusals:
  closed: Closed.
"""
FACES = {"d6": range(1, 7), "odd": [-1, 0, 0, 2, 2, 2], "wide": [1, 1, 50, 1000], "flat": [3, 3]}
NUMBER = "-999999..999999"


def test_random_rules_agree_with_brute_force():
    compared = 0
    for seed in range(60):
        random = Random(seed)
        body = RuleMaker(random, rolls=2).body()
        try:
            expected = [(given, chances_of(body, given)) for given in INPUTS]
        except Fault:
            continue
        rules = f"{HELPER}rule probe({SIGNATURE}) -> {NUMBER}:\n  {body.text}\n"
        calculator = Calculator(checked(pack_files(TOPIC, rules)))
        for given, true in random.sample(expected, 20):
            assert chances(calculator.odds(Question("probe", given))) == true, seed
            compared += len(true) > 1
    assert compared > 100


@pytest.mark.parametrize("die", FACES)
@pytest.mark.parametrize(
    ("selection", "kept"),
    [
        ("", lambda pool, n, k: pool),
        ("keep highest k", lambda pool, n, k: pool.highest(min(n, k))),
        ("keep lowest k", lambda pool, n, k: pool.lowest(min(n, k))),
        ("drop highest k", lambda pool, n, k: pool.lowest(max(n - k, 0))),
        ("drop lowest k", lambda pool, n, k: pool.highest(max(n - k, 0))),
    ],
)
def test_pools_agree_with_icepool(die, selection, kept):
    readings = {
        "": sum,
        "counting at least 2": lambda dice: sum(face >= 2 for face in dice),
        "counting at most 0": lambda dice: sum(face <= 0 for face in dice),
        "as list": lambda dice: tuple(sorted(dice, reverse=True)),
    }
    rules = "".join(
        f"rule probe{number}(n: 0..6, k: 0..7) -> {'list of ' * ('list' in reading)}{NUMBER}:\n"
        f"  give roll n of {die} {selection} {reading}\n"
        for number, reading in enumerate(readings)
    )
    calculator = Calculator(checked(pack_files(DICE, rules)))
    for n, k in [(0, 0), (0, 2), (1, 1), (3, 0), (3, 1), (4, 3), (4, 4), (2, 7), (6, 2)]:
        rolls = of_die(kept(icepool.Die(FACES[die]).pool(n), n, k).expand())
        for number, read in enumerate(readings.values()):
            true = Counter()
            for dice, chance in rolls.items():
                true[read(dice)] += chance
            odds = calculator.odds(Question(f"probe{number}", {"n": n, "k": k}))
            assert odds.is_exact and chances(odds) == true, (n, k, number)


HELPERS = """
helper twice(n: 0..9) -> 0..30: give n + roll 2d4
helper find(n: 1..3) -> Purse:
  if roll d6 is at most n: give Purse(gold: 1)
  give Purse(iron: 1)
"""


@pytest.mark.parametrize(
    ("body", "die"),
    [
        ("give roll 100d6", 100 @ d(6)),
        ("give roll 20d6 keep highest 10", d(6).highest(20, 10)),
        ("give roll 20d10 counting at least 8", 20 @ (d(10) >= 8)),
        ("let n = roll d4\n give roll n d6", d(4) @ d(6)),
        ("let n = roll d6\n give n * n", d(6).map(lambda n: n * n)),
        ("give twice(1) * twice(1)", (1 + 2 @ d(4)) * (1 + 2 @ d(4))),
        ("give twice(roll d6)", d(6) + 2 @ d(4)),
        (
            "let x: 0..999 = 0\n repeat 40 times: x becomes x + roll d6 but at most 150\n give x",
            icepool.lowest(40 @ d(6), 150),
        ),
        (
            "let x = 0\n let y = roll d2\n"
            " repeat for each n in [1, 2, 1]: x becomes x + y * (roll n d4)\n give x",
            d(2) * (4 @ d(4)),
        ),
        ("let x = 0\n repeat roll d3 times: x becomes x + roll d6\n give x", d(3) @ d(6)),
        ("give sum of (roll n d6 for each n in [1, 2, 3, 4, 5, 6, 7])", 28 @ d(6)),
        ("give sum of (roll d4 for each n in [1, 2, 3] where n is not 2)", 2 @ d(4)),
        ("give number of (n for each n in [1, 1, 1] where roll d6 > 4)", 3 @ (d(6) > 4)),
        ("give sum of (n + roll d2 for each n in roll 2d4 as list)", 2 @ d(4) + 2 @ d(2)),
        (
            "give sum of (a * roll b d2 for each a in [1, 10] paired with b in [2, 1, 5])",
            2 @ d(2) + 10 * d(2),
        ),
        ("give highest of (roll d6 for each n in [1, 2, 3])", d(6).highest(3, 1)),
        ("let p = sum of (find(n) for each n in [1, 2, 2])\n give p.gold",
         1 @ (d(6) <= 1) + 2 @ (d(6) <= 2)),
        ("let p: Purse = roll d4 for each Metal\n give p.gold - p.iron", d(4) - d(4)),
    ],
)  # fmt: skip
def test_calls_folds_and_sums_agree_with_icepool(body, die):
    odds = odds_of(DICE, f"{HELPERS}rule probe() -> {NUMBER}:\n {body}\n")
    assert chances(odds) == of_die(die)
    assert odds.mean == die.mean()


def test_a_rule_that_never_rolls_has_one_outcome():
    odds = odds_of(DICE, "rule probe(n: 0..9) -> fraction 0..9: give n / 2", n=3)
    assert odds.is_exact and chances(odds) == {Fraction(3, 2): 1}


def test_a_field_merges_results():
    rule = "rule probe() -> Purse: give Purse(gold: roll d2, iron: roll d3)"
    assert chances(odds_of(DICE, rule, "iron")) == of_die(d(3))


def test_a_refusal_in_a_called_rule_refuses_the_question():
    rules = """
    helper inner(n: 0..9) -> 1..6:
      require n > 0 else closed
      give roll d6
    rule probe(n: 0..9) -> 1..6: give inner(n)
    """
    for n, reason in [(0, "closed"), (10, "out_of_range")]:
        with pytest.raises(Refused, match=reason):
            odds_of(DICE, rules, n=n)


@pytest.mark.parametrize(
    "formula",
    [
        "roll 1000d1000",
        "(roll 100d100 as list)[50]",
        "roll 500d6 + roll 500d6",
        "roll 1000d1000 keep highest 500",
        "(roll 9d100 * roll 9d100) - (roll 9d100 * roll d100) but at least 0",
    ],
)
def test_too_much_work_is_refused(formula):
    with pytest.raises(TooMuchWork):
        odds_of(DICE, f"rule probe() -> 0..1000000: give {formula}")
