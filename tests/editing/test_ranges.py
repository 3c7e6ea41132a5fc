"""A range is widened where it is declared, and nowhere else."""

import pytest

from packs import pack_files
from regelwerk.compiler.pipeline import check_pack
from regelwerk.editing.edits import SetCell
from regelwerk.editing.json_form import decoded, encoded
from regelwerk.editing.preview import preview
from regelwerk.editing.ranges import widening
from regelwerk.model.paths import CellPath

TOPIC = """
title: Market
source: Trade
types:
  Good: {label: Good, choice: {salt: Salt, silk: Silk}}
  Coins: {label: Coins, type: 0..8}
  Load: {label: Load, counts: Good, each: 0..7}
  Need: {label: Need, type: 2..6, printed: "{n}+", special: {never: "-"}}
  Stall:
    label: Stall
    fields:
      rent: {label: Rent, type: Coins}
      load: {label: Load, type: Load}
      size: {label: Size, type: 1..4, default: 1}
values:
  tax: {label: Tax, type: "fraction 0..1", value: 1/2}
  reach: {label: Reach, type: 0..3 in steps of 1/2, value: 1}
  gain: {label: Gain, type: roll 0..12, value: 2d6}
  need: {label: Need, type: Need, value: 3+}
  is_open: {label: Open, type: yes/no, value: yes}
  stall: {label: Stall, type: Stall, value: {rent: 1, load: {salt: 1}}}
  cards:
    label: Cards
    by: {card: Card}
    columns:
      price: {label: Price, type: 1..5}
    rows:
      camel: {label: Camel, price: 2}
rules:
  doubled: {label: Doubled}
"""
RULES = "rule doubled(coins: Coins) -> 0..20:\n  give 2 * coins\n"


def pack_of(topic=TOPIC):
    pack, problems = check_pack(pack_files(topic, RULES))
    assert pack, [problem.cause.render("en") for problem in problems]
    return pack


def widen(pack, path, typed):
    return widening(pack, [], CellPath(path), pack.declared.cells[path].data, typed)


@pytest.mark.parametrize(
    ("path", "typed", "old", "new"),
    [
        ("tax", "150%", '"fraction 0..1"', "fraction 0..3/2"),
        ("reach", "-0,5", "0..3 in", "-1/2..3 in"),
        ("gain", "3W6", "roll 0..12", "roll 0..18"),
        ("need", "7+", "2..6", "2..7"),
        ("stall.rent", "9 more", "0..8", "0..10"),
        ("stall.load.silk", "9", "0..7", "0..9"),
        ("stall.size", "0", "1..4", "0..4"),
        ("cards.camel.price", "6", "1..5", "1..6"),
    ],
)
def test_only_its_declaration_changes(path, typed, old, new):
    edit = widen(pack := pack_of(), path, typed)
    after = preview(pack, [decoded(encoded(edit))]).pack
    before = pack.files.contents["main.yaml"].decode()
    assert after.files.contents["main.yaml"].decode() == before.replace(old, new)


@pytest.mark.parametrize(
    ("path", "typed"), [("tax", "1"), ("tax", "much"), ("reach", "3.2"), ("is_open", "7")]
)
def test_it_is_not_offered_where_it_would_not_help(path, typed):
    assert widen(pack_of(), path, typed) is None


def test_a_range_that_was_changed_meanwhile_is_a_conflict():
    edit = widen(pack_of(), "stall.rent", "9")
    (conflict,) = preview(pack_of(TOPIC.replace("0..8", "0..5")), [edit]).merged.conflicts
    assert conflict.present == "0..5"


def test_it_is_blamed_for_a_rule_that_shares_the_range():
    edit = widen(pack := pack_of(), "stall.rent", "11")
    tried = preview(pack, [edit, SetCell(CellPath("stall.rent"), 1, 11)])
    assert [(e, p.code) for e, p in tried.problems] == [(edit, "result-out-of-range")]
