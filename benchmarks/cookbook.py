"""The odds of every cookbook rule that rolls or draws, beside icepool."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any

from icepool.evaluator import sum_evaluator

from benchmarks.peers import icepool_cookbook
from benchmarks.timing import ROOT, Row, fastest
from regelwerk.compiler.pipeline import open_pack
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question

_GIVEN: dict[str, dict[str, Any]] = {
    "advantage": {"bonus": 5},
    "wild_die": {"sides": 8},
    "volley": {"attacks": 60, "hit_on": 3, "wound_on": 3, "save_on": 4},
    "edge_roll": {"pool": 12},
    "symbol_attack": {"pool": 12, "armour": 3},
    "opening_hand": {"wanted": 4, "others": 56, "size": 7},
    "two_hands": {"wanted": 4, "others": 56, "size": 7},
    "modified_attack": {"attack": 3, "advantage": True},
    "dig": {},
    "pull_chip": {"bag": {"spark": 4, "herb": 3, "bang": 2}},
    "weapon_damage": {"weapon": "flail"},
    "start_player": {"players": 6},
    "search_room": {},
    "reaction": {"charm": 1},
    "death_saves": {},
    "push_your_luck": {"stop_at": 20},
    "border_battle": {"attackers": 10, "defenders": 10},
    "short_fight": {"challenger": 12, "holder": 12},
}


def _from_nothing(rule: str) -> Any:
    vars(sum_evaluator).pop("_cache", None)
    return getattr(icepool_cookbook, rule)(**_GIVEN[rule])


def _plain(data: Any) -> Any:
    return tuple(map(_plain, data.values())) if isinstance(data, dict) else data


def rows() -> Iterator[Row]:
    pack = open_pack(ROOT / "docs/cookbook").pack
    assert pack
    assert {*_GIVEN} == {name for name, rule in pack.rules.items() if rule.rolls and rule.heading}
    calculator = Calculator(pack)
    for rule, given in _GIVEN.items():
        ask, peer = partial(calculator.odds, Question(rule, given)), partial(_from_nothing, rule)
        odds, die = ask(), peer()
        found = {_plain(outcome): Fraction(weight, odds.total) for outcome, weight in odds.outcomes}
        for outcome in {*found, *die}:
            lacking = die.probability(outcome) - found.get(outcome, 0)
            assert 0 <= lacking <= Fraction(odds.missing, odds.total), (rule, outcome)
        ours, theirs = fastest(ask, peer, rounds=5, seconds=0.02)
        yield Row(f"Cookbook odds: {rule}", ours, "icepool", theirs, 1 / 2)
