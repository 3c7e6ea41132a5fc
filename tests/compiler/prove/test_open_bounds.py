"""What the proof leaves open blocks nobody, and the generated code checks it."""

from fractions import Fraction
from importlib import import_module
from random import Random

import pytest

from packs import PACK_YAML, checked, errors, pack_files, write_pack
from random_rules import HELPER, INPUTS, SIGNATURE, Fault, RuleMaker, every_roll
from random_rules import TOPIC as RANDOM_TOPIC
from regelwerk.compiler.prove.search import Search, Verdict
from regelwerk.model.effects import guards_in
from regelwerk.model.formulas import shape
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.play.rules.game import Game

TOPIC = """
types:
  Big: {label: Big, type: 0..100000}
  Metal: {label: Metal, choice: {gold: Gold, iron: Iron}}
  Purse: {label: Purse, counts: Metal, each: 0..9}
  Hoard: {label: Hoard, counts: Metal, each: 0..1000000000000}
  Card: {label: Card, fields: {rout: {label: Rout, type: 0..9}, kill: {label: Kill, type: 0..9}}}
values:
  one: {label: One, type: 0..1, value: 0}
  two: {label: Two, type: 0..1, value: 0}
  toll:
    label: Toll
    by: {load: 1..2, throw: d66}
    type: 0..9
    rows: {1-2: {11-36: 1, 41-66: 2}}
constraints:
  in_order: Killing is no easier than routing.
"""
IN_ORDER = "constraint in_order(card: Card): card.kill is at least card.rout\n"
ZERO = "((a + b) * b - a * b - b * b)"  # always, but too much for halving
NEEDLE = "(if a * b is 99991 * 99989 then 1 else 0)"  # two primes


def files(rules, more=None):
    return pack_files(TOPIC, IN_ORDER + rules, more)


def names(pack):
    return [guard.bound.name for guard in guards_in(pack)]


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(Search, "verdict", lambda self, _work, _rule, doubts: Verdict(None, doubts))


def test_only_the_hard_bounds_stay_open_and_all_are_listed(tmp_path, regelwerk):
    rules = f"""
rule first_one(a: Big, b: Big) -> 0..0: give {ZERO}
rule second_one(a: Big, b: Big, c: 0..3) -> yes/no:
  let square: 0..0 = (c + 1) * c - c * c - c
  give 1 / (1 + {ZERO}) > square
"""
    write_pack(tmp_path, files(rules))
    assert regelwerk("build", ".").status == 0
    answer = regelwerk("check", ".", "--json").json
    assert "main.rule" not in {
        p["file"][-9:] for p in answer["problems"] if p["code"] != "rule-without-example"
    }
    found = [(bound["name"], bound["line"]) for bound in answer["open_bounds"]]
    assert found == [("bound.first_one.range", 3), ("bound.second_one.divisor", 6)]
    status, german, _err = regelwerk("check", ".", "--lang", "de")
    assert status == 0
    assert "bound.second_one.divisor: Der Teiler „1 + " in german


def test_a_failure_beside_a_hard_bound_stays_an_error():
    rule = f"rule probe(a: Big, b: Big) -> yes/no:\n let z: 0..0 = {ZERO}\n give 1 / (a - 777) > z"
    (problem,) = errors(files(rule))
    assert problem.code == "division-by-zero"
    assert "a=777" in problem.cause.render("en")


def test_a_fault_that_the_search_misses_is_refused_by_name():
    pack = checked(files(f"rule probe(a: Big, b: Big) -> 0..0: give {ZERO} + {NEEDLE}"))
    assert Game(pack).apply("probe", {"a": 5, "b": 7}).result == 0
    outcome = Game(pack).apply("probe", {"a": 99991, "b": 99989})
    assert outcome.refused == "bound.probe.range"
    assert outcome.messages["en"].startswith("“A rule” has a fault.")
    assert outcome.messages["de"].endswith("liegt im erlaubten Bereich (genau 0).")


@pytest.mark.parametrize(
    ("result", "formula", "good", "bad", "kind"),
    [
        ("1..9", "n", 1, 0, "range"),
        ("0..9 in steps of 1/2", "n / 4", 2, 1, "range"),
        ("Purse", "Purse(gold: 5) - Purse(gold: n)", 5, 6, "range"),
        ("list of 0..3 (0..5)", "[1, n]", 5, 6, "range"),
        ("list of 1..3 (0..9)", "first n of [1, 2]", 1, 0, "range"),
        ("0..9", "round down (9 / n)", 1, 0, "divisor"),
        ("0..9", "toll[n, 11]", 2, 3, "row"),
        ("0..9", "toll[1, 31 + n]", 5, 6, "row"),
        ("0..9", "[4, 5][n]", 2, 0, "position"),
        ("0..9", "(x for each x in [4, 5] where x > n)[1]", 4, 5, "position"),
        ("0..9", "highest of (x for each x in [4, 5] where x > n)", 4, 5, "items"),
        ("1..2", "position of n in [4, 5]", 5, 6, "member"),
        ("yes/no", "any of (x > 0 for each x in 1..n * 100000000000 * 100000000000)", 0, 1, "size"),
        ("Card", "Card(rout: n, kill: 4)", 4, 5, "constraint"),
        ("yes/no", "any of (1 / x > 0 for each x in [1, n])", 1, 0, "divisor"),
        ("yes/no", "gold in Hoard(gold: n * 100000000000)", 0, 1, "size"),
    ],
)
def test_each_kind_of_bound_is_checked(no_search, result, formula, good, bad, kind):
    pack = checked(files(f"rule probe(n: 0..9) -> {result}: give {formula}"))
    assert Game(pack).apply("probe", {"n": good}).refused is None
    outcome = Game(pack).apply("probe", {"n": bad})
    assert outcome.refused == f"bound.probe.{kind}"
    assert explain(pack, "probe", {"n": bad}).outcome == outcome
    assert Calculator(pack).odds(Question("probe", {"n": bad})).stopped == {outcome.refused: 1}


