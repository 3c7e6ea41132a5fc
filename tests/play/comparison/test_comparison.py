import re

import pytest

from packs import checked
from regelwerk import limits
from regelwerk.messages import render
from regelwerk.play.comparison.comparison import compare
from regelwerk.play.comparison.scenarios import compare_odds
from regelwerk.play.comparison.sections import odds_section, sections
from regelwerk.play.odds.calculator import Calculator


@pytest.fixture
def told(version):
    """Each section's lines after a change, by its title."""

    def tell(*texts, backwards=False):
        old, new = checked(version()), checked(version(*texts))
        if backwards:
            old, new = new, old
        comparison = compare(old, new)
        parts = [*sections(comparison), odds_section(compare_odds(old, new, comparison), "en")]
        return {
            title.render("en"): [
                render(line, "en") for e in entries for line in (e.line, *e.below, *e.patch)
            ]
            for title, entries in parts
        }

    return tell


def test_a_cell_reaches_rules_examples_and_odds(told):
    assert told("hit: 4", "hit: 5") == {
        "Values": ["Tools › Axe › Hits from (tools.axe.hit): 4 -> 5"],
        "Rules affected": ["Strike (strike), through needed"],
        "Examples whose result changes": [
            "Strike: Lands: yes -> Lands: no",
            "tiny/examples/main.yaml:2:5: strike {tool: axe} dice: [4]",
        ],
        "Odds": [
            "1 axe: no 50.0% -> 66.7%",
            "yes 50.0% -> 33.3%",
            "A stroll: unchanged (mean 4.5)",
        ],
    }


def test_a_value_set_back_makes_its_example_hold_again(told):
    title, again = "Examples whose result changes", "This example holds again."
    assert told("hit: 4", "hit: 5", backwards=True)[title][-1] == again
    # This one never failed: it was updated along with the value.
    assert again not in told("value: 1", "value: 2", "expect: 3", "expect: 4")[title]


def test_asking_for_an_example_in_the_book_is_a_difference(told):
    (line,) = told("expect: 3", "expect: 3, in_book: yes")["Other changes"]
    assert line.endswith("3 -> 3, in_book: yes")


def test_a_text_that_follows_a_value_has_not_changed(told):
    lines = told("value: 1", "value: 2", "expect: 3", "expect: 4")
    assert list(lines) == ["Values", "Rules affected", "Examples whose result changes", "Odds"]
    assert lines["Odds"][1:] == ["A stroll: mean 4.5 -> 5.5", "2: 16.7% -> 0%", "8: 0% -> 16.7%"]


def test_comments_and_layout_are_no_difference(version):
    other = version("d6 + bonus", "d6  +  (bonus)  # why", "value: 1", "value: +1")
    assert not compare(checked(version()), checked(other)).differs


def test_texts_and_translations(version):
    def pack(source, translated):
        entry = f'msgctxt "passage.moving.text"\nmsgid "Add {{bonus}}."\nmsgstr "{translated}"\n'
        return checked(version('Add {bonus}."}', source + '"}', more={"locale/de.po": entry}))

    def texts(new):
        return [text[1:] for text in compare(pack("Add {bonus}.", "Plus {bonus}."), new).texts]

    assert texts(pack("Add {bonus}.", "Dazu {bonus}.")) == [
        ("de", "Moving", "Plus {bonus}.", "Dazu {bonus}.", False)
    ]
    assert texts(pack("Gain {bonus}.", "Plus {bonus}.")) == [
        ("en", "Moving", "Add {bonus}.", "Gain {bonus}.", False),
        ("de", "Moving", "Plus {bonus}.", None, True),
    ]


def test_a_formula(told):
    lines = told("d6 + bonus", "d8 + bonus")
    assert lines["Formulas"][-2:] == ["-  give roll d6 + bonus", "+  give roll d8 + bonus"]
    assert lines["Odds"][1] == "A stroll: mean 4.5 -> 5.5"


def test_a_range(told):
    lines = told("type: 0..9, value", "type: 0..8, value")
    assert lines["Ranges and types"] == ["Bonus (bonus): 0..9 -> 0..8"]


