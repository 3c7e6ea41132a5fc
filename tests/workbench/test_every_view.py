"""What holds in every view: it is accessible, it fits the window, and pack text stays text."""

from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from workbench.bench import LOAD, VIEWS

AUDIT = "axe.run({resultTypes: ['violations'], iframes: false}).then(all => all.violations)"
MARKUP = "</textarea></title>\"'><img src=x class=planted>"


def findings(tab):
    """The rulebook's frame runs no script, so axe cannot enter it."""
    found, page = [], tab.page
    page.evaluate(Axe().axe_script)
    for scheme, width in product(("light", "dark"), (1280, 380)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        violations = page.evaluate(AUDIT)
        found += [
            (scheme, width, violation["id"], violation["nodes"][0]["html"])
            for violation in violations
            if violation["impact"] in ("serious", "critical")
        ]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append((scheme, width, "scrolls sideways"))
    return found


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_view_is_accessible_and_fits(tab, language):
    tab.field("cell:spaces:4-6:").fill("3")
    for view in VIEWS:
        assert findings(tab.open(view, language)) == [], view

    tab.open("values", language).field(LOAD).fill("4")
    tab.field("add:folks").click()
    tab.server.change("value: 3", "value: 6")
    expect(tab.notices.locator(".conflict")).to_be_visible()
    expect(tab.view.locator(".slot .error")).to_be_visible()
    assert findings(tab) == [], "a mistake and a conflict"

    tab.server.change("value: 6", "value: many")
    expect(tab.view.locator("mark")).to_be_visible()
    assert findings(tab) == [], "a broken pack"


def test_pack_text_stays_text(tab):
    def is_inert():
        return all(frame.locator(".planted").count() == 0 for frame in tab.page.frames)

    quoted = "'" + MARKUP.replace("'", "''") + "'"
    tab.server.change("title: Tiny", f"title: {quoted}", "pack.yaml")
    for text in (
        *("Journey", "Travelling laden", "Travelling", "Heaviest load", "Spaces travelled"),
        *("The notes are silent.", "Waking", "Elves", "Slow", "Peoples", "Items carried"),
        *("Everyone sleeps at night.", "Nobody can carry that much."),
    ):
        tab.server.change(f": {text}", f": {quoted}")
    tab.open().field("cell:spaces:4-6:").fill("3")
    tab.open("translating").field("text:de:pack.title").fill(MARKUP)
    for view in VIEWS:
        tab.open(view)
        shown = tab.page.frame_locator("iframe") if view == "book" else tab.page
        expect(shown.locator("body" if view in ("book", "sheet") else "#view")).to_contain_text(
            MARKUP
        )
        assert is_inert(), view

    tab.open().field(LOAD).fill(MARKUP)
    tab.server.change("value: 3", "value: 6")
    expect(tab.notices).to_contain_text(MARKUP)
    assert is_inert()
    tab.server.change("value: 6", f"value: {quoted}")
    expect(tab.view.locator("mark")).to_contain_text("planted")
    assert is_inert()
