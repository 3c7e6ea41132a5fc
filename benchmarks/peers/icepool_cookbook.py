"""The cookbook's rules that roll or draw, as one would write them with icepool."""

from typing import Any

import icepool
from icepool import Deck, Die, Vector

_MOST_EXPLOSIONS = 15
_MODIFIERS = {-2: 1, -1: 5, 0: 6, 1: 5, 2: 1}
_SET_POINTS = (0, 1, 3, 6, 10, 15)
_FINDS = {**dict.fromkeys((1, 2), "dust"), **dict.fromkeys((3, 4), "coins"), 5: "potion"}


def d(sides: int) -> Any:
    """A new one, since icepool keeps earlier results on its dice."""
    return Die(range(1, sides + 1))


def advantage(bonus: int) -> Any:
    return d(20).highest(2) + bonus


def wild_die(sides: int) -> Any:
    return icepool.highest(*(d(n).explode(depth=_MOST_EXPLOSIONS) for n in (sides, 6)))


def volley(attacks: int, hit_on: int, wound_on: int, save_on: int) -> Any:
    hit = d(6).reroll([1], depth=1) >= hit_on
    return attacks @ (hit & (d(6) >= wound_on) & (d(6) < save_on))


def edge_roll(pool: int) -> Any:
    return pool @ Die([0, 0, 0, 0, 1, 1 + icepool.Again], again_depth=_MOST_EXPLOSIONS, again_end=0)


def symbol_attack(pool: int, armour: int) -> Any:
    die = Die([Vector(face) for face in ((0, 0), (1, 0), (1, 0), (0, 1), (2, 0), (1, 1))])
    return (pool @ die).map(lambda hits, surges: max(hits + surges // 2 - armour, 0), star=True)


def opening_hand(wanted: int, others: int, size: int) -> Any:
    return Deck({1: wanted, 0: others}).deal(size).sum()


def two_hands(wanted: int, others: int, size: int) -> Any:
    def second(held: int) -> Any:
        return held > 0 and opening_hand(wanted - held, others - size + held, size) > 0

    return opening_hand(wanted, others, size).map(second)


def modified_attack(attack: int, advantage: bool) -> Any:
    return attack + Deck(_MODIFIERS).deal(1 + advantage).highest(1).sum()


def dig() -> Any:
    def points(finds: tuple[str, ...]) -> int:
        kinds = set(finds)
        return sum(_SET_POINTS[finds.count(kind)] for kind in kinds) + 7 * (len(kinds) == 4)

    deck = Deck({"coin": 12, "mask": 8, "urn": 6, "scroll": 4})
    return deck.deal(5).expand().map(points, star=False)


def pull_chip(bag: dict[str, int]) -> Any:
    return Die(bag).map(lambda chip: (chip, tuple(n - (kind == chip) for kind, n in bag.items())))


def weapon_damage(weapon: str) -> Any:
    assert weapon == "flail"
    return (d(3) @ (d(6) >= 4)) @ (d(3) + 1)


def start_player(players: int) -> Any:
    def after(best: int, seat: int, face: int, *, own: int) -> tuple[int, int]:
        return (face, own) if face > best else (best, seat)

    leader: Any = Die([(0, 0)])
    for own in range(1, players + 1):
        leader = leader.map(after, d(6), star=True, own=own)
    return leader.marginals[1]


def search_room() -> Any:
    def find(tens: int, ones: int) -> str:
        return _FINDS.get(tens, "relic" if ones == 6 else "trap")

    return icepool.map(find, d(6), d(6))


def reaction(charm: int) -> Any:
    def mood(total: int) -> str:
        return ("hostile", "wary", "neutral", "friendly")[(total > 3) + (total > 6) + (total > 9)]

    return (2 @ d(6) + charm).map(mood)


def death_saves() -> Any:
    def step(successes: int, failures: int, save: int) -> tuple[int, int]:
        if successes >= 3 or failures >= 3:
            return successes, failures
        if save == 20:
            return 9, 0
        return (successes + 1, failures) if save >= 10 else (successes, failures + 1 + (save == 1))

    ends = Die([(0, 0)]).map(step, d(20), star=True, repeat=5)
    return ends.map(lambda successes, _: {9: "revived", 3: "stable"}.get(successes, "dead"))


def push_your_luck(stop_at: int) -> Any:
    def step(total: int, face: int) -> int:
        return total if not 0 <= total < stop_at else -1 if face == 1 else total + face

    return Die([0]).map(step, d(6), repeat=(stop_at + 1) // 2).map({-1: 0})


def border_battle(attackers: int, defenders: int) -> Any:
    def losses(mine: tuple[int, ...], theirs: tuple[int, ...]) -> tuple[int, int]:
        wins = [m > t for m, t in zip(mine[::-1], theirs[::-1], strict=False)]
        return wins.count(False), wins.count(True)

    throws = {
        (a, b): icepool.map(losses, d(6).pool(a), d(6).pool(b), star=False)
        for a in (1, 2, 3)
        for b in (1, 2)
    }

    def step(a: int, b: int) -> Any:
        if not (a and b):
            return a, b
        return throws[min(a, 3), min(b, 2)].map(lambda mine, theirs: (a - mine, b - theirs))

    ends = Die([(attackers, defenders)]).map(step, star=True, repeat=attackers + defenders)
    return ends.map(lambda a, _: "attacker" if a else "defender")


def short_fight(challenger: int, holder: int) -> Any:
    def step(a: int, b: int, rounds: int, dealt: int, taken: int) -> tuple[int, int, int]:
        if not (a and b):
            return a, b, rounds
        return max(a - taken, 0), max(b - dealt - 2 * (rounds == 0), 0), rounds + 1

    ends = Die([(challenger, holder, 0)]).map(step, d(6), d(6), star=True, repeat=3)
    return ends.map(lambda a, b, rounds: (a - b, rounds))
