"""Rows such as `13+`, `≤0`, `11,12` and `00`."""

import pytest

from packs import checked, errors, pack_files
from regelwerk.compiler.text.filler import filler_for
from regelwerk.play.rules.game import Game


def files(by, rows, result="0..9"):
    table = f"values:\n  t: {{label: T, by: {{r: {by}}}, type: 0..9, rows: {{{rows}}}}}\n"
    return pack_files(table, f"rule look(r: {by}) -> {result}: give t[r]")


@pytest.mark.parametrize(
    ("by", "rows", "ones", "printed"),
    [
        ("1..100", "01–50: 0, 51–99: 0, 00: 1", [100], "01–50 51–99 00"),
        ("1..100", "1-97: 0, 98-00: 1", [98, 99, 100], "1–97 98–00"),
        ("1..100", "1-98: 0, 99,100: 1", [99, 100], "1–98 99,100"),
        ("1..100", "1-98: 0, 99,00: 1", [99, 100], "1–98 99,00"),
        ("0..99", "00: 1, 01-99: 0", [0], "00 01–99"),
        ("1..14", '1-10: 0, "11,12": 0, 13+: 1', [13, 14], "1–10 11,12 13+"),
        ("1..14", "1-10: 0, 11,12,13: 1, 14: 0", [11, 12, 13], "1–10 11,12,13 14"),
        ("2..12", '"2, 12": 1, 3-11: 0', [2, 12], "2, 12 3–11"),
        ("1..6", "1 or 6: 1, 2 bis 5: 0", [1, 6], "1, 6 2–5"),
        ("-2..20", "≤0: 1, 1-20: 0", [-2, -1, 0], "≤0 1–20"),
        ("1..6", '<3: 1, ">2": 0', [1, 2], "<3 >2"),
        ("1..6", '<=4: 0, ">=5": 1', [5, 6], "≤4 ≥5"),
        ("1..6", "2 oder weniger: 1, 3 or more: 0", [1, 2], "≤2 3+"),
        ("1..2", '"1,0": 1, 2.0: 0', [1], "1 2"),
    ],
)
def test_a_row_covers_its_numbers_and_prints_as_written(by, rows, ones, printed):
    pack = checked(files(by, rows))
    low, high = map(int, by.split(".."))
    game, table = Game(pack).module, pack.declared.values["t"]
    assert [number for number in range(low, high + 1) if game.look(number)] == ones
    words = filler_for(pack, "en")
    assert " ".join(words.describe_key(key, table.type.key) for key in table.data.rows) == printed
    assert [problem.code for problem in errors(files(by, rows, "0..0"))] == ["result-out-of-range"]


@pytest.mark.parametrize(
    ("by", "rows", "code"),
    [
        ("1..6", "1-5: 0, 5+: 1", "overlapping-rows"),
        ("1..6", "1-5: 0, 6,6: 1", "overlapping-rows"),
        ("1..6", "1,6: 0, 2-4: 1", "missing-row"),
        ("1..6", "1-6: 0, 7+: 1", "row-out-of-range"),
        ("1..6", "1-6: 0, 00: 1", "row-out-of-range"),
        ("1..6", "3-: 0, 4+: 1", "open-ended-row"),
        ("1..2000", '1-999: 0, "1,000+": 1', "ambiguous-number"),
    ],
)
def test_a_slip_is_a_problem(by, rows, code):
    assert [problem.code for problem in errors(files(by, rows))] == [code]


def test_a_key_that_prints_with_a_plus_is_one_number():
    topic = """
        types:
          Save: {label: Save, type: 2..4, printed: "{n}+"}
        values:
          t: {label: T, by: {save: Save}, type: 0..9, rows: {2+: 5, 3+: 4, 4+: 3}}
    """
    assert checked(pack_files(topic)).declared.cells["t.3"].data == 4
