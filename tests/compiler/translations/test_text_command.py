"""What translators do, and what goes wrong for them."""

import shutil
import subprocess

import polib
import pytest

from packs import PACK_YAML, pack_files, write_pack
from regelwerk.compiler.pipeline import open_pack

TOPIC = """
title: Markt
source: Notizen
types:
  Good: {label: Ware, choice: {wood: Holz, bench: Bank}}
  Place: {label: Ort, choice: {bank: Bank}}
  Goods: {label: Waren, counts: Good, each: 0..99}
values:
  limit: {label: Handlimit, type: 1..30, value: 7}
  cost: {label: Kosten, type: Goods, value: {wood: 2}}
text:
  hand:
    label: Ziehen
    text: >-
      Halte höchstens {limit, plural, one {# Karte} other {# Karten}}.
      Jede kostet {cost}.
"""
HAND = "passage.hand.text"
ENGLISH = "Hold up to {limit, plural, one {# card} other {# cards}}. Each costs {cost}."


@pytest.fixture
def pack(tmp_path, regelwerk):
    files = pack_files(TOPIC, more={"pack.yaml": PACK_YAML.replace(": en", ": de")})
    folder = write_pack(tmp_path / "tiny", files)
    assert regelwerk("text", "add", folder, "en").status == 0
    for key, text in {HAND: ENGLISH, "type.Good.member.wood.label": "wood"}.items():
        assert regelwerk("text", "set", folder, "en", key, text).status == 0
    assert regelwerk("text", "sync", folder).status == 0
    return folder


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def entry(pack, key, language="en"):
    return next(e for e in polib.pofile(pack / f"locale/{language}.po") if e.msgctxt == key)


def wording(pack, language, key=HAND):
    return open_pack(pack).pack.wording[language].get(key)


def status(regelwerk, pack):
    return regelwerk("text", "status", pack, "--json").json["languages"][0]


def test_a_changed_value_shows_in_both_languages_and_nothing_goes_stale(regelwerk, pack):
    assert wording(pack, "en") == "Hold up to 7 cards. Each costs 2 wood."
    regelwerk("set", pack, "limit", "1")
    assert wording(pack, "de") == "Halte höchstens 1 Karte. Jede kostet 2 Holz."
    assert wording(pack, "en") == "Hold up to 1 card. Each costs 2 wood."
    regelwerk("text", "sync", pack)
    assert status(regelwerk, pack)["review"] == 0
    assert "{limit}: Handlimit. Now: 1" in entry(pack, HAND).comment


def test_one_word_with_two_meanings_has_two_entries(pack):
    keys = [e.msgctxt for e in polib.pofile(pack / "locale/en.po") if e.msgid == "Bank"]
    assert keys == ["type.Good.member.bench.label", "type.Place.member.bank.label"]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("costs {cost}", "costs {price}", "placeholder-renamed"),
        ("costs {cost}", "is free", "placeholder-dropped"),
        ("other {# cards}", "other {cards}", "placeholder-dropped"),
        ('msgstr "wood"', 'msgstr "wood {limit}"', "placeholder-added"),
        ("one {# card} ", "", "missing-case"),
        ("{# cards}}", "{# cards}", "malformed-placeholder"),
        ('msgstr "wood"', 'msgstr "wood', "po-quote"),
        ('msgstr "wood"', 'msgstr "the "wood""', "po-quote"),
        ('msgstr "wood"', "msgstr “wood”", "po-quote"),
        ('msgstr "wood"', 'msgstr "wo\\od"', "po-backslash"),
        ('msgstr "wood"', 'msgstr "wood"\nmsgstr "timber"', "po-entry"),
        ('"type.Good.member.bench.label"', '"type.Good.member.wood.label"', "duplicate-entry"),
    ],
)
def test_a_mistake_is_one_problem_at_its_line(regelwerk, pack, old, new, code):
    path = pack / "locale/en.po"
    polib.pofile(path, wrapwidth=0).save()
    edit(path, old, new)
    (problem,) = regelwerk("check", pack, "--json").json["problems"]
    assert (problem["code"], problem["file"]) == (code, str(path))
    assert path.read_text().splitlines()[problem["line"] - 1].startswith("msgstr")


