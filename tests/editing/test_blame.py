"""Each problem finds the edit behind it, among edits that have nothing to do with it."""

import json

import pytest

from packs import checked, pack_files, write_pack
from regelwerk.compiler.pipeline import check_pack
from regelwerk.editing.edits import AddRow, RemoveRow, SetCell, SetKey, SetText, Translate
from regelwerk.editing.preview import preview
from regelwerk.model.paths import CellPath
from regelwerk.model.types import Die

TOPIC = """
    types:
      Clan: {label: Clan, rows_of: clans, choice: {elf: Elf, orc: Orc}}
      Hit: {label: Hit, fields: {rout: {type: 1..10, label: R}, kill: {type: 1..10, label: K}}}
    values:
      spare: {label: Spare, type: 0..9, value: 1}
      other: {label: Other, type: 0..9, value: 1}
      share: {label: Share, type: 0..9, value: 2}
      limit: {label: Limit, type: 0..9, value: 7}
      die: {label: Die, type: die, value: d6}
      bonus: {label: Bonus, type: 0..9, by: {face: 1..6}, rows: {1-2: 0, 3-4: 1, 5-6: 1}}
      clans:
        label: Clans
        type: Hit
        by: {clan: Clan}
        rows: {elf: {rout: 4, kill: 6}, orc: {rout: 5, kill: 6}, imp: {rout: 5, kill: 6}}
    constraints:
      ordered: A kill is harder than a rout.
      roomy: The limit exceeds the share.
    text:
      intro: {label: Intro, text: "Keep {limit} cards, {spare} and {other}."}
      outro: {label: Outro, text: Take 7 steps.}
      third: {label: Third, text: Ask the Elf.}
"""
RULES = """
    constraint ordered(hit: Hit): hit.kill >= hit.rout
    constraint roomy: limit > share
    rule split(loot: 0..9) -> 0..9:
        give round down (loot / share)
    rule luck() -> 0..9:
        give bonus[roll die]
    rule rout(clan: Clan) -> 1..10:
        give clans[clan].rout
"""
GERMAN = """
    msgctxt "passage.intro.text"
    msgid "Keep {limit} cards, {spare} and {other}."
    msgstr "Behalte {limit} Karten, {spare} und {other}."

    msgctxt "type.Clan.member.elf.label"
    msgid "Elf"
    msgstr "Elb"

    msgctxt "passage.third.text"
    msgid "Ask the Elf."
    msgstr "Frag den Elb."
"""
INTRO = "Keep {limit} cards, {spare} and {other}."
HIT = {"rout": 5, "kill": 6}
NO_IMP = RemoveRow("clans", "imp", HIT)


def blamed(*edits, topic=TOPIC, rules=RULES, **more):
    pack = checked(pack_files(topic, rules, {"locale/de.po": GERMAN, **more}))
    among_others = [SetCell(CellPath("spare"), 1, 3), *edits, SetCell(CellPath("other"), 1, 3)]
    return preview(pack, among_others).problems


def errors_of(*edits, **files):
    return [(p.code, edit) for edit, p in blamed(*edits, **files) if p.severity == "error"]


@pytest.mark.parametrize(
    ("code", "edit"),
    [
        ("out-of-range", SetCell(CellPath("clans.orc.kill"), 6, 11)),
        ("division-by-zero", SetCell(CellPath("share"), 2, 0)),
        ("missing-row", SetCell(CellPath("die"), Die((1, 2, 3, 4, 5, 6)), Die(tuple(range(1, 9))))),
        ("broken-constraint", SetCell(CellPath("clans.orc.kill"), 6, 2)),
        ("broken-constraint", SetCell(CellPath("share"), 2, 8)),
        ("broken-constraint", AddRow("clans", "+1", "Troll", {"rout": 9, "kill": 1})),
        ("missing-row", RemoveRow("bonus", "3-4", 1)),
        ("missing-row", RemoveRow("bonus", "5-6", 1)),
        ("missing-row", SetKey("bonus", "3-4", "3-4", "3")),
        ("missing-row", AddRow("bonus", "+1", "9..10", 1)),
        ("overlapping-rows", SetKey("bonus", "1-2", "1-2", "1..3")),
        ("overlapping-rows", AddRow("clans", "+1", "Orc", HIT)),
        ("missing-value", AddRow("bonus", "+1", "", 1)),
        ("bad-name", AddRow("clans", "+1", "Hill giant", HIT)),
        ("unknown-value", AddRow("clans", "+1", "troll", HIT, label="Troll {limt}")),
        ("unknown-value", SetText("en", "passage.outro.text", "Take 7 steps.", "Take {limt}.")),
        ("missing-value", SetText("en", "passage.outro.text", "Take 7 steps.", "")),
        (
            "placeholder-added",
            Translate("de", "passage.outro.text", "", "{limit}", "Take 7 steps."),
        ),
        ("placeholder-dropped", SetText("en", "passage.intro.text", INTRO, INTRO + "{die}", True)),
    ],
)
def test_an_error_is_blamed_on_its_edit(code, edit):
    assert errors_of(edit) == [(code, edit)]


