"""Renaming a term, and what a translator gets with a click."""

import polib
import pytest
from playwright.sync_api import expect

from packs import PACK_YAML, pack_files, write_pack
from workbench.bench import Server

TOPIC = """
types:
  Unit:
    label: Einheit
    choice:
      footman: {label: Fußsoldat, amount: "{n, plural, one {# Fußsoldat} other {# Fußsoldaten}}"}
values:
  footmen: {label: Aufgebot, type: 1..9, value: 3}
text:
  a: {label: Angriff, text: "Fußsoldaten greifen mit {footmen} Würfeln an."}
  b: {label: Rast, text: Ein Fußsoldat rastet im Lager.}
  c: {label: Flucht, text: Der Fußsoldat flieht.}
  d: {label: Wache, text: Jeder Fußsoldat wacht.}
  e: {label: Rast, text: Die Sonne geht langsam unter.}
"""
LABEL, AMOUNT = "type.Unit.member.footman.label", "type.Unit.member.footman.amount"
A, B, C, D, E = (f"passage.{name}.text" for name in "abcde")
ENGLISH = {
    LABEL: ("Fußsoldat", "footman"),
    AMOUNT: (
        "{n, plural, one {# Fußsoldat} other {# Fußsoldaten}}",
        "{n, plural, one {# footman} other {# footmen}}",
    ),
    A: ("Fußsoldaten greifen mit {footmen} Würfeln an.", "Footmen attack with {footmen} dice."),
    B: ("Ein Fußsoldat rastet.", "A footman rests."),
    C: ("Der Fußsoldat flieht.", "The grunt flees."),
    D: ("Jeder Fußsoldat wacht.", "Each footman keeps watch."),
    "passage.b.label": ("Rast", "Rest"),
}


def catalogue(entries):
    form = 'msgctxt "{}"\nmsgid "{}"\nmsgstr "{}"\n'
    return "\n".join(form.format(key, *texts) for key, texts in entries.items())


@pytest.fixture
def server(tmp_path):
    german = PACK_YAML.replace("language: en", "language: de")
    files = {"pack.yaml": german, "locale/en.po": catalogue(ENGLISH)}
    write_pack(tmp_path / "rules" / "tiny", pack_files(TOPIC, more=files))
    other = {
        "pack.yaml": german.replace("tiny", "very").replace("Tiny", "Very"),
        "locale/en.po": catalogue({E: ("Die Sonne geht unter.", "The sun sets.")}),
    }
    topic = "text:\n  e: {label: Abend, text: Die Sonne geht unter.}\n"
    write_pack(tmp_path / "rules" / "very", pack_files(topic, more=other))
    server = Server(tmp_path)
    yield server
    server.stop()
    assert "Traceback" not in (log := (tmp_path / "errors.log").read_text()), log


def expect_listed(tab, *keys):
    listed = tab.view.locator(".pair .meta code")
    expect(listed).to_have_count(len(keys))
    assert set(listed.all_inner_texts()) == set(keys)


def test_a_term_leads_to_all_its_uses_and_is_replaced_after_a_preview(new_tab, server):
    tab = new_tab(server, "translating")
    tab.page.get_by_text("Glossary").click()
    tab.view.locator(".glossary").get_by_role("link", name="Fußsoldat").click()
    expect_listed(tab, LABEL, AMOUNT, A, B, C, D)
    tab.field("search").fill("Footman")
    tab.button("Replace “Footman” …").click()
    expect_listed(tab, LABEL, AMOUNT, A, B, C, D, "value.footmen.label")
    tab.field("new:en:footman").fill("pikeman")
    tab.field("new:en:footmen").fill("pikemen")
    expect(tab.field("replaced")).to_contain_text("FootmenPikemen attack with {footmen} dice.")
    expect(tab.summary).to_have_text("Everything is saved.")
    tab.field(f"replace:en:{D}").uncheck()
    tab.button("Replace in these texts (4)").click()
    expect(tab.beside(f"text:en:{D}")).to_contain_text("lacks “pikeman”")
    expect(tab.field("filter")).to_contain_text("With a warning (2)")
    tab.save()
    saved = {entry.msgctxt: entry for entry in polib.pofile(server.read("locale/en.po"))}
    assert saved[A].msgstr == "Pikemen attack with {footmen} dice."
    assert saved[AMOUNT].msgstr == "{n, plural, one {# pikeman} other {# pikemen}}"
    assert (saved[B].msgstr, saved[B].fuzzy) == ("A pikeman rests.", True)
    assert saved[B].previous_msgid == "Ein Fußsoldat rastet."
    assert saved[D].msgstr == "Each footman keeps watch."


def test_a_renamed_label_leaves_warnings_until_each_is_settled(new_tab, server):
    tab = new_tab(server, "translating")
    tab.field(f"text:en:{LABEL}").fill("pikeman")
    expect(tab.beside(f"text:en:{A}")).to_contain_text("lacks “pikeman”")
    expect(tab.notices).to_be_empty()
    tab.field("filter").select_option("warning")
    expect_listed(tab, AMOUNT, A, C, D)
    tab.save()
    expect_listed(tab, AMOUNT, A, C, D)
    tab.beside(f"text:en:{C}").get_by_role("button", name="Keep this wording").click()
    expect(tab.field("filter")).to_contain_text("With a warning (3)")


def test_translations_are_offered_and_placeholders_inserted(new_tab, server):
    tab = new_tab(server, "translating")

    def pair(name):
        return tab.view.locator(".pair").filter(has=tab.field(name))

    pair(name := "text:en:passage.e.label").get_by_role("button", name="Rest").click()
    expect(tab.field(name)).to_have_value("Rest")
    expect(pair(name := f"text:en:{E}")).to_contain_text("Similar: “Die Sonne geht unter.” (Very)")
    tab.button("The sun sets.").click()
    expect(tab.field(name)).to_have_value("The sun sets.")
    expect(tab.summary).to_have_text("Unsaved changes: 2")

    tab.page.get_by_text("Add a language").click()
    tab.field("code").fill("Polish")
    tab.press("Add")
    tab.field(name := f"text:pl:{A}").fill("Rzuć ")
    pair(name).get_by_role("button", name="{footmen}").click()
    expect(tab.field(name)).to_have_value("Rzuć {footmen}")
    tab.field(name).fill("")
    pair(name).get_by_role("button", name="with plural forms").click()
    tab.page.keyboard.type("kość")
    sketch = "{footmen, plural, one {# kość} few {# } many {# } other {# }}"
    expect(tab.field(name)).to_have_value(sketch)


def test_a_term_is_renamed_in_both_languages_at_once(new_tab, server):
    tab = new_tab(server, "translating&sources=yes&search=Fußsoldat&replacing=yes")
    words = {"de:fußsoldat": "Pikenier", "de:fußsoldaten": "Pikeniere", "en:footman": "pikeman"}
    for form, new in {**words, "en:footmen": "pikemen"}.items():
        tab.field(f"new:{form}").fill(new)
    expect(tab.field("replaced")).to_contain_text("Pikemen")
    tab.button("Replace in these texts (11)").click()
    tab.save()
    assert "Pikeniere greifen mit {footmen} Würfeln an." in server.read()
    assert "Fußsoldat" not in server.read()
    saved = polib.pofile(server.read("locale/en.po"))
    assert {entry.msgctxt for entry in saved.fuzzy_entries()} == {B, C}
