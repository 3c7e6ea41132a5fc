"""Undo and redo say what they will do, and do only that."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from workbench.bench import LOAD, PACK, TOLL


def rows(tab):
    return [
        [cell.strip() for cell in row.locator("th, td").all_text_contents()]
        for row in tab.question.locator("tbody tr").all()
    ]


def save(tab, field, text):
    tab.field(field).fill(text)
    tab.save()


def test_undo_names_another_tabs_save_before_taking_it_back_and_redo_restores_it(new_tab, server):
    anna, ben = new_tab(server), new_tab(server)
    save(anna, LOAD, "4")
    ben.open()
    started = datetime.now().replace(microsecond=0)
    save(ben, TOLL, "7")
    both = server.files()
    anna.press("Undo the last save")
    assert rows(anna) == [["Bridge toll", "7", "2"]]
    shown = re.search(r"Saved on (.+M),", " ".join(anna.question.inner_text().split()))
    assert started <= datetime.strptime(shown[1], "%b %d, %Y, %I:%M:%S %p") <= datetime.now()
    assert server.files() == both
    anna.press("Undo this save")
    assert server.generated("tiny.crossing(), tiny.LOAD_LIMIT") == "2 4"
    ben.press("Redo")
    assert rows(ben) == [["Bridge toll", "2", "7"]]
    ben.press("Redo this save")
    assert server.files() == both
    assert server.generated("tiny.crossing()") == "7"
    expect(ben.button("Redo")).to_be_hidden()


def test_a_save_made_while_the_question_is_open_is_not_undone(new_tab, server):
    anna, ben = new_tab(server), new_tab(server)
    save(anna, LOAD, "4")
    anna.press("Undo the last save")
    ben.open()
    save(ben, TOLL, "7")
    both = server.files()
    anna.press("Undo this save")
    expect(anna.question).to_contain_text("nothing was done")
    assert rows(anna) == [["Bridge toll", "7", "2"]]
    assert server.files() == both


def test_two_tabs_that_confirm_the_same_undo_take_back_one_save(new_tab, server):
    anna, ben = new_tab(server), new_tab(server)
    save(anna, LOAD, "4")
    first = server.files()
    save(anna, TOLL, "7")
    for tab in (anna, ben.open()):
        tab.press("Undo the last save")
    for tab in (anna, ben):
        tab.press("Undo this save")
    assert server.files() == first


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_stray_keys_undo_nothing(tab, key):
    save(tab, TOLL, "7")
    saved = tab.server.files()
    tab.button("Undo the last save").focus()
    tab.page.keyboard.press(key)
    expect(tab.button("Cancel")).to_be_focused()
    tab.page.keyboard.press(key)
    expect(tab.question).to_be_hidden()
    assert tab.server.files() == saved


def test_saves_are_undone_and_redone_in_order(tab):
    states = [tab.server.files()]
    for text in "567":
        save(tab, TOLL, text)
        states.append(tab.server.files())
    for state in reversed(states[:-1]):
        tab.undo()
        assert tab.server.files() == state
    for state in states[1:]:
        tab.press("Redo")
        tab.press("Redo this save")
        assert tab.server.files() == state


def test_redo_never_overwrites_later_work(tab):
    save(tab, TOLL, "7")
    tab.undo()
    tab.server.change("value: 3", "value: 4")
    changed = tab.server.files()
    tab.press("Redo")
    expect(tab.message).to_contain_text("has changed since the save")
    assert tab.server.files() == changed


def test_an_undone_save_outlasts_a_save_to_other_files(tab):
    save(tab, TOLL, "7")
    tab.undo()
    tab.open("translating").field("text:de:value.toll.label").fill("Zoll")
    tab.save()
    tab.press("Redo")
    tab.press("Redo this save")
    assert "value: 7" in tab.server.read() and "Zoll" in tab.server.read("locale/de.po")


def test_the_question_lists_texts_examples_and_house_rules_by_their_labels(tab):
    tab.field("cell:folks:elves:fast").fill("6")
    tab.go("Translate")
    tab.field("text:de:value.toll.label").fill("<b>Zoll</b>")
    tab.save()
    tab.press("Undo the last save")
    assert rows(tab) == [
        ["Peoples › Elves › Fast", "6", "4"],
        ["Bridge toll (Deutsch)", "<b>Zoll</b>", "–"],
        ["Example: Sprint · Who runs: Elves", "6", "4"],
    ]
    tab.press("Undo this save")
    assert tab.server.files() == PACK.contents
    tab.open().field(TOLL).fill("0")
    tab.review()
    tab.field("house-rule").fill("Free bridges")
    tab.press("Save as a house rule")
    tab.open(language="de").press("Letztes Speichern rückgängig")
    assert rows(tab) == [["Hausregel „Free bridges“ › Bridge toll", "0", "–"]]
