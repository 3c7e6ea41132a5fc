import random
from datetime import datetime, time

import pytest

from editing.spreadsheets.desk import PACK, Desk
from regelwerk.editing.edits import SetCell
from regelwerk.model.paths import CellPath


@pytest.mark.parametrize("language", ["en", "de"])
def test_an_unchanged_export_changes_no_byte(regelwerk, language):
    desk = Desk(regelwerk, language)
    assert desk.changes(save=False) == desk.changes("--with", "new", save=False) == {}
    assert desk.files() == PACK.contents


def test_only_the_changed_characters_are_written_and_only_once(desk):
    desk.type("limit", 9)
    assert desk.changes("--dry-run") == {"limit": 9}
    assert desk.files() == PACK.contents
    shown = desk.regelwerk("sheet", "import", "tiny", desk.path).out
    assert "Limit (limit): 7 -> 9" in shown
    assert desk.changes() == {}
    expected = PACK.contents["main.yaml"].replace(b"value: 7", b"value: 9")
    assert desk.files() == {**PACK.contents, "main.yaml": expected}


@pytest.mark.parametrize(
    ("key", "content", "expected"),
    [
        *[("limit", typed, 3) for typed in (3.0, "3", " 3\xa0", "3,0", 2.9999999999999996)],
        *[("share", typed, "3/4") for typed in (0.75, "0,75", "75 %", "3/4")],
        ("share", 0.333333333333333, "1/3"),
        ("share", 1.125, "9/8"),
        ("limit", "2 more", 9),
        ("share", "half as much", "1/4"),
        *[("is_open", typed, False) for typed in ("no", "Nein", False)],
        ("wanted", "IRON", "iron"),
        ("turns", "Guard; scout", ["guard", "scout"]),
        ("steps", "3, 4", [3, 4]),
        ("steps", "[]", []),
        ("fate", "W10", "d10"),
        ("fate", "[0, 1, 1]", [0, 1, 1]),
    ],
)
def test_what_people_type(desk, key, content, expected):
    desk.type(key, content)
    assert desk.changes() == {key: expected}


@pytest.mark.parametrize(
    ("key", "content", "code"),
    [
        ("share", datetime(2027, 2, 1), "cell-is-date"),
        ("limit", time(3, 1), "cell-is-date"),
        ("limit", "#DIV/0!", "cell-is-error"),
        ("limit", None, "missing-value"),
        ("limit", "=3+4", "formula-without-result"),
        ("limit", 2.5, "not-a-whole-number"),
        ("limit", True, "not-a-whole-number"),
        ("limit", "1.000", "ambiguous-number"),
        ("limit", "+2", "signed-number"),
        ("share", "+1/2", "signed-number"),
        ("limit", 21, "out-of-range"),
        ("wanted", "Timbre", "unknown-member"),
    ],
)
def test_a_faulty_cell_stops_everything(desk, key, content, code):
    desk.type("cost.scout", 4)
    desk.refuses(desk.type(key, content), code)


@pytest.mark.parametrize(("key", "content"), [("cards.plain.guard", 9), ("least", 8), ("limit", 1)])
def test_what_the_check_finds_names_the_cell(desk, key, content):
    desk.type("share", "1")
    desk.type("cards.plain.scout", 7)
    cell = desk.type(key, content)
    assert f"cell {cell.coordinate}:" in desk.problem()["message"]


@pytest.mark.parametrize("seed", range(6))
def test_rows_and_columns_in_any_order(desk, seed):
    desk.type("cost.scout", 4, "Value 2")
    desk.type("bonus.5-6", 2)
    desk.type("value.cost.label", "Kosten", "German (de)")
    shuffle = random.Random(seed).sample
    for number, sheet in enumerate((desk.gear, desk.texts)):
        header, *rows = ([*row, "a note"] for row in sheet.values)
        rows += [[None] * len(header), rows[3]]
        rows = [header, *shuffle(rows, len(rows))]
        order = shuffle(range(len(header)), len(header))
        desk.book.remove(sheet)
        moved = desk.book.create_sheet(f"Mine {number}", 0)
        moved.append(["My title"])
        for row in shuffle(rows, len(rows)) if seed % 2 else rows:
            moved.append([row[at] for at in order])
        for cell in (cell for row in moved for cell in row if cell.data_type in ("f", "e")):
            cell.data_type = "s"  # openpyxl guesses, where a spreadsheet would move the text
        moved.row_dimensions[4].hidden = True
    assert desk.changes() == {"cost.scout.iron": 4, "bonus.5-6": 2}
    assert b'msgstr "Kosten"' in desk.files()["locale/de.po"]


