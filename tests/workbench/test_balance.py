"""An editor asks which value makes a shot hit as often as it should."""

import shutil
from fractions import Fraction
from threading import Event, Thread

import pytest
import uvicorn
from playwright.sync_api import expect

from packs import pack_files, write_pack
from regelwerk.model.aims import Interval
from regelwerk.play.balance.trials import Trials
from regelwerk.workbench.app import application
from regelwerk.workbench.views.scale import Scale
from regelwerk.workbench.workspace import Workspace
from workbench.test_every_view import findings

# A d6 plus 1 reaches 5 on three faces. Each step of the bonus or the mark is one face.
TOPIC = """
title: Archery
source: Shooting
types:
  Bow: {label: Bow, rows_of: bonus}
  Marks:
    label: Marks
    fields:
      hit: {label: Hit, type: 2..9}
      bull: {label: Bull, type: 2..9}
values:
  die: {label: Shooting die, type: die, value: d6}
  bonus: {label: Bonus, by: {bow: Bow}, type: 0..3, rows: {short: 1, long: 2}}
  marks: {label: Marks, type: Marks, value: {hit: 5, bull: 6}}
  fee: {label: Entry fee, type: 0..9, value: 2}
rules:
  shot: {label: Shot, inputs: {bow: Bow}}
  score: {label: Score}
constraints:
  bull_is_harder: The bull is never easier than a hit.
scenarios:
  plain:
    label: A plain shot
    rule: shot
    given: {bow: short}
    aim: {yes: 30 to 40%}
"""
RULES = """
rule shot(bow: Bow) -> yes/no:
  give (roll die) + bonus[bow] is at least marks.hit

rule score() -> 1..200:
  give (roll die) + fee

constraint bull_is_harder(given: Marks):
  given.bull is at least given.hit
"""
PACK = pack_files(TOPIC, RULES)


@pytest.fixture
def tab(start, new_tab, tmp_path):
    shutil.rmtree(root := tmp_path / "rules" / "tiny")
    write_pack(root, PACK)
    return new_tab(start(), "balance")


def figures(tab, chart):
    return tab.page.locator(f"#{chart} .mark")


def test_the_values_that_move_it_most_come_first(tab):
    movers = tab.page.locator(".mover")
    expect(movers).to_have_count(3)  # neither the long bow nor the fee is read
    expect(movers.first).to_contain_text("Shooting die")
    expect(movers.first.locator(".figure")).to_have_text(["25.0% −25.0", "62.5% +12.5"])
    expect(tab.field("mover:marks.hit=6")).to_have_accessible_name(
        "Marks › Hit: 5 → 6 – 33.3% (−16.7), meets the aim"
    )


def test_a_curve_shows_refused_settings_and_a_point_becomes_an_edit(tab):
    tab.button("Curve of Marks › Hit").click()
    tab.field("first-span").fill("3..7")
    expect(figures(tab, "sweep")).to_have_text(["83.3%", "66.7%", "50.0%", "33.3%", "✕"])
    expect(tab.field("sweep")).to_contain_text("The bull is never easier than a hit.")
    expect(tab.field("curve:marks.hit=7")).to_be_disabled()
    band, met, missed = (
        tab.page.locator(f".curve {part}").bounding_box()
        for part in (".band", ".met.dot", ".present.dot")
    )
    assert missed["y"] < band["y"] < met["y"] + met["height"] / 2 < band["y"] + band["height"]

    tab.field("curve:marks.hit=3").focus()
    for key in ("End", "ArrowLeft", "Enter"):
        tab.page.keyboard.press(key)
    expect(tab.summary).to_have_text("Unsaved changes: 1")
    expect(tab.page.locator(".standing.met")).to_contain_text("33.3%")
    expect(tab.field("curve:marks.hit=6")).to_be_focused()
    tab.field("curve:marks.hit=5").click()
    expect(tab.summary).to_have_text("Everything is saved.")


def test_a_square_of_the_grid_sets_both_values(tab):
    tab.field("first").select_option("bonus.short")
    tab.field("first-span").fill("0, 2")
    tab.field("second").select_option("die")
    tab.field("second-span").fill("d6..d8")
    expect(figures(tab, "sweep")).to_have_text(["33.3% ✓", "50.0%", "66.7%", "75.0%"])
    figures(tab, "sweep").last.click()
    expect(tab.summary).to_have_text("Unsaved changes: 2")
    tab.save()
    assert "value: d8}" in tab.server.read() and "{short: 2, long: 2}" in tab.server.read()


def test_a_slip_in_a_range_shows_beside_it(tab):
    tab.field("first").select_option("die")
    tab.field("first-span").fill("d4..")
    expect(tab.beside("first-span")).to_contain_text("is no range")
    tab.field("first").select_option("bonus.short")
    expect(figures(tab, "sweep")).to_have_count(4)
    expect(tab.beside("first-span")).to_be_empty()


def test_a_remedy_meets_the_aim(tab):
    expect(tab.page.locator(".standing.missed")).to_contain_text("50")
    expect(tab.field("remedies")).to_contain_text("Marks › Hit: 5 → 6")
    tab.field("remedy:bonus.short=0").click()
    expect(tab.page.locator(".standing.met")).to_be_visible()
    expect(tab.field("remedies")).to_be_empty()


