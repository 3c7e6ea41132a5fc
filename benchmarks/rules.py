"""Rules without dice, on varied inputs. Every peer gets its inputs ready-made, in its own form."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import starmap
from random import Random
from typing import Any, NamedTuple

import battlemist as b
import steine as s
from benchmarks.peers import by_hand, openfisca_rules, zen_rules
from benchmarks.timing import Row, fastest

_INPUTS = 500
_random = Random(1)


class _Case(NamedTuple):
    kind: str
    rule: Callable[..., Any]
    names: str
    """What the engines call the inputs, with records spread into their fields."""
    draw: Callable[[], tuple[object, ...]]


def _upto(most: int) -> int:
    return _random.randint(0, most)


def _flip() -> bool:
    return _random.random() < 0.5


def _standing() -> s.Standing:
    return s.Standing(_upto(6), _upto(2), _flip(), _flip())


_CASES = (
    _Case("Table", b.star_price, "owned", lambda: (_random.choice([*b.STAR_TABLE]),)),
    _Case("Arithmetic", b.votes, "cities", lambda: (_upto(20),)),
    _Case("Arithmetic", b.trade_rate, "cities", lambda: (_upto(4),)),
    _Case("Arithmetic", s.must_retreat, "start lost", lambda: (1000 + _upto(500), _upto(1000))),
    _Case(
        "Record",
        b.upkeep,
        "footman archer cavalry monster towns",
        lambda: (b.Army(_upto(20), _upto(20), _upto(20), _upto(3)), _upto(9)),
    ),
    _Case(
        "Record",
        b.purchase_cost,
        " ".join(b.Purchase),
        lambda: (
            b.Order(_upto(9), _upto(9), _upto(9), _upto(b.HEROES_PER_ROUND), _upto(3), _upto(3)),
        ),
    ),
    _Case(
        "Record",
        s.loot,
        "melee victim victor",
        lambda: (_flip(), _upto(s.CARRY_LIMIT), _upto(s.CARRY_LIMIT)),
    ),
    _Case(
        "Record",
        s.score,
        "carried1 saved1 retreated1 killed1 carried2 saved2 retreated2 killed2",
        lambda: (_standing(), _standing()),
    ),
)


def _spread(values: Sequence[object]) -> list[object]:
    return [x for value in values for x in (value if isinstance(value, tuple | list) else [value])]


def _over(
    function: Callable[..., object], inputs: Sequence[Sequence[object]]
) -> Callable[[], object]:
    """The loop runs in C, so that it adds next to nothing to either side."""
    return lambda: deque(starmap(function, inputs), maxlen=0)


def _rows(case: _Case) -> Iterator[Row]:
    name, names = case.rule.__name__, case.names.split()
    inputs = [case.draw() for _ in range(_INPUTS)]
    named = [(dict(zip(names, _spread(given), strict=True)),) for given in inputs]
    hand, expression = getattr(by_hand, name), zen_rules.expression(name)
    decision = zen_rules.decision(name)
    peers = {
        "by hand": (_over(hand, inputs), 1.2),
        "zen-engine expression": (_over(expression, named), 1 / 2),
        "zen-engine decision": (_over(decision, named), 1 / 300),
    }
    fisca = openfisca_rules.scalar_call(name, names) if name in openfisca_rules.FORMULAS else None
    if fisca:
        peers["OpenFisca"] = _over(fisca, named), 1 / 300
    for given, (context,) in zip(inputs, named, strict=True):
        result = case.rule(*given)
        assert hand(*given) == result and type(hand(*given)) is type(result)
        for answer in (expression(context), decision(context)["result"]["value"]):
            assert _spread([answer]) == _spread([result])
        if fisca:
            numbers = fisca(context)
            assert numbers == _spread([result])[: len(numbers)]
    ours, *times = fastest(
        _over(case.rule, inputs), *(work for work, _ in peers.values()), rounds=25, seconds=0.004
    )
    for (peer, (_, most)), time in zip(peers.items(), times, strict=True):
        yield Row(f"{case.kind}: `{name}`", ours / _INPUTS, peer, time / _INPUTS, most)


def rows() -> Iterator[Row]:
    for case in _CASES:
        yield from _rows(case)