def test_cells_moved_with_their_captions_keep_their_meaning(desk):
    for key in ("cost.*", "cost.scout", "cost.guard"):
        first, second = desk.cell(key), desk.cell(key, "Value 2")
        first.value, second.value = second.value, first.value
    assert desk.changes() == {}


def test_a_deleted_row_or_sheet_changes_nothing(desk):
    desk.gear.delete_rows(desk.cell("bonus.5-6").row)
    desk.book.remove(desk.texts)
    assert desk.changes() == {}


@pytest.mark.parametrize(
    ("key", "header", "content", "code"),
    [
        ("limit", "Key", "limmit", "unknown-key"),
        ("limit", "Key", None, "row-without-key"),
        ("limit", "Name", "Least", "not-editable"),
        ("limit", "Value 2", 8, "stray-cell"),
        ("cost.scout", "Row", "Guard", "not-editable"),
        ("cost.*", "Value", "Gold", "not-editable"),
        ("cards.plain.scout", "Part", "Guard", "not-editable"),
        ("bonus.1-4", "Row", datetime(2027, 4, 1), "cell-is-date"),
    ],
)
def test_no_edit_is_ignored(desk, key, header, content, code):
    desk.refuses(desk.type(key, content, header), code)


@pytest.mark.parametrize(
    ("header", "content", "code"),
    [
        ("Key", None, "missing-column"),
        ("Value 2", "x", "missing-column"),
        ("Basis", "Value", "column-twice"),
    ],
)
def test_a_spoilt_header(desk, header, content, code):
    desk.type("Key", content, header)
    assert desk.problem()["code"] == code


def test_a_deleted_header(desk):
    desk.gear.delete_rows(1)
    assert desk.problem()["code"] == "missing-header"


def test_a_row_twice_with_different_values(desk):
    desk.copy_row("limit", Value=8)
    assert desk.problem()["code"] == "row-twice"


def test_changes_on_both_sides(desk):
    desk.regelwerk("set", "tiny", "limit", "8")
    desk.type("least", 3)
    assert desk.changes() == {"least": 3}
    assert "value: 8" in desk.yaml()
    desk.refuses(desk.type("limit", 9), "sheet-conflict")
    assert "“Limit” is “9” here, but has become “8” in the pack." in desk.problem()["cause"]
    desk.type("limit", 8)
    assert desk.changes() == {}


def test_a_house_rule_takes_the_changes(desk):
    desk.type("limit", 9)
    assert desk.changes("--with", "roomy") == {"limit": 9}
    files = desk.files()
    assert b"limit: 9" in files.pop("house-rules/roomy.yaml")
    assert files["main.yaml"] == PACK.contents["main.yaml"]
    desk.path.unlink()
    desk.export("--with", "roomy")
    assert desk.problem(save=False)["code"] == "other-house-rule"
    assert desk.export().status == 0


def test_a_conflict_is_told_by_label(desk):
    desk.regelwerk("set", "tiny", "cost.guard.wood", "5")
    desk.type("cost.guard", 4)
    assert "“Cost › Guard › Timber” is “4” here, but has become “5”" in desk.problem()["cause"]


@pytest.mark.parametrize(
    ("key", "now", "typed", "told"),
    [
        ("share", "20%", "15%", "“15%” here, but has become “20%”"),
        ("steps", "[4]", "3", "“3” here, but has become “4”"),
    ],
)
def test_a_conflict_shows_values_as_they_are_written(desk, key, now, typed, told):
    desk.regelwerk("set", "tiny", key, now)
    desk.type(key, typed)
    assert told in desk.problem()["cause"]


def test_an_upload_gives_edits_against_the_export_and_leaves_conflicts_to_the_merge(desk):
    desk.regelwerk("set", "tiny", "limit", "8")
    desk.type("limit", 9)
    edits, problems = desk.upload()
    assert (edits, edits[0].origin, problems) == (
        [SetCell(CellPath("limit"), 7, 9)],
        "tiny.xlsx",
        [],
    )


def test_a_changed_value_that_the_pack_no_longer_has(desk):
    line = "  steps: {label: Steps, type: list of 0..9, value: [1, 2]}\n"
    (desk.root / "main.yaml").write_text(desk.yaml().replace(line, ""))
    assert desk.changes() == {}
    desk.refuses(desk.type("steps", "3"), "sheet-conflict")


def test_an_import_names_the_texts_that_it_makes_untrue(desk):
    desk.regelwerk("text", "set", "tiny", "en", "passage.at.text", "The limit is 7 cards.")
    desk.type("limit", 9)
    desk.book.save(desk.path)
    for options in (["--dry-run"], []):
        shown = desk.regelwerk("sheet", "import", "tiny", desk.path, *options).out
        assert "still says “7”" in shown and "{limit}" in shown
