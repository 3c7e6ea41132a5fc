"""Seeded battles beside a hand-written simulator that is given the same rolls."""

from collections.abc import Iterator
from functools import partial
from random import Random

from battlemist import (
    Army,
    BattleResult,
    Card,
    SeededDice,
    Settlement,
    battle,
    defence_bonus,
)
from benchmarks.peers import battle_by_hand
from benchmarks.rules import caches_of, empty
from benchmarks.timing import Row, fastest

_ARMIES = {"4 against 4": Army(2, 1, 1), "10 against 10": Army(4, 3, 3)}
_CARD, _TOWN = Card.PRACTICE, Settlement.TOWN
_SEED = 1


def _generated(army: Army, battles: int) -> list[BattleResult]:
    empty(caches_of("battlemist"))
    dice = SeededDice(_SEED)
    return [battle(army, army, _CARD, _CARD, _TOWN, False, dice) for _ in range(battles)]


def _by_hand(army: Army, battles: int) -> list[BattleResult]:
    random, bonus = Random(_SEED).random, defence_bonus(_TOWN, False)
    return [battle_by_hand.battle(army, army, _CARD, bonus, random) for _ in range(battles)]


def rows() -> Iterator[Row]:
    for name, army in _ARMIES.items():
        for battles in (1_000, 20_000):
            works = partial(_generated, army, battles), partial(_by_hand, army, battles)
            assert works[0]() == works[1]()
            ours, theirs = (time / battles for time in fastest(*works, rounds=5))
            yield Row(
                f"A battle, {name}, of {battles:,} from empty caches", ours, "by hand", theirs, 3
            )
