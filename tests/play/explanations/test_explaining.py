from pathlib import Path
from random import Random

import pytest

from packs import checked, errors, pack_files, write_pack
from random_rules import HELPER, INPUTS, SIGNATURE, TOPIC, RuleMaker
from regelwerk import limits
from regelwerk.model import types as t
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.explanations.json_form import json_explanation
from regelwerk.play.explanations.outline import tell
from regelwerk.play.rules.game import Game
from regelwerk.wording.describer import Describer
from regelwerk.wording.sentences.descriptions import description

VALUES = """
types:
  Fighter:
    label: Fighter
    fields:
      life: {label: Life, type: 0..9}
      armour: {label: Armour, type: 0..9, default: 0}
values:
  limit: {label: Highest level, source: Page 1, type: 1..9, value: 5}
  foes:
    label: Foes
    source: Page 2
    basis: ruling
    reason: Unclear.
    by: {level: 1..9}
    type: Fighter
    rows: {1-4: {life: 2}, 5-9: {life: 7}}
refusals:
  too_high: Too high.
"""
RULES = """
rule attack(level: 1..9) -> 0..99:
  require level is at most limit else too_high
  let total = roll 3d6 drop lowest 1
  if total is less than foes[level].life:
    give 0
  give total

helper hurt(fighter: Fighter, hits: 0..1) -> Fighter:
  give fighter with (life: fighter.life - hits but at least 0)

rule duel(red: Fighter, blue: Fighter) -> 0..9:
  contest between red and blue:
    each side deals roll 1d6 counting at least limit
    then takes hits and becomes hurt(side, hits)
  until side.life is 0
  give red.life
"""
HARD = {"house-rules/hard.yaml": "label: Hard\nvalues: {foes.1-4.life: 3}\n"}
DUEL = {"red": {"life": 2, "armour": 0}, "blue": {"life": 1, "armour": 0}}


@pytest.fixture
def run(regelwerk, tmp_path):
    write_pack(tmp_path, pack_files(VALUES, RULES, HARD))
    return lambda *arguments: regelwerk("run", ".", *arguments, "--explain")


def test_each_step_is_told_with_labels_and_sources(run):
    assert run("attack", "level=3", "--dice", "4,1,5").out.splitlines() == [
        "A rule  [Notes]",
        "  level: 3",
        "",
        "  Highest level: 5  [Page 1]",
        "  Requirement: Level does not exceed Highest level? Yes: 3 ≤ 5",
        "  Rolled 3d6: 4, 1, 5; kept: 4, 5; total: 9",
        "  Roll result: 9",
        "  Foes (3, Life): 2  [Page 2 · a ruling]",
        "  Roll result is below Foes (level) › Life? No: 9 ≥ 2",
        "",
        "A rule: 9",
    ]


def test_german_and_house_rules(run):
    out = run("attack", "level=3", "--dice", "4,1,5", "--with", "hard", "--lang", "de").out
    assert "Wurf mit 3W6: 4, 1, 5; es zählen: 4, 5; Summe: 9" in out
    assert "3  [Page 2 · Auslegung · Hausregel: Hard]" in out


def test_a_refusal_keeps_the_steps_before_it(run):
    answer = run("attack", "level=6", "--json")
    assert (answer.status, answer.json["refused"]) == (1, "too_high")
    read, condition = answer.json["explanation"]["steps"]
    assert (read["path"], read["label"], read["source"]) == ("limit", "Highest level", "Page 1")
    assert (condition["operands"], condition["holds"]) == ({"level": 6, "limit": 5}, False)


def test_a_contest_tells_only_dice_changes_and_new_values(run):
    out = run("duel", "red={life: 2}", "blue={life: 1}", "--dice", "1,6,5,2").out
    assert out.splitlines()[4:-2] == [
        "  Contest: Fighter (red) against Fighter (blue)",
        "    Fighter (red): Life: 2",
        "    Fighter (blue): Life: 1",
        "  Round 1",
        "    Fighter (red): deals 0",
        "      Highest level: 5  [Page 1]",
        "      Rolled d6: 1; dice with 5 or more: 0",
        "    Fighter (blue): deals 1",
        "      Rolled d6: 6; dice with 5 or more: 1",
        "    Fighter (red): takes 1 → Life: 1",
        "  Round 2",
        "    Fighter (red): deals 1",
        "      Rolled d6: 5; dice with 5 or more: 1",
        "    Fighter (blue): deals 0",
        "      Rolled d6: 2; dice with 5 or more: 0",
        "    Fighter (blue): takes 1 → Life: 0",
        "    Fighter (blue): is out",
    ]


