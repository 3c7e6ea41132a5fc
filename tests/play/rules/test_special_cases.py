"""Numbers with special cases among them, and with a sign or a unit."""

import json
import re
import subprocess
import sys
from fractions import Fraction
from importlib import import_module

import pytest

from packs import checked, errors, pack_files, write_pack
from play.odds.asked import chances
from regelwerk.model.effects import guards_in
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.explanations.outline import tell
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question
from regelwerk.play.rules.game import Game
from regelwerk.wording.describer import Describer

TOPIC = """
types:
  Card: {label: Card, rows_of: cards}
  Cost: {label: Cost, type: 0..9, special: {x: X, dash: "–", none: no cost}, blank: none}
  Save: {label: Save, type: 2..7, printed: "{n}+"}
  Bonus: {label: Bonus, type: -3..3, printed: "+{n}"}
  Reach: {label: Reach, type: 0..48 in steps of 1/2, printed: '{n}"', special: {melee: Melee}}
  Harm: {label: Harm, type: roll 0..12, special: {star: "*"}}
  Move: {label: Move, type: 0..9, printed: "{n, plural, one {# space} other {# spaces}}"}
  Stats:
    label: Stats
    fields:
      cost: {label: Cost, type: Cost}
      save: {label: Save, type: Save, default: 7}
      bonus: {label: Bonus, type: Bonus, default: 0}
      reach: {label: Reach, type: Reach, default: Melee}
      harm: {label: Harm, type: Harm, default: 1}
      move: {label: Move, type: Move, default: 1 space}
values:
  cards:
    label: Cards
    by: {card: Card}
    type: Stats
    rows:
      a: {cost: X, save: 3+, bonus: +1, reach: 12", harm: D6+1, move: 2 Spaces}
      b: {cost: null, bonus: −2, reach: 1.5 ″, harm: "*"}
      c: {cost: "-"}
      e: {cost: 0}
      f: {cost: 4}
refusals:
  unpayable: No.
text:
  a:
    label: A
    text: >
      {cards.a.cost} {cards.b.cost} {cards.c.cost} {cards.a.save} {cards.a.save, number}
      {cards.a.bonus} {cards.b.bonus} {cards.a.reach} {cards.c.reach} {cards.a.move}
      {cards.b.move} {cards.a.cost, select, x {any} other {fixed}}
"""
RULES = """
rule taxed(cost: Cost) -> 0..10:
  give if cost is x then 7 else if cost in [dash, none] then 0 else cost + 1
rule price(card: Card) -> 0..9:
  require cards[card].cost is a number else unpayable
  give cards[card].cost
rule total(hand: list of 0..5 Card) -> 0..45:
  give sum of (cards[c].cost for each c in hand where cards[c].cost is a number)
rule dearest(costs: list of 1..3 Cost) -> 0..9:
  give highest of (if c is not a number then 0 else c for each c in costs)
rule shown() -> Cost:
  let face = roll d4
  give if face is 4 then x else face
rule hit(card: Card) -> 0..12:
  if cards[card].harm is star: give 0
  give roll cards[card].harm
rule reaches(stats: Stats, distance: 0..48) -> yes/no:
  give stats.reach is not melee and stats.reach is at least distance
rule free(card: Card) -> yes/no: give 0 is cards[card].cost
rule stats_of(card: Card) -> Stats: give cards[card] with (reach: 3)
"""


@pytest.fixture(scope="module")
def pack():
    return checked(pack_files(TOPIC, RULES))


def test_cells_print_as_the_game_prints_them(pack):
    expected = 'X no cost – 3+ 3 +1 -2 12" Melee 2 spaces 1 space any'
    assert pack.wording["en"]["passage.a.text"] == expected
    assert pack.declared.cells["cards.b.reach"].data == Fraction(3, 2)


def test_no_cost_is_not_a_cost_of_0(pack):
    game = Game(pack).module
    assert [game.free(card) for card in "abcef"] == [False, False, False, True, False]
    assert [game.taxed(cost) for cost in (game.Cost.X, "dash", "none", 0)] == [7, 0, 0, 1]
    assert (game.total(["a", "f", "b", "f"]), game.dearest(["x", 2])) == (8, 2)
    with pytest.raises(game.Refusal, match="No"):
        game.price("a")
    for wrong in ("X", 10, None, True, game.Reach.MELEE):
        with pytest.raises(game.Refusal, match="0 to 9"):
            game.taxed(wrong)


def test_a_program_reads_writes_and_words_them(pack):
    game = Game(pack).module
    for stats in game.CARDS.values():
        assert game.from_json(game.Stats, json.loads(json.dumps(game.to_json(stats)))) == stats
    assert game.to_json(game.CARDS["b"].cost) == "none"
    assert game.from_json(int | game.Cost, "x") is game.Cost.X
    assert game.from_json(int | game.Cost, 3) == 3
    texts = import_module(f"{game.__name__}.texts")
    assert texts.label(game.Cost.X, "en") == "X"
    assert [texts.printed("Bonus", n, "en") for n in (-1, 2)] == ["-1", "+2"]


