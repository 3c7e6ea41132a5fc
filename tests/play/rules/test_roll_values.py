"""Rolls such as 2d6+1 in cells, fields and inputs."""

import copy
import json
import pickle
import re
from fractions import Fraction
from itertools import product

import pytest

from packs import checked, errors, pack_files
from play.odds.asked import chances
from regelwerk.compiler.advise.stale_numbers import find_stale_numbers
from regelwerk.model.rolls import typed_roll
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.explanations.outline import tell
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question
from regelwerk.play.rules.game import Game
from regelwerk.wording.describer import Describer

TOPIC = """
types:
  Gun: {label: Gun, choice: {a: A, b: B, c: C}}
  Weapon: {label: Weapon, fields: {damage: {label: Damage, type: roll 0..12, default: 1}}}
values:
  harm: {label: Harm, by: {g: Gun}, type: roll, rows: {a: 2W6 - 1, b: D3, c: 2}}
text:
  guns: {label: Guns, text: "{harm.a}, {harm.b}, {harm.c}"}
"""
RULES = """
rule shoot(gun: Gun) -> 1..11: give roll harm[gun]
rule burst(shots: 0..3, damage: roll 0..12) -> 0..36: give roll shots of damage
rule strike(weapon: Weapon) -> 0..12: give roll weapon.damage
rule arm(gun: Gun) -> Weapon: give Weapon(damage: harm[gun])
"""


@pytest.fixture(scope="module")
def pack():
    return checked(pack_files(TOPIC, RULES))


def test_it_prints_as_a_roll(pack):
    assert pack.wording["en"]["passage.guns.text"] == "2d6−1, d3, 2"


def test_the_odds_are_those_of_its_dice(pack):
    totals = [sum(faces) + 2 for faces in product((1, 2, 3), repeat=4)]
    odds = Calculator(pack).odds(Question("burst", {"shots": 2, "damage": "2d3+1"}))
    assert chances(odds) == {total: Fraction(totals.count(total), 81) for total in totals}
    assert chances(Calculator(pack).odds(Question("shoot", {"gun": "c"}))) == {2: 1}


def test_the_explanation_shows_the_bonus(pack):
    explanation = explain(pack, "shoot", {"gun": "a"}, dice=[3, 4])
    lines = [line.text for line in tell(explanation, Describer(pack, "de"))]
    assert explanation.outcome.result == 6
    assert any("2W6−1" in line and "3, 4" in line for line in lines), lines


def test_a_program_reads_and_writes_it(pack):
    game = Game(pack).module
    weapon = game.arm("a")
    roll = weapon.damage
    assert (roll.amount, roll.sides, roll.bonus, roll.lowest, roll.highest) == (2, 6, -1, 1, 11)
    assert json.dumps(game.to_json(weapon)) == '{"damage": "2d6-1"}'
    assert game.from_json(game.Weapon, {"damage": "2W6 - 1"}) == weapon
    assert game.strike({"damage": 5}, game.ScriptedDice([])) == 5
    assert pickle.loads(pickle.dumps(roll)).bonus == copy.deepcopy(roll).bonus == -1
    for wrong in ("3d6", "d6-2", "x", "", 1.0, True, None, "d1", "+2", "-", "1 2"):
        with pytest.raises(game.Refusal, match="must be a roll"):
            game.strike({"damage": wrong}, game.SeededDice(1))


def test_the_compiler_and_the_package_spell_alike(pack):
    for amount, die, bonus in product(("", "1", "12"), ("d6", "W10"), ("", "+0", " + 3", "-11")):
        typed = amount + die + bonus
        assert Game(pack).module.RollValue(typed) == typed_roll(typed).written()


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("-> 1..11", "-> 1..10", "result-out-of-range"),
        ("-> 1..11", "-> 2..11", "result-out-of-range"),
        ("0..36", "0..35", "result-out-of-range"),
        ("0..36", "1..36", "result-out-of-range"),
        (
            "roll weapon.damage",
            "(roll weapon.damage) - (roll weapon.damage)",
            "result-out-of-range",
        ),
        ("roll harm[gun]", "harm[gun]", "wrong-kind"),
        ("roll harm[gun]", "roll harm[gun] keep highest 1", "roll-only-adds-up"),
    ],
)
def test_a_fault_in_a_formula_is_found(old, new, code):
    assert [p.code for p in errors(pack_files(TOPIC, RULES.replace(old, new)))] == [code]


def test_a_roll_must_fit_the_field_that_it_goes_into():
    rules = re.search("rule arm.*", RULES)[0]
    (problem,) = errors(pack_files(TOPIC.replace("D3", "3d6"), rules))
    assert "3d6" in problem.cause.render("en")


@pytest.mark.parametrize("typed", ["2d", "d6*2", "d6+d3", "0d6", "0d0", "d1", "d66", "1.5", "+2"])
def test_what_is_no_roll_is_a_problem(typed):
    assert [p.code for p in errors(pack_files(TOPIC.replace("D3", typed)))] == ["not-a-roll"]


def test_a_column_of_dice_or_numbers_points_to_the_type():
    for kind in ("die", "0..9"):
        problems = errors(pack_files(TOPIC.replace("type: roll,", f"type: {kind},")))
        assert "type: roll" in problems[0].remedy.render("en")


def test_a_text_that_spells_out_a_changed_roll_is_named():
    topic = TOPIC.replace("{harm.a}, {harm.b}, {harm.c}", "It deals 2d6 - 1")
    before, after = (checked(pack_files(text)) for text in (topic, topic.replace("2W6 - 1", "d8")))
    (stale,) = find_stale_numbers(before, after)
    assert stale.wording == "It deals {harm.a}"
