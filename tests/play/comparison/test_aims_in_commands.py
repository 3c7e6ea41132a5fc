"""A stroll is a d6 and a bonus of 1, so its mean is 4.5, and 5.5 under the house rule."""

import pytest

from packs import write_pack


@pytest.fixture
def write(version, tmp_path):
    def written(folder, aim, *texts):
        write_pack(tmp_path / folder, version("rule: walk}", f"rule: walk, aim: {aim}}}", *texts))

    return written


def test_a_missed_aim_fails_the_test(regelwerk, write):
    write("met", "{mean: under 5}")
    write("missed", "{mean: under 4.5, 7: 10 to 20%}")
    assert regelwerk("test", "met")[:2] == (
        0,
        "tiny: 4 of 4 examples pass.\nAims met: 1 of 1.\n",
    )
    answer = regelwerk("test", "missed")
    assert answer.status == 1 and "Aims met: 1 of 2." in answer.out
    assert "A stroll: The aim is missed. Mean: 4.5 (wanted: under 4.5)" in answer.out
    german = regelwerk("test", "missed", "--lang", "de").out
    assert "Das Ziel ist verfehlt. Mittelwert: 4,5 (gewünscht: unter 4,5)" in german
    aims = regelwerk("test", "missed", "--json").json["aims"]
    assert [(aim["state"], aim["figure"]) for aim in aims] == [("missed", 4.5), ("met", 1 / 6)]


def test_a_house_rule_that_leaves_an_aim_is_told_and_does_not_fail(regelwerk, write):
    write("tiny", "{mean: under 5}")
    tested = regelwerk("test", "tiny", "--with", "brisk")
    for answer in tested, regelwerk("diff", "tiny", "--with", "brisk"):
        assert answer.status == 0
        assert "This leaves the aim. Mean: 5.5 (wanted: under 5)" in answer.out


@pytest.mark.parametrize(
    ("old", "new", "bonus", "sentence"),
    [
        ("{mean: over 5}", "{mean: over 5}", 2, "The aim is met again. Mean: 5.5"),
        ("{mean: over 9}", "{mean: over 9}", 2, "The aim is still missed."),
        ("{mean: over 4}", "{mean: over 4}", 2, "The aim is met. "),
        ("{mean: over 4}", "{mean: over 4}", 6, "This leaves the aim. Mean: refused: Too tired."),
        ("{}", "{mean: over 9}", 1, "The aim is missed."),
        ("{mean: over 4}", "{mean: over 5}", 1, "Aim of “A stroll”: Mean: over 4 -> Mean: over 5"),
    ],
)
def test_diff_says_what_becomes_of_an_aim(regelwerk, write, old, new, bonus, sentence):
    write("old", old)
    write("new", new, "value: 1}", f"value: {bonus}}}")
    assert sentence in regelwerk("diff", "old", "new").out


def test_an_aim_about_a_new_outcome_leaves_the_old_odds_comparable(regelwerk, version, tmp_path):
    write_pack(tmp_path / "old", version())
    aimed = "rule: walk, aim: {100: under 1%}}"
    write_pack(
        tmp_path / "new", version("walk() -> 0..99", "walk() -> 0..100", "rule: walk}", aimed)
    )
    (stroll,) = (
        s for s in regelwerk("diff", "old", "new", "--json").json["scenarios"] if s["aims"]
    )
    assert (stroll["old"]["mean"], stroll["aims"][0]["state"]) == (4.5, "met")
