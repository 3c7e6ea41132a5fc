import shutil
import subprocess
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.comments import Comment
from openpyxl.styles import PatternFill

from editing.spreadsheets.desk import GEAR, PACK
from packs import checked, pack_files
from regelwerk.editing.spreadsheets.edits import sheet_edits
from regelwerk.editing.spreadsheets.export import export_sheet


def zipped(name, content):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


def test_what_the_export_shows(desk):
    assert [s.title for s in desk.book if s.sheet_state == "visible"] == ["Read me", GEAR, "Texts"]
    assert [desk.cell("cost.*", h).value for h in ("Value", "Value 2")] == ["Timber", "Iron"]
    assert [desk.cell("cost.guard", h).value for h in ("Value", "Value 2")] == [2, 3]
    for cell in (desk.cell("share"), desk.cell("bonus.1-4", "Row")):
        assert (cell.data_type, cell.number_format) == ("s", "@")
    kinds = {cell.data_type for sheet in desk.book for row in sheet for cell in row}
    assert not kinds & {"f", "e"}
    checks = desk.gear.data_validations.dataValidation
    limit, wanted = (
        next(check for check in checks if desk.cell(key).coordinate in check)
        for key in ("limit", "wanted")
    )
    assert (limit.formula1, limit.formula2, limit.prompt) == ("1", "20", "Allowed: 1 to 20")
    sheet, cells = wanted.formula1.split("!")
    assert [cell.value for (cell,) in desk.book[sheet][cells]] == ["Timber", "Iron"]


def test_sheets_get_distinct_names_and_a_long_text_is_not_cut():
    topic = "title: texts\nsource: N\nvalues:\n  key: {label: Key, type: 0..9, value: 1}\n"
    pack = checked(pack_files(topic + f"text:\n  long: {{label: Long, text: {'a' * 40_000}}}\n"))
    content = export_sheet(pack, "en")
    assert load_workbook(BytesIO(content)).sheetnames[1:3] == ["texts", "Texts (2)"]
    assert sheet_edits(pack, "a.xlsx", content) == ([], [])


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.csv", b"Key;Value\n", "not-xlsx"),
        ("a.ods", zipped("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), "not-xlsx"),
        ("a.xls", bytes.fromhex("d0cf11e0a1b11ae1"), "not-xlsx"),
        ("a.xlsx", bytes.fromhex("d0cf11e0a1b11ae1"), "encrypted-workbook"),
        ("a.xlsx", b"", "damaged-workbook"),
        ("a.xlsx", zipped("[Content_Types].xml", "<"), "damaged-workbook"),
    ],
    ids=range(6),
)
def test_other_files(desk, name, content, code):
    desk.path = desk.path.with_name(name)
    assert desk.problem(save=False)["code"] == "no-such-file"
    desk.path.write_bytes(content)
    assert desk.problem(save=False)["code"] == code


def test_a_file_that_unpacks_too_far(desk, monkeypatch):
    monkeypatch.setattr("regelwerk.limits.WORKBOOK_UNPACKED_BYTES", 1_000_000)
    desk.path.write_bytes(zipped("xl/sharedStrings.xml", bytes(1_000_001)))
    assert desk.problem(save=False)["code"] == "workbook-too-large"


def test_the_hidden_sheet_is_needed_whole(desk):
    cell = desk.book["regelwerk"]["A1"]
    cell.value = cell.value[:200] + cell.value[204:]
    assert desk.problem()["code"] == "damaged-workbook"
    del desk.book["regelwerk"]
    assert desk.problem()["code"] == "not-an-export"


def test_a_workbook_of_another_pack(desk):
    (desk.root / "pack.yaml").write_bytes(PACK.contents["pack.yaml"].replace(b"tiny", b"other"))
    assert desk.problem()["code"] == "other-pack"


def refusal_to_overwrite(desk, book):
    book.save(desk.path)
    before, answer = desk.path.read_bytes(), desk.export()
    assert desk.path.read_bytes() == before
    return answer.json["problems"][0]["code"]


def test_an_export_loses_nothing(desk):
    assert refusal_to_overwrite(desk, Workbook()) == "not-an-export"
    desk.type("limit", 9).fill = PatternFill("solid", fgColor="FF0000")
    desk.changes()
    assert refusal_to_overwrite(desk, desk.book) == "changed-since-export"


@pytest.mark.parametrize(
    "change",
    [
        lambda desk: desk.type("limit", 9),
        lambda desk: desk.type("limit", "Notes; ask Ida", "Source"),
        lambda desk: setattr(desk.cell("limit"), "fill", PatternFill("solid", fgColor="FF0000")),
        lambda desk: setattr(desk.cell("limit"), "comment", Comment("Too low?", "")),
        lambda desk: setattr(desk.gear.column_dimensions["A"], "width", 70),
        lambda desk: desk.book.create_sheet("Mine"),
    ],
    ids=["value", "note", "highlight", "comment", "width", "sheet"],
)
def test_an_export_replaces_no_file_that_was_changed(desk, change):
    change(desk)
    assert refusal_to_overwrite(desk, desk.book) == "changed-since-export"


def test_an_export_replaces_an_untouched_one(desk):
    desk.regelwerk("set", "tiny", "limit", "8")
    assert desk.export().status == 0
    assert load_workbook(desk.path)[GEAR][desk.cell("limit").coordinate].value == 8
    with ZipFile(desk.path, "a") as archive:  # this keeps the archive's comment
        archive.writestr("notes.txt", "mine")
    assert desk.export().status == 1


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_saved_again_by_libreoffice(desk, tmp_path):
    desk.type("limit", "=0.3/0.1")
    desk.type("least", '=""')
    desk.book.save("empty.xlsx")
    desk.type("least", 2)
    desk.book.save("edited.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved"]
    files = ["tiny.xlsx", "edited.xlsx", "empty.xlsx"]
    subprocess.run([*command, *files], check=True, capture_output=True, timeout=180)
    desk.path = tmp_path / "saved" / "tiny.xlsx"
    shown = desk.regelwerk("sheet", "import", "tiny", desk.path).out
    assert shown == "The spreadsheet changes nothing.\n"
    assert desk.files() == PACK.contents
    desk.path = tmp_path / "saved" / "empty.xlsx"
    assert desk.problem(save=False)["code"] == "missing-value"
    desk.path = tmp_path / "saved" / "edited.xlsx"
    assert desk.changes(save=False) == {"limit": 3}
