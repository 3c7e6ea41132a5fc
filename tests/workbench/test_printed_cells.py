"""Editors and translators meet special cases, units and open-ended rows as the game prints them."""

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from packs import pack_files, write_pack

TOPIC = """
types:
  Reach:
    label: Reach
    type: 0..48
    printed: '{n}"'
    special: {melee: Melee, dash: "–", none: no reach}
    blank: none
  Save: {label: Save, type: 2..7, printed: "{n}+"}
  Gun: {label: Gun, fields: {reach: {label: Reach, type: Reach, default: "-"}}}
values:
  save: {label: Save, type: Save, value: 3+}
  gun: {label: Gun, type: Gun, value: {}}
  shot:
    label: Shot
    by: {rolled: 1..20}
    type: Reach
    rows:
      1-9: Melee
      10,12: "-"
      11:
      13+: 12"
text:
  shots: {label: Shots, text: "Save on {save}; {shot.1}, {shot.11}, {shot.20}.", show: [shot]}
"""
GERMAN = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

msgctxt "type.Reach.member.melee.label"
msgid "Melee"
msgstr "Nahkampf"

msgctxt "type.Reach.printed.amount"
msgid "{n}\""
msgstr "{n} Zoll"
"""
PACK = pack_files(TOPIC, more={"locale/de.po": GERMAN})


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "tiny", PACK)


def test_in_the_workbench(start, new_tab, tmp_path):
    (tmp_path / "rules" / "tiny").rename(tmp_path / "usual")
    write_pack(tmp_path / "rules" / "tiny", PACK)
    tab = new_tab(server := start())
    for name, shown in {
        "cell:shot:10,12:": "–",
        "cell:shot:11:": "",
        "key:shot:13-20": "13+",
    }.items():
        expect(tab.field(name)).to_have_value(shown)
    tab.field("cell:save::").fill("4+")
    tab.field("cell:shot:1-9:").fill("")
    tab.field("cell:shot:11:").fill("nahkampf")
    tab.field("key:shot:1-9").fill("≤9")
    expect(tab.summary).to_have_text("Unsaved changes: 4")
    tab.save()
    assert "value: 4+}" in server.read()
    assert '≤9: ""\n      10,12: "-"\n      11: Melee\n      13+: 12"\n' in server.read()


def test_in_a_spreadsheet(regelwerk, pack, tmp_path):
    file = tmp_path / "tiny.xlsx"
    regelwerk("sheet", "export", pack, file, "--lang", "de")
    assert regelwerk("sheet", "import", pack, file, "--json").json["values"] == []
    book = load_workbook(file)
    cells = {cell.value: cell for row in book.worksheets[1].iter_rows() for cell in row}
    for old, new in {
        "Nahkampf": None,
        "–": "nahkampf",
        "3+": "5+",
        "13+": "14+",
        "10,12": "10,12,13",
    }.items():
        cells[old].value = new
    book.save(file)
    answer = regelwerk("sheet", "import", pack, file)
    assert answer.status == 0, answer.out
    saved = (pack / "main.yaml").read_text("utf-8")
    assert "value: 5+}" in saved
    assert '1-9: none\n      "10,12,13": melee\n      11:\n      14+: 12"\n' in saved


def test_in_the_book(regelwerk, pack, tmp_path):
    regelwerk("book", pack, "--lang", "de", "--out", tmp_path / "book.md")
    book = (tmp_path / "book.md").read_text("utf-8").replace("\\", "").replace("\xa0", " ")
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in book.splitlines()]
    for row in (["1–9", "Nahkampf"], ["10,12", "–"], ["11", ""], ["13+", "12 Zoll"]):
        assert row in rows
    assert 'Save on 3+; Melee, no reach, 12".' in book


def test_cells_keep_their_case_when_its_label_changes(regelwerk, pack):
    answer = regelwerk("text", "set", pack, "en", "type.Reach.member.dash.label", "n/a")
    assert answer.status == 0, answer.out
    saved = (pack / "main.yaml").read_text("utf-8")
    assert "10,12: dash" in saved and "default: dash" in saved
