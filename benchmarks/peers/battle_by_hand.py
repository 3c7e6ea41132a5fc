"""Battlemist's battle on lists that are changed in place. It rolls as `SeededDice` does."""

from collections.abc import Callable

from battlemist import (
    CARDS,
    COMBAT_DIE,
    FIGHTS,
    LOSS_ORDER,
    OVERRUN_LOSSES,
    RALLY_TABLE,
    STEP_ORDER,
    Army,
    BattleResult,
    Card,
    FightRules,
    LossRule,
    Step,
    Survivors,
    Unit,
    Winner,
)

Random = Callable[[], float]
_new = tuple.__new__
_POSITION = {unit: position for position, unit in enumerate(Unit)}
_LOSS_ORDER = [_POSITION[unit] for unit in LOSS_ORDER]
_RALLIED = [RALLY_TABLE[face] for face in COMBAT_DIE]
_FACES = len(COMBAT_DIE)


def _loss_order(fight: FightRules) -> list[int]:
    if fight.losses is LossRule.ANYWHERE:
        return _LOSS_ORDER
    goes_last = fight.losses is LossRule.OTHERS_FIRST
    order = sorted(LOSS_ORDER, key=lambda unit: (unit in fight.fighters) == goes_last)
    return [_POSITION[unit] for unit in order]


_FIGHTS = [
    (
        FIGHTS[step].cap,
        [_POSITION[unit] for unit in FIGHTS[step].fighters],
        _loss_order(FIGHTS[step]),
    )
    for step in STEP_ORDER
    if step in FIGHTS
]
_STRENGTHS = {card: [tuple(CARDS[card][unit]) for unit in Unit] for card in Card}
assert STEP_ORDER[:2] == (Step.RALLY, Step.OVERRUN) and tuple(range(1, _FACES + 1)) == COMBAT_DIE


def _rally(active: list[int], routed: list[int], returning: int) -> None:
    for unit in _LOSS_ORDER:
        while returning and routed[unit]:
            routed[unit] -= 1
            active[unit] += 1
            returning -= 1


def _flee(active: list[int], routed: list[int]) -> None:
    for unit in _LOSS_ORDER:
        routed[unit] += active[unit]
        active[unit] = 0


def _strike(
    active: list[int],
    cap: int,
    fighters: list[int],
    strengths: list[tuple[int, ...]],
    bonus: int,
    random: Random,
) -> tuple[int, int]:
    kills = routs = 0
    rolling: list[int] = []
    for unit in fighters:
        if active[unit]:
            rolling += [unit] * active[unit]
    del rolling[cap:]
    rolling.sort()
    for unit in rolling:
        result = int(random() * _FACES) + 1 + bonus
        rout, kill = strengths[unit]
        if result >= kill:
            kills += 1
        elif result >= rout:
            routs += 1
    return kills, routs


def _suffer(active: list[int], routed: list[int], kills: int, routs: int, order: list[int]) -> int:
    """Gives the number of the dead."""
    dead = 0
    for unit in order:
        while active[unit] and (kills or routs):
            active[unit] -= 1
            if kills:
                kills -= 1
                dead += 1
            else:
                routs -= 1
                routed[unit] += 1
    if left := kills + routs:
        for unit in order:
            while left and routed[unit]:
                routed[unit] -= 1
                left -= 1
                dead += 1
    return dead


def battle(attacker: Army, defender: Army, card: Card, bonus: int, random: Random) -> BattleResult:
    for army in (attacker, defender):
        for count in army:
            if not (type(count) is int and 0 <= count <= 99):
                raise ValueError("army")
    strengths = _STRENGTHS[card]
    active1, routed1, active2, routed2 = [*attacker], [0, 0, 0, 0], [*defender], [0, 0, 0, 0]
    dead1 = dead2 = 0
    while any(active1) and any(active2):
        if any(routed1) and (returning := _RALLIED[int(random() * _FACES)]):
            _rally(active1, routed1, returning)
        if any(routed2) and (returning := _RALLIED[int(random() * _FACES)]):
            _rally(active2, routed2, returning)
        if dead1 >= OVERRUN_LOSSES and not active1[0]:
            _flee(active1, routed1)
        if dead2 >= OVERRUN_LOSSES and not active2[0]:
            _flee(active2, routed2)
        dead1 = dead2 = 0
        for cap, fighters, order in _FIGHTS:
            kills1, routs1 = _strike(active1, cap, fighters, strengths, 0, random)
            kills2, routs2 = _strike(active2, cap, fighters, strengths, bonus, random)
            if kills2 or routs2:
                dead1 += _suffer(active1, routed1, kills2, routs2, order)
            if kills1 or routs1:
                dead2 += _suffer(active2, routed2, kills1, routs1, order)
    winner = Winner.ATTACKER if any(active1) else Winner.DEFENDER if any(active2) else Winner.NOBODY
    first = _new(Survivors, (_new(Army, active1), _new(Army, routed1)))
    second = _new(Survivors, (_new(Army, active2), _new(Army, routed2)))
    return _new(BattleResult, (winner, first, second))
