"""What must hold alike in the built package, in an explanation and in the odds."""

import re
import subprocess
import sys
from fractions import Fraction

import pytest

from packs import checked, errors, pack_files, write_pack
from play.odds.asked import chances, odds_of
from regelwerk import limits
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.explanations.steps import Turn
from regelwerk.play.rules.game import Game

TOPIC = f"""
values:
  tiny: {{label: Tiny, type: fraction 0..1, value: 0.000001}}
  many: {{label: Many, type: list of 300 (1..300), value: {[*range(1, 301)]}}}
  turns: {{label: Turns, by: {{n: 1..3}}, type: list of 1 (0..1), rows: {{1-3: [1]}}}}
refusals:
  none: None.
"""


def outcome_everywhere(rules, **given):
    """The result or the reason for none, of a rule whose dice do not matter."""
    pack = checked(pack_files(TOPIC, rules))
    outcome = Game(pack).apply("probe", given, seed=1)
    assert explain(pack, "probe", given, seed=1).outcome == outcome
    end = outcome.refused or outcome.result
    assert chances(odds_of(TOPIC, rules, **given)) == {end: 1}
    return end


@pytest.mark.parametrize("dice", ["1", "roll d2"])
@pytest.mark.parametrize("head", ["when 6 / n >= 2:", "for each turn in turns[n]:"])
def test_no_step_is_listed_for_a_contest_that_is_over_at_once(head, dice):
    rules = f"""
    rule probe(a: 0..9, b: 0..9, n: 0..3) -> 0..9:
      contest between a and b:
        {head}
          each side becomes side - 9 * {dice} but at least 0
      until side = 0 or n = 0
      give a
    """
    assert [outcome_everywhere(rules, a=3, b=3, n=n) for n in (0, 1)] == [3, 0]


@pytest.mark.parametrize(
    ("steps", "until", "result"),
    [
        ("each side becomes needs(n)\n    when 6 / n > 1: each side becomes 0", "side = 0", "a"),
        (
            "each side becomes side",
            "is_out(side, n)",
            "if b = 0 then 0 else round down (6 / n)",
        ),
    ],
)
def test_the_proof_relies_on_no_requirement_that_may_not_have_been_met(steps, until, result):
    rules = (
        "helper needs(n: 0..3) -> 0..9:\n  require n > 0 else none\n  give 0\n"
        "helper is_out(left: 0..9, n: 0..3) -> yes/no:\n  give left = 0 or needs(n) > 0\n"
        "rule probe(a: 0..9, b: 0..9, n: 0..3) -> 0..9:\n"
        f"  contest between a and b:\n    {steps}\n  until {until}\n  give {result}\n"
    )
    assert [problem.code for problem in errors(pack_files(TOPIC, rules))] == ["division-by-zero"]


def test_an_explanation_asks_once_whether_the_sides_are_out_at_the_start():
    rules = """
    rule probe(a: 0..9, b: 0..9, n: 0..3) -> 0..9:
      contest between a and b:
        when n > 0: each side becomes 0
      until side = 0
      give a
    """
    explained = explain(checked(pack_files(TOPIC, rules)), "probe", {"a": 1, "b": 1, "n": 1})
    (contest,) = explained.call.steps
    assert [step.side for step in contest.steps if isinstance(step, Turn)] == ["a", "b"]


def repeated(change):
    return f"""
    rule probe(start: 0..1, times_over: 0..300, n: 1..300) -> fraction 0..100:
      let x: fraction 0..100 = start
      repeat for each k in first times_over of many: x becomes ({change}) but at most 100
      give x
    """


@pytest.mark.parametrize(
    ("change", "after_two"),
    [
        ("x * 97%", Fraction(97, 100) ** 2),
        ("tiny * x", Fraction(1, 10**12)),
        ("x / 3", Fraction(1, 9)),
        ("x / n", Fraction(1, 49)),
        ("x + 1 / k", Fraction(5, 2)),
        ("x - 1 / (k * (k + 1000)) but at least 0", 1 - Fraction(1, 1001) - Fraction(1, 2004)),
        ("1 / (x + 3)", Fraction(4, 13)),
        ("sum of [x, 1 / k]", Fraction(5, 2)),
    ],
)
def test_a_fraction_that_grows_in_a_loop_is_refused(change, after_two):
    rules = repeated(change)
    assert outcome_everywhere(rules, start=1, times_over=2, n=7) == after_two
    assert outcome_everywhere(rules, start=1, times_over=300, n=7) == "number_too_large"


@pytest.mark.parametrize("term", ["1 / (k + n)", "(roll d2 * 0 + 1) / (k + n)", "part(k + n)"])
def test_a_sum_of_many_fractions_is_refused(term):
    rules = f"""
    helper part(k: 1..999) -> fraction 0..1: give (roll d2 * 0 + 1) / k
    rule probe(n: 0..300) -> fraction 0..300:
      give sum of ({term} for each k in first n of many)
    """
    assert outcome_everywhere(rules, n=2) == Fraction(7, 12)
    assert outcome_everywhere(rules, n=300) == "number_too_large"


@pytest.mark.parametrize("change", ["xN / tiny", "round down (xN / tiny)", "round up (xN / tiny)"])
def test_dividing_by_small_fractions_cannot_make_a_number_endless(change):
    lets = "".join(f"  let x{n + 1} = {change.replace('N', str(n))}\n" for n in range(40))
    rules = f"rule probe(x0: 0..9) -> fraction 0..9:\n{lets}  give x40 but at most 9\n"
    assert [outcome_everywhere(rules, x0=x) for x in (0, 1)] == [0, "number_too_large"]


def test_the_numbers_in_a_list_cannot_grow_without_end():
    rules = """
    rule probe(n: 0..9) -> 0..9:
      let all = [n + 1]
      repeat 300 times: all becomes (x + x for each x in all)
      give all[1] but at most 9
    """
    assert [problem.code for problem in errors(pack_files(TOPIC, rules))] == ["number-too-large"]


def test_calls_and_loops_may_be_as_deep_as_the_limits_say(tmp_path):
    """Each in a process of its own, where nothing else has raised Python's recursion limit."""
    rules = "helper h1(x: 0..1) -> 0..1: give roll d2 - 1\n"
    for number in range(2, limits.CALL_DEPTH + 1):
        formula = f"h{number - 1}(x)"
        for level in range((limits.FORMULA_NESTING - 2) // 3):  # the sum, the brackets, the loop
            formula = f"sum of ({formula} for each y{level} in [x])"
        head = "rule probe" if number == limits.CALL_DEPTH else f"helper h{number}"
        rules += f"{head}(x: 0..1) -> 0..1: give {formula}\n"
    examples = {"examples/main.yaml": "probe:\n  - {given: {x: 1}, dice: [2], expect: 1}\n"}
    write_pack(tmp_path / "tiny", pack_files("", rules, examples))

    def python(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stderr[-500:]
        return done.stdout

    command = ("-m", "regelwerk")
    chances = re.findall(r"^ +\d+ +(\S+%)", python(*command, "odds", "tiny", "probe", "x=1"), re.M)
    assert chances == ["50.00%"] * 2
    assert "A rule: 1" in python(*command, "run", "tiny", "probe", "x=1", "--dice=2", "--explain")
    python(*command, "test", "tiny")
    python(*command, "build", "tiny", "--out", "out")
    program = "from out import tiny; print(tiny.probe(1, tiny.ScriptedDice([2])))"
    assert python("-c", program) == "1\n"