def test_the_package_passes_mypy(regelwerk, tmp_path):
    folder = write_pack(tmp_path / "tiny", pack_files(TOPIC, RULES))
    assert regelwerk("build", str(folder), "--out", str(tmp_path / "out")).status == 0
    command = [sys.executable, "-m", "mypy", "--strict", "."]
    done = subprocess.run(command, cwd=tmp_path / "out", capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_odds_list_the_cases_after_the_numbers(pack):
    odds = chances(Calculator(pack).odds(Question("shown", {})))
    assert list(odds.items()) == [(outcome, Fraction(1, 4)) for outcome in (1, 2, 3, "x")]
    odds = chances(Calculator(pack).odds(Question("hit", {"card": "a"})))
    assert odds == dict.fromkeys(range(2, 8), Fraction(1, 6))


def test_the_explanation_shows_the_label(pack):
    lines = tell(explain(pack, "price", {"card": "c"}), Describer(pack, "en"))
    assert any("Cost): –" in line.text for line in lines)


@pytest.mark.parametrize(
    ("rule", "found"),
    [
        ("(cost: Cost) -> 0..10: give cost + 1", "no cost"),
        ("(cost: Cost) -> 0..10: give if cost is x then 0 else cost", "no cost"),
        ("(cost: Cost) -> yes/no: give cost is not 3 and cost > 2", "no cost"),
        ("(costs: list of 1..2 Cost) -> 0..18: give sum of costs", "no cost"),
        ("(card: Card) -> 0..12: give roll cards[card].harm", "*"),
        ("(cost: Cost) -> Reach: give cost", "no cost"),
        (
            "(one: Card, other: Card) -> 0..9:"
            " require cards[one].cost is a number else unpayable give cards[other].cost",
            "X",
        ),
    ],
)
def test_a_formula_must_tell_them_apart_first(rule, found):
    (problem,) = errors(pack_files(TOPIC, f"rule wrong{rule}"))
    assert problem.code == "special-case"
    assert f"This can be “{found}”" in problem.cause.render("en")
    assert re.search(r"if \S+ is \w+ then", problem.remedy.render("de"))


def test_a_long_table_is_proved_without_trying_each_row():
    rows = "".join(f"      n{n}: {{cost: {n % 10 or 'X'}}}\n" for n in range(3000))
    assert not guards_in(checked(pack_files(TOPIC.replace("refusals:", rows + "refusals:"), RULES)))


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("taxed(cost: Cost)", "taxed(cost: Cost, x: 0..9)", "ambiguous-case"),
        ("cost + 1", "cost + 2", "result-out-of-range"),
        ("then x else face", "then x else face * 4", "result-out-of-range"),
        ("face is 4", "face is a number", "wrong-kind"),
        ("x: X,", "x: '3',", "ambiguous-case"),
        ("x: X,", "x: '-',", "ambiguous-case"),
        ("star: ", "d6: ", "ambiguous-case"),
        ("blank: none", "blank: nil", "unknown-member"),
        ('"{n}+"', '"3+"', "bad-printed-form"),
        ('"{n}+"', '"{n}0"', "bad-printed-form"),
        ("type: 2..7", "type: yes/no", "not-a-number-type"),
        ("save: 3+", "save: 8+", "out-of-range"),
        ("save: 3+", "save: 3+1", "not-a-whole-number"),
        ('reach: 12"', "reach: 12 cm", "not-a-number"),
        ('reach: 12"', "reach: ''", "missing-value"),
    ],
)
def test_a_slip_is_a_problem(old, new, code):
    files = pack_files(TOPIC.replace(old, new), RULES.replace(old, new))
    assert [problem.code for problem in errors(files)] == [code]


@pytest.mark.parametrize("typed", ["X", '"-"', "Melee", "null", "3+", "'12\"'", "5 km", "8xC"])
def test_the_advice_for_an_odd_cell_makes_it_work(typed):
    value = f"values:\n  odd: {{label: Odd, type: 0..48, value: {typed}}}\n"
    (problem,) = errors(pack_files(value))
    advice = re.findall("“((?:type|printed|special|blank): .*?)”", problem.remedy.render("en"))
    advice = advice[:2] if advice[1].startswith("printed") else advice
    declared = f"types:\n  Odd: {{label: Odd, {', '.join(advice)}}}\n"
    pack = checked(pack_files(declared + value.replace("0..48", "Odd")))
    assert pack.declared.values["odd"].data != 0


def test_a_house_rule_changes_numbers_and_cases():
    changes = "{cards.f.cost: 2 more, cards.e.cost: X, cards.a.bonus: +3, cards.a.save: 2+}"
    house_rule = {"house-rules/h.yaml": f"label: H\nvalues: {changes}\n"}
    cells = checked(pack_files(TOPIC, RULES, house_rule), "h").declared.cells
    paths = ("f.cost", "e.cost", "a.bonus", "a.save")
    assert [cells[f"cards.{path}"].data for path in paths] == [6, "x", 3, 2]
    house_rule = {"house-rules/h.yaml": "label: H\nvalues: {cards.a.cost: 2 more}\n"}
    assert [p.code for p in errors(pack_files(TOPIC, RULES, house_rule))] == ["no-present-value"]


def test_what_the_proof_leaves_open_gets_a_guard():
    rule = """
        rule hard(n: 1..999999, m: 1..999999, cost: Cost) -> 0..9:
          give if n * n is 2 * m * m then cost else 0
    """
    pack = checked(pack_files(TOPIC, rule))
    assert [guard.bound.name for guard in guards_in(pack)] == ["bound.hard.plain"]
    assert Game(pack).module.hard(1, 1, "x") == 0
