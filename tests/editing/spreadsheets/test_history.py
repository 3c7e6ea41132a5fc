"""A file that comes back changed again, and two copies of one export."""

from pathlib import Path

import pytest
from openpyxl import load_workbook

from regelwerk.compiler.pipeline import open_pack
from regelwerk.editing.merge import merge

LIMIT = "value.limit.label"
MANY = {"limit": 8, "least": 3, "cost.scout": 5, "cost.guard": 6, "bonus.5-6": 2}


def second_copy(desk, name):
    """Call it before anything is typed. It gives a function that switches to that copy."""
    book = load_workbook(desk.path)

    def switch():
        desk.path, desk.book = Path(name), book
        desk.path.parent.mkdir(exist_ok=True)
        desk.gear, desk.texts = book.worksheets[1:3]

    return switch


@pytest.mark.parametrize(
    ("key", "header", "changed", "exported"),
    [
        ("limit", "Value", 8, 7),
        (LIMIT, "English (en)", "Cap", "Limit"),
        (LIMIT, "German (de)", "Deckel", "Grenze"),
        ("value.least.label", "German (de)", "Minimum", None),
    ],
)
def test_a_cell_that_is_changed_back_is_a_conflict(desk, key, header, changed, exported):
    desk.type(key, changed, header)
    desk.changes()
    desk.refuses(desk.type(key, exported, header), "sheet-conflict")
    assert f"has become “{changed}”" in desk.problem()["cause"]


def test_changed_back_along_with_a_new_change(desk):
    desk.type("limit", 8)
    desk.changes()
    desk.type("least", 3)
    desk.refuses(desk.type("limit", 7), "sheet-conflict")


def test_changed_back_in_a_file_with_a_new_name(desk):
    for key, new in MANY.items():
        desk.type(key, new)
    desk.changes()
    desk.path = Path("second try.xlsx")
    desk.refuses(desk.type("limit", 7), "sheet-conflict")


def test_everything_changed_back(desk):
    switch = second_copy(desk, desk.path)
    for key, new in MANY.items():
        desk.type(key, new)
    desk.changes()
    switch()
    assert [p["code"] for p in desk.bring_in().json["problems"]] == ["sheet-conflict"] * len(MANY)


def test_a_state_that_is_changed_back(desk):
    desk.type("value.share.label", "done", "State (de)")
    desk.changes()
    desk.type("value.share.label", "to review", "State (de)")
    desk.changes()
    assert open_pack(desk.root).pack.translations["de"].states["value.share.label"] == "review"


def test_the_numbers_of_a_row_are_changed_back(desk):
    desk.type("bonus.5-6", "5-7", "Row")
    desk.changes()
    desk.type("bonus.5-6", "5-6", "Row")
    desk.refuses(desk.cell("bonus.5-6"), "sheet-conflict")


def test_a_new_row_that_is_emptied_again(desk):
    cells = desk.type("bonus.+", 7, "Row"), desk.type("bonus.+", 2)
    desk.changes()
    for cell in cells:
        cell.value = None
    assert "no longer has: 7." in desk.warnings()["row-not-removed"]


@pytest.mark.parametrize("fate", ["saved", "unsaved", "discarded"])
def test_changed_back_between_two_uploads(desk, fate):
    desk.type("limit", 8)
    first, _problems = desk.upload()
    if fate == "saved":
        desk.regelwerk("set", "tiny", "limit", "8")
    desk.type("limit", 7)
    second, _problems = desk.upload()
    pack = open_pack(desk.root).pack
    merged = merge(pack.files, pack.declared, (first if fate == "unsaved" else []) + second)
    conflicts = [(conflict.present, conflict.overriding.new) for conflict in merged.conflicts]
    assert conflicts == ([] if fate == "discarded" else [(8, 7)])


@pytest.mark.parametrize(
    ("name", "count"), [("other.xlsx", 1), ("other/tiny.xlsx", 1), ("tiny.xlsx", 5)]
)
def test_a_second_copy_takes_nothing_back(desk, name, count):
    switch = second_copy(desk, name)
    for key, new in list(MANY.items())[:count]:
        desk.type(key, new)
    desk.changes()
    switch()
    desk.type("is_open", "no")
    assert desk.changes() == {"is_open": False}
    assert "value: 8" in desk.yaml()
    assert desk.cell("limit").coordinate in desk.warnings()["changed-in-other-copy"]


def test_a_dry_run_and_a_new_export_have_no_history(desk):
    desk.type("limit", 8)
    desk.changes("--dry-run")
    desk.regelwerk("set", "tiny", "limit", "9")
    desk.type("limit", 7)
    assert desk.warnings() == {}
    desk.regelwerk("set", "tiny", "limit", "7")
    desk.type("limit", 8)
    desk.changes()
    desk.regelwerk("set", "tiny", "limit", "7")
    desk.path.unlink()
    desk.export()
    desk.reload()
    desk.regelwerk("set", "tiny", "limit", "9")
    assert desk.warnings() == {}


def test_an_import_that_cannot_be_noted_says_so(desk, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(desk.path.resolve()))
    desk.type("limit", 8)
    assert list(desk.warnings()) == ["import-not-noted"]
    assert "value: 8" in desk.yaml()
