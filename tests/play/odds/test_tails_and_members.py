import re

import pytest

from packs import pack_files, write_pack

TOPIC = """
types:
  Mode: {label: Mode, choice: {worse: Disadvantage, normal: Normal, better: Advantage}}
  Hero: {label: Hero, fields: {mode: {label: Luck, type: Mode}}}
rules:
  check: {label: Check}
  pool: {label: Pool}
  feat: {label: Feat}
"""
RULES = """
rule check(mode: Mode, blessed: yes/no) -> 1..5:
  let a = roll d4
  let b = roll d4
  let high = a but at least b
  let kept = if mode is normal then a else if mode is better then high else a + b - high
  give (kept but at least 1 but at most 4) + (if blessed then 1 else 0)
rule pool(n: 1..100) -> 1..600: give roll n d6
rule feat(hero: Hero) -> yes/no: give check(hero.mode, no) is 4
"""


@pytest.fixture
def odds(regelwerk, tmp_path):
    write_pack(tmp_path / "tiny", pack_files(TOPIC, RULES))
    return lambda *arguments: regelwerk("odds", "tiny", *arguments)


def cells(answer):
    return [re.split(r" {2,}", line.strip()) for line in answer.out.splitlines()]


def test_each_number_has_at_least_and_at_most(odds):
    shown = cells(odds("pool", "n=2"))
    assert shown[1] == ["Chance", "At least", "At most"]
    assert shown[7][:4] == ["7", "16.67%", "58.33%", "58.33%"]
    ten = odds("pool", "n=2", "--json").json["outcomes"][8]
    assert (ten["value"], ten["at_least"]["exact"], ten["at_most"]["exact"]) == (10, "1/6", "11/12")


def test_a_group_counts_from_its_first_number_and_up_to_its_last(odds):
    rows = [row for row in cells(odds("pool", "n=100")) if row[0][:1].isdigit()]
    assert rows[0][2] == rows[-1][3] == "100%"
    for _numbers, *figures in rows[1:-1]:
        chance, at_least, at_most = (float(figure.rstrip("%")) for figure in figures[:3])
        assert at_least + at_most - chance == pytest.approx(100, abs=0.016)


def test_yes_and_no_are_no_numbers(odds):
    assert "at_least" not in odds("feat", "hero={mode: normal}", "--json").json["outcomes"][0]
    assert "At least" not in odds("feat", "hero={mode: normal}").out


@pytest.mark.parametrize(
    ("typed", "members"),
    [
        ("all", ["worse", "normal", "better"]),
        ("Alle", ["worse", "normal", "better"]),
        ("better, Normal", ["better", "normal"]),
        ("better..worse", ["better", "normal", "worse"]),
    ],
)
def test_a_table_over_members(odds, typed, members):
    means = {"worse": "15/8", "normal": "5/2", "better": "25/8"}
    rows = odds("check", f"mode={typed}", "blessed=no", "--json").json["rows"]
    assert [(row["given"], row["mean_exact"]) for row in rows] == [
        ({"mode": member}, means[member]) for member in members
    ]


def test_its_rows_have_labels_also_for_yes_and_no_and_within_a_record(odds):
    shown = cells(odds("check", "mode=normal,better", "blessed=all"))
    assert [row[:3] for row in shown[2:4]] == [["Normal", "no", "2.5"], ["Normal", "yes", "3.5"]]
    shown = cells(odds("feat", "hero={mode: all}"))
    assert (shown[1][0], shown[4]) == ("Hero › Luck", ["Advantage", "56.25%", "43.75%"])


def test_a_slip_in_one_member_is_named(odds):
    answer = odds("check", "mode=normal,beter", "blessed=no")
    assert answer.status == 2 and "“beter”. Did you mean “better”?" in answer.err
