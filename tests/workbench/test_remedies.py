"""A problem at a field is answered there, by a button or a link."""

from playwright.sync_api import expect

from workbench.bench import DIE, LOAD

SLOW, FAST = "cell:folks:elves:slow", "cell:folks:elves:fast"


def test_an_empty_field_names_its_range_and_a_range_is_widened(tab, server):
    tab.field(LOAD).fill("")
    expect(tab.beside(LOAD)).to_have_text("This field is empty. Allowed: 1 to 9")
    tab.field(LOAD).fill("12")
    tab.button("Widen the range: 1 to 12").click()
    expect(tab.beside(LOAD)).to_be_empty()
    expect(tab.field(LOAD)).to_have_attribute("title", "1 to 12")
    tab.field(LOAD).fill("15")
    tab.button("Widen the range: 1 to 15").click()
    tab.review()
    expect(tab.view).to_contain_text("Range of “Heaviest load”1 to 91 to 15")
    expect(tab.button("Save as a house rule")).to_have_count(0)
    tab.press("Save to the pack")
    assert "{label: Heaviest load, type: 1..15, value: 15}  # stays" in server.read()
    tab.undo()
    assert "type: 1..9, value: 3}" in server.read()


def test_a_missing_row_is_added_and_a_refusal_is_worded(tab, server):
    tab.field(DIE).fill("d8")
    expect(tab.beside(DIE)).to_contain_text("The table “Spaces” has no row for 8.")
    tab.button("Add the row 7-8").click()
    expect(tab.beside(DIE)).to_be_empty()
    tab.field(LOAD).fill("1")
    tab.review()
    expect(tab.view).to_contain_text("refused: Nobody can carry that much.")
    tab.press("Save to the pack")
    assert "rows: {1-3: 1, 4-6: 2, 7-8: 2}" in server.read()


def test_a_broken_constraint_marks_the_cells_that_it_compares(tab):
    tab.field(SLOW).fill("5")
    expect(tab.beside(SLOW)).to_contain_text(
        "This is required, but does not hold: “Running is never slower than walking.”"
    )
    expect(tab.beside(FAST)).to_have_text("This does not go with “Peoples › Elves › Slow”.")
    expect(tab.page.locator("[aria-invalid=true]")).to_have_count(2)
    tab.page.get_by_role("link", name="Go to “Peoples › Elves › Fast”").click()
    expect(tab.field(FAST)).to_be_focused()
    tab.field(FAST).fill("5")
    expect(tab.page.locator("[aria-invalid=true]")).to_have_count(0)