def test_an_aim_is_set_refused_and_removed(tab):
    tab.field("wanted").fill("plenty")
    tab.press("Set the aim")
    expect(tab.message).to_contain_text("plenty")
    expect(tab.summary).to_have_text("Everything is saved.")
    for wanted in ("over 90%", "45 bis 55 %"):
        tab.field("wanted").fill(wanted)
        tab.press("Set the aim")
    expect(tab.page.locator(".standing.met")).to_be_visible()
    tab.save()
    assert "45 bis 55 %" in tab.server.read()
    tab.page.locator(".aim button").click()
    expect(tab.view).to_contain_text("This scenario has no aim.")
    tab.save()
    assert "aim" not in tab.server.read()


def test_a_trial_is_kept_as_a_scenario_and_gets_an_aim(tab):
    tab.go("Try a rule")
    tab.field("rule").select_option("score")
    expect(tab.view.locator(".chart tbody tr")).to_have_count(6)
    tab.field("scenario-label").fill("Points: <b>all</b>")
    tab.press("Keep as a scenario")
    expect(tab.page.locator("#scenario :checked")).to_have_text("Points: <b>all</b>")
    expect(tab.page.locator("#measure :checked")).to_have_text("Mean: 5.5")
    tab.field("numbers").fill("at least 8")
    tab.field("wanted").fill("at least 50%")
    tab.press("Set the aim")
    expect(tab.field("remedies")).to_contain_text("Entry fee: 2 → 4")
    tab.save()
    assert "at least 8: at least 50%" in tab.server.read()


def test_a_point_in_an_unsaved_row_changes_that_row(tab):
    tab.go("Values")
    row = tab.add_row("bonus")
    tab.field(f"key:bonus:{row}").fill("cross")
    tab.go("Try a rule")
    tab.field("given.bow").select_option("cross")
    tab.press("Keep as a scenario")
    tab.field("mover:bonus.cross=3").click()
    expect(tab.page.locator("#measure :checked")).to_contain_text("83.3%")
    tab.save()
    assert "long: 2, cross: 3" in tab.server.read()


def test_first_answers_show_and_stay_when_it_is_stopped(tmp_path, new_tab, monkeypatch):
    has_stopped, may_finish, answer = Event(), Event(), Trials.answer

    def slow_for_marks(self, scenario, setting, progress):
        try:
            while "marks.hit" in setting and not may_finish.wait(0.01):
                progress(0.5)
        except Exception:
            has_stopped.set()
            raise
        return answer(self, scenario, setting, progress)

    monkeypatch.setattr(Trials, "answer", slow_for_marks)
    write_pack(tmp_path / "tiny", PACK)
    app = application([Workspace(tmp_path / "tiny", [], tmp_path / "out")], "token", "en")
    config = uvicorn.Config(app, host="127.0.0.1", port=0, log_level="error")
    server, socket = uvicorn.Server(config), config.bind_socket()
    socket.listen()
    server.port = socket.getsockname()[1]
    server.url = f"http://127.0.0.1:{server.port}/token/"
    thread = Thread(target=server.run, args=[[socket]])
    thread.start()
    try:
        tab = new_tab(server)
        tab.go("Balance")
        movers = tab.field("movers")
        expect(movers.locator(".mover")).to_have_count(2)
        expect(movers.get_by_role("progressbar")).to_have_attribute("value", "0.75")
        movers.get_by_role("button", name="Stop").click()
        assert has_stopped.wait(20)
        expect(movers).to_contain_text("Stopped before the end.")
        expect(movers.locator(".mover")).to_have_count(2)
        may_finish.set()
        tab.page.keyboard.press("Enter")
        expect(movers.locator(".mover")).to_have_count(3)
    finally:
        may_finish.set()
        server.should_exit = True
        thread.join()


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_charts_are_accessible_and_fit(tab, language):
    tab.open("balance&first=marks.hit" + "&second=die" * (language == "de"), language)
    expect(figures(tab, "sweep").first).to_be_visible()
    assert findings(tab) == []


def test_a_scale_takes_in_the_figures_and_the_aim():
    scale = Scale(
        [Fraction(1, 2), Fraction(3, 5)],
        Interval(Fraction(1, 4), Fraction(2, 5), False),
        is_chance=True,
    )
    assert [label for _at, label in scale.ticks("en")] == ["20%", "30%", "40%", "50%", "60%"]
    assert scale.band == (12.5, 37.5)
    for lone in (0, 1):
        assert Scale([lone], None, is_chance=True).at(lone) == 100 * lone


def test_each_kind_of_setting_is_written_as_the_pack_writes_it(tab):
    values = """values:
  share: {label: Share, type: fraction 0%..100%, value: 50%}
  is_calm: {label: Calm, type: yes/no, value: no}
  issued: {label: Issued, type: Bow, value: short}
"""
    tab.server.change("values:\n", values)
    rule = "(roll die) + bonus[issued] + (if is_calm then 1 else 0) + share"
    rules = next(name for name in PACK.contents if name.endswith(".rule"))
    tab.server.change("(roll die) + bonus[bow]", rule, rules)
    tab.open("balance&first=share&first-span=12.5%25, 50%25", "de")
    for count, mark in enumerate(["#sweep .mark", '[id^="mover:is_calm"]', '[id^="mover:issued"]']):
        tab.page.locator(mark).first.click()
        expect(tab.summary).to_have_text(f"Ungespeicherte Änderungen: {count + 1}")
        expect(tab.page.locator(".waiting")).to_have_count(0)
    tab.open().save()
    assert all(f"value: {new}}}" in tab.server.read() for new in ("12.5%", "yes", "long"))
