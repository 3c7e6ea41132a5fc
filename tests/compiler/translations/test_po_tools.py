"""Poedit saves through gettext's msgcat. Weblate reads and writes with translate-toolkit."""

import shutil
import subprocess
from pathlib import Path

import pytest
from pyicumessageformat import Parser
from translate.storage.pypo import pofile

from packs import pack_files, write_pack

GAMES = sorted(Path(__file__).parents[3].glob("rules/*/pack.yaml"))
TOPIC = """
title: Market
source: Notes
types:
  Place: {label: Place, choice: {city: City, camp: Camp}}
values:
  limit: {label: Limit, type: 1..30, value: 7}
text:
  hand: {label: Drawing, text: "Hold up to {limit} of them."}
  visit: {label: Visiting, text: Go to the City by hand.}
"""
HAND, VISIT = "passage.hand.text", "passage.visit.text"
GERMAN = {
    HAND: "Halte {limit, plural, one {# Karte} other {# Karten}}.",
    VISIT: "Geh mit 7 Händen in den Ort.",
    "type.Place.member.city.label": "Stadt",
}
needs_gettext = pytest.mark.skipif(not shutil.which("msgcat"), reason="gettext is not installed")


@pytest.fixture
def pack(tmp_path, regelwerk):
    folder = write_pack(tmp_path / "tiny", pack_files(TOPIC))
    regelwerk("text", "add", folder, "de")
    for key, text in GERMAN.items():
        assert regelwerk("text", "set", folder, "de", key, text).status == 0
    assert regelwerk("text", "sync", folder).status == 0
    return folder


def read(path):
    return pofile.parsestring(path.read_bytes())


def unit(store, key):
    return next(each for each in store.units if each.getcontext() == key)


def flags(entry):
    return {flag.strip() for line in entry.typecomments for flag in line[2:].split(",")}


def save_in_poedit(path):
    path.write_bytes(subprocess.check_output(["msgcat", path]))


def save_in_weblate(path):
    path.write_bytes(bytes(read(path)))


def synced_files(regelwerk, pack):
    return [Path(path).name for path in regelwerk("text", "sync", pack, "--json").json["written"]]


def problems(regelwerk, pack):
    return [problem["code"] for problem in regelwerk("check", pack, "--json").json["problems"]]


def arguments(parts, found=None):
    """Each name's types and cases, read by the parser of Weblate's check."""
    found = {} if found is None else found
    if isinstance(parts, str):
        options = {"loose_submessages": True, "allow_format_spaces": True, "require_other": False}
        parts = Parser(options).parse(parts)
    for part in (part for part in parts if isinstance(part, dict)):
        types, cases = found.setdefault(part["name"], (set(), set()))
        types.update(filter(None, [part.get("type")]))
        for case, inner in part.get("options", {}).items():
            cases.add(case)
            arguments(inner, found)
    return found


def icu_complaints(entry):
    """Weblate's “ICU MessageFormat” check, by the names with which `icu-flags` turns parts off."""
    source, target = arguments(entry.source), arguments(entry.target)
    found = {"extra": target.keys() - source.keys(), "missing": source.keys() - target.keys()}
    failed = {name for name, names in found.items() if names}
    numeric = {"number", "plural", "selectordinal"}
    forms = {"zero", "one", "two", "few", "many", "other"}
    for name in source.keys() & target.keys():
        (source_types, source_cases), (types, cases) = source[name], target[name]
        is_number = source_types and source_types <= numeric
        faults = {
            "types": not (types and types <= numeric) if is_number else types - source_types,
            "require_other": cases and "other" not in cases,
            "submessage_selectors": "select" in types & source_types and cases - source_cases,
            "plural_selectors": types & numeric
            and any(case not in forms and case[0] != "=" for case in cases),
        }
        failed.update(part for part, fault in faults.items() if fault)
    off = [part for flag in flags(entry) if "icu-flags:" in flag for part in flag.split(":-")]
    return failed.difference(off)


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.parent.name)
def test_weblates_icu_check_passes_on_the_games(game):
    with_braces = [each for each in read(game.parent / "locale/en.po").units if "{" in each.source]
    assert with_braces
    for entry in (each for each in with_braces if not each.isobsolete()):
        assert "icu-message-format" in flags(entry)
        assert icu_complaints(entry) == set(), entry.getcontext()


def test_a_plural_for_a_plain_number_passes_only_by_its_flag(pack):
    entry = unit(read(pack / "locale/de.po"), HAND)
    assert icu_complaints(entry) == set()
    entry.typecomments = []
    assert icu_complaints(entry) == {"types"}


def test_a_language_started_from_the_template_lacks_no_text(regelwerk, pack):
    store = read(pack / "locale/template.pot")
    assert not any(each.target for each in store.units if not each.isheader())
    store.settargetlanguage("fr")
    unit(store, "type.Place.member.city.label").target = "Ville"
    (pack / "locale/fr.po").write_bytes(bytes(store))
    assert synced_files(regelwerk, pack) == []
    _german, french = regelwerk("text", "status", pack, "--json").json["languages"]
    assert (french["done"], french["missing"]) == (1, len(store.units) - 2)


def test_the_template_follows_the_source(regelwerk, pack):
    regelwerk("text", "set", pack, "en", VISIT, "Stay.")
    assert synced_files(regelwerk, pack) == ["template.pot"]
    entry = unit(read(pack / "locale/template.pot"), VISIT)
    assert (entry.source, entry.isfuzzy()) == ("Stay.", False)


def test_a_save_in_weblate_needs_no_sync(regelwerk, pack):
    for path in (pack / "locale").iterdir():
        save_in_weblate(path)
    assert synced_files(regelwerk, pack) == []


@needs_gettext
def test_sync_restores_the_flags_that_poedit_drops(regelwerk, pack):
    before = flags(unit(read(path := pack / "locale/de.po"), HAND))
    save_in_poedit(path)
    assert flags(unit(read(path), HAND)) < before
    assert synced_files(regelwerk, pack) == ["de.po"]
    assert flags(unit(read(path), HAND)) == before
    assert synced_files(regelwerk, pack) == []


@needs_gettext
@pytest.mark.parametrize("answer", ["# glossary: ok", "#, ignore-check-glossary"])
def test_accepted_warnings_survive_both_tools(regelwerk, pack, answer):
    assert len(problems(regelwerk, pack)) == 2
    path, context = pack / "locale/de.po", f'msgctxt "{VISIT}"'
    accepted = path.read_text("utf-8").replace(context, f"# literal: 7\n{answer}\n{context}")
    path.write_text(accepted, "utf-8")
    for save in (save_in_poedit, save_in_weblate):
        regelwerk("text", "sync", pack)
        save(path)
        assert problems(regelwerk, pack) == []
