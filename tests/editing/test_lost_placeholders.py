"""Removing a placeholder from a source text asks first."""

import pytest

from packs import checked, pack_files, write_pack
from regelwerk.editing.edits import SetText
from regelwerk.editing.preview import preview

KEY, OLD = "passage.intro.text", "Keep {limit} cards and {share} coins."
TOPIC = f"""
    types:
      Good: {{label: Good, choice: {{wood: {{label: Wood, amount: "{{n}} wood"}}}}}}
    values:
      limit: {{label: Hand limit, type: 0..9, value: 7}}
      share: {{label: Share, type: 0..9, value: 3}}
    text:
      intro: {{label: Intro, text: "{OLD}", show: [limit, share]}}
"""


def errors(edit):
    seen = preview(checked(pack_files(TOPIC)), [edit])
    found = [(e, p) for e, p in seen.problems if p.severity == "error"]
    assert (seen.pack is None) == bool(found) and all(e is edit for e, _p in found)
    return [problem for _edit, problem in found]


@pytest.mark.parametrize(
    ("new", "drops", "asked"),
    [
        ("Keep cards and {share} coins.", (), ["limit"]),
        ("Keep cards and {share} coins.", ("limit",), []),
        ("Keep cards.", (), ["limit", "share"]),
        ("Keep cards.", ("limit",), ["share"]),
        ("Keep {share} cards and {share} coins.", (), ["limit"]),
        ("Keep {limit, plural, one {a card} other {cards}}, {share}.", (), ["limit"]),
        ("{Share} coins, {limit, plural, one {a card} other {# cards}}.", (), []),
    ],
)
def test_each_placeholder_is_asked_about_until_it_is_confirmed(new, drops, asked):
    problems = errors(SetText("en", KEY, OLD, new, drops=drops))
    assert [(p.code, p.subjects[0].words) for p in problems] == [
        ("placeholder-removed", path) for path in asked
    ]


def test_a_misspelt_placeholder_is_no_removed_one():
    [problem] = errors(SetText("en", KEY, OLD, OLD.replace("limit", "limt")))
    assert problem.code == "unknown-value"


def test_an_amount_asks_about_its_number():
    [problem] = errors(SetText("en", "type.Good.member.wood.amount", "{n} wood", "wood"))
    assert problem.cause.render("de") == "Der Text sagt nicht mehr, wie viele es sind."


def test_text_set_needs_the_option(regelwerk, tmp_path):
    file = write_pack(tmp_path / "tiny", pack_files(TOPIC)) / "main.yaml"
    command = ("text", "set", "tiny", "en", KEY, "Keep {share} coins.")
    refused = regelwerk(*command)
    assert refused.status == 1 and OLD in file.read_text()
    assert "no longer shows “Hand limit”" in refused.out and "--drop-placeholders" in refused.out
    assert regelwerk(*command, "--drop-placeholders").status == 0
    assert "Keep {share} coins." in file.read_text()
