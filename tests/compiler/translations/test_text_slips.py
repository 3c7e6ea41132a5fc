"""Slips on the command line of `text`."""

import pytest

from packs import pack_files, write_pack

TOPIC = """
values:
  limit: {label: Limit, type: 1..9, value: 7}
text:
  hand: {label: Hand, text: "Hold {Limit}."}
"""


@pytest.fixture
def pack(tmp_path, regelwerk):
    more = {"house-rules/v1.2.yaml": "label: Old\nvalues: {limit: 5}\n"}
    folder = write_pack(tmp_path / "tiny", pack_files(TOPIC, more=more))
    assert regelwerk("text", "add", folder, "pt-br").status == 0
    return folder


def test_a_placeholder_with_a_capital_counts_as_a_use(regelwerk, pack):
    assert regelwerk("check", pack, "--json").json["problems"] == []


def test_a_language_is_spelt_as_it_was_added(regelwerk, pack):
    regelwerk("text", "set", pack, "pt-br", "passage.hand.label", "Mão")
    assert 'msgstr "Mão"' in (pack / "locale/pt_BR.po").read_text("utf-8")


def test_an_argument_that_is_not_utf8_is_a_problem(regelwerk, pack):
    answer = regelwerk("text", "set", pack, "pt-br", "passage.hand.label", "M\udce3o", "--json")
    assert [problem["code"] for problem in answer.json["problems"]] == ["not-utf8"]


def test_an_option_of_another_action_is_not_ignored(regelwerk, pack):
    assert regelwerk("text", "set", pack, "en", "pack.title", "New", "--with", "v1.2").status == 2
