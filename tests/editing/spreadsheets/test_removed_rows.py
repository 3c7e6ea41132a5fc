import pytest

from editing.spreadsheets.desk import Desk


def join_the_bonus_rows(desk):
    desk.type("bonus.1-4", "1-6", "Row")
    return desk.type("bonus.5-6", "remove", "Remove")


def add_elves(desk):
    for unit in ("scout", "guard"):
        desk.copy_row(f"cards.plain.{unit}", Row="Elves")


def test_two_rows_are_joined(desk):
    join_the_bonus_rows(desk)
    desk.changes()
    assert "rows: {1-6: 0}" in desk.yaml()
    assert desk.changes() == {}


@pytest.mark.parametrize("mark", ["remove", " Entfernen "])
def test_one_line_removes_a_card_with_its_label(desk, mark):
    add_elves(desk)
    desk.type("cards.plain.guard", mark, "Remove")
    desk.type("cards.plain.scout", 7)
    desk.changes()
    assert "plain" not in desk.yaml().lower()
    assert "elves: Elves" in desk.yaml()
    assert desk.changes() == {}


def test_deleting_and_hiding_remove_nothing(desk):
    desk.gear.row_dimensions[desk.cell("bonus.1-4").row].hidden = True
    desk.gear.delete_rows(desk.cell("bonus.5-6").row)
    assert desk.changes() == {}


@pytest.mark.parametrize("typed", ["x", "no", 0, "remove later?"])
def test_only_the_word_removes(desk, typed):
    desk.refuses(desk.type("bonus.5-6", typed, "Remove"), "unclear-removal")


@pytest.mark.parametrize("key", ["limit", "cost.scout", "bonus.+", "cards.*"])
def test_other_lines_cannot_be_removed(desk, key):
    desk.refuses(desk.type(key, "remove", "Remove"), "not-removable")


def test_the_last_row_stays(desk):
    desk.refuses(desk.type("cards.plain.scout", "remove", "Remove"), "no-rows")


def test_a_row_that_changed_in_the_pack_is_not_removed(desk):
    desk.regelwerk("set", "tiny", "bonus.5-6", "3")
    desk.refuses(join_the_bonus_rows(desk), "sheet-conflict")


def test_a_german_sheet_offers_its_own_word(regelwerk):
    desk = Desk(regelwerk, "de")
    assert "Entfernen" in [cell.value for cell in desk.gear[1]]
    assert "entfernen" in [cell.value for cell in desk.book["regelwerk"]["B"]]
