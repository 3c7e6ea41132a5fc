"""The recipes for turns and fights, against plain calculation and published odds."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from packs import checked
from play.odds.asked import assert_within_bound, chances
from regelwerk.compiler.load.folder import read_pack
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question

D6 = range(1, 7)


@pytest.fixture(scope="module")
def odds():
    pack = checked(read_pack(Path(__file__).parents[2] / "docs" / "cookbook", []))
    return lambda rule, **given: Calculator(pack).odds(Question(rule, given))


def mixed(cases):
    """Of equally likely distributions."""
    mix = Counter()
    for case in cases:
        for outcome, chance in case.items():
            mix[outcome] += Fraction(chance, len(cases))
    return mix


def test_death_saves(odds):
    @cache
    def fate(good, bad):
        if good == 3 or bad >= 3:
            return {"stable" if good == 3 else "dead": 1}
        failures = [fate(good, bad + 2)] + 8 * [fate(good, bad + 1)]
        return mixed([*failures, *10 * [fate(good + 1, bad)], {"revived": 1}])

    assert chances(odds("death_saves")) == fate(0, 0)
    assert fate(0, 0)["dead"] == Fraction("0.404875")


@pytest.mark.parametrize("stop_at", [1, 20, 60])
def test_push_your_luck(odds, stop_at):
    @cache
    def score(total):
        if total >= stop_at:
            return {total: 1}
        return mixed([{0: 1}, *(score(total + face) for face in D6[1:])])

    assert chances(odds("push_your_luck", stop_at=stop_at)) == score(0)


@cache
def losses(attack, defence):
    def lost(dice):
        ours, theirs = sorted(dice[:attack])[::-1], sorted(dice[attack:])[::-1]
        return sum(a <= d for a, d in zip(ours, theirs, strict=False))

    return Counter(map(lost, product(D6, repeat=attack + defence)))


@cache
def conquest(attackers, defenders):
    if not attackers or not defenders:
        return Fraction(attackers > 0)
    dice = min(attackers, 3), min(defenders, 2)
    return sum(
        ways * conquest(attackers - lost, defenders - min(dice) + lost)
        for lost, ways in losses(*dice).items()
    ) / 6 ** sum(dice)


@pytest.mark.parametrize(("a", "d", "rounded"), [(1, 1, 417), (3, 2, 656), (10, 10, 568)])
def test_border_battle(odds, a, d, rounded):
    win = conquest(a, d)
    assert round(1000 * win) == rounded
    found = odds("border_battle", attackers=a, defenders=d)
    assert_within_bound(found, {"attacker": win, "defender": 1 - win})


def test_short_fight(odds):
    @cache
    def end(ours, theirs, played):
        if not ours or not theirs or played == 3:
            return {(ours - theirs, played): 1}
        charge = 0 if played else 2
        blows = product(D6, D6)
        return mixed(
            [end(max(ours - b, 0), max(theirs - a - charge, 0), played + 1) for a, b in blows]
        )

    assert chances(odds("short_fight", challenger=10, holder=12)) == end(10, 12, 0)
