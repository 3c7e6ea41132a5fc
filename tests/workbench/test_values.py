"""A rule editor changes values, looks at what follows, and saves."""

from playwright.sync_api import expect

from workbench.bench import DIE, LOAD, PACK, TOLL


def test_a_mistake_shows_beside_its_field_until_it_is_mended(tab):
    tab.field(TOLL).fill("4")  # so that a mistake cannot be put down to the only edit
    for name, wrong, told in [
        (LOAD, "many", "many"),
        (LOAD, "", "empty"),
        (LOAD, "12", "9"),
        ("cell:folks:elves:slow", "7", "Running is never slower than walking."),
        (DIE, "d8", "no row"),
    ]:
        right = tab.field(name).input_value()
        tab.field(name).fill(wrong)
        expect(tab.beside(name)).to_contain_text(told)
        expect(tab.field(name)).to_have_attribute("aria-invalid", "true")
        expect(tab.field(name)).to_be_focused()
        expect(tab.summary).to_contain_text("cannot be saved")
        tab.field(name).fill(right)
        expect(tab.beside(name)).to_be_empty()
        expect(tab.summary).to_have_text("Unsaved changes: 1")


def test_a_mistake_cannot_be_saved_but_dropped(tab):
    tab.field(LOAD).fill("12")
    tab.review()
    expect(tab.view).to_contain_text("Heaviest load")
    expect(tab.button("Save to the pack")).to_have_count(0)
    tab.button("Drop this change").click()
    expect(tab.summary).to_have_text("Everything is saved.")


def test_search_finds_labels_names_and_rows(tab):
    for typed, found in [
        ("bridge", ["Bridge toll"]),
        ("load_limit", ["Heaviest load"]),
        ("ELVES", ["Peoples"]),
        ("dragon", []),
    ]:
        tab.field("search").fill(typed)
        expect(tab.view.locator("h2")).to_have_text(found)
        expect(tab.field("search")).to_be_focused()
    tab.page.get_by_role("link", name="Journey").click()
    expect(tab.view.locator("h2")).to_have_count(8)


def test_review_shows_changes_examples_and_odds(tab):
    tab.field("cell:spaces:4-6:").fill("3")
    tab.review()
    expect(tab.view.locator(".list tbody td")).to_have_text(["2", "3"])
    expect(tab.view.locator(".example dd")).to_have_text(["2", "3"])
    expect(tab.view.locator(".chart tbody th")).to_have_text(["1", "2", "3"])
    figures = tab.view.locator(".chart .figure").all_inner_texts()
    assert [float(figure.strip("% \xa0")) for figure in figures] == [50, 50, 50, 0, 0, 50]
    assert tab.server.files() == PACK.contents
    tab.press("Save to the pack")
    assert "dice: [5], expect: 3" in tab.server.read("examples/main.yaml")


def test_an_example_whose_dice_no_longer_fit_says_so(tab):
    tab.field(DIE).fill("d4")
    tab.review()
    expect(tab.view.locator(".example")).to_contain_text("Its dice no longer fit")


def test_saving_changes_only_the_value_and_rebuilds_and_can_be_undone(tab):
    before = tab.server.read()
    tab.field(TOLL).fill("7")
    tab.save()
    expect(tab.summary).to_have_text("Everything is saved.")
    assert tab.server.read() == before.replace("0..9, value: 2", "0..9, value: 7")
    assert tab.server.generated("tiny.crossing()") == "7"
    tab.undo()
    expect(tab.field(TOLL)).to_have_value("2")
    expect(tab.button("Undo the last save")).to_be_hidden()
    assert tab.server.files() == PACK.contents
    assert tab.server.generated("tiny.crossing()") == "2"


def test_undo_is_refused_after_a_later_change(tab):
    tab.field(TOLL).fill("7")
    tab.save()
    tab.server.change("value: 3", "value: 4")
    changed = tab.server.files()
    tab.press("Undo the last save")
    expect(tab.message).to_contain_text("has changed since the save")
    assert tab.server.files() == changed


def test_a_named_row_is_added_and_another_removed(tab):
    row = tab.add_row("folks")
    key = tab.field(f"key:folks:{row}")
    expect(key).to_be_focused()
    key.fill("elves")
    expect(tab.beside(f"key:folks:{row}")).to_contain_text("elves")
    key.fill("Wüstenvolk")
    tab.field(f"cell:folks:{row}:fast").fill("3")
    expect(tab.summary).to_have_text("Unsaved changes: 1")
    tab.button("Remove the row Giants").click()
    expect(tab.field("cell:folks:giants:fast")).to_have_count(0)
    tab.save()
    assert "wuestenvolk: {slow: 1, fast: 3}" in tab.server.read()
    assert "wuestenvolk: Wüstenvolk" in tab.server.read()
    assert "giants" not in tab.server.read()