@pytest.mark.parametrize("backwards", [False, True])
def test_a_further_member_changes_no_example(told, backwards):
    texts = "saw: Saw", "saw: Saw, awl: Awl", "{hit: 5}", "{hit: 5}, awl: {hit: 6}"
    lines = told(*texts, backwards=backwards)
    how = "removed, was" if backwards else "new,"
    assert lines["Values"] == [f"Tools › Awl › Hits from (tools.awl.hit): {how} 6"]
    assert list(lines) == ["Values", "Ranges and types", "Texts", "Rules affected", "Odds"]


def test_a_scenario_that_one_side_refuses(told):
    assert told("value: 1", "value: 6")["Odds"][1] == "A stroll: mean 4.5 -> refused: Too tired."


def test_a_renamed_rule(told):
    lines = told("walk", "hike")
    assert lines["Odds"][1] == "A stroll: does not fit this version -> mean 4.5"
    assert "Example hike {} dice: [2]: new, 3" in lines["Other changes"]


def test_both_sides_get_the_new_question(told):
    lines = told("given: {tool: axe}, of", "given: {tool: saw}, of")
    assert lines["Odds"][0] == "1 axe: unchanged (no 66.7%, yes 33.3%)"
    assert len(lines["Other changes"]) == 1


def test_too_much_work_on_one_side(told, monkeypatch):
    monkeypatch.setattr(limits, "ODDS_STEPS", 100)
    lines = told("d6 + bonus", "d1000 + bonus", "walk() -> 0..99", "walk() -> 0..9999")
    assert lines["Odds"][1].startswith("A stroll: mean 4.5 -> too much work to calculate (In “")
    assert re.search(r"the cause is main.rule, line \d+: roll d1000", lines["Odds"][1])


def test_a_changed_constraint_on_inputs_reaches_the_rule(version):
    def pack(least):
        rules = f"""constraint hard(stats: Stats):
  stats.hit is at least {least}

rule aim(stats: Stats) -> 0..99:
  give roll d6 + stats.hit

rule size"""
        return checked(version(
            "rule size", rules,
            "refusals:", "  aim: {label: Aim}\nconstraints: {hard: Hard.}\nrefusals:",
            "scenarios:", "scenarios:\n  easy: {label: Easy, rule: aim, given: {stats: {hit: 2}}}",
        ))  # fmt: skip

    old, new = pack(2), pack(3)
    comparison = compare(old, new)
    assert [rule.name for rule in comparison.rules] == ["aim"]
    assert [formula.name for formula in comparison.formulas] == ["hard"]
    easy = next(compare_odds(old, new, comparison))
    assert (easy.old.mean, easy.new.reason) == (5.5, "hard")


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("{bonus: 2}", "{bonus: 3}", "House rule “Brisk” › Bonus: 2 -> 3"),
        ("label: Bonus", "label: Bonus, source: Errata", "Bonus › source: Notes -> Errata"),
        ("expect: 3", "expect: 4", "Example walk {} dice: [2]: 3 -> 4"),
    ],
)
def test_other_changes(told, old, new, line):
    assert told(old, new)["Other changes"] == [line]


def test_odds_wait_and_what_no_change_reaches_is_calculated_once(version, monkeypatch):
    asked, odds = [], Calculator.odds

    def counting(calculator, question, **more):
        asked.append(question.rule)
        return odds(calculator, question, **more)

    monkeypatch.setattr(Calculator, "odds", counting)
    old, new = checked(version()), checked(version(), "brisk")
    scenarios = compare_odds(old, new, compare(old, new))
    assert asked == []
    assert [scenario.differs for scenario in scenarios] == [False, True]
    assert asked == ["strike", "walk", "walk"]


def test_an_example_shows_only_the_fields_that_change(version):
    weighed = "Blow(lands:", "Blow(weight: bonus, lands:", "type: yes/no}"
    field = "type: yes/no}\n      weight: {label: Weight, type: 0..9, default: 1}"
    files = version(*weighed, field)
    change = compare(checked(files), checked(files, "brisk")).examples[0]
    assert (change.old.text, change.new.text) == ("Weight: 1", "Weight: 2")
    assert change.new.data == {"result": {"lands": True, "weight": 2}}
