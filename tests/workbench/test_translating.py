"""A translator's work."""

import polib
import pytest
from playwright.sync_api import expect

CARRYING, RESTING = "passage.carrying.text", "passage.resting.text"


@pytest.fixture
def tab(new_tab, server):
    return new_tab(server, "translating&sources=yes")


def entry(tab, key, language="de"):
    return polib.pofile(tab.server.read(f"locale/{language}.po")).find(key, by="msgctxt")


def find(tab, key):
    tab.field("search").fill(key)
    expect(tab.view.locator(".pair .meta code")).to_have_text([key])


def test_a_missing_translation_is_filled_in(tab):
    tab.field("filter").select_option("missing")
    expect(tab.field("text:de:value.load_limit.label")).to_have_count(0)
    find(tab, "value.toll.label")
    tab.field("text:de:value.toll.label").fill("Brückenzoll")
    tab.save()
    assert entry(tab, "value.toll.label").msgstr == "Brückenzoll"
    expect(tab.field("filter")).to_have_value("missing")
    expect(tab.field("search")).to_have_value("value.toll.label")
    tab.field("language").select_option("de")
    tab.go("Werte")
    expect(tab.page.get_by_role("heading", name="Brückenzoll")).to_be_visible()


def test_a_text_to_review_shows_what_changed_and_can_be_still_right(tab):
    tab.field("filter").select_option("review")
    expect(tab.view.locator(".pair .meta code")).to_have_text([RESTING])
    expect(tab.view.locator("del")).to_have_text("sings")
    expect(tab.view.locator("ins")).to_have_text("sleeps")
    tab.button("It is still right").click()
    tab.save()
    saved = entry(tab, RESTING)
    assert (saved.msgid, saved.msgstr) == ("Everyone sleeps at night.", "Nachts ruhen alle.")
    assert not saved.fuzzy


def test_the_preview_has_the_real_numbers_and_a_placeholder_is_checked(tab):
    find(tab, CARRYING)
    name = f"text:de:{CARRYING}"
    tab.field(name).fill("Trage bis zu {load_limit} Säcke.")
    expect(tab.page.locator(f'[data-preview="{name}"]')).to_have_text("Trage bis zu 3 Säcke.")
    tab.field(name).fill("Trage bis zu {load_limt} Säcke.")
    expect(tab.beside(name)).to_contain_text("load_limit")
    expect(tab.summary).to_contain_text("cannot be saved")


@pytest.mark.parametrize("is_typo", [False, True])
def test_a_changed_source_needs_review_unless_it_was_a_typo(tab, is_typo):
    find(tab, CARRYING)
    tab.field(f"text:en:{CARRYING}").fill("You may carry {load_limit} bags.")
    tab.field(f"typo:{CARRYING}").set_checked(is_typo)
    tab.save()
    assert "{load_limit} bags." in tab.server.read()
    assert entry(tab, CARRYING).fuzzy is not is_typo


def test_the_typo_mark_goes_with_its_edit(tab):
    find(tab, CARRYING)
    tab.field(f"text:en:{CARRYING}").fill("You may carry {load_limit} bags.")
    tab.field(f"typo:{CARRYING}").check()
    expect(tab.button("Discard")).to_be_visible()
    tab.field(f"text:en:{CARRYING}").fill("You may carry {load_limit} sacks.")
    expect(tab.button("Discard")).to_be_hidden()
    expect(tab.field(f"typo:{CARRYING}")).not_to_be_checked()


def test_the_glossary_lists_the_terms(tab):
    tab.page.get_by_text("Glossary").click()
    expect(tab.view.locator(".glossary").get_by_text("Elves")).to_be_visible()


def test_a_language_is_added(tab):
    tab.page.get_by_text("Add a language").click()
    tab.field("code").fill("de")
    tab.press("Add")
    expect(tab.message).to_contain_text("already has")
    tab.field("code").fill("pl")
    tab.press("Add")
    expect(tab.field("target")).to_have_value("pl")
    tab.field("text:pl:pack.title").fill("Mała gra")
    tab.save()
    assert entry(tab, "pack.title", "pl").msgstr == "Mała gra"


def test_the_preview_shows_markup_and_icons(tab):
    icon = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'
    (tab.server.root / "sack.svg").write_text(icon)
    tab.page.reload()
    find(tab, CARRYING)
    name = f"text:en:{CARRYING}"
    tab.field(name).fill("Carry **{load_limit}** <i>x</i> ![sacks](sack.svg) [and](#resting).")
    preview = tab.page.locator(f'[data-preview="{name}"]')
    expect(preview.locator("strong")).to_have_text("3")
    expect(preview).to_contain_text("<i>x</i>")
    expect(preview.get_by_alt_text("sacks")).to_have_js_property("naturalWidth", 9)
    preview.get_by_role("link").click()
    tab.save()
    assert (tab.server.root / "sack.svg").read_text() == icon
    tab.go("Rulebook")
    book = tab.page.frame_locator("iframe.book")
    expect(book.get_by_alt_text("sacks")).to_have_js_property("naturalWidth", 9)
