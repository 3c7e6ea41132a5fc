"""Members of a choice, the reason of a ruling, and a start without any pack."""

import shutil

from playwright.sync_api import expect

from workbench.bench import Tab


def link(tab, name):
    tab.page.get_by_role("link", name=name).click()


def test_a_member_is_added_renamed_and_removed(tab):
    before = tab.server.read()
    link(tab, "Add, rename or remove a member")
    expect(tab.view.locator("h1")).to_have_text("Step")  # the values have such a button too
    tab.press("Remove Resting")
    expect(tab.view).to_contain_text("removed")
    tab.button("Take back").click()
    link(tab, "Add a member")
    tab.page.get_by_label("Name", exact=True).fill("walking")
    tab.page.get_by_label("Steps of a day").select_option(label="before Resting")
    tab.press("Add")
    expect(tab.view).to_contain_text("“walking” is there already")
    tab.page.get_by_label("Name", exact=True).fill("Wüste queren")
    tab.press("Add")
    link(tab, "Rename Waking")
    tab.page.get_by_label("Name", exact=True).fill("Rising")
    tab.press("Apply")
    tab.save()
    assert (
        "{wake: Rising, walk: Walking, rest: Resting, wueste_queren: Wüste queren}"
        in tab.server.read()
    )
    assert "[wake, walk, wueste_queren, rest]" in tab.server.read()
    tab.press("Remove Wüste queren")
    tab.save()
    assert tab.server.read() == before.replace("Waking", "Rising")


def test_a_removal_names_what_blocks_it_and_a_cell_is_checked_at_its_field(tab):
    link(tab, "Add, rename or remove a member")
    link(tab, "Folk")
    tab.press("Remove Elves")
    expect(tab.message).to_contain_text("Examples of “Sprint”: 1")
    expect(tab.summary).to_have_text("Everything is saved.")
    link(tab, "Add a member")
    tab.page.get_by_label("Name", exact=True).fill("Dunkle Elfen")
    tab.page.get_by_label("Fast").fill("12")
    tab.press("Add")
    expect(tab.page.get_by_label("Fast")).to_have_attribute("aria-invalid", "true")
    tab.page.get_by_label("Fast").fill("7")
    tab.press("Add")
    tab.save()
    assert "dunkle_elfen: {slow: 2, fast: 7}" in tab.server.read()


def test_a_reason_is_edited_at_its_value(tab):
    tab.button("Edit the reason").click()
    tab.page.get_by_label("Reason", exact=True).fill("The map shows two coins.")
    tab.save()
    assert "reason: The map shows two coins.}" in tab.server.read()


def welcome(start, browser, tmp_path):
    shutil.rmtree(tmp_path / "rules")
    tab = Tab(browser.new_page(), start())
    tab.page.goto(f"{tab.server.url}?lang=en")
    return tab


def test_without_a_pack_the_starter_is_offered_and_opened(start, browser, tmp_path):
    tab = welcome(start, browser, tmp_path)
    expect(tab.button("Battlemist")).to_be_visible()
    tab.field("name").fill("a/b")
    tab.button("Begin with the starter").click()
    expect(tab.message).to_contain_text("A folder cannot be called “a/b”")
    tab.field("name").fill("Wüstenvolk")
    tab.button("Begin with the starter").click()
    expect(tab.summary).to_have_text("Everything is saved.")
    assert "name: wuestenvolk" in (tmp_path / "rules/Wüstenvolk/pack.yaml").read_text("utf-8")
    tab.page.close()


def test_without_a_pack_a_spreadsheet_is_reported_on_and_opened(start, browser, tmp_path):
    tab = welcome(start, browser, tmp_path)

    def upload(content):
        file = {"name": "cards.csv", "mimeType": "text/csv", "buffer": content}
        tab.field("file").set_input_files(file)

    upload(b"\n")
    expect(tab.message).to_contain_text("Nothing was saved.")
    assert not (tmp_path / "rules/cards").exists()
    upload(b"Name,Cost\nFire,3\nIce,5\n")
    expect(tab.view).to_contain_text("whole numbers")
    link(tab, "Open the game")
    expect(tab.field("cell:cards:ice:cost")).to_have_value("5")
    tab.page.close()