def test_a_changed_source_is_never_shown_as_current(regelwerk, pack):
    edit(pack / "main.yaml", "höchstens", "mindestens")
    assert wording(pack, "en") is None
    assert status(regelwerk, pack)["open"][HAND] == "review"
    regelwerk("text", "sync", pack)
    edit(pack / "main.yaml", "mindestens", "genau")
    regelwerk("text", "sync", pack)
    stale = entry(pack, HAND)
    assert (stale.fuzzy, stale.msgstr) == (True, ENGLISH)
    assert "höchstens" in stale.previous_msgid
    assert wording(pack, "en") is None


@pytest.mark.parametrize(("options", "state"), [((), 2), (("--typo",), 0)])
def test_correcting_the_source(regelwerk, pack, options, state):
    new = "Halte bis zu {limit, plural, one {# Karte} other {# Karten}}. Jede kostet {cost}."
    before = (pack / "main.yaml").read_text()
    regelwerk("text", "set", pack, "de", HAND, new, *options)
    regelwerk("text", "set", pack, "de", "type.Good.member.wood.label", 'Holz, "roh" #1', *options)
    assert wording(pack, "de") == 'Halte bis zu 7 Karten. Jede kostet 2 Holz, "roh" #1.'
    assert status(regelwerk, pack)["review"] == state
    expected = before.partition("      Halte")[0] + f"      {new}\n"
    assert (pack / "main.yaml").read_text() == expected.replace("Holz", '"Holz, \\"roh\\" #1"')


@pytest.mark.parametrize("width", [0, 40])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_syncing_a_rewrapped_file_changes_no_byte(regelwerk, pack, width, line_end):
    path = pack / "locale/en.po"
    rewrapped = str(polib.pofile(path, wrapwidth=width)).replace("\n", line_end).encode()
    path.write_bytes(rewrapped)
    assert regelwerk("text", "sync", pack, "--json").json["written"] == []
    assert path.read_bytes() == rewrapped


def test_comments_and_obsolete_entries_survive_and_come_back(regelwerk, pack):
    path, topic = pack / "locale/en.po", (pack / "main.yaml").read_text()
    edit(path, "#. {limit}", "# ask the author\n#. {limit}")
    (pack / "main.yaml").write_text(topic.replace("höchstens", "genau"))
    regelwerk("text", "sync", pack)
    (pack / "main.yaml").write_text(topic.partition("text:")[0])
    regelwerk("text", "sync", pack)
    assert entry(pack, HAND).obsolete
    assert "#~| msgid" in path.read_text()
    assert regelwerk("text", "sync", pack, "--json").json["written"] == []
    (pack / "main.yaml").write_text(topic)
    regelwerk("text", "sync", pack)
    back = entry(pack, HAND)
    assert (back.obsolete, back.tcomment, back.msgstr) == (False, "ask the author", ENGLISH)


def test_a_faulty_pack_is_not_synced(regelwerk, pack):
    before = (pack / "locale/en.po").read_bytes()
    edit(pack / "main.yaml", "label: Ziehen", "lable: Ziehen")
    assert regelwerk("text", "sync", pack).status == 1
    assert (pack / "locale/en.po").read_bytes() == before


def test_strict_status_fails_until_all_is_done(regelwerk, pack):
    assert regelwerk("text", "status", pack).status == 0
    assert regelwerk("text", "status", pack, "--strict").status == 1
    catalogue = polib.pofile(pack / "locale/en.po")
    for untranslated in catalogue.untranslated_entries():
        untranslated.msgstr = untranslated.msgid
    catalogue.save()
    assert regelwerk("text", "status", pack, "--strict").status == 0


