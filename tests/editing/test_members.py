"""A member comes and goes with everything that its choice asks of it."""

import json

import pytest

from packs import pack_files
from regelwerk.compiler.pipeline import check_pack
from regelwerk.editing.edits import AddMember, RemoveMember, SetCell, SetText
from regelwerk.editing.json_form import decoded, encoded
from regelwerk.editing.member_removal import Use, uses
from regelwerk.editing.new_member import needs
from regelwerk.editing.preview import preview
from regelwerk.model.paths import CellPath

TOPIC = """
title: Armies
source: Armies
types:
  Unit: {label: Unit, choice: {foot: Foot, bow: Bow, horse: Horse}}
  Shooter: {label: Shooter, part_of: Unit, only: [bow]}
  Army: {label: Army, counts: Unit, each: 0..9}
  Folk: {label: Folk, rows_of: folks}
values:
  beats:
    label: Beats
    by: {one: Unit, other: Unit}
    type: 0..9
    rows:
      foot: {foot: 0, bow: 1, horse: 2}
      bow: {foot: 3, bow: 4, horse: 5}  # stays
      horse:
        foot: 6
        bow: 7
        horse: 8
  reach: {label: Reach, by: {unit: Shooter}, type: 1..9, rows: {bow: 2}}
  losses: {label: Losses, type: order of Unit, value: [foot, bow, horse]}
  front: {label: Front, type: list of 1..5 Unit, value: [foot]}
  start: {label: Start, type: Army, value: {foot: 2}}
  folks: {label: Folks, by: {folk: Folk}, type: 0..9, rows: {elves: 1}}
  spells:
    label: Spells
    by: {spell: Spell}
    columns: {cost: {label: Cost, type: 0..9}}
    rows:
      fire: {label: Fire, cost: 3}
rules:
  feet: {label: Feet}
text:
  march: {label: March, text: "Foot beats foot by {beats.foot.foot}."}
"""
RULES = "rule feet(army: Army) -> 0..9:\n  give army.foot\n"
ODD = "label: Odd\nvalues:\n  losses: [horse, bow, foot]\n  beats.horse.bow: 1\n"
FILES = {
    "examples/main.yaml": "feet:\n  - {given: {army: {foot: 1, horse: 0}}, expect: 1}\n",
    "house-rules/odd.yaml": ODD,
}
PIKE = AddMember(
    "Unit",
    "pike",
    "Pike",
    "bow",
    parts=("Shooter",),
    answers={":beats.+.horse": "9", ":losses": "bow", "odd:losses": "horse", ":front": "yes"},
)


@pytest.fixture(scope="module")
def pack():
    pack, problems = check_pack(pack_files(TOPIC, RULES, FILES))
    assert pack, problems
    return pack


def after(pack, *edits):
    _merged, changed, problems = preview(pack, decoded(json.loads(json.dumps(encoded(edits)))))
    assert changed, problems
    return changed


def test_every_table_order_and_house_rule_is_asked_about(pack):
    assert {need.key for need in needs(pack.declared, "Unit", "bow")} == {
        *(f":beats.+.{unit}" for unit in ("foot", "bow", "horse", "+")),
        *(f":beats.{unit}.+" for unit in ("foot", "bow", "horse")),
        *(":reach.+", ":losses", ":front", ":start.+", "odd:losses"),
    }


def test_a_new_member_gets_its_answers_and_otherwise_its_models_cells(pack):
    declared = after(pack, SetCell(CellPath("reach.bow"), 2, 5), PIKE).declared
    cells = {path: cell.data for path, cell in declared.cells.items()}
    assert [cells[f"beats.pike.{unit}"] for unit in ("foot", "bow", "horse", "pike")] == [
        3,
        4,
        9,
        4,
    ]
    assert (cells["beats.horse.pike"], cells["reach.pike"], cells["start.pike"]) == (7, 5, 0)
    assert (cells["losses"], cells["front"]) == (["foot", "pike", "bow", "horse"], ["foot", "pike"])
    assert declared.house_rules["odd"].cells["losses"].data == ["pike", "horse", "bow", "foot"]


def test_removing_it_again_restores_every_byte(pack):
    back = after(after(pack, PIKE), RemoveMember("Unit", "pike", "Pike"))
    assert back.files.contents == pack.files.contents


def test_a_removal_takes_counts_of_none_and_entries_of_house_rules_along(pack):
    edit = RemoveMember("Unit", "horse", "Horse")
    assert uses(pack, edit) == []
    assert b"horse" not in b"".join(after(pack, edit).files.contents.values())


def test_what_relies_on_a_member_is_found(pack):
    *found, example = uses(pack, RemoveMember("Unit", "foot", "Foot"))
    assert found == [
        Use("rule", "feet"),
        Use("cell", "front"),
        Use("text", "passage.march.text", "en"),
    ]
    assert example.rule == "feet"
    assert uses(pack, RemoveMember("Unit", "bow", "Bow")) == [Use("type", "Shooter")]


def test_members_that_are_rows_get_their_labels(pack):
    declared = after(
        pack,
        SetText("en", "type.Folk.member.elves.label", "Elves", "High elves"),
        AddMember("Folk", "orcs", "Orcs: wild", "elves"),
        AddMember("Spell", "ice", "Ice", "fire"),
    ).declared
    labels = [text.wording for n in ("Folk", "Spell") for text in declared.types[n].labels.values()]
    assert labels == ["High elves", "Orcs: wild", "Fire", "Ice"]


def test_a_member_that_changed_meanwhile_is_neither_added_twice_nor_removed_unseen(pack):
    ((edit, problem),) = preview(after(pack, PIKE), [PIKE]).problems
    assert (edit, problem.code) == (PIKE, "member-exists")
    assert preview(pack, [RemoveMember("Unit", "horse", "Pony")]).merged.conflicts
