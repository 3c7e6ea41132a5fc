import pytest

from packs import checked, pack_files
from regelwerk.play.rules import examples
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.play.rules.game import Game

TOPIC = """
types:
  Kind: {label: Kind, choice: {cat: Cat, dog: Dog}}
values:
  limit: {label: Limit, type: 0..9, value: 3}
  pet: {label: Pet, type: Kind, value: cat}
  spare: {label: Spare, type: 0..9, value: 1}
  bonus: {label: Bonus, by: {level: 0..9}, type: 0..9, rows: {0-4: 1, 5-9: 2}}
refusals:
  too_many: "At most {limit} for a {pet}."
"""
RULES = """
rule inner(n: 0..9) -> 0..9:
  require n is at most limit else too_many
  give bonus[n]

rule outer(n: 0..9) -> 0..18:
  give 2 * inner(n)

rule other() -> 0..9:
  give spare
"""


def with_house_rule(values, example, topic=TOPIC):
    house_rule = f"label: Mine\nvalues: {values}\nexamples:\n  outer: [{example}]\n"
    return checked(pack_files(topic, RULES, {"house-rules/mine.yaml": house_rule}))


def test_it_holds_what_the_rule_and_its_refusals_need():
    part = excerpt(checked(pack_files(TOPIC, RULES)), ["outer"])
    assert set(part.rules) == {"outer", "inner"}
    assert set(part.declared.values) == {"limit", "pet", "bonus"}
    assert Game(part).apply("outer", {"n": 3}).result == 2
    assert Game(part).apply("outer", {"n": 4}).messages == {"en": "At most 3 for a Cat."}


def test_a_house_rule_of_cells_is_tried_without_checking_the_pack_again(monkeypatch):
    pack = with_house_rule("{limit: 1, pet: dog}", "{given: {n: 2}, refused: too_many}")
    monkeypatch.setattr(examples, "check_pack", lambda *_: pytest.fail("checked again"))
    (verdict,) = examples.run_all_examples(pack).verdicts
    assert verdict.passed
    assert verdict.outcome.messages == {"en": "At most 1 for a Dog."}


def test_a_house_rule_with_other_rows_is_checked_with_the_whole_pack():
    change = "{bonus: {0-1: 0, 2-9: 7}}", "{given: {n: 2}, expect: 14}"
    assert [v.passed for v in examples.run_all_examples(with_house_rule(*change)).verdicts] == [
        True
    ]
    quoting = TOPIC + 'text:\n  low: {label: Low, text: "It is {bonus.0-4}."}\n'
    report = examples.run_all_examples(with_house_rule(*change, quoting))
    assert [problem.code for problem in report.problems] == ["unknown-row"]
