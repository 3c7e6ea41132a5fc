import json

from regelwerk.editing.edits import SetCell
from regelwerk.editing.json_form import decoded, encoded
from regelwerk.model.paths import CellPath, path_reached
from regelwerk.model.types import Table

GOLD = CellPath("cost.sword.price.gold")


def test_a_path_knows_its_parts():
    assert (GOLD.value, GOLD.row, GOLD.below_row) == ("cost", "sword", "price.gold")
    assert GOLD.parent.child("iron") == "cost.sword.price.iron"
    assert GOLD.in_row("-3--1") == "cost.-3--1.price.gold"
    assert GOLD.wholes == ["cost", "cost.sword", "cost.sword.price", GOLD]


def test_a_whole_value_has_no_row_and_no_parent():
    limit = CellPath.of("limit", "", "")
    assert (limit.steps, limit.row, limit.parent, limit.wholes) == (["limit"], "", "", ["limit"])
    assert limit.parent.wholes == []


def test_inside_goes_by_whole_steps():
    assert GOLD.is_inside("cost.sword") and GOLD.is_inside(GOLD)
    assert not GOLD.is_inside("cost.sw") and not GOLD.parent.is_inside(GOLD)


def test_a_number_reaches_the_row_that_covers_it():
    bonus = Table({range(1, 5): {"gold": 0}, range(5, 7): {"gold": 2}})
    assert path_reached("bonus", bonus, [2, "gold"]) == "bonus.1-4.gold"


def test_the_path_of_a_stored_edit_is_still_one():
    assert decoded(json.loads(json.dumps(encoded(SetCell(GOLD, 1, 2))))).path.row == "sword"
