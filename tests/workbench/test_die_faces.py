"""An editor changes the faces of a die with symbols, by their labels."""

from openpyxl import load_workbook
from playwright.sync_api import expect

from packs import pack_files, write_pack

PACK = pack_files("""
types:
  Symbol: {label: Symbol, choice: {hit: Sword, surge: Bolt}}
  Symbols: {label: Symbols, counts: Symbol, each: 0..9}
values:
  red: {label: Red die, type: die of Symbols, value: [blank, hit, hit+surge]}
""")


def test_in_the_workbench(start, new_tab, tmp_path):
    (tmp_path / "rules" / "tiny").rename(tmp_path / "usual")
    write_pack(tmp_path / "rules" / "tiny", PACK)
    tab = new_tab(server := start())
    faces = tab.view.locator(".members li span")
    expect(faces).to_have_text(["blank", "Sword", "Sword + Bolt"])
    tab.button("Remove blank").click()
    expect(faces).to_have_count(2)
    for label, last in [("Bolt", "Bolt"), ("Bolt → Bolt + Bolt", "Bolt + Bolt")]:
        if not tab.button(label).is_visible():
            tab.view.get_by_text("Add", exact=True).click()
        tab.button(label).click()
        expect(faces.last).to_have_text(last)
    tab.save()
    assert "[hit, hit+surge, surge+surge]" in server.read()


def test_in_a_spreadsheet(regelwerk, tmp_path):
    pack, file = write_pack(tmp_path / "tiny", PACK), tmp_path / "tiny.xlsx"
    regelwerk("sheet", "export", pack, file)
    book = load_workbook(file)
    cells = (cell for sheet in book for row in sheet.iter_rows() for cell in row)
    cell = next(cell for cell in cells if cell.value == "blank, Sword, Sword + Bolt")
    cell.value = "Leer; bolt+Sword, Bolt"
    book.save(file)
    assert regelwerk("sheet", "import", pack, file).status == 0
    assert "[blank, hit+surge, surge]" in (pack / "main.yaml").read_text()
