"""Contests that are too large to follow pair by pair, and the shortcuts taken for them."""

from collections import Counter
from fractions import Fraction
from itertools import product
from operator import gt

import icepool
import pytest
from icepool import d

from packs import checked, pack_files
from play.odds.asked import assert_within_bound, odds_of, of_die
from play.odds.test_contests import BLOWS, RISK, TOPIC, UNFINISHED, contest, less, solved
from play.odds.ways import BOUNDED_WAYS
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question

LARGE = TOPIC.replace("0..99", "0..999")


def throw(attacking, defending):
    """The chance of each pair of losses."""
    wins = Counter(
        sum(map(gt, sorted(dice[:attacking])[::-1], sorted(dice[attacking:])[::-1]))
        for dice in product(range(6), repeat=attacking + defending)
    )
    return {(min(attacking, defending) - won, won): n / wins.total() for won, n in wins.items()}


@pytest.mark.parametrize(("attackers", "defenders"), [(300, 340), (960, 999)])
def test_sides_that_only_lose_need_little_work(monkeypatch, attackers, defenders):
    """The second pair may outlast the 1,000 rounds. A matrix would need ten times the work."""
    monkeypatch.setattr("regelwerk.limits.ODDS_PAIR_STEPS", 5_000_000)
    throws = {dice: throw(*dice) for dice in product((1, 2, 3), (1, 2))}
    true, playing = Counter(), {(attackers, defenders): 1.0}
    for _round in range(1000):
        before, playing = playing, Counter()
        for (a, b), chance in before.items():
            for (of_a, of_b), share in throws[min(a, 3), min(b, 2)].items():
                if a == of_a or b == of_b:
                    true[a - of_a] += chance * share
                elif chance > 1e-20:
                    playing[a - of_a, b - of_b] += chance * share
    true[UNFINISHED] = playing.total()
    sides = {"a": {"men": attackers, "attacks": True}, "b": {"men": defenders, "attacks": False}}
    odds = odds_of(LARGE, RISK, "left.men", **sides)
    found = dict(odds.outcomes) | dict(odds.stopped)
    assert odds.error_bound <= 1e-6
    for end in {*true, *found}:
        assert -1e-12 <= true[end] - found.get(end, 0) / odds.total <= odds.error_bound + 1e-12


def test_progress_is_reported_and_can_cancel():
    shares = []

    def progress(share):
        shares.append(share)
        if share > 0.2:
            raise KeyboardInterrupt

    calculator = Calculator(checked(pack_files(LARGE, contest(BLOWS))))
    with pytest.raises(KeyboardInterrupt):
        calculator.odds(Question("probe", {"a": 150, "b": 150}), progress=progress)
    assert len(shares) > 50 and shares[-1] < 1


HELPERS = """
helper hurt(troop: Troop, blow: 0..9) -> Troop:
  give troop with (men: troop.men - blow but at least 0)
helper fresh(men: Life) -> Troop: give Troop(men: men, attacks: no)
helper thrown(troop: Troop) -> 0..9: give roll 1d2 counting at least 2
helper heavy(troop: Troop) -> 0..9: give (roll d2 - 1) * (if troop.attacks then 2 else 1)
"""
COIN = "roll 1d2 counting at least 2"
THIRD = Fraction(1, 3)
EVEN = {(0, 0): THIRD, (0, 1): THIRD, (1, 0): THIRD}


def ends(left_attacks, right_attacks, of_men):
    return {((a, left_attacks), (b, right_attacks)): chance for (a, b), chance in of_men.items()}


@pytest.mark.parametrize(
    ("deals", "becomes", "true"),
    [
        ("thrown(side)", "hurt(side, blow)", ends(True, False, EVEN)),
        (COIN, "fresh(hurt(side, blow).men)", ends(False, False, EVEN)),
        (COIN, "hurt(a, 0) with (men: hurt(side, blow).men)", ends(True, True, EVEN)),
        (COIN, "hurt([b, side][1] with (men: side.men), blow)", ends(False, False, EVEN)),
        (COIN, "if side = a then side else hurt(side, blow)", ends(True, False, {(1, 0): 1})),
        (
            "heavy(side)",
            "hurt(side, if blow is 2 then 1 else 0)",
            ends(True, False, {(1, 0): 1}),
        ),
    ],
)
def test_only_sides_that_a_step_cannot_tell_apart_share_its_work(monkeypatch, deals, becomes, true):
    monkeypatch.setattr("regelwerk.limits.ODDS_EXACT_WAYS", 0)
    rule = (
        "rule probe(a: Troop, b: Troop) -> Front:\n  let x = a\n  let y = b\n"
        f"  contest between x and y:\n    each side deals {deals}\n"
        f"    then takes blow and becomes {becomes}\n"
        "  until side.men is 0\n  give Front(left: x, right: y)\n"
    )
    sides = {"a": {"men": 1, "attacks": True}, "b": {"men": 1, "attacks": False}}
    assert_within_bound(odds_of(TOPIC, HELPERS + rule, **sides), true)


@pytest.mark.parametrize("way", BOUNDED_WAYS)
def test_states_that_have_fared_alike_are_told_apart_by_a_new_blow(monkeypatch, way):
    """The early blows of 2 end a life of 1 and a life of 2 alike. A later one is weaker."""
    for name, value in BOUNDED_WAYS[way].items():
        monkeypatch.setattr(f"regelwerk.{name}", value)
    steps = [
        "each side becomes side - (roll d2 - 1) but at least 0",
        "each side deals if side is 22 then roll d2 - 1 else 2",
        BLOWS[1],
    ]

    def blows(a, b):
        return icepool.tupleize(
            less(a, 2 if b != 22 else d(2) - 1), less(b, 2 if a != 22 else d(2) - 1)
        )

    def play_round(a, b):
        return icepool.tupleize(less(a, d(2) - 1), less(b, d(2) - 1)).map(blows)

    true = of_die(solved(play_round, (30, 8)))
    assert_within_bound(odds_of(TOPIC, contest(steps), a=30, b=8), true)
