"""Correct rules that are proved outright, and faults that are blamed on the right part."""

import pytest

from packs import checked, errors, pack_files
from regelwerk.model.effects import guards_in
from regelwerk.play.rules.game import Game

TOPIC = """
types:
  Chip: {label: Chip, choice: {a: A, b: B, c: C, d: D, e: E}}
  Bag: {label: Bag, counts: Chip, each: 0..10}
  Damage: {label: Damage, choice: {one: One, d3: Small die, w6: Large die}}
  Hits: {label: Hits, counts: Damage, each: 0..9}
values:
  prize: {label: Prize, type: 0..20, value: 8}
  fewest: {label: Fewest players, type: 0..6, value: 2}
  toll: {label: Toll, by: {load: 1..9, road: 1..2}, type: 0..9, rows: {1-9: {1-2: 1}}}
refusals:
  none_left: None left.
"""
TAKE = "give bag - ((if x is chip then 1 else 0) for each x in Chip)"
PART = "helper part(n: 0..9) -> 0..20: give round down (prize / n)\n"


@pytest.mark.parametrize(
    "rules",
    [
        f"rule r(bag: Bag, chip: Chip) -> Bag: require chip in bag else none_left {TAKE}",
        f"rule r(bag: Bag, chip: Chip) -> Bag: if chip not in bag: give bag {TAKE}",
        "rule r(bag: Bag) -> Bag: require c in bag else none_left give bag - Bag(c: 1)",
        "rule r(bag: Bag, chip: Chip) -> 0..9: give if chip in bag then bag[chip] - 1 else 0",
        "rule r(bag: Bag) -> 0..0: give if a in bag then 0 else bag.a",
        """
        helper share(mine: 0..9, cubes: list of 2..6 (0..9)) -> 0..8:
          give round down (8 / number of (n for each n in cubes where n = mine))
        rule r(cubes: list of 2..6 (0..9)) -> list of 2..6 (0..8):
          give share(n, cubes) for each n in cubes
        """,
        PART + "rule r(n: 0..9) -> 0..20: require n > 0 else none_left give part(n)",
        PART + "helper via(n: 0..9) -> 0..20: give part(n)\nrule r() -> 0..20: give via(roll d6)",
        "helper less(n: 0..9) -> 0..9: give n - 1\nrule r(n: 1..9) -> 0..9: give less(n)",
        "helper fee(n: 0..99) -> 0..9: give toll[n, 1]\nrule r(n: 1..9) -> 0..9: give fee(n)",
    ],
)
def test_a_correct_rule_is_proved(rules):
    assert guards_in(checked(pack_files(TOPIC, rules))) == []


def test_what_is_in_a_bag_need_not_be_among_its_first():
    rule = "rule r(bag: Bag) -> 0..0: give if e in first 1 of bag then 0 else bag.e"
    assert [p.code for p in errors(pack_files(TOPIC, rule))] == ["result-out-of-range"]


def test_one_careless_caller_of_a_helper_is_named():
    rules = "rule good() -> 0..20: give part(3)\nrule bad(m: 1..9) -> 0..20: give part(m - 1)"
    (problem,) = errors(pack_files(TOPIC, PART + rules))
    assert problem.cause.render("en").endswith("(bad m=1), and from there part – n: 0 (part n=0)")
    assert [problem.place.text, *(note.place.text for note in problem.notes)] == [
        "n",
        "part(m - 1)",
    ]


def test_a_helper_is_proved_for_what_a_house_rule_gives_it():
    more = {"house-rules/solo.yaml": "label: Solo\nvalues: {fewest: 0}\n"}
    (problem,) = errors(pack_files(TOPIC, PART + "rule r() -> 0..20: give part(fewest)", more))
    assert (problem.code, problem.place.source.name) == ("division-by-zero", *more)


