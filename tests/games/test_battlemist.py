"""Battles through Battlemist's generated code: one played by hand, and many against exact odds."""

import json
from collections import Counter
from math import sqrt

import pytest

from packs import checked
from regelwerk.compiler.pipeline import open_pack
from regelwerk.play.rules.game import Game
from regelwerk.resources import SHIPPED_PACKS

# The tests lay these over the pack, so that an editor's change of a value cannot break them.
PINNED_VALUES = {
    "combat_die": "d10",
    "rally_table": {"1-4": 0, "5-6": 1, "7-8": 2, "9-10": 3},
    "overrun_losses": 2,
    "settlement_bonus": {"none": 0, "town": 1, "city": 2},
    "fights.archers.cap": 2,
    "fights.archers.losses": "others_first",
    "fights.cavalry.cap": 2,
    "fights.cavalry.losses": "same_first",
    "fights.melee.cap": 3,
    "fights.melee.losses": "anywhere",
    "cards.practice.footman": {"rout": 6, "kill": 9},
    "cards.practice.archer": {"rout": 7, "kill": 9},
    "cards.practice.cavalry": {"rout": 5, "kill": 8},
    "cards.practice.monster": {"rout": 4, "kill": 7},
}
PINNED_LISTS = {
    "step_order": ["rally", "overrun", "archers", "cavalry", "melee"],
    "loss_order": ["footman", "archer", "cavalry", "monster"],
    "fights.archers.fighters": ["archer"],
    "fights.cavalry.fighters": ["cavalry"],
    "fights.melee.fighters": ["monster", "footman"],
}

BATTLES = 20_000
MIXED = {"footman": 1, "archer": 1, "cavalry": 1}
LARGER = {"footman": 2, "archer": 1, "cavalry": 1}
# Attacker, defender, settlement, and the chances that attacker, defender and nobody win.
EXACT_ODDS = [
    ({"footman": 1}, {"footman": 1}, "none", (1 / 3, 1 / 3, 1 / 3)),
    ({"archer": 2}, {"cavalry": 1, "monster": 1}, "none", (0.46750033, 0.53249967, 0)),
    (MIXED, MIXED, "none", (0.489864868, 0.489864868, 0.020270264)),
    (LARGER, LARGER, "town", (0.334151996, 0.649207742, 0.016640262)),
]


@pytest.fixture(scope="module")
def game():
    pack = open_pack(SHIPPED_PACKS / "battlemist").pack
    known = {member for members in PINNED_LISTS.values() for member in members}
    values = dict(PINNED_VALUES)
    for path, members in PINNED_LISTS.items():
        added_by_editors = [m for m in pack.declared.cells[path].data if m not in known]
        values[path] = members + added_by_editors
    house_rule = json.dumps({"label": "Pinned", "values": values}).encode()
    contents = {**pack.files.contents, "house-rules/pinned.yaml": house_rule}
    return Game(checked(pack.files._replace(contents=contents), "pinned")).module


def take_hits_by_choice(game, side, step, hits, choose):
    for hit in game.Hit:
        for _ in range(getattr(hits, hit)):
            if choices := game.loss_choices(side, step):
                side = game.take_hit(side, step, hit, choose(choices))
    return side


def play(game, sides, dice, choose):
    """What a program at the table does: it asks `choose` which unit takes each hit."""
    while not any(game.is_out(side) for side in sides):
        for step in game.STEP_ORDER:
            if step == "rally":
                sides = [game.rally(side, dice) for side in sides]
            elif step == "overrun":
                sides = [game.overrun(side) for side in sides]
            else:
                dealt = [game.strike(side, step, dice) for side in sides]
                sides = [
                    take_hits_by_choice(game, side, step, hits, choose)
                    for side, hits in zip(sides, reversed(dealt), strict=True)
                ]
        sides = [game.end_round(side) for side in sides]
    return sides


def line_up(game, attacker, defender, settlement):
    bonus = game.defence_bonus(game.Settlement(settlement), homeland=False)
    return [
        game.enter_battle(game.Army(**attacker), game.Card.PRACTICE, 0),
        game.enter_battle(game.Army(**defender), game.Card.PRACTICE, bonus),
    ]


def battle(game, attacker, defender, settlement, dice):
    armies, card = (game.Army(**attacker), game.Army(**defender)), game.Card.PRACTICE
    return game.battle(*armies, card, card, game.Settlement(settlement), False, dice)


def test_players_choose_their_losses_step_by_step(game):
    offered = []

    def spare_the_footmen(choices):
        offered.append(list(choices))
        return choices[-1]

    faces = [
        *(9, 1),  # archers: the defender gives up his cavalry, so it never charges
        *(1, 5),  # melee: the town lifts the 5 to a rout, and the attacker's archer flees
        4,  # rally: the archer stays away
        6,  # archers: the defender's 7 routs the last attacker
        8,  # melee: the defender's 9 kills one of the routed
    ]
    sides = line_up(game, {"footman": 1, "archer": 1}, MIXED, "town")
    with game.ScriptedDice(faces) as dice:
        attackers, defenders = play(game, sides, dice, spare_the_footmen)

    assert offered == [
        ["footman", "cavalry"],
        ["footman", "archer"],
        ["footman"],
        ["footman", "archer"],
    ]
    assert game.battle_winner(attackers, defenders) == "defender"
    assert (attackers.active, attackers.routed) == (game.Army(), game.Army(footman=1))
    assert (defenders.active, defenders.routed) == (game.Army(footman=1, archer=1), game.Army())


def test_a_player_cannot_choose_a_protected_unit(game):
    _, defenders = line_up(game, MIXED, MIXED, "none")
    with pytest.raises(game.Refusal) as refusal:
        game.take_hit(defenders, game.Step.CAVALRY, game.Hit.KILL, game.Unit.FOOTMAN)
    assert refusal.value.reason == "loss_not_allowed"


def test_always_taking_the_first_choice_is_the_whole_battle(game):
    armies = {"footman": 3, "archer": 2, "cavalry": 2}, {**LARGER, "monster": 2}, "town"
    for seed in range(200):
        whole = battle(game, *armies, game.SeededDice(seed))
        sides = play(game, line_up(game, *armies), game.SeededDice(seed), lambda c: c[0])
        assert game.battle_winner(*sides) == whole.winner
        assert [(side.active, side.routed) for side in sides] == [whole.attacker, whole.defender]


@pytest.mark.parametrize(("attacker", "defender", "settlement", "chances"), EXACT_ODDS)
def test_seeded_battles_agree_with_the_exact_odds(game, attacker, defender, settlement, chances):
    dice = game.SeededDice(1)
    wins = Counter(
        battle(game, attacker, defender, settlement, dice).winner for _ in range(BATTLES)
    )
    for winner, chance in zip(("attacker", "defender", "nobody"), chances, strict=True):
        standard_error = sqrt(chance * (1 - chance) / BATTLES)
        assert abs(wins[winner] / BATTLES - chance) <= 4 * standard_error, winner