def test_a_third_language_with_more_plural_forms(regelwerk, pack):
    assert regelwerk("text", "add", pack, "pl").status == 0
    polish = "{limit, plural, one {# karta} few {# karty} many {# kart} other {# karty}}: {cost}"
    lacking = regelwerk("text", "set", pack, "pl", HAND, polish.replace("few {# karty} ", ""))
    assert "lacks: few" in lacking.out
    regelwerk("text", "set", pack, "pl", HAND, polish)
    regelwerk("text", "set", pack, "pl", "regelwerk.nothing", "nic")
    for limit, cards in {1: "1 karta", 3: "3 karty", 12: "12 kart", 22: "22 karty"}.items():
        regelwerk("set", pack, "limit", limit)
        assert wording(pack, "pl") == f"{cards}: 2 Holz"
    regelwerk("set", pack, "cost.wood", 0)
    assert wording(pack, "pl") == "22 karty: nic"


@pytest.mark.parametrize("language", ["en", "de", "klingon", "../x"])
def test_only_a_new_real_language_can_be_added(regelwerk, pack, language):
    assert regelwerk("text", "add", pack, language).status == 1
    assert [path.name for path in (pack / "locale").glob("*.po")] == ["en.po"]


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")
def test_gettext_accepts_the_files(regelwerk, pack):
    regelwerk("text", "add", pack, "pl")
    regelwerk("text", "set", pack, "de", "type.Good.member.wood.label", 'a\\b "c"\nd')
    edit(pack / "main.yaml", "  hand:", "  renamed:")
    regelwerk("text", "sync", pack)
    assert entry(pack, "passage.renamed.text").fuzzy
    for path in (pack / "locale").glob("*.po"):
        run = subprocess.run(["msgfmt", "-c", "-o", "-", path], capture_output=True, check=False)
        assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.skipif(not shutil.which("msgcat"), reason="gettext is not installed")
@pytest.mark.parametrize(
    "tool",
    [
        "msgcat --width=30",
        "msgcat --no-wrap --indent",
        "msgcat --sort-output",
        "msgcat --strict",
        "msgmerge --quiet --previous en.po",
    ],
)
def test_a_round_trip_through_gettext_changes_nothing(regelwerk, pack, tool):
    path = pack / "locale/en.po"
    for member, text in {"Good.member.bench": 'a\\b "c"\nd\te', "Place.member.bank": "f"}.items():
        regelwerk("text", "set", pack, "en", f"type.{member}.label", text)
    edit(pack / "main.yaml", "höchstens", "genau")
    edit(pack / "main.yaml", "{bank: Bank}", "{shore: Ufer}")
    regelwerk("text", "sync", pack)
    assert "#~ msgid" in path.read_text() and "#| msgid" in path.read_text()
    before = status(regelwerk, pack), open_pack(pack).pack.wording
    path.write_bytes(subprocess.check_output([*tool.split(), "en.po"], cwd=path.parent))
    assert (status(regelwerk, pack), open_pack(pack).pack.wording) == before
    regelwerk("text", "sync", pack)
    assert "höchstens" in entry(pack, HAND).previous_msgid
    assert regelwerk("text", "sync", pack, "--json").json["written"] == []
    subprocess.run(["msgfmt", "-c", "-o", "-", path], capture_output=True, check=True)


def test_flags_may_follow_an_equals_sign(regelwerk, pack):
    edit(pack / "locale/en.po", f'msgctxt "{HAND}"', f'#= fuzzy\nmsgctxt "{HAND}"')
    assert status(regelwerk, pack)["open"][HAND] == "review"


@pytest.mark.parametrize(
    "field", ["Content-Type: text/plain; charset=ISO-8859-1", "Content-Type: text/plain", "X-A: b"]
)
def test_the_header_names_the_encoding_that_is_written(regelwerk, pack, field):
    edit(pack / "locale/en.po", "Content-Type: text/plain; charset=UTF-8", field)
    regelwerk("text", "set", pack, "en", "value.cost.label", "Entrée")
    metadata = polib.pofile(pack / "locale/en.po").metadata
    assert (metadata["Content-Type"], metadata["Language"]) == ("text/plain; charset=UTF-8", "en")
    assert entry(pack, "value.cost.label").msgstr == "Entrée"
