"""The proof finds what can go wrong, names an input, and leaves correct rules alone."""

import pytest

from packs import checked, errors, pack_files

TOPIC = """
types:
  Big: {label: Big, type: 0..1000000}
  Metal: {label: Metal, choice: {gold: Gold, iron: Iron}}
  Purse: {label: Purse, counts: Metal, each: 0..99}
values:
  limit: {label: Limit, type: 1..9, value: 3}
  lucky: {label: Lucky die, type: die, value: d6}
  even: {label: Even die, type: die, value: [2, 4, 6]}
  price: {label: Price, by: {owned: 1..3}, type: 1..99, rows: {1: 10, 2: 15, 3: 20}}
  luck: {label: Luck, by: {rolled: 1..6}, type: 0..9, rows: {1-4: 0, 5-6: 1}}
refusals:
  no_way: No way.
"""


def problems(signature, body, topic=TOPIC):
    return errors(pack_files(topic, f"rule probe{signature}:\n {body}\n"))


@pytest.mark.parametrize(
    ("signature", "body"),
    [
        ("(a: Big, b: Big) -> Big", "give if a > b then a - b else b - a"),
        ("(a: Big, b: Big) -> Big", "let enough = a >= b\n if enough: give a - b\n give 0"),
        ("(a: Big, b: Big) -> Big", "give a - (b but at most a)"),
        ("(a: Big, b: Big) -> Big", "give a + (b but at most 1000000 - a)"),
        ("(a: Big, b: Big) -> Big", "require a + b <= 1000000 else no_way\n give a + b"),
        ("(a: Big, b: Big) -> Big", "give round down ((a + b) / 2)"),
        ("(a: Big) -> Big", "give a - round up (a / 2)"),
        ("(a: Big, b: Big) -> fraction -1..1", "if a is b: give 0\n give 1 / (a - b)"),
        ("(a: Big, b: Big) -> yes/no", "give b > 0 and a / b > 2"),
        ("(a: Big, b: Big) -> fraction 0..1", "if a + b is 0: give 0\n give a / (a + b)"),
        ("(a: Big, p: fraction 0..1) -> Big", "give a - round down (a * p)"),
        ("(a: Big, m: yes/no) -> Big", "give a - (if m then (1 but at most a) else 0)"),
        ("(a: Big, b: 1..1000) -> 0..999", "give a - b * round down (a / b)"),
        ("(a: Big, b: 1..1000000) -> 0..100", "if a > b: give 100 give round up (100 * a / b)"),
        ("(a: 0..999) -> Big", "give a * a - a"),
        ("(a: -999..999) -> Big", "give a * a"),
        ("(a: Big) -> 10..20", "require a in price else no_way\n give price[a]"),
        ("(a: 1..99) -> 10..20", "require a <= limit else no_way\n give price[a]"),
        ("(a: Big) -> 10..20", "give if a in 1..limit then price[a] else 10"),
        ("() -> 0..1", "give luck[roll lucky]"),
        ("() -> fraction -1..1", "give 1 / (roll even - 3)"),
        ("() -> 3..18", "give roll 4d6 drop lowest 1"),
        ("(n: 0..20) -> 0..20", "give n - roll n d10 counting at least 7"),
        ("() -> 0..5", "let dice_up = roll 2d6 as list\n give dice_up[1] - dice_up[2]"),
        ("(p: Purse, n: Big) -> Purse", "give p - pick n from p by [gold, iron]"),
        ("(p: Purse, m: Metal) -> 0..99", "if p[m] is 0: give 0\n give p[m] - 1"),
        ("(xs: list of (0..9)) -> 0..900", "give sum of xs"),
        ("(xs: list of (0..9)) -> 0..9", "if number of xs is 0: give 0\n give highest of xs"),
        ("(xs: list of (0..9)) -> 1..900", "give 1 + sum of (9 - x for each x in xs where x > 0)"),
        ("(n: 0..50) -> 0..300", "let t = 0\n repeat n times: t becomes t + roll d6\n give t"),
        ("(a: 0..9 in steps of 1/2) -> 0..9 in steps of 1/2", "give 9 - a"),
    ],
)
def test_a_correct_rule_raises_no_alarm(signature, body):
    assert [p.cause.render("en") for p in problems(signature, body)] == []


