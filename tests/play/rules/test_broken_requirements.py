"""Refusals that name what they are about, and rules that report all of them."""

import pickle
from importlib import import_module
from itertools import product

import pytest

from packs import checked, errors, pack_files
from regelwerk.editing.examples import write_outcome
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.rules.examples import run_all_examples
from regelwerk.play.rules.game import Game
from regelwerk.python.package import written_package

TOO_MANY = "{unit} may be taken {most, plural, one {once} other {# times}} ({budget})."
TOPIC = f"""
types:
  Unit: {{label: Unit, choice: {{knight: Knight, scout: Scout}}}}
  Army: {{label: Army, counts: Unit, each: 0..4}}
values:
  budget: {{label: Budget, type: 1..9, value: 5}}
  limit: {{label: Limit, by: {{unit: Unit}}, type: 0..9, rows: {{knight: 1, scout: 2}}}}
refusals:
  too_many: "{TOO_MANY}"
  too_large: "{{army}}: '{{'over'}}' by {{over}}, {{is_even}}"
"""
RULES = """
rule muster(army: Army) -> 0..9:
  let size = sum of army
  require all:
    require army[unit] <= limit[unit] for each unit in Unit
      else too_many(unit: unit, most: limit[unit])
    require size <= budget else too_large(army: army, over: size - budget, is_even: size is 6)
  give size
"""
POLISH = "{unit}: {most, plural, one {raz} few {# razy} many {# razów} other {# raza}} ({budget})"


def polish(translation):
    entry = f'msgctxt "refusal.too_many"\nmsgid "{TOO_MANY}"\nmsgstr "{translation}"\n'
    label = 'msgctxt "type.Unit.member.scout.label"\nmsgid "Scout"\nmsgstr "Zwiadowca"\n'
    return {"locale/pl.po": f"{entry}\n{label}"}


def codes(topic=TOPIC, rules=RULES, more=None):
    return [problem.code for problem in errors(pack_files(topic, rules, more))]


def test_every_army_gets_all_that_it_breaks():
    pack = checked(pack_files(TOPIC, RULES))
    game = Game(pack)
    for knights, scouts in product(range(5), repeat=2):
        army, size = {"knight": knights, "scout": scouts}, knights + scouts
        due = [("too_many", {"unit": "knight", "most": 1})] * (knights > 1)
        due += [("too_many", {"unit": "scout", "most": 2})] * (scouts > 2)
        due += [("too_large", {"army": army, "over": size - 5, "is_even": size == 6})] * (size > 5)
        outcome = game.apply("muster", {"army": army})
        assert [each[:2] for each in outcome.broken] == due
        assert outcome.result == (None if due else size)
    assert explain(pack, "muster", {"army": army}).outcome == outcome


def test_a_program_reads_each_in_every_language_and_under_house_rules(tmp_path, monkeypatch):
    more = polish(POLISH) | {"house-rules/small.yaml": "label: Small\nvalues: {budget: 4}\n"}
    (tmp_path / "mustered").mkdir()
    for name, code in written_package(checked(pack_files(TOPIC, RULES, more))).items():
        (tmp_path / "mustered" / name).write_text(code, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    package = import_module("mustered")
    with pytest.raises(package.Refusal) as caught:
        package.muster({"knight": 2, "scout": 4})
    refusal = caught.value
    assert (refusal.reason, refusal.details) == ("too_many", {"unit": "knight", "most": 1})
    assert [str(each) for each in refusal.broken] == [
        "Knight may be taken once (5).",
        "Scout may be taken 2 times (5).",
        "2 Knight and 4 Scout: {over} by 1, yes",
    ]
    assert refusal.broken[1].messages["pl"] == "Zwiadowca: 2 razy (5)"
    texts = import_module(".texts", package.__name__)
    assert texts.refusal("too_many", "pl", refusal.details).is_fallback
    assert len(pickle.loads(pickle.dumps(refusal)).broken) == 3
    with pytest.raises(package.Refusal) as caught:
        package.with_house_rules("small").muster({"knight": 2, "scout": 3})
    assert str(caught.value.broken[1]) == "Scout may be taken 2 times (4)."


@pytest.mark.parametrize(
    ("translation", "code"),
    [
        (POLISH.replace("{unit}", "{jednostka}"), "placeholder-renamed"),
        (POLISH.replace("{unit}", ""), "placeholder-dropped"),
        (POLISH.replace("few {# razy} ", ""), "missing-case"),
        (POLISH.replace("{unit}", "{unit, select, knigt {a} other {b}}"), "unknown-case"),
    ],
)
def test_a_translation_is_checked(translation, code):
    assert codes(more=polish(translation)) == [code]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("(unit: unit", "(unti: unit", "unknown-value"),
        ("most: limit[unit]", "most: unit", "unsuited-placeholder"),
        ("most: limit[unit]", "most: limit[unit] / 2", "wrong-kind"),
        ("most: limit[unit]", "most: limt[unit]", "unknown-name"),
        ("most: limit[unit]", "most: roll d6", "refusal-after-roll"),
        ("most: limit[unit]", "most: round down (1 / (size - 2))", "division-by-zero"),
        ("  give", "  require size > 0 else too_many\n  give", "refusal-details"),
        ("\n    require", "\n  require", "require-all"),
        ("    require size", "    let x = 1\n    require size", "require-all"),
    ],
)
def test_a_slip_is_one_problem(old, new, code):
    assert codes(rules=RULES.replace(old, new)) == [code]


def test_requirements_tested_together_hold_afterwards_but_not_for_each_other():
    topic = "refusals: {bad: Bad}"
    start = "rule share(n: 0..3) -> fraction 0..9:\n require all:\n  require n > 0 else bad\n"
    assert codes(topic, start + " give 6 / n") == []
    assert codes(topic, start + "  require 6 / n > 2 else bad\n give 1") == ["division-by-zero"]
    inner = "\nhelper small(n: 0..3) -> yes/no: require n < 3 else bad give yes"
    rules = start + "  require small(n) else bad\n give 1" + inner
    assert codes(topic, rules) == ["refusal-hides-others"]


@pytest.mark.parametrize(
    ("refused", "passes"),
    [
        ("too_many", True),
        ("[too_many, too_many]", True),
        ("[too_many: {unit: knight}, too_many: {unit: scout, most: 2}]", True),
        ("[too_many]", False),
        ("[too_many: {unit: scout}, too_many]", False),
        ("[too_many, too_large]", False),
    ],
)
def test_an_example_may_list_them(refused, passes):
    example = f"muster:\n  - {{given: {{army: {{knight: 2, scout: 3}}}}, refused: {refused}}}\n"
    pack = checked(pack_files(TOPIC, RULES, {"examples/main.yaml": example}))
    (verdict,) = run_all_examples(pack).verdicts
    assert verdict.passed is passes
    assert write_outcome(verdict.outcome) == (
        "refused: [too_many: {unit: knight, most: 1}, too_many: {unit: scout, most: 2}]"
    )
