import pytest

from regelwerk.editing.edits import AddRow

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


def test_a_new_card_is_one_edit_with_its_label(desk):
    fill_in_card(desk)
    (edit,), problems = desk.upload()
    assert isinstance(edit, AddRow) and not problems
    assert (edit.table, edit.key, edit.label) == ("cards", "gruene_elfen", "Grüne Elfen")
    assert edit.new.rows == {"scout": {"rout": 1, "kill": 2}, "guard": {"rout": 3, "kill": 4}}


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
    for unit in ("scout", "guard"):
        desk.copy_row(f"cards.plain.{unit}", Row="Dwarves")
    desk.refuses(desk.cell("cards.+.scout", "Row"), "broken-constraint")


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


def test_rows_that_take_over_each_others_numbers(desk):
    desk.type("bonus.1-4", "5-6", "Row")
    desk.type("bonus.5-6", "1-4", "Row")
    assert desk.changes() == {"bonus.1-4": 1, "bonus.5-6": 0}
    assert desk.changes() == {}


@pytest.fixture
def desk_with_default(desk):
    plain = "kill: {label: Kill, type: 1..20"
    (desk.root / "main.yaml").write_text(desk.yaml().replace(plain, plain + ", default: 12"))
    return desk


def test_a_blank_with_a_default_takes_it(desk_with_default):
    desk = desk_with_default
    fill_in_card(desk)
    desk.type("cards.+.guard", None, "Value 2")
    assert desk.changes() == ELVES | {"cards.gruene_elfen.guard.kill": 12}
    assert desk.changes() == {}


def test_an_emptied_cell_of_an_old_row_takes_no_default(desk_with_default):
    desk = desk_with_default
    desk.refuses(desk.type("cards.plain.guard", None, "Value 2"), "missing-value")


def test_all_blanks_are_reported_at_once(desk):
    for name in ("Elves", "Dwarves"):
        desk.copy_row("cards.+.scout", Row=name)
        desk.copy_row("cards.+.guard", Row=name, Value=3)
    problems = desk.bring_in().json["problems"]
    assert [problem["code"] for problem in problems] == ["missing-value"] * 6
    assert len({(problem["line"], problem["column"]) for problem in problems}) == 6
