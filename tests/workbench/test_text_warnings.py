"""Warnings stand at their texts, with buttons that answer them."""

from playwright.sync_api import expect

from workbench.bench import LOAD

NIGHT, CARRYING = "text:en:passage.resting.text", "text:en:passage.carrying.text"
GERMAN = "text:de:passage.carrying.text"


def translating(new_tab, server):
    tab = new_tab(server, "translating&sources=yes")
    tab.field("search").fill("passage")
    expect(tab.field("text:en:pack.title")).to_have_count(0)
    return tab


def press_beside(tab, field, name):
    tab.beside(field).get_by_role("button", name=name).click()


def test_the_same_warning_shows_at_both_texts_also_after_saving(new_tab, server):
    tab = translating(new_tab, server)
    tab.field(NIGHT).fill("Everyone sleeps 3 hours.")
    expect(tab.beside(NIGHT)).to_contain_text("The text says “3”")
    tab.save()
    expect(tab.beside(NIGHT)).to_contain_text("The text says “3”")
    tab.field(CARRYING).fill("You may carry {load_limit} sacks for 3 days.")
    for step in (tab.page.reload, tab.save, tab.page.reload, lambda: None):
        for field in (NIGHT, CARRYING):
            expect(tab.beside(field)).to_contain_text("The text says “3”")
        step()
    tab.field("search").fill("")
    tab.field("filter").select_option("warning")
    expect(tab.view.locator(".pair")).to_have_count(2)


def test_a_text_shows_all_its_warnings_while_another_has_an_error(new_tab, server):
    server.change("sleeps at night", "sleeps 2 or 3 hours")
    tab = translating(new_tab, server)
    tab.field(CARRYING).fill("You may carry {load_limt} sacks.")
    expect(tab.beside(CARRYING)).to_contain_text("load_limt")
    expect(tab.beside(NIGHT).get_by_role("button")).to_have_text(["Keep “2”", "Keep “3”"])
    press_beside(tab, NIGHT, "Keep “2”")
    expect(tab.beside(NIGHT).get_by_role("button")).to_have_text(["Keep “3”", "Take back"])


def test_a_number_is_kept_with_a_button(new_tab, server):
    tab = translating(new_tab, server)
    tab.field(NIGHT).fill("Everyone sleeps 3 hours.  # literal: 3")
    expect(tab.beside(NIGHT)).to_contain_text("players would read it")
    expect(tab.summary).to_contain_text("cannot be saved")
    tab.field(NIGHT).fill("Everyone sleeps 3 hours.")
    expect(tab.beside(NIGHT)).to_contain_text("keep it with the button")
    expect(tab.beside(NIGHT)).not_to_contain_text("literal")
    press_beside(tab, NIGHT, "Keep “3”")
    press_beside(tab, NIGHT, "Take back")
    press_beside(tab, NIGHT, "Keep “3”")
    expect(tab.beside(NIGHT)).to_contain_text("“3” stays as it is")
    tab.save()
    expect(tab.beside(NIGHT)).to_be_empty()
    assert "text: Everyone sleeps 3 hours.}  # literal: 3\n" in server.read()


def test_a_saved_translation_keeps_its_number_and_its_wording(new_tab, server):
    server.change("Säcke tragen", "Säcke 5 Tage tragen", "locale/de.po")
    tab = translating(new_tab, server)
    press_beside(tab, GERMAN, "Keep “5”")
    tab.review()
    expect(tab.view).to_contain_text("“5” stays as it is")
    tab.press("Save to the pack")
    expect(tab.message).to_contain_text("Saved")
    assert "# literal: 5\n" in server.read("locale/de.po")

    tab.field("search").fill("")
    tab.field("text:de:type.Step.member.rest.label").fill("Rast")
    tab.field("search").fill("passage")
    tab.field(NIGHT).fill("Resting is for the night.")
    tab.field(translation := NIGHT.replace(":en:", ":de:")).fill("Nachts wird geruht.")
    expect(tab.beside(translation)).to_contain_text("lacks “Rast”")
    press_beside(tab, translation, "Keep this wording")
    tab.save()
    expect(tab.beside(translation)).to_be_empty()
    assert "# glossary: ok\n" in server.read("locale/de.po")


def test_removing_a_placeholder_asks_first(new_tab, server):
    tab = translating(new_tab, server)
    tab.field(CARRYING).fill("You may carry sacks.")
    expect(tab.beside(CARRYING)).to_contain_text("no longer shows “Heaviest load”")
    expect(tab.summary).to_contain_text("cannot be saved")
    tab.review()
    expect(tab.button("Save to the pack")).to_have_count(0)
    tab.press("Yes, remove it")
    tab.press("Save to the pack")
    expect(tab.message).to_contain_text("Saved")
    assert "You may carry sacks." in server.read()


def test_the_review_puts_the_placeholder_into_a_text_and_its_translation(new_tab, server):
    server.change("{load_limit} sacks", "3 sacks")
    server.change("{load_limit}", "3", "locale/de.po")
    tab = new_tab(server)
    tab.field(LOAD).fill("4")
    expect(tab.beside(LOAD)).to_contain_text("still says “3”")
    tab.review()
    expect(tab.view).to_contain_text("still says “3”, but “Heaviest load” is now 4")
    tab.button("Put the placeholder in").first.click()
    expect(tab.view).not_to_contain_text("still says")
    tab.press("Save to the pack")
    expect(tab.message).to_contain_text("Saved")
    assert "You may carry {load_limit} sacks." in server.read()
    german = server.read("locale/de.po").split("\n\n")
    [entry] = [each for each in german if "passage.carrying.text" in each]
    assert "Du darfst {load_limit} Säcke tragen." in entry and "fuzzy" not in entry
