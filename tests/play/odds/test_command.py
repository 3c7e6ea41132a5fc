import re
import sys
from decimal import Decimal
from fractions import Fraction

import pytest

from packs import pack_files, write_pack

TOPIC = """
types:
  Metal: {label: Metal, choice: {gold: Gold bar, iron: Iron bar}}
  Purse: {label: Purse, counts: Metal, each: 0..99}
  Find:
    label: Find
    fields: {best: {label: Best piece, type: Metal}, purse: {label: Takings, type: Purse}}
values:
  least: {label: Least, type: 0..9, value: 1}
refusals:
  no_dice: Bring a die.
rules:
  pool: {label: A pool, inputs: {n: Dice}}
  lucky: {label: Lucky}
  dig: {label: Digging}
  half: {label: Half}
  duel: {label: Duel, basis: ruling, reason: "Nobody flees before {least} round."}
"""
RULES = """
rule pool(n: 0..1000) -> 0..6000:
  require n is at least least else no_dice
  give roll n d6
helper above_one() -> yes/no: give roll 1000d1000 keep highest 1 > 1
rule lucky(tries: 1..9) -> yes/no:
  give any of (above_one() for each n in first tries of [1, 2])
rule dig(purse: Purse) -> Find:
  give Find(
    best: if roll d4 is 1 then gold else iron,
    purse: Purse(gold: purse.gold + roll d20 but at most 99, iron: roll d6),
  )
rule half(n: 0..9) -> fraction 0..9: give n / 2
rule duel(a: 0..9, b: 0..9) -> yes/no:
  contest between a and b:
    each side becomes if side > 7 then 7 + roll d2 else 9 * (roll d2 - 1)
  until side is 0
  give a is 0
"""


@pytest.fixture
def odds(regelwerk, tmp_path):
    write_pack(tmp_path / "tiny", pack_files(TOPIC, RULES))
    return lambda *arguments: regelwerk("odds", "tiny", *arguments)


def cells(answer):
    return [re.split(r" {2,}", line.strip()) for line in answer.out.splitlines()]


def test_json_has_exact_fractions_and_the_mean(odds):
    answer = odds("pool", "n=2", "--json").json
    assert answer["outcomes"][0] == {
        "value": 2,
        "probability": 1 / 36,
        "exact": "1/36",
        "at_least": {"probability": 1, "exact": "1"},
        "at_most": {"probability": 1 / 36, "exact": "1/36"},
    }
    assert (answer["error_bound"], answer["mean"], answer["unfinished"]) == (0, 7, 0)
    assert answer["estimate"] is None


def test_the_chart_has_labels_bars_and_the_users_notation(odds):
    answer = odds("dig", "purse={}", "--of", "best")
    assert cells(answer)[:3] == [
        ["Digging › Best piece"],
        ["Gold bar", "25.00%", "█" * 10 + "▋"],
        ["Iron bar", "75.00%", "█" * 32],
    ]
    assert answer.err == ""
    german = odds("pool", "n=1", "--lang", "de").out
    assert "16,67\u00a0%" in german and "Mittelwert: 3,5\n" in german


def test_a_long_distribution_is_grouped_and_loses_nothing(odds):
    rows = [row for row in cells(odds("pool", "n=100")) if row[0][:1].isdigit()]
    spans = [[int(end) for end in row[0].split(" … ")] for row in rows]
    assert 10 < len(rows) <= 32
    assert [n for span in spans for n in range(span[0], span[-1] + 1)] == list(range(100, 601))
    assert sum(float(row[1].rstrip("%")) for row in rows) == pytest.approx(100, abs=0.16)


def test_a_record_shows_its_likeliest_outcomes_and_names_its_fields(odds):
    shown = odds("dig", "purse={}").out
    assert "0.63%  Best piece: Iron bar" in shown and "94.38%  231 other outcomes" in shown
    assert "best, purse, purse.gold, purse.iron" in shown


def test_a_near_certainty_is_not_rounded_to_one_and_keeps_every_digit(odds):
    shown = odds("lucky", "tries=2").out
    assert "< 0.01%" in shown and "> 99.99%" in shown
    no, yes = odds("lucky", "tries=2", "--json").json["outcomes"]
    assert no["exact"] == "1/1" + "0" * 6000
    assert Decimal(yes["exact"].split("/")[0]) == 10**6000 - 1
    assert 0 < no["probability"] < yes["probability"] < 1


def test_a_rule_that_never_rolls_gives_its_one_outcome_even_with_samples(odds):
    assert cells(odds("half", "n=3"))[2][:2] == ["1.5", "100%"]
    outcomes = odds("half", "n=3", "--samples", 9, "--json").json["outcomes"]
    sure = {"probability": 1, "exact": "1"}
    assert outcomes == [{"value": "3/2", **sure, "at_least": sure, "at_most": sure}]


