"""A rule editor writes a card's name, numbers and text in its row."""

from playwright.sync_api import expect

from cards import card_files
from packs import write_pack


def test_a_text_is_changed_and_a_new_card_gets_its_own(start, new_tab, tmp_path):
    root = tmp_path / "rules" / "tiny"
    for file in [file for file in root.rglob("*") if file.is_file()]:
        file.unlink()
    write_pack(root, card_files())
    tab = new_tab(start())
    wall = "text:en:value.cards.row.wall.rules"
    tab.field(wall).fill("Costs {cots}.")
    expect(tab.beside(wall)).to_contain_text("cost")
    tab.field(wall).fill("Costs {cost}.")
    expect(tab.page.locator(f'[data-preview="{wall}"]')).to_have_text("Costs 2.")
    tab.field("add:cards").click()
    tab.page.locator('[id^="key:cards:+"]').fill("Лёд")
    tab.page.locator('[id^="text:en:value.cards.row.+"]').first.fill("Freeze for {cost}.")
    expect(tab.summary).to_have_text("Unsaved changes: 2")
    tab.review()
    expect(tab.view).to_contain_text("Freeze for")
    tab.button("Save to the pack").click()
    expect(tab.summary).to_have_text("Everything is saved.")
    saved = (root / "main.yaml").read_text("utf-8")
    assert 'cost: 2\n        rules: "Costs {cost}."\n      led:\n        label: Лёд\n' in saved
    assert 'rules: "Freeze for {cost}."' in saved
