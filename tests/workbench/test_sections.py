"""The sections of the game's document are translated like any other text."""

import polib
from playwright.sync_api import expect

KEY = "source.Travelling"


def test_a_translated_section_stands_with_the_values(new_tab, server):
    tab = new_tab(server, "translating")
    tab.field("search").fill(KEY)
    expect(tab.view.locator(".pair .meta code")).to_have_text([KEY])
    tab.field(f"text:de:{KEY}").fill("Dritter Abschnitt")
    tab.save()
    entry = polib.pofile(server.read("locale/de.po")).find(KEY, by="msgctxt")
    assert entry.msgstr == "Dritter Abschnitt"
    tab.field("language").select_option("de")
    tab.go("Werte")
    expect(tab.view.locator(".meta").first).to_contain_text("Dritter Abschnitt")
