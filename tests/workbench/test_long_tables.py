"""A rule editor finds a card among many, and changes it."""

from playwright.sync_api import expect

from packs import pack_files, write_pack

CARDS = """\
values:
  cards:
    label: All cards
    by: {card: Card}
    columns:
      cost: {label: Price, type: 0..999}
      rare: {label: Rare, type: yes/no}
      rules: {label: Rules, type: text}
    rows:
""" + "".join(
    f"      c{n}: {{label: Card {n}, cost: {200 - n}, rare: {'no' if n % 10 else 'yes'},"
    ' rules: "Pay {cost}."}\n'
    for n in range(1, 121)
)


def test_a_long_table_is_paged_sorted_filtered_and_saved_whole(start, new_tab, tmp_path):
    root = tmp_path / "rules" / "tiny"
    for file in [file for file in root.rglob("*") if file.is_file()]:
        file.unlink()
    write_pack(root, pack_files(CARDS))
    server = start()
    tab, before = new_tab(server), server.read()
    labels = tab.page.locator("tbody th input")
    tab.button("Next").click()
    expect(labels.first).to_have_value("Card 51")
    tab.button("Price").click()
    expect(labels.first).to_have_value("Card 120")
    tab.button("Price").click()
    expect(labels.first).to_have_value("Card 1")
    tab.page.get_by_label("Filter: Price").press_sequentially("100..129")
    expect(tab.view).to_contain_text("Rows found: 30 of 120")
    tab.page.get_by_label("Filter: Rare").select_option("yes")
    expect(labels).to_have_count(3)
    expect(labels.first).to_have_value("Card 80")

    text = "text:en:value.cards.row.c90.rules"
    tab.field(text).fill("Pay {cost} or {cots}.")
    expect(tab.beside(text)).to_contain_text("cots")
    tab.field(text).fill("Pay {cost} now.")
    tab.field("cell:cards:c90:cost").fill("111")
    expect(tab.page.locator(f'[data-preview="{text}"]')).to_have_text("Pay 111 now.")
    expect(tab.page.locator('[data-preview$="c80.rules"]')).to_have_text("Pay 120.")
    tab.save()
    old, new = '110, rare: yes, rules: "Pay {cost}."', '111, rare: yes, rules: "Pay {cost} now."'
    assert server.read() == before.replace(old, new)
