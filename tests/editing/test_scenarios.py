import json

import pytest

from packs import checked, pack_files
from regelwerk.editing.edit_words import edit_label, present_text
from regelwerk.editing.edits import SetAim, SetCell, SetText
from regelwerk.editing.json_form import decoded, encoded
from regelwerk.editing.preview import preview
from regelwerk.editing.scenarios import aim_slots, kept_scenario
from regelwerk.model.paths import CellPath
from regelwerk.wording.describer import Describer

SCENARIOS = """\
scenarios:
  short: {label: Short, rule: walk, given: {load: 1}}
  long:
    label: Long
    rule: walk
    given: {load: 2}
    aim:
      Mittelwert: unter 5  # from the playtest
      at least 6: over 10%
"""
TOPIC = """\
title: Main
source: Notes
values:
  bonus: {label: Bonus, type: 0..9, value: 1}
rules:
  walk: {label: Walk}
"""
RULES = "rule walk(load: 0..3) -> 0..20: give roll d6 + bonus + load"
MORE = {"house-rules/brisk.yaml": "label: Brisk\nvalues: {bonus: 2}\n"}


def pack_of(scenarios=SCENARIOS, *house_rules):
    return checked(pack_files(TOPIC + scenarios, RULES, MORE), *house_rules)


def topic_after(pack, *edits):
    after = preview(pack, edits)
    assert after.pack and not after.merged.conflicts, after.problems
    return after.pack.files.contents["main.yaml"].decode()


def keep(pack, label="Schwer, müde", load=3):
    return kept_scenario(Describer(pack, "en"), label, "walk", {"load": load}, ())


@pytest.mark.parametrize("house_rules", [(), ("brisk",)])
@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (SetAim("short", "mean", "", "2,5 bis 3"), "1}}", '1}, aim: {mean: "2,5 bis 3"}}'),
        (SetAim("long", "mittelwert", "unter 5", "under 6"), "unter 5", "under 6"),
        (SetAim("long", "at least 6", "over 10%", ""), "      at least 6: over 10%\n", ""),
        (SetAim("long", "4", "", "under 20%"), "over 10%\n", "over 10%\n      4: under 20%\n"),
    ],
)
def test_only_that_line_changes(edit, old, new, house_rules):
    assert topic_after(pack_of(SCENARIOS, *house_rules), edit) == TOPIC + SCENARIOS.replace(
        old, new
    )


def test_the_last_line_takes_the_aim_with_it():
    edits = (
        SetAim("long", "at least 6", "over 10%", ""),
        SetAim("long", "Mittelwert", "unter 5", ""),
    )
    assert topic_after(pack_of(), *edits) == TOPIC + SCENARIOS.partition("    aim:")[0]


@pytest.mark.parametrize("scenarios", ["", "scenarios:\n", SCENARIOS])
def test_a_kept_trial_gets_an_aim_beside_other_edits(scenarios):
    pack = pack_of(scenarios)
    kept = keep(pack)
    edits = [
        kept,
        SetAim(kept.name, "mean", "", "under 9"),
        SetCell(CellPath("bonus"), 1, 3),
        SetText("en", "rule.walk.label", "Walk", "Stroll"),
    ]
    assert decoded(json.loads(json.dumps(encoded(edits)))) == edits
    written = topic_after(pack, *edits)
    assert written.endswith(
        '  schwer_muede: {label: "Schwer, müde", rule: walk, given: {load: 3}, '
        "aim: {mean: under 9}}\n"
    )
    assert "value: 3" in written and "label: Stroll" in written


def test_a_name_taken_meanwhile_keeps_its_scenario_and_its_aim():
    pack = pack_of()
    kept = keep(pack_of(""), "Long")
    after = preview(pack, [kept, SetAim("long", "mean", "", "over 7")]).pack
    assert [aim.text for aim in after.scenarios["long"].aims] == ["unter 5", "over 10%"]
    assert [aim.text for aim in after.scenarios["long_2"].aims] == ["over 7"]


def test_what_another_tab_has_saved_is_not_kept_twice():
    kept = keep(pack_of())
    saved = preview(pack_of(), [kept]).pack
    assert preview(saved, [kept]).merged.settled == [kept]


def test_an_aim_that_has_changed_or_lost_its_scenario_is_a_conflict():
    pack = pack_of()
    edits = [SetAim("long", "Mittelwert", "unter 4", "unter 3"), SetAim("gone", "mean", "", "ab 1")]
    changed, gone = preview(pack, edits).merged.conflicts
    words = Describer(pack, "de")
    assert [present_text(words, each) for each in (changed, gone)] == ["unter 5", None]
    assert edit_label(words, changed.edit).render("de") == "Ziel von „Long“ › Mittelwert"
    assert "unter 3  # from the playtest" in topic_after(pack, changed.overriding)


@pytest.mark.parametrize("typed", ["soon", "1}, rule: x", "> 99", "# 3", "a\nb: c", "3"])
def test_a_slip_is_blamed_on_its_edit(typed):
    slip = SetAim("short", "mean", "", typed)
    after = preview(pack_of(), [slip, SetCell(CellPath("bonus"), 1, 3)])
    ((edit, problem),) = after.problems
    assert after.pack is None and edit is slip and "aim" in problem.code


def test_slots_are_the_present_aims_and_the_usual_ones():
    words = Describer(pack_of(), "en")
    assert aim_slots(words, "short") == {"mean": "Mean"}
    assert aim_slots(words, "long") == {"Mittelwert": "Mean", "at least 6": "Chance of at least 6"}
