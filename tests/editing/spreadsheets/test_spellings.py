"""What is typed keeps its spelling, also while its table gets other rows."""

import json

import pytest

from packs import checked, pack_files, write_pack
from regelwerk.editing.application import with_edits
from regelwerk.editing.edits import AddRow, SetCell
from regelwerk.editing.json_form import decoded, encoded
from regelwerk.editing.merge import merge
from regelwerk.model.paths import CellPath

TOPIC = """
types:
  Cost: {label: Cost, type: 0..9, special: {x: X}}
  Save: {label: Save, type: 2..7, printed: "{n}+"}
values:
  events:
    label: Events
    by: {throw: 1..20}
    columns:
      share: {label: Share, type: fraction 0..1}
      harm: {label: Harm, type: roll}
      save: {label: Save, type: Save}
      cost: {label: Cost, type: Cost}
    rows:
      1-12: {share: 50%, harm: 2, save: 2+, cost: 1}
      13-20: {share: 0, harm: 1, save: 5+, cost: 2}
"""
TYPED = "{share: 75%, harm: W6, save: 3+, cost: X}"


@pytest.fixture
def events(desk):
    write_pack(desk.root, pack_files(TOPIC))
    (desk.root / "main.rule").unlink()
    (desk.root / "locale/de.po").unlink()
    desk.path.unlink()
    assert desk.export().status == 0
    desk.reload()
    return desk


def fill_in(desk, key):
    for header, text in {"Value": "75%", "Value 2": "W6", "Value 3": "3+", "Value 4": "X"}.items():
        desk.type(key, text, header)


def edited(*edits):
    pack = checked(pack_files(TOPIC))
    merged = merge(pack.files, pack.declared, edits)
    return with_edits(pack.files, pack.declared, merged).contents["main.yaml"].decode()


def test_in_a_new_row_and_beside_it(events):
    events.type("events.+", 21, "Row")
    fill_in(events, "events.+")
    fill_in(events, "events.13-20")
    edits, _problems = events.upload()
    assert edited(*decoded(json.loads(json.dumps(encoded(edits))))).count(TYPED) == 2
    events.changes()
    assert f"13-20: {TYPED}\n      21: {TYPED}" in events.yaml()
    assert "1-12: {share: 50%, harm: 2, save: 2+, cost: 1}" in events.yaml()


def test_in_a_row_that_gets_its_key_later():
    row = {"share": 0, "harm": "1", "save": 5, "cost": 2}
    cell = SetCell(CellPath("events.+1.harm"), "1", "d6", "W6")
    assert "21: {share: 0, harm: W6," in edited(AddRow("events", "+1", "21", row), cell)


def test_a_later_edit_outdates_a_spelling():
    path = CellPath("events.1-12.cost")
    assert "save: 2+, cost: 7}" in edited(SetCell(path, 1, "x", "X"), SetCell(path, "x", 7))


def test_a_key_is_respelt(events):
    before = events.yaml()
    events.type("events.13-20", "13+", "Row")
    for _again in range(2):
        events.changes()
        assert events.yaml() == before.replace("13-20:", "13+:")
