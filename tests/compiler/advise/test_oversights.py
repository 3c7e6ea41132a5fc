import pytest

from packs import pack_files
from regelwerk.compiler.pipeline import check_pack

LIMIT = "values:\n  limit: {label: Limit, type: 1..9, value: 3}\n"
TABLE = "values:\n  bonus: {label: Bonus, by: {rank: 1..2}, type: 0..9, rows: {1: 4, 2: 5}}\n"
EXAMPLE = "one:\n  - {given: {}, expect: 1}\n"
ONE = "rule one() -> 0..9:\n  give 1\n"


def found(topic="", rules=ONE, more=None, house_rules=()):
    more = {"examples/main.yaml": EXAMPLE} if more is None else more
    problems = check_pack(pack_files(topic, rules, more), house_rules).problems
    return [(problem.severity, problem.code, problem.place.text) for problem in problems]


def passage(text, show=""):
    return f'text:\n  intro: {{label: Intro, text: "{text}", show: [{show}]}}\n'


def test_the_whole_message():
    pack, (problem,) = check_pack(pack_files(LIMIT))
    assert pack and (problem.severity, problem.code) == ("warning", "unused-value")
    assert (problem.place.line, problem.place.text) == (2, "limit")
    assert problem.cause.render("en") == "No rule, constraint or text uses the value “limit”."
    assert problem.remedy.render("de") == (
        "Nenne ihn in einer Formel oder einem Text, oder entferne ihn."
    )


@pytest.mark.parametrize(
    ("topic", "rules"),
    [
        (LIMIT, "rule one() -> 0..9:\n  give limit\n"),
        (LIMIT + "constraints: {low: It is low.}\n", ONE + "constraint low: limit < 5\n"),
        (LIMIT + passage("Up to {limit}."), ONE),
        (TABLE, "rule one() -> 0..9:\n  give if 1 in bonus then 1 else 0\n"),
        (TABLE + passage("First {bonus.1}."), ONE),
        (TABLE + passage("See below.", "bonus"), ONE),
        (
            LIMIT
            + "  spare: {label: Spare, type: 1..9, value: 2}\n"
            + passage("{limit, plural, one {{spare}} other {many}}"),
            ONE,
        ),
    ],
)
def test_each_way_to_use_a_value(topic, rules):
    assert found(topic, rules) == []


@pytest.mark.parametrize(
    "topic", [LIMIT + passage("The limit, '{limit}'."), LIMIT.replace("Limit", '"At {limit}"')]
)
def test_a_mere_mention_is_no_use(topic):
    assert found(topic) == [("warning", "unused-value", "limit")]


def test_an_unused_refusal():
    topic = "refusals: {early: Too early., late: Too late.}\n"
    rules = "rule one() -> 0..9:\n  require 1 < 2 else early\n  give 1\n"
    assert found(topic, rules) == [("warning", "unused-refusal", "Too late.")]


def test_an_unused_helper_is_one_warning_whatever_only_it_uses():
    rules = ONE + "helper outer() -> 0..9:\n  give inner()\nhelper inner() -> 0..9:\n  give limit\n"
    assert found(LIMIT, rules) == [("warning", "unused-helper", "outer")]


def test_a_constraint_uses_a_helper():
    rules = ONE + "helper two() -> 0..9:\n  give 2\nconstraint low: two() < 5\n"
    assert found("constraints: {low: It is low.}\n", rules) == []


@pytest.mark.parametrize("applied", [(), ("easy",)])
def test_a_rule_needs_an_example_outside_house_rules(applied):
    easy = "label: Easy\nvalues: {limit: 1}\nexamples: {one: [{given: {}, expect: 1}]}\n"
    rules = "rule one() -> 0..9:\n  give limit\n"
    assert found(LIMIT, rules, {"house-rules/easy.yaml": easy}, applied) == [
        ("warning", "rule-without-example", "one")
    ]


def test_an_error_silences_warnings():
    rules = "rule one() -> 0..9:\n  give limmit\n"
    assert found(LIMIT, rules, {}) == [("error", "unknown-name", "limmit")]
