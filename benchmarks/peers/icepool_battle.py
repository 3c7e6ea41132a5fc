"""Battlemist's battle with the practice card, written for icepool.

Each side's results are dice that are cached by its state, and the joint state is mapped one step
at a time, so that equal states merge between steps.
"""

from functools import cache, partial
from typing import Any

from icepool import Die, Vector, d10, map

Counts = tuple[int, int, int]
Side = tuple[Counts, Counts, int]
"""Active and routed footmen, archers and cavalry, and the recent kills up to 2."""

_STRENGTH = ((6, 9), (7, 9), (5, 8))
_FIGHTS = ((1, 2, (0, 2, 1)), (2, 2, (2, 0, 1)), (0, 3, (0, 1, 2)))
_RALLY = d10.map(lambda rolled: max(0, (rolled - 3) // 2))


@cache
def _rallied(side: Side) -> Any:
    def returned(amount: int) -> Side:
        active, routed = list(side[0]), list(side[1])
        for kind in range(3):
            moved = min(amount, routed[kind])
            active[kind], routed[kind], amount = (
                active[kind] + moved,
                routed[kind] - moved,
                amount - moved,
            )
        if side[2] >= 2 and not active[0]:
            active, routed = [0, 0, 0], [a + r for a, r in zip(active, routed, strict=True)]
        return (active[0], active[1], active[2]), (routed[0], routed[1], routed[2]), 0

    return _RALLY.map(returned).simplify()


@cache
def _hits(kind: int, fighters: int, bonus: int) -> Any:
    rout, kill = _STRENGTH[kind]
    one = (d10 + bonus).map(lambda r: Vector((int(r >= kill), int(rout <= r < kill))))
    return (fighters @ one).simplify() if fighters else Die([Vector((0, 0))])


@cache
def _struck(side: Side, order: Counts, kind: int, fighters: int, bonus: int) -> Any:
    def after(hits: Any) -> Side:
        active, routed, killed = list(side[0]), list(side[1]), side[2]
        for is_kill in [True] * hits[0] + [False] * hits[1]:
            exposed = active if any(active) else routed
            for victim in order:
                if exposed[victim]:
                    exposed[victim] -= 1
                    if is_kill or exposed is routed:
                        killed += 1
                    else:
                        routed[victim] += 1
                    break
        return (active[0], active[1], active[2]), (routed[0], routed[1], routed[2]), min(killed, 2)

    return _hits(kind, fighters, bonus).map(after, star=False).simplify()


def _rally(state: Any) -> Any:
    winner, first, second = state
    if winner:
        return state
    if not (any(first[0]) and any(second[0])):
        return "attacker" if any(first[0]) else "defender" if any(second[0]) else "nobody", (), ()
    return "", _rallied(first), _rallied(second)


def _fight(kind: int, cap: int, order: Counts, bonus: int, state: Any) -> Any:
    winner, first, second = state
    if winner:
        return state
    return (
        "",
        _struck(first, order, kind, min(cap, second[0][kind]), bonus),
        _struck(second, order, kind, min(cap, first[0][kind]), 0),
    )


def winners(army: Counts, bonus: int, rounds: int) -> dict[str, float]:
    """The share that is still undecided is under the empty name."""
    side: Side = army, (0, 0, 0), 0
    states: Any = Die([("", side, side)])
    for _round in range(rounds):
        states = map(_rally, states, star=False)
        for fight in _FIGHTS:
            states = map(partial(_fight, *fight, bonus), states, star=False)
    ends = map(_rally, states, star=False).marginals[0]
    return {winner: float(ends.probability(winner)) for winner in ends.outcomes()}
