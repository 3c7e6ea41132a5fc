"""A translation that words a value otherwise than its source."""

from playwright.sync_api import expect

CARRYING = "text:de:passage.carrying.text"


def test_an_ordinal_is_previewed_and_saved(new_tab, server):
    tab = new_tab(server, "translating&search=passage.carrying.text")
    tab.field(CARRYING).fill("Bis zum {load_limit, selectordinal, other {#.}} Sack.")
    expect(tab.page.locator(f'[data-preview="{CARRYING}"]')).to_have_text("Bis zum 3. Sack.")
    tab.save()
    assert "selectordinal" in server.read("locale/de.po")
