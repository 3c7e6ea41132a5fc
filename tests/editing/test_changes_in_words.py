"""`set` with “2 more”: worked out in the pack, and kept as words in a house rule."""

import pytest

from packs import pack_files, write_pack

TOPIC = """
types:
  Good: {label: Good, choice: {wood: Wood, iron: Iron}}
  Price: {label: Price, counts: Good, each: 0..99}
values:
  limit: {label: Limit, type: 1..20, value: 7}
  bonus: {label: Bonus, type: fraction 0..1, value: 15%}
  cost: {label: Cost, type: Price, value: {wood: 4, iron: 6}}
  fee: {label: Fee, by: {size: 1..2}, type: 0..99, rows: {1: 10, 2: 20}}
text:
  trading: {label: Trading, text: Traders earn 15% more.}
"""


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "tiny", pack_files(TOPIC))


def value(regelwerk, pack, path, *options):
    return regelwerk("get", pack, path, "--json", *options).json["result"]


def test_a_sign_is_a_problem_that_shows_both_ways(regelwerk, pack):
    answer = regelwerk("set", pack, "limit", "+2")
    assert answer.status == 1 and "“2” or “2 more”" in answer.out
    assert value(regelwerk, pack, "limit") == 7


def test_words_are_worked_out_in_the_pack(regelwerk, pack):
    regelwerk("set", pack, "limit", "2 more")
    assert "value: 9}" in (pack / "main.yaml").read_text()


def test_words_in_a_house_rule_follow_the_game(regelwerk, pack):
    regelwerk("set", pack, "limit", "12", "--with", "h")
    regelwerk("set", pack, "limit", "2 more", "--with", "h")
    regelwerk("set", pack, "limit", "3")
    assert value(regelwerk, pack, "limit", "--with", "h") == 5
    regelwerk("set", pack, "limit", "5", "--with", "h")
    regelwerk("set", pack, "limit", "8")
    assert value(regelwerk, pack, "limit", "--with", "h") == 5


@pytest.mark.parametrize(
    ("first", "then", "expected"),
    [
        (("cost", "{wood: 2 more}"), ("cost.wood", "1"), {"wood": 1, "iron": 6}),
        (("cost", "half as much"), ("cost.wood", "9"), {"wood": 9, "iron": 3}),
        (("cost", "{wood: 1}"), ("cost.wood", "1 more"), {"wood": 5, "iron": 0}),
        (("cost.wood", "1 more"), ("cost", "{iron: 2}"), {"wood": 0, "iron": 2}),
        (("fee", "twice as much"), ("fee.1", "1 less"), {"1": 9, "2": 40}),
    ],
)
def test_setting_a_part_leaves_the_others(regelwerk, pack, first, then, expected):
    for step in (first, then):
        assert regelwerk("set", pack, *step, "--with", "h").status == 0
    assert value(regelwerk, pack, first[0].partition(".")[0], "--with", "h") == expected


def test_a_change_names_the_text_that_it_makes_untrue(regelwerk, pack):
    problems = regelwerk("set", pack, "bonus", "20%", "--json").json["problems"]
    (problem,) = (problem for problem in problems if problem["code"] == "stale-number")
    assert "{bonus" in problem["remedy"]
