"""What takes time to calculate never shows the answer to an earlier question."""

from playwright.sync_api import expect

from workbench.bench import DIE

_AFTER_TYPING = """input => {
  input.value = "3";
  input.dispatchEvent(new Event("input", { bubbles: true }));
  return [...document.querySelectorAll("[data-load]")].map((part) => part.innerText.trim());
}"""


def test_old_results_vanish_with_the_keystroke(new_tab, server):
    tab = new_tab(server, "trial")
    expect(tab.view.locator(".chart")).to_contain_text("50.0%")
    assert tab.field("given.load").evaluate(_AFTER_TYPING) == ["Calculating …"] * 2
    expect(tab.view.locator(".chart")).to_contain_text("50.0%")


def test_progress_shows_and_a_late_answer_is_dropped(new_tab, server):
    tab = new_tab(server, "trial")
    tab.page.route("**/progress/*", lambda route: route.fulfill(json=0.25))
    is_held, release = tab.hold("trial-odds")
    tab.field("given.load").fill("1")
    is_held()
    expect(tab.view.get_by_role("progressbar")).to_have_attribute("value", "0.25")
    tab.field("given.load").fill("9")
    odds = tab.view.locator("[data-load=trial-odds]")
    expect(odds).to_contain_text("Nobody can carry that much.")
    release()
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    expect(odds.locator(".chart")).to_have_count(0)


def test_the_reviews_odds_show_progress(tab):
    tab.field(DIE).fill("d4")
    is_held, release = tab.hold("scenario-odds")
    tab.review()
    is_held()
    expect(tab.view.get_by_role("progressbar")).to_be_visible()
    release()
    expect(tab.view.locator(".chart")).to_contain_text("75.0%")


def test_other_dice_leave_the_odds_standing(new_tab, server):
    tab, asked = new_tab(server, "trial"), []
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.field("dice").fill("6")
    expect(tab.view.locator(".face")).to_have_text(["6"])
    expect(tab.view.locator(".chart")).to_be_visible()
    assert not any("trial-odds" in address for address in asked)
