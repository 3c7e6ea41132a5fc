from playwright.sync_api import expect

from workbench.bench import DIE


def test_the_review_says_that_an_edit_leaves_an_aim(new_tab, server):
    server.change("given: {load: 2}}", "given: {load: 2}, aim: {2: 40 bis 60 %}}")
    tab = new_tab(server)
    tab.field(DIE).fill("d4")
    tab.review()
    expect(tab.view.locator("[data-load=scenario-odds] .notice.warning")).to_have_text(
        "This leaves the aim. Chance of exactly 2: 25.0% (wanted: 40% to 60%)"
    )


def test_a_trial_has_at_least_and_at_most(new_tab, server):
    chart = new_tab(server, "trial").view.locator(".chart")
    expect(chart.locator("thead th")).to_have_text(["Chance", "At least", "At most"])
    expect(chart.locator("tbody tr").first.locator(".figure")).to_have_text(
        ["50.0%", "100%", "50.0%"]
    )
