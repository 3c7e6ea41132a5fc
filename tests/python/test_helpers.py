"""Rules that use the runtime's helpers keep their meaning, their checks and clean code."""

import itertools
from fractions import Fraction

import pytest

from python.linting import assert_clean

TOPIC = """
types:
  Metal: {label: Metal, choice: {gold: Gold, iron: Iron, tin: Tin}}
  Base: {label: Base metal, part_of: Metal, only: [iron, tin]}
  Purse: {label: Purse, counts: Metal, each: 0..9}
  Hoard: {label: Hoard, counts: Metal, each: 0..9999}
  Scrap: {label: Scrap, counts: Base, each: 0..9}
  Pair: {label: Pair, fields: {left: {label: L, type: 0..9}, right: {label: R, type: 0..9}}}
values:
  share: {label: Share, type: fraction 0..1, value: 2/3}
  fee: {label: Fee, type: Hoard, value: {tin: 7}}
  melts_to:
    label: Melts to
    by: {metal: Metal}
    type: Hoard
    rows: {gold: {iron: 5, tin: 1}, iron: {tin: 3}, tin: {gold: 2}}
refusals: {too_low: Too low., too_high: Too high.}
"""
RULES = """
rule melted(purse: Purse, fees: 0..9) -> Hoard:
  let metals = sum of (melts_to[metal] * purse[metal] for each metal in Metal)
  give metals + fee * fees

rule scrap_count(scrap: Scrap) -> 0..99:
  give sum of (scrap[metal] for each metal in Base where metal is not tin)

rule exceeds(part: -9..9, whole: -9..9) -> yes/no:
  give part is more than share * whole

rule reaches(ratio: fraction 0..1, part: -9..9, whole: -9..9) -> 0..1:
  if whole * ratio is at most part:
    give 1
  give 0

helper gap(left: 0..9, right: 0..9) -> -9..9:
  give left - right

rule swapped(left: 0..9, right: 0..9) -> -9..9:
  give gap(right, left)

rule grown(pair: Pair) -> 0..18:
  repeat 2 times: pair becomes pair with (left: pair.right, right: 1)
  give pair.left + pair.right

helper high(n: 0..9) -> 0..9:
  require n > 5 else too_low
  give n

helper low(n: 0..9) -> 0..9:
  require n < 3 else too_high
  give n

rule backwards(n: 0..9) -> Pair:
  give Pair(right: high(n), left: low(n))

rule limited(n: 0..9) -> 0..9:
  give high(n) but at most low(n)

rule shadowed(unlimited: 0..9, bound: 0..9) -> 0..99:
  let least = unlimited + 1 but at most bound + 2
  give least + unlimited + bound

rule rolled_hoard(purse: Purse) -> Hoard:
  give sum of (Hoard(tin: roll d6, gold: 1) for each metal in purse)
"""
POINTLESS = """
rule pointless(n: 0..9, metal: Metal) -> list of 0..9:
  give [
    if n > 3 then n else n,
    if 1 is 2 then 1 else 0,
    if metal is gold and metal is iron then 1 else 0,
    if n is 1 and n is 2 then 1 else 0,
    if n > 3 or yes then 1 else 0,
  ]
"""


@pytest.fixture(scope="module")
def game(build):
    return build(TOPIC, RULES)


def test_a_table_is_weighted_by_counts(game):
    for gold, iron, tin, fees in itertools.product(range(3), repeat=4):
        result = game.melted(game.Purse(gold, iron, tin), fees)
        assert type(result) is game.Hoard
        assert result == (2 * tin, 5 * gold, gold + 3 * iron + 7 * fees)
    assert game.scrap_count(game.Scrap(iron=4, tin=5)) == 4


@pytest.mark.parametrize("wrong", [-1, 10, True, 1.0, "1", None])
def test_a_record_is_checked(game, wrong):
    with pytest.raises(game.Refusal, match=r"purse\.iron"):
        game.melted(game.Purse(iron=wrong), 0)


def test_a_record_must_be_of_its_type(game):
    for wrong in (1, 2, 3), game.Hoard(1, 2, 3):
        with pytest.raises(game.Refusal, match="Purse"):
            game.melted(wrong, 0)


def test_shares_are_compared_exactly(game):
    for part, whole in itertools.product(range(-9, 10), repeat=2):
        assert game.exceeds(part, whole) is (part > Fraction(2, 3) * whole)
        for ratio in 0, Fraction(1, 3), 1:
            assert game.reaches(ratio, part, whole) == (whole * ratio <= part)


def test_names_do_not_get_mixed_up(game):
    assert game.swapped(2, 7) == 5
    assert game.grown(game.Pair(8, 9)) == 2
    assert game.shadowed(9, 1) == 3 + 9 + 1


@pytest.mark.parametrize("rule", ["backwards", "limited"])
def test_the_first_refusal_in_reading_order_counts(game, rule):
    with pytest.raises(game.Refusal) as refusal:
        getattr(game, rule)(4)
    assert refusal.value.reason == "too_low"


def test_a_sum_of_rolled_counts(game):
    with game.ScriptedDice([6, 2, 3]) as dice:
        assert game.rolled_hoard(game.Purse(gold=1, tin=2), dice) == (3, 0, 11)


def test_pointless_conditions(build):
    assert build(TOPIC, POINTLESS).pointless(1, "gold") == (1, 0, 0, 0, 1)


def test_the_code_passes_ruff_and_mypy(game, request, tmp_path):
    assert_clean([game], request.config.rootpath, tmp_path)
