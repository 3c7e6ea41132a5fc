"""House rules and examples are managed without opening a file."""

from playwright.sync_api import expect

from workbench.bench import LOAD, PACK, TOLL
from workbench.test_every_view import findings

MULES, EXAMPLES, GERMAN = "house-rules/mules.yaml", "examples/main.yaml", "locale/de.po"


def translate(server, key, source, translation):
    entry = f'\nmsgctxt "{key}"\nmsgid "{source}"\nmsgstr "{translation}"\n'
    (server.root / GERMAN).write_text(server.read(GERMAN) + entry, "utf-8")


def press(card, name):
    card.get_by_role("button", name=name, exact=True).click()


def test_each_house_rule_has_its_drafts_and_can_give_a_value_back(tab):
    tab.field(TOLL).fill("7")
    expect(tab.summary).to_contain_text("1")
    tab.field("variant").select_option(label="House rule Mules")
    expect(tab.field(LOAD)).to_have_value("5")
    expect(tab.field(TOLL)).to_have_value("2")
    expect(tab.beside(LOAD)).to_contain_text("Base game: 3")
    tab.press("Take out")
    expect(tab.field(LOAD)).to_have_value("3")
    tab.field(TOLL).fill("4")
    tab.save("Save to the house rule")
    assert tab.server.read(MULES) == "label: Mules\nvalues:\n  toll: 4\n"

    tab.go("House rules")
    expect(tab.view.locator("tbody tr > *")).to_have_text(["Bridge toll", "2", "4", "Take out"])
    assert findings(tab) == []
    tab.field("variant").select_option(label="Base game")
    expect(tab.button("Delete")).to_be_visible()
    tab.go("Values")
    expect(tab.field(TOLL)).to_have_value("7")


def test_a_house_rule_is_renamed_and_deleted_with_its_translations(server, new_tab):
    translate(server, "house_rule.mules.label", "Mules", "Maultiere")
    tab = new_tab(server, "house-rules")
    tab.view.get_by_text("Rename or describe").click()
    tab.view.get_by_label("Name in commands and programs").fill("Pack animals")
    tab.press("Rename")
    tab.save()
    assert server.read("house-rules/pack-animals.yaml").encode() == PACK.contents[MULES]
    german = server.read(GERMAN)
    assert '"house_rule.pack-animals.label"\nmsgid "Mules"\nmsgstr "Maultiere"' in german
    assert "house_rule.mules" not in german

    tab.press("Delete")
    tab.review()
    expect(tab.view.locator(".other-change")).to_have_text("House rule “Mules”: removed")
    tab.press("Save to the pack")
    expect(tab.field("variant")).to_be_hidden()
    assert "Maultiere" not in server.read(GERMAN)
    tab.undo()
    assert server.read(GERMAN) == german

    tab.view.get_by_role("link", name="Edit its values").click()
    expect(tab.field(LOAD)).to_have_value("5")
    tab.undo()  # of the new name, so the open house rule is gone
    expect(tab.view.locator("h1")).to_have_text("House rules")
    assert server.read(MULES).encode() == PACK.contents[MULES]


def test_failing_examples_stay_in_view_until_they_are_settled(server, new_tab):
    server.change("expect: 4}", "expect: 4, quoted: Running}", EXAMPLES)
    tab = new_tab(server)
    tab.field("cell:folks:elves:fast").fill("6")
    tab.field("cell:spaces:4-6:").fill("3")
    tab.review()
    tab.field("accept").uncheck()
    tab.press("Save to the pack")
    tab.page.get_by_role("link", name="Failing examples: 2").click()
    travel, sprint = (tab.view.locator(".example-card").nth(at) for at in (0, 1))
    expect(sprint.locator("dd")).to_have_text(["Who runs: Elves", "4", "6"])
    press(sprint, "The departure is intended")
    expect(sprint).to_contain_text("departs on purpose")
    assert findings(tab) == []
    press(travel, "Expect the new result")
    expect(travel).to_contain_text("holds")
    press(travel, "Print it in the rulebook")
    expect(tab.summary).to_contain_text("3")
    tab.save()
    expect(tab.field("failing")).to_be_hidden()
    assert server.read(EXAMPLES).split("\n")[-4:-1] == [
        "  - {given: {load: 2}, dice: [5], expect: 3, in_book: yes}",
        "sprint:",
        "  - {given: {folk: elves}, expect: 4, quoted: Running, intended: {expect: 6}}",
    ]


def test_an_example_is_changed_in_a_trial_and_another_removed(server, new_tab):
    told = "  - {given: {load: 1}, dice: [1], expect: 1, text: A short way.}\n"
    server.change("dice: [5], expect: 2}\n", "dice: [5], expect: 2, text: A long way.}\n", EXAMPLES)
    server.change("travel:\n", f"travel:\n{told}", EXAMPLES)
    translate(server, "rule.travel.example.1", "A short way.", "Kurz.")
    translate(server, "rule.travel.example.2", "A long way.", "Lang.")
    tab = new_tab(server, "examples")
    cards = tab.view.locator(".example-card")
    press(cards.first, "Remove")
    expect(cards.first).to_contain_text("Unsaved: removed")
    cards.nth(1).get_by_role("link", name="Open as a trial").click()
    expect(tab.field("given.load")).to_have_value("2")
    expect(tab.field("dice")).to_have_value("5")
    tab.field("dice").fill("2")
    tab.press("Change the example to this")
    expect(tab.summary).to_contain_text("2")
    tab.save()
    changed = "travel:\n  - {given: {load: 2}, dice: [2], expect: 1, text: A long way.}\nsprint:"
    assert changed in server.read(EXAMPLES)
    assert '"rule.travel.example.1"\nmsgid "A long way."\nmsgstr "Lang."' in server.read(GERMAN)
    assert "Kurz." not in server.read(GERMAN)