@pytest.mark.parametrize(
    ("signature", "body", "code", "witness"),
    [
        ("(a: 0..3) -> 10..20", "give price[a]", "missing-row", "probe a=0"),
        ("() -> 10..20", "give price[roll d4]", "missing-row", "with a roll of 4"),
        ("(a: Big) -> fraction -1..1", "give 1 / (a - 123457)", "division-by-zero", "a=123457"),
        ("(a: 0..9) -> 0..9", "give a + 1", "result-out-of-range", "a=9"),
        (
            "(a: Big) -> 0..1",
            "give if a * 7 is 86415 then 2 else 0",
            "result-out-of-range",
            "12345",
        ),
        ("(p: Purse) -> Purse", "give p + Purse(iron: 1)", "result-out-of-range", "iron: 99"),
        ("(xs: list of (0..9)) -> 0..9", "give xs[1]", "missing-item", "xs=[]"),
        ("(xs: list of (0..9)) -> 0..9", "give lowest of xs", "missing-item", "xs=[]"),
        (
            "(xs: list of 2..2 (0..1)) -> 0..1",
            "give xs[1] - xs[2]",
            "result-out-of-range",
            "[0, 1]",
        ),
        ("() -> fraction -1..1", "give 1 / (roll even - 4)", "division-by-zero", "roll of 4"),
        ("(a: 0..9) -> 0..9 in steps of 1/2", "give a / 3", "result-out-of-range", "a="),
        (
            "(a: 2..9) -> yes/no",
            "let x = a\n repeat 99 times: x becomes x * x\n give x > 0",
            "number-too-large",
            "a=2",
        ),
        (
            "(a: 0..5, b: 0..5) -> 0..5",
            "contest between a and b: each side becomes side - roll d2 until side is 0 give a",
            "result-out-of-range",
            "with a roll of",
        ),
    ],
)
def test_a_fault_is_shown_with_an_input(signature, body, code, witness):
    (problem,) = problems(signature, body)
    assert problem.code == code
    assert witness in problem.cause.render("en")


@pytest.mark.parametrize(
    ("old", "new", "signature", "body", "table"),
    [
        ("3", "4", "(a: 1..99) -> Big", "require a <= limit else no_way give price[a]", "price"),
        ("d6", "d8", "() -> Big", "let rolled = roll lucky give luck[rolled]", "luck"),
    ],
)
def test_a_value_that_outruns_a_table_is_shown_at_both(old, new, signature, body, table):
    (problem,) = problems(signature, body, TOPIC.replace(f"value: {old}", f"value: {new}"))
    assert (problem.code, problem.place.text) == ("missing-row", new)
    assert table in [note.place.text for note in problem.notes]


def test_a_called_rule_is_entered_where_its_declared_range_is_too_wide():
    rules = """
    helper half(a: Big) -> Big: give round down (a / 2)
    rule probe(a: 0..9) -> 0..4: give half(a)
    """
    assert errors(pack_files(TOPIC, rules)) == []


def test_endless_work_is_refused():
    body = "repeat b times: a becomes sum of (0 for each x in xs)\n give a"
    (problem,) = problems("(a: Big, b: Big, xs: list of Big) -> Big", body)
    assert problem.code == "too-much-work"


CARDS = """
types:
  Card: {label: Card, fields: {rout: {label: Rout, type: 1..9}, kill: {label: Kill, type: 1..9}}}
values:
  cards:
    label: Cards
    by: {level: 1..2}
    type: Card
    rows:
      1: {rout: 5, kill: 8}
      2: {rout: 6, kill: %d}
constraints:
  in_order: Killing is no easier than routing.
"""
IN_ORDER = "constraint in_order(card: Card): card.kill is at least card.rout\n"


def test_a_record_constraint_points_at_the_row_that_breaks_it():
    (problem,) = errors(pack_files(CARDS % 5, IN_ORDER))
    assert (problem.code, problem.place.line) == ("broken-constraint", 10)
    assert "Killing is no easier" in problem.cause.render("en")


def test_a_record_constraint_is_relied_on_and_upheld():
    gap = "rule gap(card: Card) -> 0..8: give card.kill - card.rout"
    swap = "rule swap(card: Card) -> Card: give Card(rout: card.kill, kill: card.rout)"
    assert errors(pack_files(CARDS % 6, IN_ORDER + gap)) == []
    (problem,) = errors(pack_files(CARDS % 6, IN_ORDER + swap))
    assert problem.code == "result-breaks-constraint"


