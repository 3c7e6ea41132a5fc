"""A rule in words, and the links from a value to what uses it."""

from playwright.sync_api import expect


def test_a_value_leads_to_its_rule_which_is_described_and_worked_out(tab):
    card = tab.view.locator(".value", has=tab.page.get_by_role("heading", name="Heaviest load"))
    card.get_by_role("link", name="Spaces travelled").click()
    expect(tab.view.locator(".description")).to_contain_text("does not exceed Heaviest load")
    tab.field("given.load").fill("1")
    tab.field("dice").fill("3")
    expect(tab.view.locator(".steps")).to_contain_text("Yes: 1 ≤ 3")
    expect(tab.view.locator(".steps p").last).to_have_text("Result: 1")

    tab.go("Values")
    link = card.locator("a[data-section]").first
    section = link.get_attribute("data-section")
    link.click()
    expect(tab.page.frame_locator("iframe").locator(f"#{section}")).to_be_in_viewport()
