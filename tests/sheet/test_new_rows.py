from types import SimpleNamespace

import pytest

from regelwerk.pipeline import open_pack
from regelwerk.sheet.importing import read_sheet
from regelwerk.workbench.drafts import changed_files, read_draft
from regelwerk.workbench.fields import Edit, Fields
from regelwerk.workbench.sheets import _fields

ELVES = {
    "cards.gruene_elfen.scout.rout": 1,
    "cards.gruene_elfen.scout.kill": 2,
    "cards.gruene_elfen.guard.rout": 3,
    "cards.gruene_elfen.guard.kill": 4,
}


def fill_in_card(desk):
    desk.type("cards.+.scout", "Grüne Elfen", "Row")
    for unit, rout in (("scout", 1), ("guard", 3)):
        desk.type(f"cards.+.{unit}", rout)
        desk.type(f"cards.+.{unit}", rout + 1, "Value 2")


def test_a_new_card_along_with_a_changed_one(desk):
    fill_in_card(desk)
    desk.type("cards.plain.scout", 7)
    assert desk.changes() == ELVES | {"cards.plain.scout.rout": 7}
    assert "gruene_elfen: Grüne Elfen" in desk.yaml()
    assert desk.changes() == {}
    desk.type("cards.+.guard", 2)
    assert desk.problem()["code"] == "sheet-conflict"


def test_a_new_card_reaches_the_workbench_with_its_label(desk):
    fill_in_card(desk)
    desk.book.save(desk.path)
    pack = open_pack(desk.root).pack
    (setting,), _texts, _problems = read_sheet(pack, "tiny.xlsx", desk.path.read_bytes())
    fields = Fields(pack)
    typed = _fields(SimpleNamespace(pack=pack, fields=fields), setting)
    draft = {name: Edit(text, fields.get(name).base) for name, text in typed}
    files = changed_files(pack, read_draft(fields, draft))
    assert "gruene_elfen: Grüne Elfen" in files.contents["main.yaml"].decode()


@pytest.mark.parametrize("key", ["cards.plain.{}", "cards.gruene_elfen.{}", ""])
def test_a_copied_card(desk, key):
    for unit, rout in (("scout", 1), ("guard", 3)):
        contents = {"Row": "Grüne Elfen", "Value": rout, "Value2": rout + 1}
        desk.copy_row(f"cards.plain.{unit}", Key=key.format(unit), **contents)
    assert desk.changes() == ELVES


def test_a_new_card_is_checked(desk):
    fill_in_card(desk)
    desk.refuses(desk.type("cards.+.guard", 99), "out-of-range")
    desk.type("cards.+.guard", 9)
    assert desk.problem()["line"] == desk.cell("cards.+.guard").row


def test_half_a_card(desk):
    desk.copy_row("cards.plain.scout", Row="Elves")
    assert desk.problem()["code"] == "incomplete-row"


def test_a_row_without_a_name(desk):
    desk.type("bonus.+", 2)
    desk.refuses(desk.cell("bonus.+", "Row"), "missing-value")


def test_a_table_with_fixed_rows_does_not_grow(desk):
    desk.copy_row("cost.scout", Row="Rider", Key=None)
    assert desk.problem()["code"] == "row-without-key"


def test_a_range_is_split(desk):
    desk.type("bonus.1-4", "1-3", "Row")
    desk.type("bonus.+", 4, "Row")
    desk.type("bonus.+", 2)
    desk.changes()
    assert "rows: {1-3: 0, 4: 2, 5-6: 1}" in desk.yaml()
    assert desk.changes() == {}


@pytest.mark.parametrize(
    ("row", "code"), [("6-7", "overlapping-rows"), (9, "missing-row"), ("5-6", "row-twice")]
)
def test_rows_must_fit_together(desk, row, code):
    desk.type("bonus.+", 2)
    desk.refuses(desk.type("bonus.+", row, "Row"), code)


def test_a_renumbered_row_that_changed_in_the_pack(desk):
    desk.regelwerk("set", "tiny", "bonus.5-6", "3")
    desk.refuses(desk.type("bonus.5-6", "5-7", "Row"), "sheet-conflict")
