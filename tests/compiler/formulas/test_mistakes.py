"""Each mistake in a formula gives one problem, at the right place."""

import pytest

from packs import checked, errors, pack_files

TOPIC = """
types:
  Count: {label: Count, type: 0..9}
  Metal: {label: Metal, choice: {gold: Gold, iron: Iron}}
  Medal: {label: Medal, choice: {gold: Gold, none: None}}
  Purse: {label: Purse, counts: Metal, each: 0..99}
  Pair: {label: Pair, fields: {low: {label: Low, type: Count}, high: {label: High, type: Count}}}
values:
  limit: {label: Hand limit, type: 1..9, value: 7}
  lucky: {label: Lucky die, type: die, value: d6}
  worth: {label: Worth, by: {metal: Metal}, type: Count, rows: {gold: 5, iron: 1}}
refusals:
  too_many: Too many.
"""
CONTEST = "let b: Count = 3\n contest between n and b:\n  {}\n until side is 0\n give n"


def rule(body):
    return pack_files(TOPIC, f"rule probe(n: Count) -> 0..999:\n {body}\n")


@pytest.mark.parametrize(
    ("body", "code", "marked"),
    [
        ("give limt", "unknown-name", "limt"),
        ("give 5 / 2", "needs-rounding", "5 / 2"),
        ("give round up n / 2", "nothing-to-round", "round up n"),
        ("give n + lucky", "wrong-kind", "lucky"),
        ("give n is 1", "wrong-kind", "n is 1"),
        ("give worth", "missing-key", "worth"),
        ("give worth[gold, 1]", "extra-key", "1"),
        ("give worth[none]", "wrong-kind", "none"),
        ("let m = gold\n give 1", "ambiguous-member", "gold"),
        ("let limit = 1\n give 1", "name-taken", "limit"),
        ("let m = []\n give 1", "empty-list", "[]"),
        ("give Pair(low: 1).low", "missing-field", "Pair(low: 1)"),
        ("give Purse(gold: 1, gold: 2).gold", "field-twice", "gold"),
        ("give Purse(golt: 1).gold", "unknown-name", "golt"),
        ("give probe(n)", "call-cycle", "probe(n)"),
        ("give max(n, 1)", "no-such-form", "max"),
        ("require n < 3 else to_many\n give n", "missing-entry", "to_many"),
        ("let r = roll d6\n require r < 3 else too_many\n give r", "refusal-after-roll", None),
        ("require roll d6 < 3 else too_many\n give 1", "refusal-after-roll", None),
        ("give roll n 3d6", "dice-counted-twice", "n 3d6"),
        ("give (n + 1", "unclosed-bracket", "("),
        ("give n +", "incomplete-formula", ""),
        ("give n ^ 2", "unexpected-character", "^"),
        ("let m = 1", "no-result", ""),
        ("if n is 1: let m = 1\n give n", "no-result", ""),
        ("give n\n give 2", "after-the-result", "give"),
        ("if n is greater than 1: give 1\n give 2", "unexpected-word", "than"),
        ("give " + "(" * 200 + "n" + ")" * 200, "formula-too-deep", None),
        ("give " + " + ".join("n" * 6000), "rule-too-long", None),
        (CONTEST.format("each side becomes b"), "side-out-of-sight", "b"),
        (CONTEST.format("when roll d6 is 1: each side becomes 0"), "roll-not-allowed", "roll d6"),
        (CONTEST.format("for each Metal:\n  each side becomes 0"), "contest-for-each", None),
    ],
)
def test_one_problem(body, code, marked):
    (problem,) = errors(rule(body))
    assert problem.code == code
    assert marked is None or problem.place.text == marked


def test_a_label_typed_for_a_name_suggests_the_name():
    (problem,) = errors(rule("give handlimit"))
    assert problem.remedy.render("en") == "Did you mean “limit”?"


def test_every_faulty_rule_and_statement_is_reported_but_no_consequence():
    rules = """
    rule first_one(n: Count) -> Count:
      let a = missing
      let b = a + absent
      let c = unheard_of
      give b
    rule second_one(n: Count) -> Count:
      give n +
    rule third_one(n: Count) -> Count:
      give first_one(n) + second_one(n)
    """
    found = [(p.code, p.place.line) for p in errors(pack_files(TOPIC, rules))]
    assert found == [("unknown-name", 2), ("unknown-name", 4), ("incomplete-formula", 7)]


def test_a_cycle_is_named():
    rules = """
    rule ping(n: Count) -> Count: give pong(n)
    helper pong(n: Count) -> Count: give ping(n)
    """
    (problem,) = errors(pack_files(TOPIC, rules))
    assert "ping → pong → ping" in problem.cause.render("en")


def test_a_rule_spelt_differently_in_the_yaml_is_one_problem():
    topic = TOPIC + "rules:\n  double_it: {label: Double}\n"
    (problem,) = errors(pack_files(topic, "rule doubel_it(n: Count) -> 0..18: give 2 * n"))
    assert "double_it" in problem.remedy.render("en")


@pytest.mark.parametrize("name", ["order", "iffy", "first", "round", "sum", "island", "notes"])
def test_a_name_may_begin_like_a_keyword(name):
    pack = checked(pack_files(TOPIC, f"rule probe({name}: Count) -> 0..18: give {name} + {name}"))
    assert list(pack.rules["probe"].parameters) == [name]


def test_rolling_and_refusing_are_inferred_through_calls():
    rules = """
    helper inner(n: Count) -> 1..6:
      require n < limit else too_many
      give roll lucky
    rule outer(n: Count) -> 1..6: give inner(n)
    """
    outer = checked(pack_files(TOPIC, rules)).rules["outer"]
    assert (outer.rolls, outer.refusals) == (True, ("too_many",))


def test_a_refusal_may_follow_a_roll_on_another_path():
    body = "if n is 0: give roll d6\n require n < 3 else too_many\n give n"
    assert errors(rule(body)) == []


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("give highest of roll n d6", "as list"),
        ("give roll n d6 counting 6", "counting at least"),
        ("give roll n d6 >= 5", "counting at least"),
        ("give roll n d6 keep best 2", "“highest” or “lowest”"),
        ("give roll n lucky", "roll 3 of"),
        ("give 2d6", "Put “roll”"),
        ("give round(n / 2)", "round down"),
        ("give sum([n, 1])", "sum of"),
        ("give n mod 2", "a - b * round down (a / b)"),
        ("give n % 2", "remainder"),
        ("give number of (x in [n] where x > 3)", "for each x in"),
        ("give highest 2 of [n, 1, 2]", "keep highest 2"),
        ("give worth.3", "square brackets"),
        ("give 1 + (n > 2)", "then 1 else 0"),
        (
            CONTEST.format("each side deals 1 then takes x = side and becomes side"),
            "Deal a record",
        ),
    ],
)
def test_a_guess_at_the_language_is_told_how_to_say_it(body, advice):
    (problem,) = errors(rule(body))
    assert advice in problem.remedy.render("en")


def test_swapped_keys_are_told_their_order():
    topic = TOPIC.replace(
        "refusals:",
        "  toll: {label: Toll, by: {metal: Metal, load: 0..9}, type: Count,"
        " rows: {gold: {0-9: 2}, iron: {0-9: 1}}}\nrefusals:",
    )
    (problem,) = errors(pack_files(topic, "rule probe(n: Count) -> Count: give toll[n, iron]"))
    assert "toll[metal, load]" in problem.remedy.render("en")
