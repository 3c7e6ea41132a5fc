"""The same rules for zen-engine, without input checks and with the values written in."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import zen

import battlemist as b
import steine as s

Evaluate = Callable[[dict[str, Any]], Any]


def _priced(prices: Mapping[str, b.Resources]) -> str:
    sums = (
        " + ".join(
            f"{price[position]} * {name}" for name, price in prices.items() if price[position]
        )
        for position in range(len(b.Resource))
    )
    return f"[{', '.join(terms or '0' for terms in sums)}]"


def _points(own: str, other: str) -> str:
    most, none_saved, leader = (s.VICTORY_POINTS[goal] for goal in s.Goal)
    retreat = f" and retreated{other}" if s.RETREAT_REQUIRED else ""
    return (
        f"((carried{own} + saved{own} > carried{other} + saved{other} ? {most} : 0)"
        f" + (saved{other} == 0{retreat} ? {none_saved} : 0) + (killed{own} ? {leader} : 0))"
    )


_STAR = "".join(f"owned == {n} ? [{p}, {p}, {p}] : " for n, p in b.STAR_TABLE.items()) + "null"
_TAKEN = f"(melee ? min([victim, {s.LOOT_LIMIT}, {s.CARRY_LIMIT} - victor]) : 0)"
_EXPRESSIONS = {
    "star_price": _STAR,
    "votes": f"{b.BASE_VOTES} + cities * {b.VOTES_PER_CITY}",
    "trade_rate": f"cities >= {b.CITIES_FOR_CITY_RATE} ? {b.CITY_RATE} : {b.BANK_RATE}",
    "must_retreat": f"lost * {s.RETREAT_SHARE.denominator} > start * {s.RETREAT_SHARE.numerator}",
    "upkeep": _priced(
        {**{str(k): v for k, v in b.UNIT_UPKEEP.items()}, "towns": b.SETTLEMENT_UPKEEP}
    ),
    "purchase_cost": _priced({str(item): price for item, price in b.COST.items()}),
    "loot": f"[{_TAKEN}, victim - {_TAKEN}]",
    # One assignment each saves working the points out again for the winner.
    "score": f"a = {_points('1', '2')}; b = {_points('2', '1')}; "
    "[a, b, a > b ? 'first' : b > a ? 'second' : 'nobody']",
}


def expression(rule: str) -> Evaluate:
    return zen.compile_expression(_EXPRESSIONS[rule]).evaluate


def decision(rule: str) -> Evaluate:
    """The smallest graph, made once: input, one node, output. It answers in `result.value`."""
    content = {"expressions": [{"id": "e", "key": "value", "value": _EXPRESSIONS[rule]}]}
    nodes: Sequence[dict[str, object]] = (
        {"id": "in", "name": "in", "type": "inputNode"},
        {"id": "rule", "name": "rule", "type": "expressionNode", "content": content},
        {"id": "out", "name": "out", "type": "outputNode"},
    )
    edges = [{"id": a, "sourceId": a, "targetId": z} for a, z in (("in", "rule"), ("rule", "out"))]
    return zen.ZenEngine().create_decision(json.dumps({"nodes": nodes, "edges": edges})).evaluate
