"""Choices, positions and folds outlast leaving a view, saving and a restart."""

import re
import sys

from playwright.sync_api import expect

from packs import write_pack
from workbench.bench import LOAD, PACK, TOLL, Tab

SCROLLED = "document.querySelector('iframe').contentWindow.scrollY"


def test_each_view_is_found_as_it_was_left(tab):
    page = tab.page
    page.set_viewport_size({"width": 380, "height": 600})
    tab.go("Try a rule")
    tab.field("given.load").fill("1")
    tab.go("Rulebook")
    tab.field("book-language").select_option("de")
    expect(page.frame_locator("iframe").locator("html")).to_have_attribute("lang", "de")
    page.frame_locator("iframe").locator("main h3").first.evaluate("each => each.scrollIntoView()")
    in_book, frame = page.evaluate(SCROLLED), page.locator("iframe").bounding_box()
    assert in_book > 0 and frame["width"] >= 380 and frame["height"] > 450
    tab.go("Translate")
    tab.field("filter").select_option("missing")
    title = tab.field("text:de:value.toll.label")
    title.fill("Maut")
    expect(tab.summary).to_have_text("Unsaved changes: 1")
    assert (top := page.evaluate("scrollY")) > 600

    tab.save()
    expect(tab.field("filter")).to_have_value("missing")
    expect(tab.message).to_be_in_viewport()
    assert page.evaluate("scrollY") == top
    tab.go("Try a rule")
    expect(tab.field("given.load")).to_have_value("1")
    tab.go("Rulebook")
    expect(tab.field("book-language")).to_have_value("de")
    expect(page.frame_locator("iframe").locator("main h3").first).to_be_in_viewport()
    assert abs(page.evaluate(SCROLLED) - in_book) <= 1


def test_the_trial_keeps_its_list_its_forms_and_its_folds(tab):
    rule, steps = tab.open("trial").field("rule"), tab.view.locator("[data-load] details").first
    assert tab.field("dice").get_attribute("placeholder") is None
    was_open = steps.evaluate("each => each.open")
    steps.locator("summary").first.click()
    tab.field("given.load").fill("1")
    expect(steps).to_have_js_property("open", not was_open)

    rule.evaluate("list => list.isTheSame = true")
    rule.press("ArrowDown")
    expect(tab.field("given.folk")).to_be_visible()
    expect(rule).to_have_js_property("isTheSame", True)
    rule.press("ArrowUp")
    expect(tab.field("given.load")).to_have_value("1")
    tab.page.keyboard.type("Pri", delay=150)
    expect(rule).to_have_value("crossing")


def test_an_empty_count_is_none(tab):
    tab.server.change("types:\n", "types:\n  Plan: {label: Plan, counts: Step, each: 0..9}\n")
    tab.server.change("rules:\n", "rules:\n  walks: {label: Walks}\n")
    rule = "rule walks(plan: Plan) -> 7..16:\n  give plan.walk + 7\n\nrule day()"
    tab.server.change("rule day()", rule, "main.rule")
    tab.open("trial&rule=walks&given.plan.walk=2").field("given.plan.walk").fill("")
    expect(tab.view.locator(".result")).to_have_text("Walks: 7")


def test_a_conflict_is_in_view(tab):
    tab.page.set_viewport_size({"width": 380, "height": 600})
    tab.field("cell:folks:giants:fast").fill("6")
    tab.server.change("slow: 1, fast: 5", "slow: 1, fast: 7")
    expect(tab.button("Keep mine")).to_be_in_viewport()
    assert tab.page.evaluate("scrollY") > 600


def test_language_and_game_outlast_a_restart(browser, start, tmp_path):
    write_pack(tmp_path / "rules" / "wee", PACK)
    other = tmp_path / "rules" / "wee" / "pack.yaml"
    other.write_text(other.read_text().replace("Tiny", "Wee").replace("tiny", "wee"))
    without_lang = "import os, sys; os.execv(sys.argv[1], sys.argv[1:-2])"

    def visit():
        server = start(launcher=[sys.executable, "-c", without_lang])
        page = browser.new_page(locale="de-AT")
        page.goto(server.url)
        return Tab(page, server)

    tab = visit()
    expect(tab.summary).to_have_text("Alles ist gespeichert.")
    tab.field("language").select_option("en")
    expect(tab.summary).to_have_text("Everything is saved.")
    tab.field("pack").select_option("1")
    expect(tab.page).to_have_title(re.compile("^Wee"))
    tab.page.close()
    tab.server.stop()

    tab = visit()
    expect(tab.summary).to_have_text("Everything is saved.")
    expect(tab.page).to_have_title(re.compile("^Wee"))
    tab.page.close()


def test_search_and_the_links_of_the_review(tab):
    def finds(typed, *labels):
        tab.field("search").fill(typed)
        expect(tab.view.locator(".value h2")).to_have_text(list(labels))

    finds("the tolls of a bridge", "Bridge toll")
    finds("carrying sacks", "Heaviest load")  # a passage
    finds("journey ferries", "Ferry")  # the topic
    finds("price of crossings", "Bridge toll", "Ferry")  # a rule
    tab.field(TOLL).fill("4")
    tab.go("Translate")
    tab.field("sources").check()
    tab.field("text:en:value.load_limit.label").fill("Heaviest burden")
    tab.field("search").fill("burdens")
    expect(tab.view.locator(".pair")).to_have_count(1)
    tab.go("Values")
    finds("burdens", "Heaviest load")

    tab.review()
    expect(tab.view.locator("del")).to_have_text("load")
    expect(tab.view.locator("ins")).to_have_text("burden")
    tab.view.get_by_role("link", name="Bridge toll").click()
    expect(tab.field(TOLL)).to_be_focused()
    tab.review()
    tab.view.get_by_role("link", name="(English)").click()
    expect(tab.field("text:en:value.load_limit.label")).to_be_focused()


def test_scripts_load_where_the_system_calls_them_plain_text(start, new_tab):
    as_on_windows = (
        "import mimetypes, runpy, sys; mimetypes.add_type('text/plain', '.js'); del sys.argv[1:4]; "
        "runpy.run_module('regelwerk', run_name='__main__')"
    )
    tab = new_tab(start(launcher=[sys.executable, "-c", as_on_windows]))
    expect(tab.field(LOAD)).to_have_value("3")