def test_a_row_that_an_example_needs_is_missed_beside_its_table(tab):
    tab.field(TOLL).fill("4")
    tab.button("Remove the row Elves").click()
    expect(tab.beside("rows:folks")).to_contain_text("still uses “Peoples › Elves”")
    tab.review()
    tab.button("Drop this change").click()
    expect(tab.summary).to_have_text("Unsaved changes: 1")


def test_a_new_row_without_a_name_is_dropped_whole(tab):
    row = tab.add_row("folks")
    tab.field(f"cell:folks:{row}:fast").fill("3")
    tab.review()
    tab.button("Drop this change").click()
    expect(tab.summary).to_have_text("Everything is saved.")


def test_a_range_is_added_for_a_larger_die(tab):
    tab.field(DIE).fill("d8")
    row = tab.add_row("spaces")
    key = tab.field(f"key:spaces:{row}")
    expect(key).to_have_value("7")
    key.fill("6-8")
    expect(tab.beside(f"key:spaces:{row}")).to_contain_text("6")
    key.fill("7-8")
    tab.field(f"cell:spaces:{row}:").fill("5")
    tab.save()
    assert "by: {face: 1..8}" in tab.server.read()
    assert "{1-3: 1, 4-6: 2, 7-8: 5}" in tab.server.read()


def test_a_range_is_removed_and_its_gap_closed(tab):
    tab.button("Remove the row 1-3").click()
    expect(tab.beside("rows:spaces")).to_contain_text("no row")
    tab.field("key:spaces:4-6").fill("1-6")
    tab.save()
    assert "rows: {1-6: 2}" in tab.server.read()


def test_lists_and_switches(tab):
    order, stops = tab.view.locator(".order"), tab.view.locator(".members")
    order.get_by_label("Move Resting up").click()
    expect(order.locator("li span")).to_have_text(["Waking", "Resting", "Walking"])
    stops.get_by_text("Add").click()
    stops.get_by_role("button", name="Waking").click()
    expect(stops.locator("li")).to_have_count(2)
    stops.get_by_label("Remove Resting").click()
    expect(stops.locator("li span")).to_have_text(["Waking"])
    tab.page.get_by_role("switch", name="Ferry").check()
    tab.save()
    for written in ("value: [wake, rest, walk]", "value: [wake]", "yes/no, value: yes"):
        assert written in tab.server.read()


def test_saving_as_a_house_rule_leaves_the_pack(tab):
    tab.field(TOLL).fill("0")
    tab.review()
    tab.field("house-rule").fill("Free bridges")
    tab.press("Save as a house rule")
    expect(tab.field(TOLL)).to_have_value("2")
    assert tab.server.files() == PACK.contents
    written = tab.server.read("house-rules/free-bridges.yaml")
    assert "label: Free bridges" in written and "toll: 0" in written
    tab.undo()
    assert not (tab.server.root / "house-rules/free-bridges.yaml").exists()


def test_opened_with_a_house_rule_it_saves_there(start, new_tab):
    tab = new_tab(start("--with", "mules"))
    expect(tab.field(LOAD)).to_have_value("5")
    tab.field(LOAD).fill("6")
    tab.save("Save to the house rule")
    assert "load_limit: 6" in tab.server.read("house-rules/mules.yaml")
    assert tab.server.read().encode() == PACK.contents["main.yaml"]


def test_discarding_asks_first(tab):
    tab.field(LOAD).fill("8")
    tab.page.once("dialog", lambda question: question.dismiss())
    tab.button("Discard").click()
    expect(tab.field(LOAD)).to_have_value("8")
    tab.page.once("dialog", lambda question: question.accept())
    tab.button("Discard").click()
    expect(tab.field(LOAD)).to_have_value("3")
    assert tab.server.files() == PACK.contents


def test_the_keyboard_is_enough(tab):
    keyboard = tab.page.keyboard

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(80):
            keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {target}")

    tab_to(tab.field(LOAD))
    keyboard.type("4")
    tab_to(tab.button("Move Waking down"))
    for order in (["Walking", "Waking", "Resting"], ["Walking", "Resting", "Waking"]):
        keyboard.press("Enter")
        expect(tab.view.locator(".order li span")).to_have_text(order)
    tab_to(tab.field("review"))
    keyboard.press("Enter")
    tab_to(tab.button("Save to the pack"))
    keyboard.press("Enter")
    expect(tab.message).to_contain_text("Saved")
    assert "value: 4}  # stays" in tab.server.read()
    assert "[walk, rest, wake]" in tab.server.read()
