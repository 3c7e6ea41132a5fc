"""Odds beside icepool."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

from icepool import Die
from icepool.evaluator import sum_evaluator

from benchmarks.peers.icepool_battle import winners
from benchmarks.timing import ROOT, Row, fastest
from regelwerk.compiler.pipeline import open_pack
from regelwerk.model.pack import Pack
from regelwerk.play.odds.calculator import ERROR_BOUND, Calculator
from regelwerk.play.odds.question import Odds, Question

_POOLS: list[tuple[str, Question, Callable[[], Any], float]] = [
    ("3d6", Question("total", {"amount": 3}), lambda: 3 @ _die(6), 1 / 2),
    (
        "4d6 without the lowest",
        Question("best", {"amount": 4, "kept": 3}),
        lambda: _die(6).highest(4, 3),
        1 / 2,
    ),
    ("100d6", Question("total", {"amount": 100}), lambda: 100 @ _die(6), 1 / 2),
    (
        "successes among 20d10",
        Question("successes", {"amount": 20, "needed": 7}),
        lambda: 20 @ (_die(10) >= 7),
        1 / 2,
    ),
    (
        "20d6 keeping 10",
        Question("best", {"amount": 20, "kept": 10}),
        lambda: _die(6).highest(20, 10),
        1,
    ),
]
_ICEPOOL_ROUNDS = 24


def _die(sides: int) -> Any:
    """Both start from nothing. icepool would find earlier results on its die and its evaluator."""
    vars(sum_evaluator).pop("_cache", None)
    return Die(range(1, sides + 1))


def _pack(folder: Path) -> Pack:
    pack = open_pack(folder).pack
    assert pack
    return pack


def _battle(footmen: int, archers: int, cavalry: int) -> dict[str, Any]:
    army = {"footman": footmen, "archer": archers, "cavalry": cavalry, "monster": 0}
    cards = {"attacker_card": "practice", "defender_card": "practice"}
    return {"attacker": army, "defender": army, **cards, "settlement": "town", "homeland": False}


def _pool_rows() -> Iterator[Row]:
    calculator = Calculator(_pack(ROOT / "benchmarks/packs/pools"))
    for name, question, peer, most in _POOLS:
        odds, die = calculator.odds(question), peer()
        assert {n: weight * die.denominator() for n, weight in odds.outcomes} == {
            n: weight * odds.total for n, weight in die.items()
        }
        ours, theirs = fastest(partial(calculator.odds, question), peer)
        yield Row(f"Odds of {name}", ours, "icepool", theirs, most)


def _battle_rows() -> Iterator[Row]:
    start = perf_counter()
    expected = winners((2, 1, 1), 1, _ICEPOOL_ROUNDS)
    theirs = perf_counter() - start
    pack = _pack(ROOT / "rules/battlemist")

    def from_nothing() -> Odds:
        return Calculator(pack).odds(Question("battle", _battle(2, 1, 1), ("winner",)))

    odds = from_nothing()
    for winner, weight in odds.outcomes:
        assert abs(weight / odds.total - expected[str(winner)]) <= expected[""] + ERROR_BOUND
    yield Row("Battle odds, 4 against 4", fastest(from_nothing)[0], "icepool", theirs, 1 / 100)


def rows() -> Iterator[Row]:
    yield from _pool_rows()
    yield from _battle_rows()
