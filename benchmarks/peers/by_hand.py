"""Rules as a programmer would plainly write them, with the same checks, values and records."""

from battlemist import (
    BANK_RATE,
    BASE_VOTES,
    CARDS_PER_ROUND,
    CITIES_FOR_CITY_RATE,
    CITY_RATE,
    COST,
    HAND_LIMIT,
    HEALING_PER_ROUND,
    HEROES_PER_ROUND,
    SETTLEMENT_UPKEEP,
    STAR_TABLE,
    UNIT_UPKEEP,
    UNITS_FOR_CONTROL,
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


def votes(cities: int) -> int:
    if not (type(cities) is int and 0 <= cities <= 99):
        raise ValueError("cities")
    return BASE_VOTES + cities * VOTES_PER_CITY


def cards_to_draw(hand: int) -> int:
    if not (type(hand) is int and 0 <= hand <= 99):
        raise ValueError("hand")
    return min(CARDS_PER_ROUND, max(HAND_LIMIT - hand, 0))


def controls(own: int, enemy: int, homeland: bool) -> bool:
    if not (type(own) is int and 0 <= own <= 99 and type(enemy) is int and 0 <= enemy <= 99):
        raise ValueError("units")
    if type(homeland) is not bool:
        raise ValueError("homeland")
    return own >= UNITS_FOR_CONTROL or (homeland and enemy == 0)


def heal(life: int, full: int, homeland: bool) -> int:
    if not (type(life) is int and 1 <= life <= 99 and type(full) is int and 1 <= full <= 99):
        raise ValueError("life")
    if type(homeland) is not bool:
        raise ValueError("homeland")
    if life > full:
        raise ValueError("more_than_full_life")
    return min(life + HEALING_PER_ROUND, full) if homeland else life


def trade_rate(cities: int) -> int:
    if not (type(cities) is int and 0 <= cities <= 99):
        raise ValueError("cities")
    return CITY_RATE if cities >= CITIES_FOR_CITY_RATE else BANK_RATE


def bank_price(wanted: int, cities: int) -> int:
    if not (type(wanted) is int and 0 <= wanted <= 99):
        raise ValueError("wanted")
    return wanted * trade_rate(cities)


def must_retreat(start: int, lost: int) -> bool:
    if not (type(start) is int and 0 <= start <= 9999 and type(lost) is int and 0 <= lost <= 9999):
        raise ValueError("points")
    if lost > start:
        raise ValueError("more_than_fielded")
    return lost > RETREAT_SHARE * start


def star_price(owned: int) -> Resources:
    if not (type(owned) is int and 0 <= owned <= 99):
        raise ValueError("owned")
    if owned not in STAR_TABLE:
        raise ValueError("no_star_price")
    price = STAR_TABLE[owned]
    return Resources(price, price, price)


def _check_counts(counts: tuple[int, ...], kind: type) -> None:
    if type(counts) is not kind:
        raise ValueError("counts")
    for count in counts:
        if not (type(count) is int and 0 <= count <= 99):
            raise ValueError("count")


def upkeep(army: Army, towns: int) -> Resources:
    _check_counts(army, Army)
    if not (type(towns) is int and 0 <= towns <= 99):
        raise ValueError("towns")
    grain, wood, iron = SETTLEMENT_UPKEEP * towns
    for unit, count in zip(Unit, army, strict=False):
        price = UNIT_UPKEEP[unit]
        grain += price.grain * count
        wood += price.wood * count
        iron += price.iron * count
    return Resources(grain, wood, iron)


def purchase_cost(order: Order) -> Resources:
    _check_counts(order, Order)
    if order.hero > HEROES_PER_ROUND:
        raise ValueError("too_many_heroes")
    grain = wood = iron = 0
    for item, count in zip(Purchase, order, strict=False):
        price = COST[item]
        grain += price.grain * count
        wood += price.wood * count
        iron += price.iron * count
    return Resources(grain, wood, iron)


def loot(melee: bool, victim: int, victor: int) -> Loot:
    if not (type(victim) is int and 0 <= victim <= 9 and type(victor) is int and 0 <= victor <= 9):
        raise ValueError("stones")
    if type(melee) is not bool:
        raise ValueError("melee")
    if victim > CARRY_LIMIT or victor > CARRY_LIMIT:
        raise ValueError("too_many_stones")
    taken = min(victim, LOOT_LIMIT, CARRY_LIMIT - victor) if melee else 0
    return Loot(taken, victim - taken)


def _points(own: Standing, other: Standing) -> int:
    points = VICTORY_POINTS[Goal.LEADER_KILLED] if own.killed_leader else 0
    if own.carried + own.saved > other.carried + other.saved:
        points += VICTORY_POINTS[Goal.MOST_STONES]
    if other.saved == 0 and (other.retreated or not RETREAT_REQUIRED):
        points += VICTORY_POINTS[Goal.NONE_SAVED]
    return points


def score(first: Standing, second: Standing) -> Score:
    for side in first, second:
        if type(side) is not Standing:
            raise ValueError("standing")
        if not (type(side.carried) is int and 0 <= side.carried <= 99):
            raise ValueError("carried")
        if not (type(side.saved) is int and 0 <= side.saved <= 99):
            raise ValueError("saved")
        if type(side.retreated) is not bool or type(side.killed_leader) is not bool:
            raise ValueError("yes or no")
    ours, theirs = _points(first, second), _points(second, first)
    winner = Winner.FIRST if ours > theirs else Winner.SECOND if theirs > ours else Winner.NOBODY
    return Score(ours, theirs, winner)
