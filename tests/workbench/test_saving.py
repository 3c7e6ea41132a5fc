"""A save writes what the review showed, and nothing else."""

import pytest
from playwright.sync_api import expect

from workbench.bench import LOAD, PACK, TOLL

FAST = "cell:folks:elves:fast"
MULES = "house-rules/mules.yaml"
EXAMPLES = "examples/main.yaml"
UPDATE = "Update the derived examples to the new results"


def save_as(tab, name):
    tab.field("house-rule").fill(name)
    tab.press("Save as a house rule")


def test_a_house_rule_that_exists_shows_its_values_first(tab):
    tab.server.change("label: Mules", "label: Große Lasttiere", MULES)
    tab.server.change("load_limit: 5", "load_limit: 5\n  has_ferry: no", MULES)
    before = tab.server.files()
    tab.open().field(LOAD).fill("8")
    tab.field(TOLL).fill("1")
    tab.review()
    for name in ("mules", " MULES! ", "Große Lasttiere", "grosse_lasttiere"):
        save_as(tab, name)
        expect(tab.question).to_contain_text("“Große Lasttiere” already exists")
        expect(tab.question.locator("tbody tr")).to_have_text(
            ["Heaviest load58", "Bridge toll–1", "Ferrynono"]
        )
        tab.press("Cancel")
    assert tab.server.files() == before
    save_as(tab, "Große Lasttiere")
    tab.press("Change this house rule")
    expect(tab.summary).to_have_text("Everything is saved.")
    assert tab.server.read(MULES).endswith("load_limit: 8\n  has_ferry: no\n  toll: 1\n")
    assert [path.name for path in (tab.server.root / "house-rules").iterdir()] == ["mules.yaml"]


def test_a_house_rule_that_changes_behind_the_question_is_not_overwritten(tab):
    tab.field(LOAD).fill("8")
    tab.review()
    save_as(tab, "mules")
    tab.server.change("load_limit: 5", "load_limit: 6", MULES)
    with tab.page.expect_response(lambda answer: "/view?" in answer.url):
        pass  # the page follows the disk
    tab.press("Change this house rule")
    expect(tab.question.locator("tbody tr")).to_have_text(["Heaviest load68"])
    assert "load_limit: 6" in tab.server.read(MULES)


def test_under_a_house_rule_the_package_stays_the_base_game(start, new_tab):
    tab = new_tab(start("--with", "mules"))
    tab.field(TOLL).fill("6")
    tab.save("Save to the house rule")
    assert tab.server.generated("tiny.LOAD_LIMIT, tiny.crossing()") == "3 2"
    tab.undo()
    assert tab.server.files() == PACK.contents
    assert tab.server.generated("tiny.LOAD_LIMIT, tiny.crossing()") == "3 2"


def test_update_leaves_an_example_that_was_failing_already(tab):
    tab.field(FAST).fill("6")
    tab.review()
    tab.page.get_by_label(UPDATE).uncheck()
    tab.press("Save to the pack")
    tab.field("cell:spaces:4-6:").fill("3")
    tab.review()
    expect(tab.view.locator(".example h3")).to_have_text(["Spaces travelled"])
    expect(tab.field("failing-anyway")).to_contain_text("Sprint")
    expect(tab.page.get_by_label(UPDATE)).to_be_checked()
    tab.press("Save to the pack")
    original = PACK.contents[EXAMPLES].decode()
    assert tab.server.read(EXAMPLES) == original.replace("expect: 2", "expect: 3")


@pytest.mark.parametrize("options", [(), ("--with", "mules")])
def test_the_examples_of_a_house_rule_are_shown_and_updated(start, new_tab, options):
    server = start(*options)
    server.change("limit: 5\n", "limit: 5\nexamples:\n  crossing:\n    - {expect: 2}\n", MULES)
    tab = new_tab(server)
    tab.field(TOLL).fill("6")
    tab.review()
    expect(tab.view.locator(".example h3")).to_have_text(["Price of crossing House rule Mules"])
    tab.press("Save to the house rule" if options else "Save to the pack")
    assert "{expect: 6}" in server.read(MULES)


def test_a_value_set_back_to_the_printed_one_makes_the_example_hold_again(tab):
    tab.server.change("expect: 4}", "expect: 4, quoted: Running}", EXAMPLES)
    for text in ("6", "5"):
        tab.open().field(FAST).fill(text)
        tab.review()
        expect(tab.view).to_contain_text("This departs from the rule document (Running)")
        expect(tab.view).not_to_contain_text("holds again")
        tab.press("Save to the pack")
    tab.field(FAST).fill("4")
    tab.review()
    expect(tab.view.locator(".example")).to_contain_text("This example holds again.")
    expect(tab.view).not_to_contain_text("departs")
    expect(tab.page.get_by_label(UPDATE)).to_have_count(0)


def test_a_house_rule_does_not_depart_from_the_document(start, new_tab):
    server = start("--with", "mules")
    server.change("expect: 4}", "expect: 4, quoted: Running}", EXAMPLES)
    tab = new_tab(server)
    tab.field(FAST).fill("6")
    tab.review()
    expect(tab.view.locator(".example")).to_contain_text("Sprint")
    expect(tab.view).not_to_contain_text("departs")
