"""Whatever an import does not read, it names."""

import pytest
from openpyxl.comments import Comment

from regelwerk.compiler.pipeline import open_pack

LIMIT = "value.limit.label"


def add_french(desk):
    desk.texts["J1"] = "French (fr)"
    desk.texts.cell(desk.cell(LIMIT, "Key").row, 10, "Limite")


def test_a_column_for_a_new_language_is_named_until_the_pack_has_it(desk):
    add_french(desk)
    assert "“French (fr)” was not read" in desk.warnings()["unread-column"]
    assert "changes nothing" not in desk.regelwerk("sheet", "import", "tiny", desk.path).out
    edits, (warning,) = desk.upload()
    assert (edits, warning.code, warning.severity) == ([], "unread-column", "warning")
    desk.regelwerk("text", "add", "tiny", "fr")
    assert "unread-column" not in desk.warnings()
    assert open_pack(desk.root).pack.wording["fr"][LIMIT] == "Limite"


@pytest.mark.parametrize(
    ("key", "header"),
    [
        ("limit", "Source"),
        ("limit", "Basis"),
        ("limit", "Allowed"),
        ("cost.*", "Name"),
        (LIMIT, "Topic"),
        (LIMIT, "Placeholders"),
    ],
)
def test_a_note_in_a_cell_that_only_informs(desk, key, header):
    cell = desk.type(key, "ruling", header)
    assert desk.warnings()["unread-cells"].endswith(f"not read: {cell.coordinate}.")


@pytest.mark.parametrize(
    ("sheet", "address"), [(0, "A30"), (1, "Z3"), (1, "A90"), (2, "Z3"), ("Mine", "B2")]
)
def test_content_anywhere_else(desk, sheet, address):
    sheet = desk.book.create_sheet(sheet) if sheet == "Mine" else desk.book.worksheets[sheet]
    sheet[address] = 8
    desk.type("least", 3)
    assert f"“{sheet.title}”, cell {address}:" in desk.warnings()["unread-cells"]
    assert "value: 3" in desk.yaml()


def test_a_comment(desk):
    desk.cell("limit").comment = Comment("Make it 8", "")
    assert list(desk.warnings()) == ["unread-comments"]


def test_what_holds_nothing_is_not_named(desk):
    desk.gear["Z1"] = "Notes"
    desk.book.create_sheet("Mine")
    desk.gear.insert_rows(1)
    desk.gear["A1"] = "My title"
    assert desk.warnings() == {}