def test_a_helper_is_proved_for_what_a_constraint_gives_it():
    topic, rules = TOPIC + "constraints: {fair: Fair.}", PART + "constraint fair: part(fewest) > 0"
    assert errors(pack_files(topic, rules)) == []
    more = {"house-rules/solo.yaml": "label: Solo\nvalues: {fewest: 0}\n"}
    assert [p.code for p in errors(pack_files(topic, rules, more))] == ["division-by-zero"]


def test_a_contest_in_a_helper_is_proved_through_its_caller():
    rules = """
    helper duel(x: 0..5, y: 0..5, harm: 1..2) -> 0..5:
      contest between x and y: each side becomes side - harm until side is 0
      give x
    rule r(harm: 1..%d) -> 0..5: give duel(3, 4, harm)
    """
    assert guards_in(checked(pack_files(TOPIC, rules % 1))) == []
    assert [p.code for p in errors(pack_files(TOPIC, rules % 2))] == ["result-out-of-range"]


def test_a_helper_that_nobody_calls_must_cope_with_its_types():
    assert [p.code for p in errors(pack_files(TOPIC, PART))] == ["division-by-zero"]
    slip = PART + "rule r() -> 0..20: give part(1) +"
    assert [p.code for p in errors(pack_files(TOPIC, slip))] == ["incomplete-formula"]


@pytest.mark.parametrize(
    ("formula", "marked", "depends"),
    [
        ("round down (prize / n)", "n", False),
        ("round down (prize / (n - fewest))", "2", True),
        ("toll[prize, n]", "toll[prize, n]", False),
        ("toll[prize, fewest + n]", "2", True),
    ],
)
def test_only_what_feeds_the_divisor_or_the_missing_key_is_blamed(formula, marked, depends):
    (problem,) = errors(pack_files(TOPIC, f"rule r(n: 0..5) -> -20..20: give {formula}"))
    assert problem.place.text == marked
    remedy = problem.remedy.render("en")
    assert "prize" not in remedy and ("fewest" in remedy) == depends


@pytest.mark.parametrize(
    ("formula", "result"),
    [
        ("sum of first (round up (n / 2)) of xs", 3),
        ("sum of first ((((((n)))) - 1)) of xs", 3),
        ("sum of first same(n - 1) of xs", 3),
        ("sum of first toll[n, 1] of xs", 1),
        ("sum of first xs[1 + 1] of xs", 3),
        ("sum of first(n - 1) of xs", 3),
        ("sum of first (n # )\n - 1) of xs", 3),
        ("(sum of first first(1) of xs) + first (n)", 1 + 3),
        ("roll first(0) of d6", 0),
        ("if Damage.d3 is d3 then 1 else 0", 1),
        ("number of [d3, w6] + Hits(d3: 5)[d3]", 7),
    ],
)
def test_what_the_lexer_must_tell_apart(formula, result):
    rules = f"""
helper same(n: 0..9) -> 0..9: give n
helper first(n: 0..9) -> 0..9: give n
rule r(xs: list of 3..3 (0..9), n: 1..5) -> 0..99: give {formula}
"""
    game = Game(checked(pack_files(TOPIC, rules)))
    assert game.apply("r", {"xs": [1, 2, 4], "n": 3}).result == result


def test_a_member_may_be_named_like_a_die():
    rule = "rule r(kind: Damage) -> 1..3: give if kind is d3 then roll d3 else 1"
    game = Game(checked(pack_files(TOPIC, rule)))
    assert game.apply("r", {"kind": "d3"}, dice=[3]).result == 3
    assert game.apply("r", {"kind": "one"}, dice=[]).result == 1


@pytest.mark.parametrize("formula", ["d6", "2 * d6", "if 3 is d6 then 1 else 0"])
def test_a_die_without_roll_is_told_so(formula):
    (problem,) = errors(pack_files(TOPIC, f"rule r() -> 0..99: give {formula}"))
    assert "Put “roll”" in problem.remedy.render("en")
