"""One formatter for data, one for what a type allows, one for digits."""

from fractions import Fraction
from typing import get_args

import pytest

from packs import checked, errors, pack_files
from regelwerk.compiler.text.filler import filler_for
from regelwerk.compiler.text.numbers import as_percent, write_places
from regelwerk.compiler.text.ranges import allowed
from regelwerk.compiler.text.values import telling_part
from regelwerk.model import types as t

TYPES = """
types:
  Good: {label: Good, choice: {wood: Timber, iron: Iron}}
  Purse: {label: Purse, counts: Good, each: 0..9}
  Cart:
    label: Cart
    fields:
      speed: {label: Speed, type: 0..5}
      load: {label: Load, type: Purse}
      open: {label: Open, type: yes/no}
"""
GOOD = t.Choice("Good", ("wood", "iron"))
PURSE = t.Counts("Purse", GOOD, t.Whole(0, 9))
CART = t.Record("Cart", {"speed": t.Whole(0, 5), "load": PURSE, "open": t.YesNo()}, {})
EMPTY = {"speed": 0, "load": {"wood": 0, "iron": 0}, "open": False}
CASES = [
    (t.Whole(0, 5000), 1200, "1,200", "0 bis 5000"),
    (t.Fractional(0, 2, Fraction(1, 2)), Fraction(3, 2), "1.5", "0 bis 2, in Schritten von 1/2"),
    (t.YesNo(), True, "yes", "ja oder nein"),
    (
        t.DieType(),
        t.Die((0, 1, 1)),
        "d3 (0, 1, 1)",
        "ein Würfel wie W6 oder seine Seiten: [0, 1, 1, 2]",
    ),
    (
        t.RollType(0, 12),
        "2d6-1",
        "2d6−1",
        "ein Wurf wie 2W6+1, W3 oder 2, mit Ergebnissen von 0 bis 12",
    ),
    (t.Special("Cost", t.Whole(0, 9), ("x",), ("X",), None), 3, "3", "0 bis 9 oder eines davon: X"),
    (GOOD, "wood", "Timber", "eines von: wood, iron"),
    (PURSE, {"wood": 2, "iron": 1}, "2 Timber and 1 Iron", "{wood: 0 bis 9, iron: 0 bis 9}"),
    (
        CART,
        EMPTY,
        "Speed: 0, Load: nothing, Open: no",
        "{speed: 0 bis 5, load: {wood: 0 bis 9, iron: 0 bis 9}, open: ja oder nein}",
    ),
    (
        t.ListType(t.Whole(1, 6), 2, 2),
        [4, 5],
        "4 and 5",
        "eine Liste wie [a, b] mit genau 2 Einträgen, jeweils 1 bis 6",
    ),
    (
        t.TableType("roll", t.Whole(1, 4), t.Whole(0, 9)),
        t.Table({range(1, 5): 7}),
        "1–4: 7",
        "0 bis 9",
    ),
]


@pytest.fixture(scope="module")
def filler():
    return filler_for(checked(pack_files(TYPES)), "en")


def test_the_cases_cover_every_type():
    assert {type(case[0]) for case in CASES} == set(get_args(t.Type))


@pytest.mark.parametrize(("kind", "data", "words", "range"), CASES)
def test_data_and_its_range(filler, kind, data, words, range):
    assert filler.describe(data, kind) == words
    assert allowed(kind).render("de") == range


@pytest.mark.parametrize(
    ("data", "other", "words"),
    [
        (EMPTY | {"speed": 2}, None, "Speed: 2, Open: no"),
        (EMPTY, EMPTY | {"speed": 2}, "Speed: 0"),
        (EMPTY, EMPTY, "Speed: 0, Load: nothing, Open: no"),
    ],
)
def test_a_record_is_cut_down_to_what_tells(filler, data, other, words):
    assert filler.describe(data, telling_part(CART, data, other)) == words


@pytest.mark.parametrize(
    ("language", "mean", "share"),
    [("en", "-1,234.50", "1–2%"), ("de", "-1.234,50", "1–2\xa0%"), ("tr", "-1.234,50", "%1–2")],
)
def test_digits_follow_the_language(language, mean, share):
    assert (write_places(-123_450, 2, language), as_percent("1–2", language)) == (mean, share)


def test_a_long_number_keeps_all_its_digits(filler):
    written = filler.describe(10**42 + Fraction(1, 2), t.Fractional())
    assert written == "1" + ",000" * 14 + ".5"
    assert write_places(10**44 + 1, 2, "en") == "1" + ",000" * 14 + ".01"


def test_a_proof_names_members_by_their_labels():
    types = TYPES + "  Metal: {label: Metal, part_of: Good, only: [iron]}\n"
    (problem,) = errors(pack_files(types, "rule melt(good: Good) -> Metal: give good"))
    assert problem.cause.render("en").startswith("This can be Timber (allowed: one of: Iron).")
