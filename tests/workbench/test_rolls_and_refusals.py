"""A roll is edited like a number, and a trial shows all that is broken."""

from playwright.sync_api import expect

from packs import pack_files, write_pack
from play.rules.test_broken_requirements import RULES, TOPIC

HARM = "values:\n  harm: {label: Harm, type: roll 0..12, value: 2W6-1}\n"


def test_a_roll_is_edited_and_a_trial_lists_its_refusals(tmp_path, start, new_tab):
    root = tmp_path / "rules" / "tiny"
    for file in [path for path in root.rglob("*") if path.is_file()]:
        file.unlink()
    write_pack(root, pack_files(TOPIC.replace("values:\n", HARM), RULES))
    tab = new_tab(start())
    expect(tab.field("cell:harm::")).to_have_value("2W6-1")
    tab.field("cell:harm::").fill("3W6")
    expect(tab.beside("cell:harm::")).to_contain_text("can give 18")
    tab.field("cell:harm::").fill("W3 + 1")
    expect(tab.summary).to_have_text("Unsaved changes: 1")
    tab.save()
    assert "value: W3+1" in tab.server.read()

    tab.go("Try a rule")
    tab.field("given.army.knight").fill("2")
    tab.field("given.army.scout").fill("3")
    expect(tab.view.locator("[data-load=trial-result] .notice")).to_have_text(
        ["Knight may be taken once (5).", "Scout may be taken 2 times (5)."]
    )
    tab.press("Keep as an example")
    expect(tab.view).to_contain_text("This is one of the pack's examples.")
    assert "too_many: {unit: scout, most: 2}]" in tab.server.read("examples/main.yaml")