@pytest.mark.parametrize(
    "files",
    [
        {"examples/main.yaml": "rout:\n  - {given: {clan: imp}, expect: 5}"},
        {"house-rules/wild.yaml": "label: Wild\nvalues: {clans.imp.rout: 2}"},
        {"topic": TOPIC.replace("Take 7 steps.", '"Take {clans.imp.rout}."')},
        {"rules": RULES.replace("clans[clan]", "clans[imp]")},
    ],
    ids=["example", "house rule", "text", "formula"],
)
def test_whatever_names_a_removed_row_blames_its_removal(files):
    [(_code, edit)] = errors_of(NO_IMP, SetCell(CellPath("clans.elf.rout"), 4, 3), **files)
    assert edit == NO_IMP


def test_a_house_rule_that_names_a_moved_row_blames_the_move():
    moves = [SetKey("bonus", "1-2", "1-2", "1"), SetKey("bonus", "3-4", "3-4", "2-4")]
    files = {"house-rules/wild.yaml": "label: Wild\nvalues: {bonus.3-4: 2}"}
    assert errors_of(*moves, SetCell(CellPath("bonus.5-6"), 1, 2), **files) == [
        ("unknown-row", moves[1])
    ]


def test_a_house_rule_that_builds_on_a_value_blames_its_change():
    eight = SetCell(CellPath("limit"), 7, 8)
    files = {"house-rules/wild.yaml": "label: Wild\nvalues: {limit: 2 more}"}
    assert errors_of(eight, **files) == [("out-of-range", eight)]


def test_a_table_that_lacks_a_new_member_blames_the_new_row():
    table = "      home: {label: H, type: 0..9, by: {c: Clan}, rows: {elf: 1, orc: 1, imp: 1}}\n"
    troll = AddRow("clans", "+1", "troll", HIT)
    topic = TOPIC.replace("      clans:\n", table + "      clans:\n")
    assert errors_of(troll, SetCell(CellPath("home.elf"), 1, 2), topic=topic) == [
        ("missing-row", troll)
    ]


def test_a_cell_is_found_under_the_new_key_of_its_row():
    moves = [SetKey("bonus", "1-2", "1-2", "1"), SetKey("bonus", "3-4", "3-4", "2..4")]
    wrong = SetCell(CellPath("bonus.3-4"), 1, 12)
    assert errors_of(*moves, wrong, SetCell(CellPath("bonus.5-6"), 1, 2)) == [
        ("out-of-range", wrong)
    ]


def test_the_same_warning_at_two_texts_is_two_warnings():
    seven = SetText("en", "passage.third.text", "Ask the Elf.", "Ask 7 times.")
    (old_edit, old), (new_edit, new) = [e for e in blamed(seven) if e[1].code == "bare-number"]
    assert (old_edit, new_edit) == (None, seven)
    assert old.cause == new.cause and old.identity != new.identity
    before = check_pack(pack_files(TOPIC, RULES)).problems
    assert old.identity in [problem.identity for problem in before]


def test_a_renamed_term_is_behind_the_texts_that_lack_it():
    renamed = Translate("de", "type.Clan.member.elf.label", "Elb", "Fee", "Elf")
    assert [edit for edit, p in blamed(renamed) if p.code == "glossary"] == [renamed]


def test_json_names_the_subjects(tmp_path, regelwerk):
    write_pack(tmp_path, pack_files(TOPIC.replace("value: 2}", "value: 0}"), RULES))
    [problem] = json.loads(regelwerk("check", tmp_path, "--json").out)["problems"]
    assert problem["subjects"] == [
        {"kind": "value", "path": "share"},
        {"kind": "rule", "name": "split"},
    ]
