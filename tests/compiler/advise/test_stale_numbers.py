import json

import pytest

from packs import PACK_YAML, checked, pack_files, write_pack
from regelwerk.compiler.advise.stale_numbers import find_stale_numbers

VALUES = """types:
  Card: {label: Karte, choice: {anvil: Amboss, bell: Glocke}}
values:
  limit: {label: Handlimit, type: 1..9, value: 7}
  share: {label: Anteil, type: fraction 0..1, value: 15%}
  tax: {label: Steuer, type: 0..100, value: 30}
  rain: {label: Regen, type: -9..9, value: -4}
  die: {label: Würfel, type: die, value: d10}
  steps: {label: Stufen, type: list of 0..5 (0..99), value: [11, 12]}
  bonus: {label: Bonus, by: {rank: 1..8}, type: 0..99, rows: {1-6: 40, 7: 50, 8: 60}}
  cost: {label: Preis, by: {card: Card}, type: 0..9, rows: {anvil: 2, bell: 5}}
"""
KEY = "passage.intro.text"
LIMIT = ("value: 7", "value: 8")


def topic(text, after=""):
    return f"{VALUES}text:\n  intro:\n    label: Anfang\n    text: {json.dumps(text)}{after}\n"


def changed(files, old, new):
    contents = {n: c.replace(old.encode(), new.encode()) for n, c in files.contents.items()}
    assert contents != files.contents
    return files._replace(contents=contents)


def stale(files, *change):
    return find_stale_numbers(checked(files), checked(changed(files, *change)))


@pytest.mark.parametrize(
    ("text", "change", "written", "path", "offer"),
    [
        (
            "Nimm 15% mehr.",
            ("e: 15%", "e: 20%"),
            "15%",
            "share",
            "Nimm {share, number, percent} mehr.",
        ),
        ("Zahle 30 %.", ("e: 30", "e: 31"), "30 %", "tax", "Zahle {tax} %."),
        ("Sieben Karten", LIMIT, "Sieben", "limit", "{limit} Karten"),
        ("7, {bonus.7}, 77 und 7", LIMIT, "7", "limit", "{limit}, {bonus.7}, 77 und {limit}"),
        ("Sag '7' wie's geht", LIMIT, "7", "limit", "Sag ''{limit}' wie's geht"),
        ("Wirf 3W10.", ("d10", "d8"), "W10", "die", "Wirf 3{die}."),
        ("Es gilt −4.", ("e: -4", "e: 4"), "4", "rain", "Es gilt {rain}."),
        ("Es gilt +7.", LIMIT, "7", "limit", "Es gilt +{limit}."),
        ("Ziehe 4 ab.", ("e: -4", "e: -5"), "4", "rain", None),
        ("Ab 12 Punkten", ("11, 12", "11, 13"), "12", "steps", None),
        ("Nimm 50.", ("7: 50, 8: 60", "7-8: 60"), "50", "bonus", None),
        (
            "Ein Amboss: 2.",
            ("anvil: 2", "anvil: 3"),
            "2",
            "cost.anvil",
            "Ein Amboss: {cost.anvil}.",
        ),
    ],
)
def test_a_change_names_the_text_and_offers_the_placeholder(
    translated, text, change, written, path, offer
):
    (found,) = stale(translated(topic(text)), *change)
    assert found[1:] == (KEY, "de", written, path, offer)
    assert found.problem.severity == "warning"
    if offer:
        checked(changed(translated(topic(offer)), *change))


@pytest.mark.parametrize(
    ("written", "change"),
    [
        (topic("Nimm {limit}."), LIMIT),
        (topic("Nimm 7.", "  # literal: 7"), LIMIT),
        (topic("Nimm 7."), ("e: 30", "e: 31")),
        (topic("{limit, plural, =7 {sieben} one {eine} other {#}}"), LIMIT),
        (topic("Die Glocke zieht 2."), ("anvil: 2", "anvil: 3")),
        (topic("Ab 12 Punkten"), ("11, 12", "12, 11")),
        (topic("Nimm 40."), ("1-6: 40", "1-2: 40, 3-6: 40")),
        (topic("Nimm 30."), ("30", "31")),
    ],
)
def test_no_false_alarm(translated, written, change):
    assert not stale(translated(written), *change)


@pytest.mark.parametrize(
    ("source", "translation", "offers"),
    [
        ("Nimm 7.", "Take seven.", [("de", "Nimm {limit}."), ("en", "Take {limit}.")]),
        ("Nimm 7.", "Take VII.", [("de", "Nimm {limit}."), ("en", None)]),
        ("Nimm {limit}.", "Take {limit}, so 7.", [("en", "Take {limit}, so {limit}.")]),
        ("Nimm alle.", "Take all 7.", [("en", None)]),
    ],
)
def test_translations_are_named_too(translated, source, translation, offers):
    found = stale(translated(topic(source), {KEY: translation}), *LIMIT)
    assert [(each.language, each.wording) for each in found] == offers


@pytest.mark.parametrize(
    ("title", "change", "count"),
    [("Take 7", LIMIT, 0), ("Handlimit 7", LIMIT, 1), ("Take 15%", ("e: 15%", "e: 20%"), 1)],
)
def test_another_topic_counts_if_it_names_the_value_or_the_number_is_rare(title, change, count):
    more = {
        "pack.yaml": PACK_YAML.replace("[main]", "[main, side]"),
        "side.yaml": f"title: {title}\nsource: Notes\n",
    }
    assert len(stale(pack_files(VALUES, more=more), *change)) == count


HOUSE_RULE = {"house-rules/big.yaml": "label: Big\ntext: Hold 9, not 7.\nvalues: {limit: 9}\n"}


@pytest.mark.parametrize(
    ("change", "written", "offer"),
    [(("limit: 9", "limit: 6"), "9", "Hold {limit}, not 7."), (LIMIT, "7", None)],
)
def test_a_house_rules_own_text(change, written, offer):
    (found,) = stale(pack_files(VALUES, more=HOUSE_RULE), *change)
    assert (found.key, found.written, found.wording) == ("house_rule.big.text", written, offer)


def test_diff_names_what_a_house_rule_makes_untrue(regelwerk, tmp_path):
    pack = write_pack(tmp_path, pack_files(topic("Hold 7 cards."), more=HOUSE_RULE))
    (found,) = regelwerk("diff", pack, "--with", "big", "--json").json["stale_texts"]
    assert (found["key"], found["wording"]) == (KEY, "Hold {limit} cards.")
    said = regelwerk("diff", pack, "--with", "big", "--lang", "de").out
    assert "Im Text steht noch „7“, aber „Handlimit“ ist jetzt 9." in said
