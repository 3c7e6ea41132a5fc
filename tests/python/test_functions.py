"""Generated functions follow their formulas, and their names and closures keep apart."""

import ast
import inspect

import pytest

TOPIC = """
types:
  Metal: {label: Metal, choice: {gold: Gold, iron: Iron, type: Type}}
  Ore: {label: Ore, choice: {gold: Gold, iron: Iron, tin: Tin}}
  Coin: {label: Coin, part_of: Metal, only: [gold, iron]}
  Vein: {label: Vein, part_of: Ore, only: [gold, iron]}
  Coins: {label: Coins, counts: Coin, each: 0..9}
  Veins: {label: Veins, counts: Vein, each: 0..9}
  Purse: {label: Purse, counts: Metal, each: 0..999}
values:
  worth:
    label: Worth
    by: {metal: Metal}
    type: Purse
    rows: {type: {gold: 1}, iron: {type: 2}, gold: {iron: 3}}
refusals: {too_low: Too low.}
"""
RULES = """
rule twice(n: 0..9) -> 0..18:
  give 2 * n

rule thrice(n: 0..9) -> 0..27:
  give 3 * n

rule hidden(twice: 0..9) -> 0..45:
  let thrice = thrice(twice)
  give thrice + twice(twice)

rule melted(coins: Coins) -> Purse:
  give sum of (coins[coin] * worth[coin] for each coin in Coin)

rule paid(coins: Coins) -> list of Coin:
  give coin for each coin in coins

rule mined(veins: Veins) -> list of Vein:
  give vein for each vein in veins

rule held(purse: Purse, metal: Metal) -> 0..999:
  give purse[metal]

rule raised(purse: Purse, metal: Metal) -> Purse:
  require purse.gold is at least 1 else too_low
  let same = purse[metal]
  give Purse(iron: same, gold: 1)

rule worn(a: 0..99, b: 0..99, steps: 0..9) -> 0..99:
  contest between a and b:
    for each loss in [1, 10]:
      each side becomes side - loss - steps but at least 0
  until side is less than 50
  give a
"""


@pytest.fixture(scope="module")
def game(build):
    return build(TOPIC, RULES)


def test_a_function_has_a_statement_for_each_input_and_each_line_of_its_formula(game):
    _docstring, *body = ast.parse(inspect.getsource(game.raised)).body[0].body
    assert [ast.unparse(statement) for statement in body[2:]] == [
        "if purse.gold < 1:\n    raise Refusal('too_low')",
        "same = count_of(purse, metal)",
        "return Purse(iron=same, gold=1)",
    ]


def test_an_input_or_a_local_may_have_the_name_of_a_rule_that_it_calls(game):
    assert game.hidden(4) == 12 + 8


def test_each_step_keeps_the_item_that_it_was_listed_for(game):
    assert game.worn(60, 60, steps=1) == 60 - 2 - 11


def test_weights_find_their_rows_by_member(game):
    assert game.melted(game.Coins(gold=2, iron=5)) == game.Purse(iron=6, type_=10)


def test_a_member_is_counted_under_the_name_that_python_leaves_it(game):
    assert game.held(game.Purse(type_=7), "type") == 7


def test_kept_results_do_not_mix_up_choices_that_are_spelt_alike(game):
    assert game.paid(game.Coins(1, 0))[0] is game.Metal.GOLD
    assert game.mined(game.Veins(1, 0))[0] is game.Ore.GOLD