def test_a_constraint_between_values_names_only_those_that_break_it():
    rules = "constraint in_order: all of (cards[n].kill > cards[n].rout for each n in [1, 2])"
    (problem,) = errors(pack_files(CARDS % 6, rules))
    assert problem.cause.render("en") == (
        "This is required, but does not hold: “Killing is no easier than routing.” "
        "It does not hold for: 2."
    )
    assert problem.remedy.render("en") == "Change one of these: Cards › 2 (cards.2)."


def test_the_value_that_lets_the_input_through_is_named_first():
    topic = TOPIC.replace("values:", "values:\n  least: {label: Least, type: 0..9, value: 0}")
    rules = """
    helper counts(a: Big) -> yes/no: give a >= least
    rule probe(a: Big) -> Big:
      require a <= limit else no_way
      give if counts(a) then price[a] else 0
    """
    (problem,) = errors(pack_files(topic, rules))
    assert problem.place.line_text.startswith("  least:")


def test_a_house_rule_is_proved_even_when_it_is_not_applied():
    rules = """
    helper allowed(a: 1..9) -> yes/no: give a <= limit
    rule probe(a: 1..9) -> Big: give if allowed(a) then price[a] else 0
    """
    more = {"house-rules/wild.yaml": "label: Wild\nvalues: {limit: 4}\n"}
    (problem,) = errors(pack_files(TOPIC, rules, more))
    assert (problem.code, problem.place.source.name) == ("missing-row", "house-rules/wild.yaml")
    assert problem.cause.render("en").startswith("With the house rule “wild”")


def test_a_house_rule_is_proved_for_a_value_that_only_a_filter_reads():
    rules = "rule probe() -> 0..0: give number of (n for each n in [1, 2] where n > limit)"
    more = {"house-rules/low.yaml": "label: Low\nvalues: {limit: 1}\n"}
    assert [p.code for p in errors(pack_files(TOPIC, rules, more))] == ["result-out-of-range"]


def test_the_default_of_a_field_must_keep_the_constraints_too():
    hand = "  Hand: {label: H, fields: {top: {label: T, type: Card, default: {rout: 5, kill: 1}}}}"
    (problem,) = errors(pack_files(CARDS.replace("values:", f"{hand}\nvalues:") % 6, IN_ORDER))
    assert (problem.code, problem.place.text) == ("broken-constraint", "Hand")


@pytest.mark.parametrize(
    "body",
    [
        "repeat 20000 times: a becomes a but at most 999\n give a",
        "repeat 20000 times: a becomes a + roll d6 but at most 999\n give a",
        "let x = a + 1\n repeat 20000 times: x becomes x but at most 999\n give x",
    ],
)
def test_a_long_repeat_is_proved(body):
    assert problems("(a: Big) -> 0..999", body) == []
    too_narrow = pack_files(TOPIC, f"rule probe(a: Big) -> 0..998:\n {body}")
    assert errors(too_narrow) or checked(too_narrow).rules["probe"].refusals


def test_a_repeat_that_may_not_happen_leaves_its_start():
    body = "repeat n times: a becomes a but at most 999\n give a"
    (problem,) = problems("(a: Big, n: 0..500) -> 0..999", body)
    assert "n=0" in problem.cause.render("en")


@pytest.mark.parametrize(
    "step",
    ["cN and cN", "cN or (cN and b > N)", "(cN and b > N) or (not cN and a > N)", "cN is (b > N)"],
)
def test_a_chain_of_names_that_share_a_condition_is_proved(step):
    chain = "".join(f"let c{n + 1} = {step.replace('N', str(n))}\n " for n in range(100))
    body = f"let c0 = a > b\n {chain}give if c100 then 1 else 2"
    assert problems("(a: Big, b: Big) -> 1..2", body) == []
    (problem,) = problems("(a: Big, b: Big) -> 3..4", body)
    assert problem.code == "result-out-of-range"


def test_a_broken_constraint_names_the_member():
    topic = TOPIC + "constraints: {listed: Every metal is listed.}\n"
    rules = "constraint listed: limit > 0 and all of (m in [gold] for each m in Metal)"
    (problem,) = errors(pack_files(topic, rules))
    assert problem.cause.render("en").endswith("It does not hold for: Iron.")


def test_the_failing_input_is_told_by_its_labels_without_zeros():
    topic = TOPIC + "rules: {probe: {label: Toll, inputs: {purse: Savings}}}\n"
    (problem,) = problems("(purse: Purse) -> 0..98", "give purse.iron", topic)
    told = "Toll – Savings: 99 Iron (probe purse={iron: 99})"
    assert problem.cause.render("en").endswith(told)
