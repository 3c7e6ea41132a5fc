"""Rules as a careful programmer would write them for speed, with the same checks and records.

The values come from the games and are put into their quickest form once, on import.
"""

from battlemist import (
    BANK_RATE,
    BASE_VOTES,
    CITIES_FOR_CITY_RATE,
    CITY_RATE,
    COST,
    HEROES_PER_ROUND,
    SETTLEMENT_UPKEEP,
    STAR_TABLE,
    UNIT_UPKEEP,
    VOTES_PER_CITY,
    Army,
    Order,
    Purchase,
    Resources,
    Unit,
)
from steine import (
    CARRY_LIMIT,
    LOOT_LIMIT,
    RETREAT_REQUIRED,
    RETREAT_SHARE,
    VICTORY_POINTS,
    Goal,
    Loot,
    Score,
    Standing,
    Winner,
)

_new = tuple.__new__
_STAR_PRICES = {owned: Resources(price, price, price) for owned, price in STAR_TABLE.items()}
_UPKEEP = (*(n for unit in Unit for n in UNIT_UPKEEP[unit]), *SETTLEMENT_UPKEEP)
_COST = tuple(n for item in Purchase for n in COST[item])
_SHARE_ABOVE, _SHARE_BELOW = RETREAT_SHARE.as_integer_ratio()
_MOST_STONES, _NONE_SAVED, _LEADER_KILLED = (VICTORY_POINTS[goal] for goal in Goal)
_FIRST, _SECOND, _NOBODY = Winner.FIRST, Winner.SECOND, Winner.NOBODY


def star_price(owned: int) -> Resources:
    if not (type(owned) is int and 0 <= owned <= 99):
        raise ValueError("owned")
    if owned not in _STAR_PRICES:
        raise ValueError("no_star_price")
    return _STAR_PRICES[owned]


def votes(cities: int) -> int:
    if not (type(cities) is int and 0 <= cities <= 99):
        raise ValueError("cities")
    return BASE_VOTES + cities * VOTES_PER_CITY


def trade_rate(cities: int) -> int:
    if not (type(cities) is int and 0 <= cities <= 99):
        raise ValueError("cities")
    return CITY_RATE if cities >= CITIES_FOR_CITY_RATE else BANK_RATE


def must_retreat(start: int, lost: int) -> bool:
    if not (type(start) is int and 0 <= start <= 9999 and type(lost) is int and 0 <= lost <= 9999):
        raise ValueError("points")
    if lost > start:
        raise ValueError("more_than_fielded")
    return lost * _SHARE_BELOW > start * _SHARE_ABOVE


def upkeep(army: Army, towns: int) -> Resources:
    if type(army) is not Army:
        raise ValueError("army")
    foot, bows, horse, monsters = army
    if not (
        type(foot) is int and 0 <= foot <= 99
        and type(bows) is int and 0 <= bows <= 99
        and type(horse) is int and 0 <= horse <= 99
        and type(monsters) is int and 0 <= monsters <= 99
        and type(towns) is int and 0 <= towns <= 99
    ):  # fmt: skip
        raise ValueError("count")
    g1, w1, i1, g2, w2, i2, g3, w3, i3, g4, w4, i4, g5, w5, i5 = _UPKEEP
    grain = g1 * foot + g2 * bows + g3 * horse + g4 * monsters + g5 * towns
    wood = w1 * foot + w2 * bows + w3 * horse + w4 * monsters + w5 * towns
    iron = i1 * foot + i2 * bows + i3 * horse + i4 * monsters + i5 * towns
    return _new(Resources, (grain, wood, iron))


def purchase_cost(order: Order) -> Resources:
    if type(order) is not Order:
        raise ValueError("order")
    foot, bows, horse, heroes, towns, cities = order
    if not (
        type(foot) is int and 0 <= foot <= 99
        and type(bows) is int and 0 <= bows <= 99
        and type(horse) is int and 0 <= horse <= 99
        and type(heroes) is int and 0 <= heroes <= 99
        and type(towns) is int and 0 <= towns <= 99
        and type(cities) is int and 0 <= cities <= 99
    ):  # fmt: skip
        raise ValueError("count")
    if heroes > HEROES_PER_ROUND:
        raise ValueError("too_many_heroes")
    g1, w1, i1, g2, w2, i2, g3, w3, i3, g4, w4, i4, g5, w5, i5, g6, w6, i6 = _COST
    grain = g1 * foot + g2 * bows + g3 * horse + g4 * heroes + g5 * towns + g6 * cities
    wood = w1 * foot + w2 * bows + w3 * horse + w4 * heroes + w5 * towns + w6 * cities
    iron = i1 * foot + i2 * bows + i3 * horse + i4 * heroes + i5 * towns + i6 * cities
    return _new(Resources, (grain, wood, iron))


def loot(melee: bool, victim: int, victor: int) -> Loot:
    if not (
        type(melee) is bool
        and type(victim) is int and 0 <= victim <= 9
        and type(victor) is int and 0 <= victor <= 9
    ):  # fmt: skip
        raise ValueError("input")
    if victim > CARRY_LIMIT or victor > CARRY_LIMIT:
        raise ValueError("too_many_stones")
    taken = 0
    if melee:
        taken = victim if victim < LOOT_LIMIT else LOOT_LIMIT
        if taken > CARRY_LIMIT - victor:
            taken = CARRY_LIMIT - victor
    return _new(Loot, (taken, victim - taken))


def score(first: Standing, second: Standing) -> Score:
    if type(first) is not Standing or type(second) is not Standing:
        raise ValueError("standing")
    carried1, saved1, retreated1, killed1 = first
    carried2, saved2, retreated2, killed2 = second
    if not (
        type(carried1) is int and 0 <= carried1 <= 99
        and type(saved1) is int and 0 <= saved1 <= 99
        and type(carried2) is int and 0 <= carried2 <= 99
        and type(saved2) is int and 0 <= saved2 <= 99
        and type(retreated1) is bool and type(killed1) is bool
        and type(retreated2) is bool and type(killed2) is bool
    ):  # fmt: skip
        raise ValueError("field")
    points1, points2 = _LEADER_KILLED if killed1 else 0, _LEADER_KILLED if killed2 else 0
    lead = carried1 + saved1 - carried2 - saved2
    if lead > 0:
        points1 += _MOST_STONES
    elif lead < 0:
        points2 += _MOST_STONES
    if not saved2 and (retreated2 or not RETREAT_REQUIRED):
        points1 += _NONE_SAVED
    if not saved1 and (retreated1 or not RETREAT_REQUIRED):
        points2 += _NONE_SAVED
    winner = _FIRST if points1 > points2 else _SECOND if points2 > points1 else _NOBODY
    return _new(Score, (points1, points2, winner))
