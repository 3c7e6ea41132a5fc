"""Unsaved edits meet spreadsheets, other tabs, restarts and changed source texts."""

from openpyxl import load_workbook
from playwright.sync_api import expect

from workbench.bench import LOAD, TOLL

NIGHT, NIGHT_SOURCE = "text:de:passage.resting.text", "text:en:passage.resting.text"
TITLE, TITLE_SOURCE = "text:de:pack.title", "text:en:pack.title"


def upload_with_load(tab, folder, name, load):
    tab.go("Spreadsheet")
    tab.download("Download the spreadsheet").save_as(folder / name)
    workbook = load_workbook(folder / name)
    rows = (row for sheet in workbook for row in sheet.iter_rows())
    (row,) = (row for row in rows if "load_limit" in [cell.value for cell in row])
    next(cell for cell in row if cell.value in (3, "3")).value = load
    workbook.save(folder / name)
    tab.field("upload").set_input_files(folder / name)
    expect(tab.view.locator("h1")).to_have_text("Before saving")


def state(tab, name):
    return tab.page.locator(f'.badge[data-of="{name}"]:visible')


def test_a_sheet_that_changes_an_unsaved_value_is_a_conflict(tab, tmp_path):
    tab.field(LOAD).fill("4")
    upload_with_load(tab, tmp_path, "anna.xlsx", 6)
    expect(tab.notices).to_contain_text("“Heaviest load” was changed twice")
    expect(tab.notices).to_contain_text("Typed in the workbench: 4")
    expect(tab.notices).to_contain_text("From “anna.xlsx”: 6")
    tab.button("Keep this").click()
    tab.press("Save to the pack")
    assert "1..9, value: 4" in tab.server.read()


def test_two_sheets_that_change_one_value_are_a_conflict(tab, tmp_path):
    upload_with_load(tab, tmp_path, "first.xlsx", 4)
    upload_with_load(tab, tmp_path, "second.xlsx", 6)
    expect(tab.notices).to_contain_text("From “first.xlsx”: 4")
    tab.button("Take this").click()
    expect(tab.summary).to_have_text("Unsaved changes: 1")
    tab.press("Save to the pack")
    assert "1..9, value: 6" in tab.server.read()


def test_a_closed_tabs_edits_outlast_a_save_and_a_restart(tab, new_tab, start):
    other = new_tab(tab.server)
    tab.field(LOAD).fill("4")
    expect(tab.summary).to_have_text("Unsaved changes: 1")
    tab.page.close()
    other.field(TOLL).fill("7")
    other.save()
    expect(other.notices).to_contain_text("Heaviest load: 4")
    other.server.stop()
    again = new_tab(start())
    expect(again.field(LOAD)).to_have_value("4")
    expect(again.field(TOLL)).to_have_value("7")


def test_an_open_tabs_edits_can_be_taken_over(tab, new_tab):
    tab.field(LOAD).fill("4")
    expect(tab.summary).to_have_text("Unsaved changes: 1")
    other = new_tab(tab.server)
    expect(other.field(LOAD)).to_have_value("3")
    other.button("Go on with them here").click()
    expect(other.field(LOAD)).to_have_value("4")
    expect(tab.field(LOAD)).to_have_value("3")


def test_a_keystroke_taken_back_confirms_no_translation(server, new_tab):
    tab = new_tab(server, "translating&search=resting")
    tab.field(NIGHT).press("End")
    tab.field(NIGHT).press("x")
    expect(state(tab, NIGHT)).to_have_text("Done")
    tab.field(NIGHT).press("Backspace")
    expect(state(tab, NIGHT)).to_have_text("To review")
    expect(tab.summary).to_have_text("Everything is saved.")


def test_a_translation_of_an_earlier_source_stays_to_review(server, new_tab):
    tab = new_tab(server, "translating&search=resting&sources=yes")
    tab.field(NIGHT).fill("Nachts schlafen alle.")
    tab.field(NIGHT_SOURCE).fill("Nobody sleeps at night.")
    expect(state(tab, NIGHT)).to_have_text("To review")
    tab.save()
    expect(tab.field(NIGHT)).to_have_value("Nachts schlafen alle.")
    expect(state(tab, NIGHT)).to_have_text("To review")
    assert '#| msgid "Everyone sleeps at night."' in server.read("locale/de.po")
    tab.field(NIGHT_SOURCE).fill("All sleep at night.")
    tab.page.locator(f'button[data-of="{NIGHT}"]').click()
    tab.save()
    expect(state(tab, NIGHT)).to_have_text("Done")


def test_a_source_saved_elsewhere_leaves_an_unsaved_translation_to_review(server, new_tab):
    translator, author = (new_tab(server, "translating&sources=yes") for _ in range(2))
    translator.field(TITLE).fill("Winzig")
    author.field(TITLE_SOURCE).fill("Huge")
    author.save()
    expect(translator.field(TITLE_SOURCE)).to_have_value("Huge")
    expect(translator.field(TITLE)).to_have_value("Winzig")
    expect(state(translator, TITLE)).to_have_text("To review")


def test_a_kept_trial_follows_a_value_that_is_set_back(tab):
    tab.field(TOLL).fill("7")
    tab.go("Try a rule")
    tab.field("rule").select_option("crossing")
    expect(tab.view.locator(".result")).to_contain_text("7")
    tab.button("Keep as an example").click()
    expect(tab.summary).to_have_text("Unsaved changes: 2")
    tab.go("Values")
    tab.field(TOLL).fill("2")
    tab.save()
    assert "crossing:\n  - {expect: 2" in tab.server.read("examples/main.yaml")
