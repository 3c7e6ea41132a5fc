"""Trying a rule that draws."""

from playwright.sync_api import expect

from packs import pack_files, write_pack
from workbench.bench import PACK

CARDS = """
title: Cards
source: Notes
types:
  Omen: {label: Omen, choice: {sun: Rising sun, crow: Black crow}}
  Omens: {label: Omens, counts: Omen, each: 0..9}
values:
  omen_deck: {label: Omen deck, type: Omens, value: {sun: 3, crow: 1}}
rules:
  crows: {label: Crows drawn}
"""


def test_cards_are_typed_and_shown_by_label_and_kept_by_name(start, new_tab, tmp_path):
    more = {
        "pack.yaml": PACK.contents["pack.yaml"].decode().replace("[main]", "[main, cards]"),
        "main.yaml": PACK.contents["main.yaml"].decode(),
        "cards.yaml": CARDS,
        "cards.rule": "rule crows() -> 0..1: give (draw 2 from omen_deck).crow\n",
    }
    write_pack(tmp_path / "rules" / "tiny", pack_files(more=more))
    tab = new_tab(start(), "trial")
    tab.field("rule").select_option("crows")
    expect(tab.view.locator(".chart .figure")).to_contain_text(["50", "50"])
    tab.page.get_by_label("Your own dice or cards").fill("black crow, moon")
    expect(tab.beside("dice")).to_contain_text("“moon” can be neither rolled nor drawn")
    tab.field("dice").fill("black crow, sun")
    expect(tab.view.locator(".face")).to_have_text(["Black crow", "Rising sun"])
    tab.press("Keep as an example")
    expect(tab.view).to_contain_text("This is one of the pack's examples.")
    assert "dice: [crow, sun], expect: 1" in tab.server.read("examples/cards.yaml")
