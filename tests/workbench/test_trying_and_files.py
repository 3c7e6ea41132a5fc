"""Trying a rule, the rulebook and the spreadsheet."""

from openpyxl import load_workbook
from playwright.sync_api import expect
from pypdf import PdfReader

from workbench.bench import LOAD, PACK, TOLL


def test_a_trial_is_explained_and_kept(tab):
    tab.go("Try a rule")
    result = tab.view.locator("[data-load=trial-result]")
    expect(tab.view.locator(".chart .figure")).to_contain_text(["50", "50"])
    tab.field("given.load").fill("lots")
    expect(tab.beside("given.load")).to_contain_text("lots")
    tab.field("given.load").fill("4")
    expect(result).to_contain_text("Nobody can carry that much.")
    tab.field("given.load").fill("1")
    tab.field("dice").fill("3")
    expect(result.locator(".face")).to_have_text(["3"])
    expect(result.locator(".result")).to_have_text("Spaces travelled: 1")
    expect(result.locator(".steps")).to_contain_text("Heaviest load")
    tab.press("Keep as an example")
    expect(result).to_contain_text("This is one of the pack's examples.")
    assert "dice: [3], expect: 1, in_book: no}" in tab.server.read("examples/main.yaml")


def test_a_kept_trial_enters_the_rulebook_only_when_asked(tab):
    def printed():
        tab.go("Rulebook")
        book = tab.page.frame_locator("iframe").locator("body")
        expect(book).to_contain_text("Example: Spaces travelled")
        return book.inner_text()

    def keep(load, asked):
        tab.go("Try a rule")
        tab.field("given.load").fill(load)
        tab.field("dice").fill("6")
        expect(tab.view.locator(".face")).to_have_text(["6"])
        tab.page.get_by_label("Print it in the rulebook").set_checked(asked)
        tab.press("Keep as an example")
        expect(tab.view).to_contain_text("This is one of the pack's examples.")

    before = printed()
    assert "“Items carried” is 2" in before
    keep("3", asked=False)  # which the book would prefer, for its more varied numbers
    assert printed() == before
    keep("1", asked=True)
    after = printed()
    assert "“Items carried” is 1" in after and "“Items carried” is 2" not in after


def test_a_trial_sees_unsaved_edits_and_does_not_save_them(tab):
    tab.field(TOLL).fill("8")
    tab.go("Try a rule")
    tab.field("rule").select_option("crossing")
    expect(tab.view.locator(".result")).to_have_text("Price of crossing: 8")
    tab.press("Keep as an example")
    expect(tab.summary).to_have_text("Unsaved changes: 2")
    assert tab.server.files() == PACK.contents
    tab.save()
    assert "expect: 8" in tab.server.read("examples/main.yaml")


def test_the_rulebook_in_either_language_and_as_pdf(tab):
    tab.field(LOAD).fill("7")
    tab.go("Rulebook")
    book = tab.page.frame_locator("iframe").locator("body")
    expect(book).to_contain_text("You may carry 7 sacks.")
    with tab.page.expect_event("framenavigated"):
        book.get_by_role("link", name="Night").click()
    expect(book).to_contain_text("You may carry 7 sacks.")
    tab.field("book-language").select_option("de")
    expect(book).to_contain_text("Du darfst 7 Säcke tragen.")
    download = tab.download("Download the PDF")
    assert download.suggested_filename.endswith(".pdf")
    assert "7 Säcke" in "".join(page.extract_text() for page in PdfReader(download.path()).pages)
    tab.field("paper").select_option("letter")
    on_letter = PdfReader(tab.download("Download the PDF").path())
    assert on_letter.pages[0].mediabox.width == 8.5 * 72


def test_a_spreadsheet_goes_out_and_comes_back(tab, tmp_path):
    tab.go("Spreadsheet")
    tab.download("Download the spreadsheet").save_as(path := tmp_path / "sheet.xlsx")
    tab.field("upload").set_input_files(path)
    expect(tab.message).to_have_text("The spreadsheet changes nothing.")
    expect(tab.page.locator("body.busy")).to_have_count(0)

    book = load_workbook(path)
    rows = [row for sheet in book if sheet.sheet_state == "visible" for row in sheet.iter_rows()]
    toll = next(row for row in rows if any(cell.value == "Bridge toll" for cell in row))
    next(cell for cell in toll if cell.value == 2).value = 6
    text = next(cell for row in rows for cell in row if cell.value == "Höchste Last")
    text.value = "Schwerste Last"
    book.save(path)
    tab.field("upload").set_input_files(path)
    expect(tab.view).to_contain_text("Schwerste Last")
    expect(tab.page.locator("body.busy")).to_have_count(0)
    assert tab.server.files() == PACK.contents
    tab.press("Save to the pack")
    assert "0..9, value: 6" in tab.server.read()
    assert "Schwerste Last" in tab.server.read("locale/de.po")


def test_another_file_is_no_spreadsheet(tab):
    tab.go("Spreadsheet")
    letter = {"name": "letter.xlsx", "mimeType": "text/plain", "buffer": b"Dear all"}
    tab.field("upload").set_input_files(letter)
    expect(tab.message).to_contain_text("Nothing was taken from the spreadsheet.")
