"""Dice with symbols, from the YAML to the odds."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from packs import checked, errors, pack_files
from play.odds.asked import chances, odds_of
from regelwerk.editing.json_form import decoded, encoded
from regelwerk.model.types import SymbolDie
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.explanations.outline import tell
from regelwerk.play.rules.examples import run_examples
from regelwerk.play.rules.game import Game
from regelwerk.wording.describer import Describer

TOPIC = """
types:
  Symbol: {label: Symbol, choice: {hit: Hit, surge: Surge}}
  Symbols: {label: Symbols, counts: Symbol, each: 0..120}
  Omen: {label: Omen, choice: {sun: Sun, moon: Moon}}
values:
  red: {label: Red die, type: die of Symbols, value: [blank, hit, hit, Surge + hit, hit+hit]}
  coin: {label: Coin, type: die of Symbol, value: [hit, surge]}
  omen: {label: Omen die, type: die of Omen, value: [sun, sun, moon]}
  by_size:
    label: Dice
    by: {size: 0..60}
    type: die of Symbols
    rows: {0-1: [blank, hit], 2-60: [surge, hit+hit+hit]}
"""
RED = [(0, 0), (1, 0), (1, 0), (1, 1), (2, 0)]


def probe(result, formula):
    return f"rule probe(n: 0..60) -> {result}: give {formula}"


POOL = probe("Symbols", "roll n of red")


@pytest.mark.parametrize("n", range(5))
def test_the_odds_of_a_pool_match_a_count_of_the_throws(n):
    throws = Counter(tuple(map(sum, zip((0, 0), *t, strict=True))) for t in product(RED, repeat=n))
    assert chances(odds_of(TOPIC, POOL, n=n)) == {k: Fraction(v, 5**n) for k, v in throws.items()}


def test_sixty_dice_are_answered():
    surges = chances(odds_of(TOPIC, POOL, of="surge", n=60))
    assert surges == {k: Fraction(comb(60, k) * 4 ** (60 - k), 5**60) for k in range(61)}


def test_a_die_of_a_choice_gives_a_member_and_its_pool_counts():
    one = chances(odds_of(TOPIC, probe("Omen", "roll omen"), n=0))
    assert one == {"sun": Fraction(2, 3), "moon": Fraction(1, 3)}
    two = chances(odds_of(TOPIC, probe("0..60", "(roll n of coin).hit"), n=2))
    assert two == {0: Fraction(1, 4), 1: Fraction(1, 2), 2: Fraction(1, 4)}


def test_faces_are_scripted_by_name_in_any_order_of_their_symbols():
    example = "probe:\n- {given: {n: 3}, dice: [blank, surge+hit, hit], expect: {hit: 2, surge: 1}}"
    pack = checked(pack_files(TOPIC, POOL, {"examples/main.yaml": example}))
    assert [verdict.passed for verdict in run_examples(Game(pack), pack.examples)] == [True]
    for face in ("surge", 1):
        assert Game(pack).apply("probe", {"n": 1}, dice=[face]).refused == "impossible_roll"


def test_a_seeded_roll_can_be_played_again_from_its_faces():
    game = Game(checked(pack_files(TOPIC, POOL)))
    seeded = game.apply("probe", {"n": 60}, seed=1)
    assert set(seeded.dice) == {"blank", "hit", "hit+surge", "hit+hit"}
    assert game.apply("probe", {"n": 60}, dice=seeded.dice).result == seeded.result


def test_the_explanation_names_the_faces_by_their_labels():
    pack = checked(pack_files(TOPIC, POOL))
    explanation = explain(pack, "probe", {"n": 2}, dice=["blank", "hit+surge"])
    lines = [line.text for line in tell(explanation, Describer(pack, "en"))]
    assert "Rolled: blank, Hit + Surge; total: 1 Hit and 1 Surge" in lines
    assert any("Red die: blank, Hit, Hit, Hit + Surge, Hit + Hit" in line for line in lines)


@pytest.mark.parametrize(
    ("result", "formula", "code"),
    [
        ("0..120", "sum of roll n of red", None),
        ("0..119", "sum of roll n of red", "result-out-of-range"),
        ("0..0", "(sum of roll n of coin) - n", None),
        ("0..3", "(roll by_size[n]).hit", None),
        ("0..2", "(roll by_size[n]).hit", "result-out-of-range"),
        ("0..9", "number of roll 2 of omen", "needs-counts"),
        ("0..9", "roll 2 of red keep highest 1", "needs-numbers"),
        ("0..9", "roll red", "wrong-kind"),
        ("Symbols", "roll (if n > 1 then red else omen)", "wrong-kind"),
    ],
)
def test_what_check_finds(result, formula, code):
    found = errors(pack_files(TOPIC, probe(result, formula)))
    assert [problem.code for problem in found] == [code] * bool(code)


@pytest.mark.parametrize(
    ("faces", "code"),
    [
        ("d6", "not-a-die"),
        ("[[sun, moon]]", "not-a-die"),
        ("[sun+]", "not-a-die"),
        ("[]", "die-faces"),
        ("[sun, mon]", "unknown-member"),
        ("[sun+moon]", "not-one-symbol"),
        ("[blank]", "not-one-symbol"),
    ],
)
def test_slips_in_the_faces(faces, code):
    assert [p.code for p in errors(pack_files(TOPIC.replace("[sun, sun, moon]", faces)))] == [code]


def test_a_draft_keeps_a_die():
    assert type(decoded(encoded(SymbolDie(("hit", "blank"))))) is SymbolDie