def test_no_cache_hides_a_call():
    explanation = explain(checked(pack_files(VALUES, RULES)), "duel", DUEL, dice=[1, 1, 1, 1, 6, 1])
    assert repr(explanation.call).count("Called(rule='hurt'") == 6


@pytest.mark.parametrize("size", range(0, 40, 3))
def test_a_trace_cut_anywhere_still_gives_the_result(monkeypatch, size):
    monkeypatch.setattr(limits, "TRACE_STEPS", size)
    pack = checked(pack_files(VALUES, RULES))
    explanation = explain(pack, "duel", DUEL, dice=[1] * 10 + [6, 1])
    assert (explanation.outcome.result, explanation.is_complete) == (2, False)
    assert "too long" in tell(explanation, Describer(pack, "en"))[-1].text


def agrees(game, rule, given, seed):
    explanation, words = explain(game.pack, rule, given, seed=seed), Describer(game.pack, "de")
    assert explanation.outcome == game.apply(rule, given, seed=seed)
    assert tell(explanation, words) and description(words, game.pack.rules[rule])
    told, rolled = faces(json_explanation(explanation, words)), list(explanation.outcome.dice)
    assert told == (rolled if explanation.is_complete else rolled[: max(len(told), 1)])


def faces(step):
    inner = (face for each in step.get("steps", ()) for face in faces(each))
    return [*step.get("faces", ()), *step.get("cards", ()), *inner]


def some(kind, random):
    match kind:
        case t.Whole() | t.Fractional():
            return min(kind.high, max(kind.low, random.randint(0, 4)))
        case t.Choice():
            return random.choice(kind.members)
        case t.ListType():
            return [some(kind.item, random) for _ in range(min(kind.longest, kind.shortest + 2))]
        case t.YesNo():
            return random.random() < 0.5
    return {name: some(field, random) for name, field in t.fields_of(kind).items()}


def test_every_form_gives_what_the_plain_package_gives():
    folder = Path(__file__).parents[2] / "python" / "every_form"
    texts = [(folder / name).read_text("utf-8") for name in ("main.yaml", "main.rule")]
    game, random = Game(checked(pack_files(*texts))), Random(0)
    for name, rule in game.pack.rules.items():
        if rule.heading:
            agrees(game, name, {n: some(kind, random) for n, kind in rule.parameters.items()}, 1)


@pytest.mark.parametrize("seed", range(15))
def test_random_rules_give_what_the_plain_package_gives(seed):
    random = Random(seed)
    while True:
        body = RuleMaker(random, rolls=seed % 3).body()
        files = pack_files(
            TOPIC, f"{HELPER}rule probe({SIGNATURE}) -> -9999..9999:\n  {body.text}\n"
        )
        if not errors(files):
            break
    agrees(Game(checked(files)), "probe", random.choice(INPUTS), seed)


def test_a_round_that_runs_out_of_dice_is_not_called_uneventful(run):
    out = run("duel", "red={life: 2}", "blue={life: 1}", "--dice", "1,6").out
    assert "Round 2" in out
    assert "Nothing changes" not in out


def test_a_lone_step_has_no_title_and_an_unusual_die_shows_its_faces(regelwerk, tmp_path):
    topic = "values: {odd: {label: Odd die, type: die, value: [1, 1, 3]}}"
    rules = """
    rule race(a: 0..3, b: 0..3) -> 0..3:
      contest between a and b:
        each side becomes side - roll odd but at least 0
      until side is 0
      give a
    """
    write_pack(tmp_path, pack_files(topic, rules))
    out = regelwerk("run", ".", "race", "a=3", "b=3", "--dice", "1,3", "--explain").out
    assert "Rolled d3 (1, 1, 3): 3" in out
    assert "each side" not in out