def test_a_number_cannot_grow_without_end(no_search):
    rule = (
        "rule probe(n: 0..9) -> yes/no: let x = n + 0 repeat 99 times: x becomes x * x give x > 0"
    )
    assert Game(checked(files(rule))).apply("probe", {"n": 2}).refused == "bound.probe.size"


def test_a_bound_inside_a_constraint_is_checked_for_inputs_and_new_records(no_search):
    rules = """
    constraint in_order(card: Card): card.rout / card.kill <= 99
    rule probe(n: 0..9) -> Card: give Card(rout: 1, kill: n)
    rule rout(card: Card) -> 0..9: give card.rout
    """
    game = Game(checked(pack_files(TOPIC, rules)))
    assert game.apply("probe", {"n": 0}).refused == "bound.in_order.divisor"
    assert game.apply("rout", {"card": {"rout": 1, "kill": 0}}).refused == "bound.in_order.divisor"


def test_odds_show_how_often_a_bound_breaks(no_search):
    rules = """
helper part(n: 0..5) -> 0..6: give round down (6 / n)
rule probe() -> 0..12: give sum of (part(roll d6 - 1) for each x in [1, 2])
    """
    odds = Calculator(checked(files(rules))).odds(Question("probe", {}))
    assert Fraction(odds.stopped["bound.part.divisor"], odds.total) == 1 - Fraction(5, 6) ** 2


def test_a_bound_is_checked_under_house_rules_that_a_program_switches_on(
    tmp_path, regelwerk, monkeypatch
):
    rules = f"""
rule alone(a: Big, b: Big) -> 0..0: give one * ({ZERO} + {NEEDLE})
rule together(a: Big, b: Big) -> 0..0: give one * two * ({ZERO} + {NEEDLE})
"""
    more = {f"house-rules/{n}.yaml": f"label: On\nvalues: {{{n}: 1}}\n" for n in ("one", "two")}
    pack = checked(files(rules, more))
    assert names(pack) == ["bound.alone.range"]
    tested = Game(excerpt(pack, ["alone"], pack.declared.house_rules["one"]))
    assert tested.apply("alone", {"a": 99991, "b": 99989}).refused == "bound.alone.range"

    own = files(rules, more | {"pack.yaml": PACK_YAML.replace("tiny", "left_open")})
    assert regelwerk("build", write_pack(tmp_path / "pack", own), "--out", "out").status == 0
    monkeypatch.syspath_prepend(tmp_path / "out")
    package = import_module("left_open")
    assert package.together(99991, 99989) == 0
    game = package.with_house_rules("one", "two")
    for rule in ("alone", "together"):
        assert getattr(game, rule)(5, 7) == 0
        with pytest.raises(package.Refusal) as refusal:
            getattr(game, rule)(99991, 99989)
        assert refusal.value.reason == f"bound.{rule}.range"


def test_a_broken_bound_is_never_accepted_as_the_expected_result(no_search, tmp_path, regelwerk):
    examples = "probe:\n  - {given: {n: 0}, expect: 1}\n"
    write_pack(
        tmp_path, files("rule probe(n: 0..9) -> 1..9: give n", {"examples/main.yaml": examples})
    )
    answer = regelwerk("test", ".", "--accept")
    assert answer.status == 1 and "has a fault" in answer.out and "--accept" not in answer.out
    assert (tmp_path / "examples/main.yaml").read_text() == examples


def test_a_guard_is_no_change_of_the_formula(request):
    source = files("rule probe(c: 0..3) -> 0..0: give (c + 1) * c - c * c - c")
    proved = checked(source)
    request.getfixturevalue("no_search")
    guarded = checked(source)
    assert (names(proved), names(guarded)) == ([], ["bound.probe.range"])
    assert shape(*proved.rules["probe"].body) == shape(*guarded.rules["probe"].body)


@pytest.mark.parametrize("seed", range(40))
def test_guards_alone_keep_random_rules_from_any_wrong_result(no_search, seed):
    random = Random(seed)
    body = RuleMaker(random, rolls=seed % 2).body()
    rules = f"{HELPER}rule probe({SIGNATURE}) -> 0..4:\n  {body.text}\n"
    pack = checked(pack_files(RANDOM_TOPIC, rules))
    game, calculator = Game(pack), Calculator(pack)
    for given in random.sample(INPUTS, 15):
        try:
            cases = list(every_roll(body, given))
        except Fault:
            assert calculator.odds(Question("probe", given)).stopped
            continue
        for dice, _chance, result in cases[:6]:
            outcome = game.apply("probe", given, dice=dice)
            if 0 <= result <= 4:
                assert outcome.result == result
            else:
                assert outcome.refused.startswith("bound.probe.range")
