"""“2 more” and its relatives, in house rules and as typed text."""

from fractions import Fraction

import pytest

from packs import checked, errors, pack_files, write_pack
from regelwerk.compiler.declare.relative import read_new_value
from regelwerk.model.notation import write_data
from regelwerk.model.problems import Mistake

TOPIC = """
types:
  Good: {label: Good, choice: {wood: Wood, iron: Iron}}
  Goods: {label: Goods, counts: Good, each: 0..99}
  Amount: {label: Amount, choice: {half: Half, double: Double}}
values:
  hand: {label: Hand, type: 1..30, value: 7}
  bonus: {label: Bonus, type: -3..3, value: 1}
  share: {label: Share, type: fraction 0..1, value: 50%}
  hours: {label: Hours, type: 0..9 in steps of 1/2, value: 2.5}
  cost: {label: Cost, type: Goods, value: {wood: 3, iron: 1}}
  hp: {label: Health, by: {level: 0..2}, type: 1..99, rows: {0: 5, 1-2: 7}}
  pay: {label: Pay, type: Amount, value: half}
text:
  x: {label: X, text: "Draw {hand}."}
"""


def pack(change, topic=TOPIC):
    return pack_files(topic, more={"house-rules/own.yaml": f"label: Own\nvalues:\n  {change}\n"})


def typed(name, text):
    declared = checked(pack_files(TOPIC)).declared
    value = declared.values[name]
    return read_new_value(name, text, value.type, value.data, declared)


RESULTS = [
    ("hand", "2 more", "9"),
    ("hand", "Zwei mehr", "9"),
    ("hand", "2 less", "5"),
    ("hand", "one fewer", "6"),
    ("hand", "2 weniger", "5"),
    ("hand", "twice as many", "14"),
    ("hand", "doppelt so viel", "14"),
    ("hand", "3 times as much", "21"),
    ("hand", "dreimal so viele", "21"),
    ("hand", "half as much, rounded up", "4"),
    ("hand", "halb so viel abgerundet", "3"),
    ("hand", "1,5-mal so viel, aufgerundet", "11"),
    ("hand", "50% more, rounded down", "10"),
    ("bonus", "3 less", "-2"),
    ("share", "half as much", "1/4"),
    ("share", "1/4 more", "3/4"),
    ("hours", "half as much, rounded up", "3/2"),
    ("cost", "twice as much", "{wood: 6, iron: 2}"),
    ("cost", "{wood: 2 more}", "{wood: 5, iron: 1}"),
    ("hp", "2 more", "{0: 7, 1-2: 9}"),
    ("hp", "{0: 1, 1: 1 less, 2: 1 more}", "{0: 1, 1: 6, 2: 8}"),
]


@pytest.mark.parametrize(("name", "text", "result"), RESULTS)
def test_typed_words_give_the_result_and_so_do_the_kept_words(name, text, result):
    data, words = typed(name, text)
    assert write_data(data) == result
    for said in (text, words):
        assert checked(pack(f"{name}: {said}"), "own").declared.values[name].data == data


@pytest.mark.parametrize(
    ("name", "text", "data"),
    [
        ("hand", "2", 2),
        ("bonus", "-2", -2),
        ("share", "25%", Fraction(1, 4)),
        ("pay", "double", "double"),
    ],
)
def test_plain_data_has_no_words(name, text, data):
    assert typed(name, text) == (data, None)


@pytest.mark.parametrize(
    ("name", "text", "code", "advice"),
    [
        ("hand", "+2", "signed-number", "“2” or “2 more”"),
        ("bonus", "+2", "signed-number", "“2” or “2 more”"),
        ("cost", "{wood: +2}", "signed-number", "“2” or “2 more”"),
        ("hand", "-2", "out-of-range", "“2 less”"),
        ("hand", "+50%", "unclear-change", "“50% more”"),
        ("hp", "+2", "unclear-change", "“2 more”"),
        ("hand", "x2", "unclear-change", "“twice as much”"),
        ("hand", "a bit more", "unclear-change", "“2 more”"),
        ("hand", "half as much", "needs-rounding", "“half as much rounded up”"),
        ("hours", "half", "needs-rounding", "“half rounded down”"),
        ("hand", "7 less", "out-of-range", "range"),
        ("share", "10% more", "unclear-percent", "“1/10 more”"),
        ("cost", "2 more", "change-of-what", "{wood: 2 more}"),
        ("hp", "{0-1: 2 more, 2: 7}", "no-present-value", "a number"),
    ],
)
def test_what_is_unclear_is_one_problem(name, text, code, advice):
    with pytest.raises(Mistake) as mistake:
        typed(name, text)
    (in_house_rule,) = errors(pack(f"{name}: {text}"))
    for problem in (mistake.value.problem, in_house_rule):
        assert problem.code == code and advice in problem.remedy.render("en")


def test_the_words_follow_the_games_value():
    files = pack("hand: 2 more", TOPIC.replace("value: 7", "value: 10"))
    assert checked(files, "own").wording["en"]["passage.x.text"] == "Draw 12."
    (problem,) = errors(pack("hand: 2 more", TOPIC.replace("value: 7", "value: 29")))
    assert problem.cause.render("en").startswith("From 29, “2 more” gives 31.")


def test_diff_and_book_show_the_result(regelwerk, tmp_path):
    write_pack(tmp_path / "old", pack("hand: 9"))
    write_pack(tmp_path / "new", pack("hand: 2 more"))
    assert "7 -> 9" in regelwerk("diff", "new", "--with", "own").out
    assert "9 -> 2 more (9)" in regelwerk("diff", "old", "new").out
    regelwerk("book", "new", "--with", "own", "--out", "book.md")
    line = next(x for x in (tmp_path / "book.md").read_text("utf-8").splitlines() if "Draw" in x)
    assert "9" in line and "more" not in line