def test_a_contest_reports_its_bound_its_endless_share_and_what_it_assumes(odds):
    answer = odds("duel", "a=1", "b=1", "--json", "--error-bound", "0,00000001").json
    assert 0 < answer["error_bound"] <= 1e-8
    assert answer["unfinished"] == pytest.approx(0.25, abs=1e-8)
    assert [outcome["exact"] for outcome in answer["outcomes"]] == [None, None]
    shown = odds("duel", "a=1", "b=1")
    assert cells(shown)[3][:2] == ["No end within 1000 rounds", "25.00%"]
    assert "Assumed: Nobody flees before 1 round." in shown.out and "exactly" not in shown.out


def test_a_range_gives_a_table_whose_rows_may_refuse(odds):
    answer = odds("pool", "n=0..1")
    assert answer.status == 0
    assert cells(answer)[1:4] == [
        ["Dice", "Mean", *"123456"],
        ["0", "Refused (no_dice): Bring a die."],
        ["1", "3.5", *["16.67%"] * 6],
    ]
    rows = odds("pool", "n=2..0", "--json").json["rows"]
    assert [row.get("mean") for row in rows] == [7, 3.5, None]
    assert rows[2] == {"given": {"n": 0}, "refused": "no_dice", "message": "Bring a die."}
    assert odds("pool", "n=1001..1002").status == 1


def test_ranges_inside_a_record_are_combined(odds):
    answer = odds("dig", "purse={gold: 9..10, iron: 1..2}", "--of", "purse.gold", "--json")
    assert [(*row["given"].values(), row["mean"]) for row in answer.json["rows"]] == [
        (9, 1, 19.5), (9, 2, 19.5), (10, 1, 20.5), (10, 2, 20.5),
    ]  # fmt: skip


def test_a_table_has_one_work_limit_and_an_estimate_is_offered(odds, monkeypatch):
    monkeypatch.setattr("regelwerk.limits.ODDS_STEPS", 2000)
    assert odds("dig", "purse={}").status == 0
    answer = odds("dig", "purse={gold: 0..50}", "--json")
    assert (answer.status, answer.json["refused"]) == (1, "too_much_work")
    assert "--samples" in answer.json["message"]
    place = answer.json["place"]
    assert place["rule"] == "dig"
    assert f"{place['file']}, line {place['line']}: {place['formula']}" in answer.json["message"]
    assert odds("dig", "purse={gold: 0..50}", "--samples", 20).status == 0


def test_an_estimate_is_repeatable_and_never_looks_exact(odds):
    question = "pool", "n=1", "--samples", 2000
    answer = odds(*question, "--json").json
    assert odds(*question, "--json", "--seed", answer["estimate"]["seed"]).json == answer
    answer = odds(*question, "--json", "--seed", 1).json
    assert answer["error_bound"] > 0.01 and answer["mean_exact"] is None
    assert answer["mean_error"] == pytest.approx(1.96 * (35 / 12 / 2000) ** 0.5, rel=0.05)
    for outcome in answer["outcomes"]:
        low, high = outcome["interval"]
        assert outcome["exact"] is None and low < outcome["probability"] < high
        assert abs(outcome["probability"] - Fraction(1, 6)) < high - low < 0.04
    certain = odds("duel", "a=0", "b=1", "--samples", 100)
    assert cells(certain)[1][:2] == ["yes", "≈ > 99% (96–100%)"]


def test_progress_appears_only_on_a_terminal_after_a_while(odds, monkeypatch):
    monkeypatch.setattr("regelwerk.cli.progress.monotonic", lambda: 0)
    with monkeypatch.context() as on_a_terminal:
        on_a_terminal.setattr(sys.stderr, "isatty", lambda: True)
        assert odds("pool", "n=1..4").err == ""
        monkeypatch.setattr("regelwerk.cli.progress.QUIET_SECONDS", 0)
        shown = odds("pool", "n=1..4").err
    assert "\rCalculating: 75%" in shown and shown.endswith(" \r")
    assert odds("pool", "n=1..4").err == ""


def test_a_refusal_has_the_shape_that_run_gives_it(odds):
    for more in ([], ["--samples", 5]):
        answer = odds("pool", "n=0", "--json", *more)
        assert (answer.status, answer.json) == (
            1,
            {"refused": "no_dice", "message": "Bring a die."},
        )


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("dig purse={} --of purse.gld", "Did you mean “purse.gold”?"),
        ("pool n=1 --of total", "has no fields"),
        ("pool n=1..999999999999999999", "more than 1000 rows"),
        ("pool n=1..", "Input “n”"),
        ("pool n=[1..2", "Input “n”"),
        ("pool m=1..2", "no input “m”"),
        ("pool n=1 --samples 0", "from 1 to 10000000"),
        ("pool n=1..1000 --samples 10001", "from 1 to 10000."),
        ("pool n=1 --seed 3", "--seed needs --samples"),
        ("pool n=1 --error-bound nan", "from 0.000000001 to 0.01"),
        ("pool n=1 --error-bound 0", "from 0.000000001 to 0.01"),
        ("pool n=1 --error-bound 1e-3 --samples 5", "not both"),
    ],
)
def test_wrong_usage_is_explained(odds, arguments, said):
    answer = odds(*arguments.split())
    assert answer.status == 2 and said in answer.err
