"""Someone who began with their own table of cards."""

from playwright.sync_api import expect

from cli.test_from_table_to_book import AIM, CARDS, DECK, RULE


def imported(regelwerk, folder):
    (folder / "Karten.csv").write_text(CARDS, "utf-8")
    assert regelwerk("init", "rules/wald", "--from", "Karten.csv").status == 0
    return folder / "rules" / "wald"


def test_the_texts_are_in_sight_and_missing_rules_are_explained(
    regelwerk, tmp_path, start, new_tab
):
    tab = new_tab(start(str(imported(regelwerk, tmp_path))))
    assert tab.field("table:karten").evaluate("table => table.scrollWidth <= table.clientWidth")
    for view in ("Try a rule", "Balance"):
        tab.go(view)
        expect(tab.view).to_contain_text("Rules are written in the pack's files")


def test_a_deck_names_what_needs_a_card_and_offers_an_aim_by_its_label(
    regelwerk, tmp_path, start, new_tab
):
    root = imported(regelwerk, tmp_path)
    topic = root / "karten.yaml"
    topic.write_text(topic.read_text("utf-8").replace("types:", DECK) + AIM, "utf-8")
    (root / "karten.rule").write_text(RULE, "utf-8")
    (root / "examples").mkdir(exist_ok=True)
    examples = "starthand:\n  - {given: {groesse: 1}, dice: [woelfin], expect: 1}\n"
    (root / "examples" / "karten.yaml").write_text(examples, "utf-8")
    tab = new_tab(start(str(root)), "examples")
    for search, count in [("Drachen", 0), ("Tieren", 1)]:
        tab.field("search").fill(search)
        expect(tab.view.locator(".example-card")).to_have_count(count)

    tab.go("Values")
    tab.button("Remove the row Wölfin").click()
    expect(tab.beside("rows:karten")).to_contain_text("used by: Example: Tiere auf der Hand")
    tab.press("Drop this change")

    tab.go("Try a rule")
    tab.field("scenario-label").fill("Leere Hand")
    tab.press("Keep as a scenario")
    tab.field("wanted").fill("under 2")
    tab.press("Set the aim")
    expect(tab.summary).to_contain_text("2")
    expect(new_tab(tab.server).notices).to_contain_text("Aim of “Leere Hand”")
