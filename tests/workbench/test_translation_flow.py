"""Working through a language: the order, the keys, the progress and the previews."""

from playwright.sync_api import expect

CARRYING, RESTING = "text:de:passage.carrying.text", "text:de:passage.resting.text"
NEXT = "Control+Enter"


def test_one_key_confirms_and_leads_through_the_open_texts_of_all_pages(new_tab, server):
    tab = new_tab(server, "translating")
    keyboard, focused = tab.page.keyboard, tab.page.locator(":focus")
    tab.field("text:de:passage.carrying.label").fill("Tragen")
    keyboard.press(NEXT)  # past the text that is done
    keyboard.type("Nacht")
    keyboard.press(NEXT)
    expect(tab.field(RESTING)).to_be_focused()
    keyboard.press(NEXT)
    expect(tab.field("text:de:value.toll.label")).to_be_focused()
    expect(tab.field("text:de:passage.resting.label")).to_have_value("Nacht")
    expect(tab.view.locator(f'.badge[data-of="{RESTING}"]:visible')).to_have_text("Done")

    for page, first in (("Page 2 of 2", None), ("Page 1 of 2", "text:de:pack.title")):
        tab.view.locator(".translation textarea").last.press(NEXT)
        expect(tab.view.locator(".pager")).to_contain_text(page)
        expect(tab.field(first) if first else tab.view.locator("textarea").nth(1)).to_be_focused()
        expect(focused).to_be_in_viewport()
    tab.button("Next").click()
    expect(tab.view.locator(".pager")).to_contain_text("Page 2 of 2")
    expect(tab.view.locator(".translation textarea").first).to_be_focused()
    expect(focused).to_be_in_viewport()

    tab.field("search").fill("value.toll.label")
    expect(tab.view.locator(".pair")).to_have_count(1)
    tab.field("text:de:value.toll.label").press(NEXT)
    expect(tab.message).to_have_text("No other text in this list is open.")


def test_the_source_is_edited_only_on_purpose(new_tab, server):
    tab = new_tab(server, "translating&page=2")
    source = tab.field("text:en:refusal.too_heavy")
    expect(source).not_to_be_editable()
    tab.field("text:de:refusal.too_heavy").press("Tab")
    expect(tab.field("text:de:constraint.fast_is_faster")).to_be_focused()
    tab.field("sources").check()
    source.fill("Too heavy.")
    tab.save()
    assert "too_heavy: Too heavy." in server.read()


def test_texts_come_as_in_the_book_and_say_where_they_stand(new_tab, server):
    server.change('sacks."}', 'sacks.", show: [spaces]}')
    tab = new_tab(server, "translating")
    assert tab.view.locator(".pair .meta code").all_inner_texts()[:8] == [
        "pack.title",
        "topic.main.title",
        "passage.carrying.label",
        "passage.carrying.text",
        "value.spaces.label",
        "passage.resting.label",
        "passage.resting.text",
        "value.load_limit.label",
    ]
    expect(tab.view.locator("h2.chapter")).to_have_text(["Cover", "Journey"])
    expect(tab.view.locator(".where").nth(3)).to_have_text("The text of the section “Carrying”")
    expect(tab.view.locator(".difference dd")).to_have_text(
        ["Everyone sings at night.", "Everyone sleeps at night."]
    )
    tab.field("chapter").select_option(label="Rulings and sources")
    expect(tab.view.locator(".where").first).to_have_text(
        "The reason for “Bridge toll”, in the appendix"
    )


def test_progress_and_previews_follow_the_typing_beside_a_faulty_text(new_tab, server):
    tab = new_tab(server, "translating&sources=yes")
    progress, preview = tab.field("progress"), tab.page.locator(f'[data-preview="{CARRYING}"]')
    expect(progress).to_contain_text("2 of")
    tab.field("text:de:pack.title").fill("Winzig {")
    expect(tab.summary).to_contain_text("cannot be saved")
    tab.field(CARRYING).fill("Trage {load_limit} Säcke.")
    expect(preview).to_have_text("Trage 3 Säcke.")
    tab.field(RESTING).fill("Nachts schlafen alle.")
    expect(progress).to_contain_text("3 of")
    expect(progress).to_contain_text("0 to review")
    expect(tab.field("filter:review")).to_have_text("To review (0)")
    tab.field(CARRYING).fill("Trage {load_limt} Säcke.")
    expect(preview).to_be_empty()
