"""Reloads, other tabs, text editors, a stopped server, and answers that come late."""

import socket

from playwright.sync_api import expect

from workbench.bench import LOAD, TOLL


def test_unsaved_edits_survive_a_reload_and_a_closed_tab(tab, new_tab):
    tab.field(LOAD).fill("many")
    tab.page.reload()
    expect(tab.field(LOAD)).to_have_value("many")
    expect(tab.beside(LOAD)).to_contain_text("many")
    tab.page.close()
    expect(new_tab(tab.server).field(LOAD)).to_have_value("many")


def test_a_change_on_disk_is_shown_or_is_a_conflict(tab):
    tab.field(LOAD).fill("4")
    tab.server.change("0..9, value: 2", "0..9, value: 8")
    expect(tab.field(TOLL)).to_have_value("8")
    expect(tab.notices).to_be_empty()
    tab.server.change("value: 3", "value: 6")
    expect(tab.notices).to_contain_text("Saved now: 6")
    tab.review()
    expect(tab.button("Save to the pack")).to_have_count(0)
    tab.button("Keep mine").click()
    tab.press("Save to the pack")
    assert "1..9, value: 4" in tab.server.read() and "0..9, value: 8" in tab.server.read()


def test_a_change_just_before_saving_stops_the_save(tab):
    tab.field(LOAD).fill("4")
    tab.review()
    tab.page.route("**/status?*", lambda route: None)
    tab.server.change("value: 3", "value: 6")
    tab.press("Save to the pack")
    expect(tab.message).to_contain_text("nothing was saved")
    assert "value: 6" in tab.server.read()


def test_a_save_in_a_second_tab_is_a_conflict(tab, new_tab):
    other = new_tab(tab.server)
    tab.field(LOAD).fill("4")
    other.field(LOAD).fill("5")
    other.save()
    expect(tab.notices).to_contain_text("Saved now: 5")
    tab.button("Drop mine").click()
    expect(tab.field(LOAD)).to_have_value("5")
    expect(tab.summary).to_have_text("Everything is saved.")


def test_rows_added_on_both_sides_are_both_kept(tab):
    key = tab.field(f"key:folks:{tab.add_row('folks')}")
    key.fill("dwarves")
    tab.server.change("      giants:", "      trolls: {slow: 1, fast: 1}\n      giants:")
    expect(tab.field("cell:folks:trolls:fast")).to_have_value("1")
    expect(key).to_have_value("dwarves")
    tab.save()
    assert "dwarves:" in tab.server.read() and "trolls: {slow: 1, fast: 1}" in tab.server.read()


def test_a_broken_pack_shows_its_problems_until_it_is_mended(tab):
    tab.field(TOLL).fill("4")
    tab.server.change("value: 3", "value: many")
    expect(tab.view.locator("mark")).to_have_text("many")
    tab.page.reload()
    expect(tab.view).to_contain_text("main.yaml")
    tab.server.change("value: many", "value: 3")
    expect(tab.field(TOLL)).to_have_value("4")


def test_edits_outlive_the_server(tab, start, new_tab):
    tab.server.stop()
    tab.field(LOAD).fill("8")
    expect(tab.field("offline")).to_be_in_viewport()
    again = new_tab(start("--port", str(tab.server.port)))
    expect(again.field(LOAD)).to_have_value("8")


def test_a_port_in_use_gets_another(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        server = start("--port", str(taken.getsockname()[1]))
        assert server.port != taken.getsockname()[1]
        assert server.ask(server.path)[0] == 200


def test_a_late_view_takes_back_no_keystroke(server, new_tab):
    tab = new_tab(server, "translating")
    field, keyboard = tab.field("text:de:pack.title"), tab.page.keyboard
    field.press_sequentially("Wig")
    keyboard.press("ArrowLeft")
    wait, release = tab.hold("view")
    server.change("title: Journey", "title: Voyage")
    wait()
    keyboard.type("nz")
    release()
    expect(tab.field("text:en:topic.main.title")).to_have_value("Voyage")
    keyboard.type("i")
    expect(field).to_have_value("Winzig")


def test_a_name_being_typed_survives_a_change_on_disk(tab):
    tab.field(LOAD).fill("4")
    tab.review()
    tab.field("house-rule").fill("Strong")
    tab.server.change("Heaviest load", "Greatest load")
    expect(tab.view).to_contain_text("Greatest load")
    tab.page.keyboard.type(" backs")
    expect(tab.field("house-rule")).to_have_value("Strong backs")


def test_an_edit_made_during_a_save_is_kept(tab):
    tab.field(LOAD).fill("4")
    tab.review()
    wait, release = tab.hold("save")
    tab.button("Save to the pack").click()
    wait()
    tab.go("Values")
    tab.field(LOAD).fill("5")
    release()
    expect(tab.message).to_contain_text("Saved")
    expect(tab.page.locator("body.busy")).to_have_count(0)
    expect(tab.field(LOAD)).to_have_value("5")


def test_a_double_click_acts_once(tab):
    sent = []
    tab.page.on("request", lambda request: sent.append(request.url.split("?")[0].split("/")[-1]))
    tab.field(LOAD).fill("4")
    tab.save()
    tab.field(LOAD).fill("5")
    tab.review()
    tab.button("Save to the pack").dblclick()
    expect(tab.field(LOAD)).to_have_value("5")
    tab.undo()
    expect(tab.field(LOAD)).to_have_value("4")
    # The second half of a slow double click, after the first has been answered.
    tab.button("Undo the last save").dispatch_event("click", {"detail": 2})
    tab.go("Spreadsheet")
    assert (sent.count("save"), sent.count("undo")) == (2, 2)  # the question, and its answer
