"""Every rule of both games, on varied inputs. Each peer gets them ready-made, in its own form."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from importlib import import_module
from itertools import starmap
from random import Random
from typing import Any

from benchmarks.peers import by_hand, openfisca_rules, zen_rules
from benchmarks.timing import ROOT, Row, fastest
from regelwerk.compiler.pipeline import open_pack
from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.pack import Pack, Rule
from regelwerk.play.rules.conversion import to_python

_INPUTS = 300
_STEPS_FROM_ZERO = 40
_random = Random(1)


def _drawn(kind: t.Type) -> t.Data:
    """Numbers stay as small as they are in play."""
    match kind:
        case t.Whole(low, high) | t.Fractional(low, high) if low is not None and high is not None:
            step = getattr(kind, "step", None) or 1
            first, last = max(low // step, -_STEPS_FROM_ZERO), min(high // step, _STEPS_FROM_ZERO)
            number = Fraction(_random.randint(first, last) * step)
            return number.numerator if number.denominator == 1 else number
        case t.Choice(members=members):
            return _random.choice(members)
        case t.Record() | t.Counts():
            return {name: _drawn(field) for name, field in t.fields_of(kind).items()}
    assert isinstance(kind, t.YesNo), "no rule of the games takes a list"
    return _random.random() < 0.5


def _flat(value: object) -> list[object]:
    return (
        [x for part in value for x in _flat(part)] if isinstance(value, tuple | list) else [value]
    )


def _over(function: Callable[..., object], inputs: Sequence[Any]) -> Callable[[], object]:
    """The loop runs in C, so that it adds next to nothing to either side."""
    return lambda: deque(starmap(function, inputs), maxlen=0)


def caches_of(package: str) -> list[Any]:
    modules = [module for name, module in sys.modules.items() if name.startswith(f"{package}.")]
    members = (member for module in modules for member in vars(module).values())
    return list({member for member in members if hasattr(member, "cache_clear")})


def empty(caches: Sequence[Any]) -> None:
    for cache in caches:
        cache.cache_clear()


def _rows(pack: Pack, rule: Rule, game: Any) -> Iterator[Row]:
    function, dice = getattr(game, rule.name), [game.SeededDice(1)] * rule.rolls
    inputs: list[list[object]] = []
    empty(caches := caches_of(game.__name__))
    contexts, results = [], []
    while len(inputs) < _INPUTS:
        given = {name: _drawn(kind) for name, kind in rule.parameters.items()}
        arguments = [to_python(given[n], kind, game) for n, kind in rule.parameters.items()] + dice
        with suppress(game.Refusal):
            results.append(function(*arguments))
            inputs.append(arguments)
            contexts.append((zen_rules.context_of(given),))

    peers: dict[str, tuple[Callable[[], object], float | None]] = {}

    def beside(
        peer: str, work: Callable[..., Any], given: Sequence[Any], most: float | None
    ) -> None:
        assert _flat(list(starmap(work, given))) == _flat(results), (rule.name, peer)
        peers[peer] = _over(work, given), most

    if hand := getattr(by_hand, rule.name, None):
        kinds = (*rule.parameters.values(), rule.result)
        is_on_numbers = all(isinstance(kind, t.Whole | t.YesNo) for kind in kinds)
        beside("by hand", hand, inputs, 1.2 if is_on_numbers else None)
    with suppress(zen_rules.NoExpression):
        source = zen_rules.source_of(pack, rule)
        beside("zen expression", zen_rules.expression(source), contexts, 1)
        if rule.name in openfisca_rules.FORMULAS:
            decide = zen_rules.decision(source)
            beside("zen decision", lambda given: decide(given)["result"]["value"], contexts, None)
            names = list(contexts[0][0])
            beside("OpenFisca", openfisca_rules.scalar_call(rule.name, names), contexts, None)
    used, calls = (
        [cache for cache in caches if cache.cache_info().currsize],
        _over(function, inputs),
    )

    def from_empty_caches() -> None:
        empty(used)
        calls()

    works = [work for work, _most in peers.values()]
    ours, *times = (
        time / _INPUTS for time in fastest(from_empty_caches, *works, rounds=15, seconds=0.001)
    )
    for (peer, (_work, most)), time in zip(peers.items(), times, strict=True):
        yield Row(f"`{rule.name}`", ours, peer, time, most)
    if not peers:
        yield Row(f"`{rule.name}`", ours, "", 0, None)


def rows() -> Iterator[Row]:
    """A contest is timed in `battles`."""
    for name in ("battlemist", "steine"):
        pack = open_pack(ROOT / "rules" / name).pack
        assert pack
        for rule in pack.rules.values():
            if rule.heading and not any(isinstance(part, f.Contest) for part in rule.body):
                yield from _rows(pack, rule, import_module(name))
